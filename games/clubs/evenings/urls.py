from django.urls import include, path

from .views import evenings, judged, rooms

app_name = "evenings"

_of_a_club = [
    path("evenings/", evenings.index, name="index"),
    path("evenings/new/", evenings.edit, name="announce"),
    path("evenings/<int:evening_id>/", evenings.evening, name="evening"),
    path("evenings/<int:evening_id>/edit/", evenings.edit, name="edit"),
    path("evenings/<int:evening_id>/cancel/", evenings.cancel, name="cancel"),
    path("evenings/<int:evening_id>/calendar.ics", evenings.calendar, name="calendar"),
    path("evenings/<int:evening_id>/sign-up/", evenings.sign_up, name="sign_up"),
    path("evenings/<int:evening_id>/sign-ups/", evenings.add_sign_up, name="add_sign_up"),
    path("evenings/<int:evening_id>/sign-ups/<int:sign_up_id>/strike/", evenings.strike_sign_up, name="strike"),
    path("evenings/<int:evening_id>/rooms/new/", rooms.open_room, name="new_room"),
    path("rooms/new/", rooms.open_room, name="new_room"),
    path("rooms/<int:room_id>/", rooms.room, name="room"),
    path("rooms/<int:room_id>/console/", rooms.console, name="console"),
    path("rooms/<int:room_id>/follow/", rooms.follow, name="follow"),
    path("rooms/<int:room_id>/close/", rooms.close, name="close"),
    path("rooms/<int:room_id>/games/<int:game_id>/count/", rooms.count, name="count"),
]

urlpatterns = [
    path("judged/<int:game_id>/", judged.judged, name="judged"),
    path("<int:club_id>/", include(_of_a_club)),
]
