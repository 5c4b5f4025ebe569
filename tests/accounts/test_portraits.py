"""Portraits: the art, picking one, and whose is whose at a table."""

from xml.etree import ElementTree

import pytest
from django.urls import reverse

from accounts import portraits
from accounts.identity import GUEST_KEY
from accounts.models import User
from games.bots.cast import CAST
from games.live.shared_parts import table_parts
from games.services import logins, personal_data, tables
from games.services.moderation.sanctions import Decision
from tests.services.desk import Desk, account, guest
from tests.support.processes import ROOT

JSON = {"Accept": "application/json"}


def faces(desk):
    return [member["portrait"] for member in table_parts(desk.info)["roster"]]


def as_guest(client):
    visitor, session = guest(), client.session
    session[GUEST_KEY] = visitor.pk
    session.save()
    return visitor


def test_every_bot_and_every_choice_has_a_small_picture_of_its_own():
    files = {path.stem: path.read_bytes() for path in (ROOT / "static/img/portraits").iterdir()}
    assert sorted(files) == sorted([*CAST, *portraits.NAMES])
    assert len(set(files.values())) == len(files)
    for picture in files.values():
        assert len(picture) < 3500
        assert ElementTree.fromstring(picture).tag.endswith("svg")


def test_those_who_picked_none_get_a_face_that_nobody_else_has():
    first = portraits.usual(0)
    assert portraits.share_out([("", 0), (first, 5), (first, 6)]) == [portraits.usual(1), first, first]
    assert len(set(portraits.share_out([("", 7)] * 20))) == 20
    assert len(portraits.share_out([("", 7)] * 21)) == 21


@pytest.mark.django_db
def test_a_pick_shows_at_the_table_and_the_deal_changes_no_face(client):
    desk = Desk(people=2)
    desk.do(desk.host, "fill_bots")
    client.force_login(desk.host)
    assert client.post("/accounts/portrait/", {"portrait": "chef"}).url == "/accounts/settings/"
    for wrong in ("", "fox", "../cards/don", "chef\x00"):
        answer = client.post("/accounts/portrait/", {"portrait": wrong}, headers=JSON).json()
        assert (answer["ok"], answer["text"]) == (False, "There is no such portrait.")
    before = faces(desk)
    assert before[0] == "chef"
    assert len(set(before)) == 10
    assert faces(desk.start().go_to("speech")) == before


@pytest.mark.django_db
@pytest.mark.parametrize("picked", ["pilot", None])
def test_a_guest_who_signs_up_keeps_their_face(client, picked):
    assert client.get("/accounts/portrait/").url.startswith("/accounts/login/")
    visitor = as_guest(client)
    if picked:
        assert client.post("/accounts/portrait/", {"portrait": picked}, headers=JSON).json()["ok"]
    client.force_login(user := account())
    assert User.objects.get(pk=user.pk).portrait == (picked or visitor.shown_portrait)


@pytest.mark.django_db
def test_logging_in_leaves_an_account_its_own_face(client):
    user = account(portrait="chef")
    as_guest(client)
    client.post("/accounts/portrait/", {"portrait": "pilot"})
    client.force_login(user)
    assert User.objects.get(pk=user.pk).portrait == "chef"


@pytest.mark.django_db
def test_a_running_game_keeps_the_names_and_looks_that_it_was_dealt_with(client):
    def looks():
        keys = ("name", "portrait", "card_back", "seat_frame", "user")
        return [[member[key] for key in keys] for member in table_parts(desk.info)["roster"][:2]]

    desk = Desk(people=2, make=guest, public=False).start(bots=True)
    dealt = looks()
    User.objects.filter(pk=desk.host.pk).update(coins=100)
    client.force_login(desk.host)
    picked = portraits.usual(desk.host.pk + 5)
    answer = client.post("/accounts/portrait/", {"portrait": picked}, headers=JSON).json()
    assert (answer["ok"], answer["text"]) == (True, "Saved. It shows once your game is over.")
    for item in ("card_back:pinstripe", "seat_frame:brass"):
        assert "once your game is over" in client.post(reverse("shop"), {"item": item}, follow=True).text
    logins.adopt_guest(desk.people[1], signal := account("five_is_black", portrait="seer", seat_frame="ruby"))
    assert looks() == dealt
    tables.void_game(desk.table.pk)
    assert looks() == [
        [desk.host.name, picked, "pinstripe", "brass", desk.host.pk],
        ["five_is_black", "seer", "", "ruby", signal.pk],
    ]


@pytest.mark.django_db
def test_a_name_that_staff_replace_or_that_is_deleted_goes_from_a_running_game_too():
    desk = Desk(people=3).start(bots=True)
    Decision(account(is_staff=True, is_superuser=True), "Rude").rename(desk.people[1], "polite")
    personal_data.delete_account(desk.people[2])
    assert desk.info.playing
    assert [member.name for member in desk.info.members[1:3]] == ["polite", ""]
