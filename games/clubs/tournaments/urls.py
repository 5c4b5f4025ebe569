from django.urls import include, path

from .views import following, judging, organising

app_name = "tournaments"

of_one = [
    path("", following.overview, name="overview"),
    path("players/<int:player_id>/", following.player, name="player"),
    path("seating/", following.seating, name="seating"),
    path("seating/players/", following.cards, name="cards"),
    path("projector/", following.projector, name="projector"),
    path("qr.svg", following.qr_code, name="qr"),
    path("standings.csv", following.standings_file, name="standings_file"),
    path("stamp/", following.stamp, name="stamp"),
    path("manage/", organising.manage, name="manage"),
    path("edit/", organising.edit, name="edit"),
    path("delete/", organising.delete, name="delete"),
    path("seat/", organising.seat, name="seat"),
    path("pairs/<int:pair_id>/delete/", organising.let_meet, name="let_meet"),
    path("entrants/<int:entrant_id>/withdraw/", organising.withdraw, name="withdraw"),
    path("final/", organising.final, name="final"),
    path("final/delete/", organising.drop_final, name="drop_final"),
    path("tables/<int:fixture_id>/console/", judging.console, name="console"),
    path("tables/<int:fixture_id>/paper/", judging.paper, name="paper"),
]

urlpatterns = [
    path("", following.index, name="index"),
    path("new/", organising.create, name="create"),
    path("<int:tournament_id>/", include(of_one)),
]
