from django.urls import path

from .views import clubs, files, games, players, seasons

app_name = "clubs"

urlpatterns = [
    path("", clubs.index, name="index"),
    path("new/", clubs.found, name="found"),
    path("<int:club_id>/", clubs.home, name="home"),
    path("<int:club_id>/settings/", clubs.settings, name="settings"),
    path("<int:club_id>/staff/<int:user_id>/dismiss/", clubs.dismiss, name="dismiss"),
    path("<int:club_id>/delete/", clubs.delete, name="delete"),
    path("<int:club_id>/report/", clubs.report, name="report"),
    path("<int:club_id>/standings/", seasons.standings, name="standings"),
    path("<int:club_id>/seasons/new/", seasons.edit, name="new_season"),
    path("<int:club_id>/seasons/<int:season_id>/", seasons.standings, name="season"),
    path("<int:club_id>/seasons/<int:season_id>/edit/", seasons.edit, name="edit_season"),
    path("<int:club_id>/seasons/<int:season_id>/delete/", seasons.delete, name="delete_season"),
    path("<int:club_id>/games/", games.index, name="games"),
    path("<int:club_id>/games/new/", games.enter, name="new_game"),
    path("<int:club_id>/games/<int:game_id>/", games.game, name="game"),
    path("<int:club_id>/games/<int:game_id>/correct/", games.enter, name="correct"),
    path("<int:club_id>/games.csv", files.games_csv, name="games_csv"),
    path("<int:club_id>/seasons/<int:season_id>/standings.csv", files.standings_csv, name="standings_csv"),
    path("<int:club_id>/import/", files.choose, name="import"),
    path("<int:club_id>/import/<uuid:job_id>/", files.follow, name="import_job"),
    path("<int:club_id>/imports/<int:import_id>/undo/", files.undo, name="undo_import"),
    path("<int:club_id>/players/", players.index, name="players"),
    path("<int:club_id>/players/<int:player_id>/", players.player, name="player"),
    path("<int:club_id>/players/<int:player_id>/edit/", players.edit, name="edit_player"),
    path("<int:club_id>/players/<int:player_id>/merge/", players.merge, name="merge"),
    path("<int:club_id>/players/<int:player_id>/remove/", players.remove, name="remove_player"),
    path("<int:club_id>/players/<int:player_id>/link/", players.ask_to_link, name="link"),
    path("<int:club_id>/players/<int:player_id>/unlink/", players.unlink, name="unlink"),
    path("<int:club_id>/links/<int:request_id>/", players.answer_link, name="answer_link"),
]
