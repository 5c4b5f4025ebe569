from django.urls import path

from games.views import evening

urlpatterns = [
    path("screen/", evening.screen, name="table_screen"),
    path("standings/", evening.standings, name="table_standings"),
    path("standings.csv", evening.standings_csv, name="table_standings_csv"),
]
