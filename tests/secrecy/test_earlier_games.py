"""After any change of a table, an outsider gets the same bytes whatever happened in its private games."""

import random

import pytest
from django.db.models import F, Value
from django.db.models.functions import Concat, Replace
from django.test import Client
from msgspec.structs import replace

from accounts.models import User
from games import engine
from games.engine import SYSTEM, Command
from games.live.privacy import Witness
from games.models import ChatMessage, Event, Game, Participation, Table
from games.selectors import replays, standings
from games.selectors.privacy import games_open_to
from games.services import dealing, device_moves, logins, seats, tables, writer
from tests.secrecy.disclosures import with_other_secrets
from tests.secrecy.live_table import SEED, LiveTable
from tests.support.shell import log_in
from tests.support.tables import accepted

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]

OTHER_SEED = "0dd5" * 16


@pytest.fixture
def played(loop, monkeypatch):
    """played(variant) gives a private table after a game, with talk before, during and after it."""

    def play(variant, **columns):
        table = LiveTable(loop, monkeypatch, variant, columns={"public": False} | columns)
        table.until("meeting" if variant in ("classic", "city") else "dusk")
        state = table.state
        black = [seat for seat in state.seats() if engine.side_of(state.player(seat).role) != "town"]
        for seat in black:
            if engine.chat_channel(state, seat) == "black":
                accepted(table.sockets[seat].say("a black plan", channel="black"))
        for seat in black:
            table.apply(Command(seat, "leave"))
        while not table.state.result:
            table.apply(Command(SYSTEM, "next"))
        table.sync()
        accepted(table.sockets[1].say("so you were the Don"))
        table.table.refresh_from_db()
        return table

    return play


def settle(table, variant=None, **columns):
    row = table.table
    tables.change_rules(row, row.creator, variant or row.variant, {}, **columns)
    row.refresh_from_db()


def arrive(table, name):
    login = log_in(name)
    table.logins[name] = login["session"]
    return User.objects.get(pk=login["id"])


def listed(table):
    settle(table, public=True, spectators=True)


def spectators_allowed(table):
    settle(table, spectators=True)


def variant_changed(table):
    settle(table, "party" if table.table.variant == "club" else "club", public=True, spectators=True)


def variant_changed_and_back(table):
    variant = table.table.variant
    variant_changed(table)
    settle(table, variant)


def newcomer_seated(table):
    writer.run(table.table.pk, lambda change: seats.unseat(change, change.info.seated[-1]))
    tables.join(table.table, arrive(table, "newcomer"))


def newcomer_hosts(table):
    newcomer_seated(table)
    writer.run(table.table.pk, lambda change: seats.unseat(change, *change.info.seated[:-1]))


def newcomers_place_moved(table):
    newcomer_seated(table)
    other = arrive(table, "second device")
    writer.run(table.table.pk, lambda change: device_moves.hand_over(change, change.info.seated[-1], other.pk))


def players_place_moved(table):
    listed(table)
    other = User.objects.create_user("a player's new phone")
    writer.run(table.table.pk, lambda change: device_moves.hand_over(change, change.info.seated[1], other.pk))


def rewrite_history(table):
    """Another seed, other cards, another winner, another first victim and other words."""
    state = replace(with_other_secrets(table.state, None, random.Random(1)), seed=OTHER_SEED, result="mafia")
    table.game.update(state=engine.dump_state(state), result="mafia")
    Event.objects.update(body=Replace("body", Value(SEED), Value(OTHER_SEED)))
    Participation.objects.exclude(number=None).update(role="mafia", side="mafia", outcome="won", fouls=F("fouls") + 1)
    ChatMessage.objects.filter(notice="").update(text=Concat("text", Value(", or not")))
    Table.objects.filter(pk=table.table.pk).update(first_out=[table.places[2].pk])
    tables.refresh(table.table.pk)
    table.sync(table.sockets[table.stays])


def what_they_get(table, people):
    got = {}
    for who in people:
        got["frame", who] = table.first_frame(who)
        # A player's totals by card and by side are public, and say nothing of any one table.
        pages = {path: page for path, page in table.pages(who).items() if not path.startswith("/players/")}
        got |= {(path, who): page for path, page in pages.items()}
    return got


def compare_histories(table, change):
    insiders = set(table.logins) - {"visitor", "watcher"}
    change(table)
    outsiders = set(table.logins) - insiders
    table.stays = max(outsiders - {"visitor", "watcher"}, default="watcher" if table.table.spectators else 1)
    for socket in table.sockets.values():
        socket.close()
    table.sockets = {who: table.connect(who) for who in outsiders | {table.stays}}
    table.wait_until_present()
    before = what_they_get(table, outsiders)
    rewrite_history(table)
    after = what_they_get(table, outsiders)
    for key in before:
        assert before[key] == after[key], f"an outsider sees an earlier game in {key}"


CHANGES = [
    listed,
    spectators_allowed,
    variant_changed,
    variant_changed_and_back,
    newcomer_seated,
    newcomer_hosts,
    newcomers_place_moved,
    players_place_moved,
]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize(("variant", "spectators"), [("classic", True), ("club", False)])
def test_no_change_of_a_table_opens_an_earlier_private_game(played, variant, spectators, change):
    compare_histories(played(variant, spectators=spectators), change)


@pytest.mark.parametrize(
    ("owner", "name", "leak", "where"),
    [
        (Witness, "sees_game", lambda *_: True, "frame"),
        (Witness, "reads", lambda *_: True, "frame"),
        (replays, "games_open_to", lambda user: Game.objects.all(), "/games/"),
        (standings, "games_open_to", lambda user: Game.objects.all(), "/t/.*/standings"),
    ],
)
def test_a_planted_way_into_an_earlier_game_is_found(played, monkeypatch, owner, name, leak, where):
    table = played("classic")
    monkeypatch.setattr(owner, name, leak)
    with pytest.raises(AssertionError, match=f"an outsider sees an earlier game in .'{where}"):
        compare_histories(table, listed)


def texts(socket):
    return [line["text"] for line in socket["chat"] if line["text"]]


def status(table, who, path):
    client = Client()
    client.cookies["sessionid"] = table.logins[who] or ""
    return client.get(path).status_code


def test_a_private_game_stays_open_to_its_players_on_any_device_and_to_a_socket_that_watched_it(played):
    table = played("classic")
    listed(table)
    staying = next(seat for seat in table.state.seats() if not table.state.player(seat).out and seat != 1)
    phone = arrive(table, "new phone")

    def move(change):
        device_moves.hand_over(change, seats.find(change, table.places[staying].pk), phone.pk)

    writer.run(table.table.pk, move)
    table.sync(table.sockets["visitor"])
    for socket in (table.connect(1), table.connect("new phone"), table.sockets["visitor"]):
        assert socket["game"]["seed"] == SEED
        assert {"a black plan", "so you were the Don"} <= set(texts(socket))
    replay = f"/games/{table.game.get().pk}/"
    assert [status(table, who, replay) for who in (1, staying, "new phone", "watcher")] == [200, 200, 200, 404]


def test_a_public_game_with_no_spectators_keeps_its_replay_public_and_its_chat_closed(played):
    table = played("classic", public=True, spectators=False)
    spectators_allowed(table)
    late = table.connect("visitor")
    assert (late["game"], late["log"], texts(late)) == (None, [], [])
    assert status(table, "visitor", f"/games/{table.game.get().pk}/") == 200


def test_an_open_game_stays_open_when_its_table_turns_private(played):
    table = played("classic", public=True)
    settle(table, public=False)
    accepted(table.sockets[1].say("just us now"))
    assert texts(table.connect("visitor"))[-2:] == ["so you were the Don", "just us now"]
    settle(table, public=True)
    late = table.connect("visitor")
    assert (late["game"]["seed"], texts(late)[-1]) == (SEED, "so you were the Don")


def test_talk_after_a_private_game_reaches_only_those_who_are_there(played):
    table = played("classic")
    early = table.connect("watcher")
    accepted(table.sockets[1].say("one more?"))
    table.sync(early)
    assert (texts(early), texts(table.connect("watcher"))) == (["one more?"], [])


def test_only_the_moderator_is_told_who_was_killed_first_in_an_earlier_game(played):
    table = played("club")
    Table.objects.filter(pk=table.table.pk).update(first_out=[table.places[2].pk])
    tables.refresh(table.table.pk)
    table.sync(table.sockets["moderator"], table.sockets["visitor"])
    assert table.sockets["moderator"]["table"]["first_out"] == [table.places[2].pk]
    assert table.sockets["visitor"]["table"]["first_out"] == []


def test_a_spectator_reads_their_own_line_again_after_a_reload_and_a_stranger_does_not(played):
    table = played("classic")
    accepted(table.sockets["watcher"].say("well played"))
    table.sync()
    assert (texts(table.connect("watcher")), texts(table.connect("visitor"))) == (["well played"], [])


def test_asking_for_a_place_opens_neither_the_talk_nor_the_end_of_a_game_with_no_spectators(loop, monkeypatch):
    table = LiveTable(loop, monkeypatch, "club", columns={"public": False, "spectators": False})
    stranger = arrive(table, "stranger")
    tables.request_place(table.table, stranger, table.places[2].pk)
    table.sync()
    socket = table.connect("stranger")
    accepted(table.sockets["moderator"].say("eyes closed"))
    table.apply(Command(SYSTEM, "void"))
    table.sync()
    accepted(table.sockets[1].say("so you were the Don"))
    table.sync(socket)
    assert (socket["game"], socket["log"], texts(socket)) == (None, [], [])
    assert not any(SEED in frame or "eyes closed" in frame for frame in socket.frames)

    master = table.sockets["moderator"]
    accepted(master.table("answer", request=master["you"]["requests"][0], value=True))
    table.sync(socket)
    assert (socket["game"]["seed"], texts(socket)) == (SEED, ["eyes closed", "so you were the Don"])


@pytest.mark.parametrize("was_there", [True, False])
def test_a_new_game_master_learns_who_was_killed_first_only_in_a_game_that_is_open_to_them(played, was_there):
    table = played("club")
    Table.objects.filter(pk=table.table.pk).update(first_out=[table.places[2].pk])
    if not was_there:
        newcomer_seated(table)
    who = "moderator" if was_there else "newcomer"
    host = table.table.seats.latest("pk").user if who == "newcomer" else table.table.creator
    writer.run(table.table.pk, lambda change: (change.set(creator_id=host.pk), dealing.start(change)))
    table.sync(table.sockets["moderator"])
    console = table.connect(who)
    assert console["console"]
    assert console["table"]["first_out"] == [table.places[2].pk] * was_there


def test_a_guest_whose_place_moved_keeps_its_games_on_logging_in(played):
    table = played("club")
    guest = User.objects.get(pk=log_in("phone", guest=True)["id"])
    laptop, account = User.objects.create_user("laptop"), User.objects.create_user("account")
    for device in (guest, laptop):
        writer.run(
            table.table.pk, lambda change, to=device: device_moves.hand_over(change, change.info.seated[0], to.pk)
        )
    logins.adopt_guest(guest, account)
    assert list(games_open_to(account)) == list(table.game)
