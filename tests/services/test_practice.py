"""A newcomer's first game, and the games that are chosen after it."""

import pytest

from accounts.models import LedgerEntry
from games import engine
from games.engine.clock import ABANDONED_SECONDS
from games.models import Table
from games.selectors.replays import check_deal
from games.services import tables
from games.services.practice import Practice
from tests.services.desk import Desk, account, guest

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def practising(user, chosen=None):
    desk = Desk.__new__(Desk)
    desk.host, desk.people, desk.table = user, [user], tables.create_practice(user, chosen)
    desk.connect(user)
    return desk


def on_screen(desk, seat):
    """What is new to read: a step's title, and the lines of the log."""
    return desk.state.token, len(engine.log_for(seat, desk.events, over=False))


def test_a_first_game_has_a_town_card_a_late_seat_no_empty_wait_and_no_clock_on_own_moves(clock, client):
    user = account()
    desk = practising(user)
    seat = desk.member(user).seat
    assert seat == 8 and engine.side_of(desk.state.player(seat).role) == "town"
    began = changed = clock.now
    waits, moves, seen, first_speech = [], [], on_screen(desk, seat), None
    while not (state := desk.state).result:
        if state.step.kind == "speech":
            first_speech = first_speech or clock.now
        own = [one for one in engine.legal_actions(state, seat) if one.verb in ("pass", "vote", "lift", "check")]
        assert (state.deadline is None) == bool(own)
        if own:
            clock.now = changed = clock.now + 300_000
            desk.look()
            assert desk.state.token == state.token
            action = own[0]
            target, option = (action.targets or [None])[0], (action.options or [None])[0]
            desk.act(user, action.verb, target=target, option=option)
            moves.append(action.verb)
        else:
            desk.run_out(clock)
        if (now_seen := on_screen(desk, seat)) != seen:
            waits.append(clock.now - changed)
            seen, changed = now_seen, clock.now
    assert first_speech - began <= 15_000 and max(waits) <= 8000 and "pass" in moves
    # A long think is not time played.
    assert desk.game.seconds < (sum(waits) // 1000) + 61 * len(moves)

    assert not LedgerEntry.objects.filter(user=user).exists()
    deal = check_deal(desk.events)
    assert deal.seed_matches and deal.cards_match and deal.chosen == (seat,)
    client.force_login(user)
    assert "pays no XP" in client.get(f"/t/{desk.table.code}/result/").text
    assert client.get(f"/api/games/{desk.game.pk}/scoresheet/").status_code == 404
    assert "seat 8 was chosen" in client.get(f"/games/{desk.game.pk}/").text
    assert client.get(f"/games/{desk.game.pk}/scoresheet/").json()["chosen"] == [seat]

    assert 'href="/practice/"' in client.get("/").text
    later = practising(user)
    assert later.state.learner is None and "chosen" not in later.events[0].data


def test_a_first_game_shows_the_card_for_its_whole_time_however_late_the_page_loads(clock):
    desk, user = Desk.__new__(Desk), guest()
    desk.table = tables.create_practice(user)
    for _ in range(4):
        clock.wait(10)
        desk.look()
    assert (desk.state.step.kind, desk.state.deadline) == ("deal", None)
    desk.connect(user)
    arrived = clock.now
    clock.wait(1)
    desk.connect()
    desk.connect(user)
    assert (desk.state.step.kind, desk.state.deadline) == ("deal", arrived + 7000)


def test_a_first_game_that_was_walked_away_from_moves_on(clock):
    desk = practising(guest())
    while desk.state.deadline is not None:
        desk.run_out(clock)
    state = desk.state
    desk.run_out(clock)
    assert desk.state.token > state.token and clock.now == state.started + 1000 * ABANDONED_SECONDS


def test_every_card_of_every_online_variant_can_be_chosen():
    for variant in (variant for variant in engine.VARIANTS.values() if variant.online):
        for card in variant.roles:
            chosen = Practice(variant, card)
            deck = engine.choose_deck(variant, chosen.players, chosen.players, chosen.own_deck())
            state, _ = engine.new_game(variant, {}, deck, "00" * 32, 0, chosen={3: card})
            assert state.player(3).role == card and state.deck == engine.shuffled(state.seed, deck)


def test_the_page_of_choices(client):
    assert "<form" not in client.get("/practice/?variant=city").text.partition("<h1")[2].partition("</main>")[0]
    assert 'value="jester"' in client.get("/practice/?variant=custom").text
    for wrong in ({"variant": "party"}, {"card": "jester"}, {"strength": "x"}):
        assert "valid choice" in client.post("/practice/", wrong).text
    client.post("/practice/", {"variant": "city"})
    assert not Table.objects.exists()

    address = client.post("/practice/", {"variant": "custom", "card": "mason", "strength": "hard"}).url
    table = Table.objects.get()
    state = engine.load_state(table.game.state)
    assert (address, table.variant, table.bot_strength) == (table.get_absolute_url(), "custom", "hard")
    assert state.player(table.seats.get(bot=False).number).role == "mason" and state.learner is None
    assert "still on" in client.get("/practice/").text
