from django.urls import path

from games.engine.variants import showcase
from games.views import jobs, lobby, settings, tables

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("practice/", lobby.practice, name="practice"),
    path("quick-play/", lobby.quick_play, name="quick_play"),
    path("new/", lobby.new_table, name="new_table"),
    path(f"new/{showcase.FRIENDS}/", lobby.new_friends, name="new_friends"),
    path("new/<slug:variant>/", lobby.new_room, name="new_room"),
    path("jobs/<uuid:job_id>/", jobs.job, name="job"),
    path("join/", tables.join, name="join"),
    path("join/<str:code>/", tables.invitation, name="table_join"),
    path("t/<str:code>/", tables.table_page, name="table"),
    path("t/<str:code>/qr.svg", tables.qr_code, name="table_qr"),
    path("t/<str:code>/nearby/", tables.nearby, name="table_nearby"),
    path("t/<str:code>/settings/", settings.table_settings, name="table_settings"),
    path("t/<str:code>/deck/", settings.deck, name="table_deck"),
]
