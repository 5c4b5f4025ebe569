from django.urls import path

from games.views import rules

urlpatterns = [
    path("", rules.index, name="rules_index"),
    path("<slug:variant>/", rules.rules, name="rules"),
]
