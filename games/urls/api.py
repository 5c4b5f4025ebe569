from django.urls import path

from games.views import api

urlpatterns = [
    path("tables/", api.tables, name="api_tables"),
    path("games/<int:game_id>/scoresheet/", api.game_scoresheet, name="api_scoresheet"),
]
