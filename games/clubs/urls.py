from django.urls import path

from .views import clubs

app_name = "clubs"

urlpatterns = [
    path("<int:club_id>/", clubs.home, name="home"),
]
