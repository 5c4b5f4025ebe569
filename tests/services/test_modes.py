"""A table that is played in another place, or run by someone else, than its variant's own way."""

from accounts.models import LedgerEntry
from games.models import Table
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import read_sheet
from games.selectors.lobby import fullest_open_tables, listing
from games.services import tables

from .desk import Desk, account, guest, refused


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
