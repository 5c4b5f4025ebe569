"""The same searches through the real consumers, reconnects, pages, the API and the projector."""

import json
import random

import pytest
from msgspec.structs import replace

from games import engine
from games.engine import MODERATOR, SYSTEM, Command
from games.live import frames
from games.models import Table
from games.views import api
from tests.engine.random_games import instance
from tests.secrecy import plants
from tests.secrecy.checks import secret_tap
from tests.secrecy.disclosures import is_black, knows_role, may_be_told, with_other_cards, with_other_secrets
from tests.secrecy.live_table import SEED, LiveTable, views_in
from tests.support.tables import accepted, reason

pytestmark = pytest.mark.django_db(transaction=True)


def slow(*case):
    return pytest.param(*case, marks=pytest.mark.slow)


every_variant = pytest.mark.parametrize("variant", [key if key == "party" else slow(key) for key in engine.VARIANTS])

ONLOOKERS = ("visitor", "watcher", "screen")


@pytest.fixture
def live(loop, monkeypatch):
    """live(variant) gives a table at its first dusk, with a plain red `citizen` alive and another one `dead`."""

    def start(variant, **settings):
        table = LiveTable(loop, monkeypatch, variant, **settings)
        table.until("dusk")
        plain = [seat for seat, p in enumerate(table.state.players, 1) if p.role in ("civilian", "citizen")]
        table.citizen, table.dead = plain[:2]
        table.apply(Command(table.dead, "leave"))
        table.sync()
        return table

    return start


def play_in_secret(table, rng, taps):
    """Taps by anyone but the citizen, and a word from each black player who is awake."""
    began = table.now
    for table.now in sorted(rng.sample(range(began + 1, began + 900), taps)):
        if command := secret_tap(rng, table.state, table.citizen):
            table.tap(command)
    state = table.state
    for seat in state.living() if taps else ():
        if engine.chat_channel(state, seat) == "black":
            table.sync(table.sockets[seat])
            accepted(table.sockets[seat].say(f"a plan of {seat}", channel="black"))
    table.now = began


def night_as_outsiders_get_it(table, rng, taps):
    outsiders = (table.citizen, table.dead, *ONLOOKERS)
    marks = {who: len(table.sockets[who].frames) for who in outsiders}
    got = {}
    while (state := table.state).phase == "night":
        play_in_secret(table, rng, taps)
        table.sync()
        for who in outsiders:
            got["frames", who] = views_in(table.sockets[who].frames[marks[who] :])
            got["reconnect", who, state.token] = table.first_frame(who)
        if state.step.kind == "meeting" or state.step.key in ("checks", "don", "everyone"):
            got["pages", state.token] = table.pages(table.citizen)
            got["lobby", state.token] = table.lobby_frame()
        table.move_on()
        table.sync()
    return got


def compare_twin_nights(table, round=1):
    rng = random.Random(round)
    table.until("dusk", round)
    dusk, began = table.state, table.now
    quiet = night_as_outsiders_get_it(table, rng, taps=0)

    table.now = began
    twin = with_other_cards(dusk, table.citizen, rng, among=dusk.living())
    assert twin.players != dusk.players
    table.rewrite(twin)
    busy = night_as_outsiders_get_it(table, rng, taps=4)

    assert quiet["frames", "visitor"], "nothing was compared"
    for key in [*quiet, *busy]:
        assert quiet.get(key) == busy.get(key), f"twin nights differ in {key}"


@pytest.mark.parametrize(
    ("variant", "settings", "round"),
    [
        slow("classic", {}, 1),
        slow("classic", {}, 2),
        slow("city", {}, 1),
        slow("club", {}, 1),
        slow("party", {}, 1),
        ("party", {"god": "automatic"}, 1),
        slow("custom", {}, 1),
        slow("custom", {"columns": {"mode": "room"}}, 1),
    ],
)
def test_twin_nights_give_outsiders_the_same_frames_reconnects_and_pages(live, variant, settings, round):
    compare_twin_nights(live(variant, **settings), round)


def version_in_each_frame(monkeypatch):
    honest = frames.frame

    def leaking(room, client, now):
        text = honest(room, client, now)
        return text and f'{text[:-1]},"version":{room.version}}}'

    monkeypatch.setattr(frames, "frame", leaking)


def empty_frame_at_each_change(monkeypatch):
    honest = frames.frame
    monkeypatch.setattr(frames, "frame", lambda *arguments: honest(*arguments) or '{"type":"view"}')


def api_sorted_by_the_last_tap(monkeypatch):
    monkeypatch.setattr(api, "public_tables", lambda: list(Table.objects.order_by("active_at").values("code")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "where"),
    [
        (version_in_each_frame, "frames"),
        (empty_frame_at_each_change, "frames"),
        (plants.step_ends_on_the_tap, "frames"),
        (plants.public_check, "frames"),
        (api_sorted_by_the_last_tap, "pages"),
    ],
)
def test_a_planted_leak_is_found_through_the_sockets_and_pages(live, plant, where, monkeypatch):
    table = live("party", god="automatic")
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=f"twin nights differ in .'{where}"):
        compare_twin_nights(table)


@every_variant
@pytest.mark.slow
def test_other_secrets_in_the_database_send_a_viewer_nothing_and_change_no_page(live, variant):
    table, rng = live(variant), random.Random(variant)
    table.until("night")
    play_in_secret(table, rng, 4)
    state = table.state
    for viewer in (table.dead, next(seat for seat in state.living() if is_black(state, seat))):
        table.rewrite(state)
        checked = (viewer, *ONLOOKERS)
        marks = {who: len(table.sockets[who].frames) for who in checked}
        before = [table.first_frame(who) for who in checked], table.pages(viewer)
        table.rewrite(replace(with_other_secrets(state, viewer, rng), seed=SEED))
        assert not any(views_in(table.sockets[who].frames[marks[who] :]) for who in checked)
        assert ([table.first_frame(who) for who in checked], table.pages(viewer)) == before


def assert_holds_no_secret(table, who, told):
    socket, state = table.sockets[who], table.state
    viewer = who if isinstance(who, int) else None
    assert socket["console"] is None
    assert (socket["mine"] and socket["mine"]["seat"]) == viewer
    assert all(knows_role(state, None, seat["seat"]) for seat in socket["seats"] if seat["role"])
    for event in socket["log"][told:]:
        assert may_be_told(state, viewer, event), (who, event)
    for line in socket["chat"]:
        may_read = {"table": True, "black": is_black(state, viewer), "out": viewer and not state.is_alive(viewer)}
        assert may_read[line["channel"]], (who, line)


@every_variant
@pytest.mark.slow
def test_no_frame_or_page_holds_a_hidden_role_the_seed_or_a_login_and_a_reconnect_gets_no_more(live, variant):
    table, rng = live(variant), random.Random(variant)
    viewers = [who for who in table.sockets if who != MODERATOR]
    accepted(table.sockets[table.dead].say("from the grave"))
    while not (state := table.state).result and (state.round, state.phase) != (2, "day"):
        told = {who: len(table.sockets[who]["log"]) for who in viewers}
        if state.step.kind in ("night", "meeting"):
            play_in_secret(table, rng, 3)
        elif state.step.kind == "speech" and state.step.seat % 4:
            table.move_on()
            continue
        for _ in range(2):
            table.sync()
            if not table.state.result:
                for who in viewers:
                    assert_holds_no_secret(table, who, told[who])
                    told[who] = len(table.sockets[who]["log"])
            if table.state.token == state.token:
                table.move_on()
    assert not state.result

    for who in table.sockets:
        with table.connect(who) as again:
            for part in ("game", "step", "seats", "mine", "console", "log", "chat"):
                assert again[part] == table.sockets[who][part], (who, part)
    sent = "".join(frame for socket in table.sockets.values() for frame in socket.frames)
    sent += json.dumps([table.pages(who) for who in (table.dead, "visitor")])
    assert not any(secret in sent for secret in (SEED, *table.sessions))

    table.apply(Command(SYSTEM, "void"))
    table.sync()
    assert table.sockets["visitor"]["game"]["seed"] == SEED


@every_variant
def test_a_sealed_vote_reaches_only_its_voter_and_the_moderator(live, variant):
    table, rng = live(variant), random.Random(variant)
    # The removal at dusk took the first day's vote, where a removal does that.
    table.until("morning", round=2)
    while (state := table.state).step.kind != "ballot":
        if state.step.kind == "speech" and len(state.nominations) < 2:
            table.apply(Command(state.step.seat, "nominate", state.step.seat))
        table.move_on()
    for voter in state.living()[:3]:
        table.sync()
        marks = {who: len(socket.frames) for who, socket in table.sockets.items()}
        vote = next(action for action in engine.legal_actions(state, voter) if action.verb == "vote")
        table.tap(instance(rng, state, voter, replace(vote, no_one=False)))
        table.sync()
        reached = {who for who, socket in table.sockets.items() if views_in(socket.frames[marks[who] :])}
        assert reached - {MODERATOR} == {voter}


@every_variant
def test_the_viewer_and_the_actor_come_from_the_login_alone(live, variant):
    table = live(variant)
    table.until("night")
    state = table.state
    black = next(seat for seat in state.living() if is_black(state, seat))
    place = table.places[black]
    borrowed = f"?seat={black}&member={place.pk}&user={place.user_id}&viewer=moderator&sessionid={table.logins[black]}"
    for who in (table.citizen, table.dead, "watcher", "visitor"):
        assert table.first_frame(who, borrowed) == table.first_frame(who)
    for who in (table.citizen, table.dead, *ONLOOKERS):
        socket = table.sockets[who]
        for keys in ({"seat": black}, {"actor": black}, {"member": place.pk}, {}):
            assert reason(socket.act("shoot", target=table.citizen, **keys))
        for verb in ("next", "end", "void", "tick"):
            assert reason(socket.act(verb))
    assert table.state == state

    pages = table.pages("watcher", borrowed)
    table.rewrite(replace(with_other_secrets(state, None, random.Random(variant)), seed=SEED))
    assert table.pages("watcher", borrowed) == pages


def test_god_sees_no_more_than_a_spectator_once_the_game_is_handed_to_the_clock(live):
    table = live("party")
    table.until("night")
    table.apply(Command(SYSTEM, "automate"))
    play_in_secret(table, random.Random(1), 6)
    table.sync()
    for part in ("mine", "console", "log"):
        assert table.sockets[MODERATOR][part] == table.sockets["visitor"][part]
