from django.urls import include, path

urlpatterns = [
    path("rules/", include("games.urls.rules")),
]
