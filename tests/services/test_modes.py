"""A table that is played in another place, or run by someone else, than its variant's own way."""

import pytest

from accounts.models import LedgerEntry
from games.models import Table
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.selectors.lobby import fullest_open_tables, listing
from games.services import tables
from tests.engine.positions import DECKS

from .desk import Desk, account, guest, refused
from .judge import judged_room


def test_a_moderated_table_is_a_room_in_the_lobby_and_is_never_rated_or_rewarded(client):
    desk = Desk("classic", 11, mode="moderated")
    shown = listing(desk.table)
    assert (shown.seats, shown.rules.online, shown.unrated) == (11, False, "variant")
    desk.start().go_to("speech")
    assert (desk.state.moderated, desk.member(desk.host).moderates, desk.game.rated) == (True, True, False)
    for user in desk.holding("mafia", "don"):
        desk.act(desk.host, "remove", target=desk.member(user).seat)
    assert (desk.game.result, desk.game.mode, LedgerEntry.objects.count()) == ("town", "moderated", 0)

    sheet, warnings = read_sheet(client.get(f"/games/{desk.game.pk}/scoresheet/").content)
    assert (sheet.mode, Replay(sheet).report()["winner"], warnings) == ("moderated", "town", [])


def test_quick_play_passes_a_room_by_and_guests_may_sit_there():
    desk = Desk("classic", 2, make=guest, mode="moderated")
    assert not fullest_open_tables(account())
    with refused("guests_seated"):
        tables.change_rules(desk.table, desk.host, "classic", {}, mode="online")


def test_a_mode_outlasts_other_settings_and_goes_with_its_variant():
    desk = Desk("classic", mode="moderated")

    def mode_after(variant, settings, **keys):
        tables.change_rules(Table.objects.get(pk=desk.table.pk), desk.host, variant, settings, **keys)
        return desk.info.mode

    assert mode_after("classic", {"first_day": "no_vote"}) == "moderated"
    assert mode_after("party", {}) == ""
    assert mode_after("classic", {}, mode="online") == ""
    for variant, mode in ("classic", "room"), ("club", "online"), ("classic", "elsewhere"):
        with refused("bad_setting"):
            mode_after(variant, {}, mode=mode)


def test_cards_dealt_by_hand_must_be_the_deck_and_can_be_entered_again(client):
    desk, cards = judged_room(), tuple(DECKS["classic"])
    for wrong in cards[1:], ("don", *cards[1:]), ("king", *cards[1:]):
        with refused("other_cards"):
            desk.do(desk.host, "start", cards=wrong)
    desk.do(desk.host, "start", cards=cards)
    desk.do(desk.host, "redeal", cards=cards[::-1])
    assert tuple(player.role for player in desk.state.players) == cards[::-1]
    desk.act(desk.host, "end")
    assert "dealt by hand" in client.get(f"/games/{desk.game.pk}/").text


def test_only_a_moderator_who_takes_no_card_can_choose_the_cards():
    desk = Desk("classic")
    desk.do(desk.host, "fill_bots")
    with refused("not_moderator"):
        desk.do(desk.host, "start", cards=tuple(DECKS["classic"]))


def test_the_settings_turn_a_classic_table_into_a_judges_room_and_back(client):
    desk = Desk("classic")
    client.force_login(desk.host)
    url = f"{desk.table.get_absolute_url()}settings/"
    for ticked, mode in ({"judged": "on"}, "moderated"), ({}, ""):
        client.post(url, {"variant": "classic", **ticked})
        assert (desk.info.mode, client.get(url).context["form"]["judged"].value()) == (mode, bool(mode))


@pytest.mark.slow
def test_bots_play_a_judged_game_to_its_end(clock):
    desk = Desk("classic", mode="moderated").start(bots=True)
    while not desk.state.result:
        if desk.state.step.kind in ("night", "ballot", "lift", "speech") and desk.game.due_at:
            clock.wait(60)
            desk.look()
        if not desk.state.result:
            desk.act(desk.host, "next")
    assert any(event.kind == "move" for event in desk.events)


def test_anyone_can_open_a_judges_room(client):
    assert "/new/classic/" in client.get("/").text
    client.post("/new/classic/", {"name": "Vera"})
    assert Table.objects.values_list("mode", "public", "creator__is_guest").get() == ("moderated", False, True)
