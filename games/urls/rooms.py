from django.urls import path

from games.views import evening, screen

urlpatterns = [
    path("screen/", screen.screen, name="table_screen"),
    path("standings/", evening.standings, name="table_standings"),
    path("standings.csv", evening.standings_csv, name="table_standings_csv"),
]
