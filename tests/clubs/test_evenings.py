"""Announced evenings: their time, their sign-ups and their calendar file."""

import datetime

import icalendar
import pytest

from games.clubs.evenings.models import Evening, Room
from games.clubs.services import roster
from games.selectors.snapshots import table_info

from .building import account, club_of, players_of

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

FIELDS = {"variant": "classic", "day": "2090-07-01", "time": "00:30", "zone": "Europe/Moscow", "hours": 4}


@pytest.fixture
def club(client):
    organiser = account("organiser")
    client.force_login(organiser)
    return club_of(organiser, "Owls; Larks, too")


def announce(client, club, **fields):
    return client.post(f"/clubs/{club.pk}/evenings/new/", FIELDS | fields)


def event_of(client, evening):
    (event,) = icalendar.Calendar.from_ical(client.get(f"{evening.get_absolute_url()}calendar.ics").content).events
    return event


def test_the_calendar_file_has_the_moment_keeps_text_as_text_and_follows_changes(client, club):
    about = "Вход со двора\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:<b>x</b>"
    url = announce(client, club, name="Cup, round; one", about=about, place=r"Hall 2\North, 50%").url
    evening = Evening.objects.get()
    event = event_of(client, evening)
    assert event.start == datetime.datetime(2090, 6, 30, 21, 30, tzinfo=datetime.UTC)
    assert (event["summary"], event["description"].startswith(about)) == ("Owls; Larks, too: Cup, round; one", True)
    assert "\r\n" + r"LOCATION:Hall 2\\North\, 50%" + "\r\n" in client.get(f"{url}calendar.ics").text
    page = client.get(url).text
    assert ('datetime="2090-06-30T21:30:00+00:00"' in page, "00:30 (Europe/Moscow)" in page, "<b>x" in page) == (
        True,
        True,
        False,
    )

    client.post(f"{url}edit/", FIELDS | {"time": "19:00"})
    client.post(f"{url}cancel/")
    later = event_of(client, evening)
    assert (later["uid"], later["sequence"], later["status"], later.start.hour) == (event["uid"], 2, "CANCELLED", 16)


@pytest.mark.parametrize(
    "fields",
    [
        {"zone": "../etc/passwd"},
        {"day": "2001-01-01"},
        {"day": "9999-12-31"},
        {"hours": 0},
        {"variant": "city"},
        {"day": "2090-03-26", "time": "02:30", "zone": "Europe/Berlin"},
    ],
)
def test_a_bad_announcement_is_refused_with_its_field(client, club, fields):
    answer = announce(client, club, **fields)
    assert (len(answer.context["form"].errors), Evening.objects.count()) == (1, 0)


def test_sign_ups_count_once_and_fill_the_room(client, club):
    organiser, (ada, boris, *_) = club.staff.get().user, players_of(club)
    url = announce(client, club).url
    assert announce(client, club).status_code == 200
    client.post(f"{url}sign-ups/", {"name": "boris"})
    linked, visitor, leaver = account("linked"), account("visitor"), account("leaver")
    roster.link(ada, linked)
    for user in linked, linked, visitor, leaver:
        client.force_login(user)
        client.post(f"{url}sign-up/")
    client.post(f"{url}sign-up/", {"withdraw": ""})
    assert {
        client.post(f"{url}{page}/", FIELDS).status_code for page in ("edit", "cancel", "sign-ups", "rooms/new")
    } == {403}
    assert list(map(str, Evening.objects.get().sign_ups.all())) == ["Boris", "Ada", "visitor"]

    client.force_login(organiser)
    client.post(f"{url}sign-up/")
    offered = client.get(f"{url}rooms/new/").context["form"].initial
    assert (offered["players"], offered["newcomers"]) == ([boris.pk, ada.pk], "visitor")
    client.post(f"{url}rooms/new/", {key: offered[key] for key in ("players", "newcomers", "variant")})
    room = Room.objects.get()
    assert [member.name for member in table_info(room.table_id).seated] == ["organiser", "Boris", "Ada", "visitor"]
    assert room.get_absolute_url() in client.get(f"/clubs/{club.pk}/evenings/").text
    client.post(f"{url}sign-ups/", {"name": "Late"})
    second = client.get(f"{url}rooms/new/").context["form"].initial
    assert (second["players"], second["newcomers"]) == ([roster.find(club, "Late").pk], "")

    client.post(f"{url}cancel/")
    client.force_login(leaver)
    page = client.post(f"{url}sign-up/", follow=True).text
    assert ("over or cancelled" in page, room.table.code in page) == (True, False)
