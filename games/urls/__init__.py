from django.urls import include, path

urlpatterns = [
    path("", include("games.urls.lobby")),
    path("", include("games.urls.progress")),
    path("", include("games.urls.setups")),
    path("api/", include("games.urls.api")),
    path("rules/", include("games.urls.rules")),
    path("t/<str:code>/", include("games.urls.rooms")),
    path("social/", include("games.urls.social")),
]
