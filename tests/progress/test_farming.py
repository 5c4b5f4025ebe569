"""The limits that keep rating, XP and coins from being farmed, and what the result screen says of each."""

import pytest

from games.engine import SYSTEM, Command
from games.services import rewards, tables, writer
from games.system.times import from_ms, to_ms
from tests.progress.games import gains, rated_game, seat, take_cards, vote_out_black
from tests.services.desk import Desk, guest, refused

pytestmark = pytest.mark.usefixtures("clock")


def result_screen(client, desk, user):
    client.force_login(user)
    return client.get(f"/t/{desk.table.code}/result/").text


def foul_out(desk, user):
    for _ in range(4):
        writer.run(desk.table.pk, lambda change: change.apply(Command(SYSTEM, "foul", seat(desk, user))))


def test_whoever_never_acted_or_wrote_gets_no_xp_or_coins_and_is_rated_as_usual(client):
    desk = Desk(people=10).start()
    wrote, passed, idle = desk.people[:3]
    take_cards(desk, but=(wrote, passed, idle)).go_to("speech")
    desk.say(wrote, "I have nothing to add")
    writer.run(desk.table.pk, lambda change: change.apply(Command(SYSTEM, "next")))
    desk.act(passed, "pass")
    desk.go_to("over")
    assert (gains(idle), idle.ledger.get().rated) == ((0, 0, 0), True)
    assert {gains(user) for user in desk.people if user != idle} == {(0, 20, 5)}
    assert "never acted or wrote" in result_screen(client, desk, idle)
    assert "never acted or wrote" not in result_screen(client, desk, wrote)


def win_with_bots(desk):
    """The lone person's side wins, since the whole of the other one fouls out."""
    desk.do(desk.host, "start")
    state = take_cards(desk).go_to("speech").state
    black = state.living_with(frozenset({"mafia", "don"}))
    for loser in [n for n in state.seats() if (n in black) != (1 in black)]:
        for _ in range(4 * desk.info.playing):
            writer.run(desk.table.pk, lambda change, loser=loser: change.apply(Command(SYSTEM, "foul", loser)))
    entry = desk.host.ledger.latest("pk")
    return entry.xp, entry.coins


@pytest.mark.slow
def test_games_with_bots_pay_at_most_100_xp_a_day_and_coins_only_with_xp(client, clock):
    clock.now = to_ms(from_ms(clock.now).replace(hour=12))
    desk = Desk()
    desk.do(desk.host, "fill_bots")
    desk.host.ledger.create(kind="game", subject="with people", xp=50, working={"bots": False})
    desk.host.ledger.create(kind="game", subject="with bots", xp=10, working={"bots": True}, created=from_ms(clock.now))
    assert [win_with_bots(desk) for _ in range(3)] == [(25, 7)] * 3
    assert "at most 100 XP" not in result_screen(client, desk, desk.host)
    assert win_with_bots(desk) == (15, 7)
    to_void = desk.game
    assert win_with_bots(desk) == (0, 0)
    assert "at most 100 XP" in result_screen(client, desk, desk.host)

    rewards.reverse(to_void)
    assert win_with_bots(desk) == (15, 7)
    clock.wait(12 * 3600)
    assert win_with_bots(desk) == (25, 7)


def test_games_with_guests_pay_in_full_but_share_the_daily_limit_of_games_with_bots(clock):
    clock.now = to_ms(from_ms(clock.now).replace(hour=12))
    desk = Desk(people=10, make=guest, public=False)
    desk.host.ledger.create(kind="game", subject="with bots", xp=70, working={"bots": True}, created=from_ms(clock.now))
    for _ in range(3):
        take_cards(desk.start()).go_to("over")
    assert list(desk.host.ledger.order_by("pk").values_list("xp", "coins"))[1:] == [(20, 5), (10, 5), (0, 0)]


def test_a_person_seated_at_two_rated_tables_is_dealt_in_at_one_at_a_time():
    first, second = Desk(people=10), Desk(people=9)
    ann = first.people[3]
    tables.join(second.table, ann)
    second.people.append(ann)
    second.connect(*second.people)
    first.start()
    with refused("in_rated_game"):
        second.start()
    vote_out_black(first)
    if not second.info.playing:
        second.start()
    assert second.game.rated


def test_a_host_who_is_in_another_rated_game_loses_the_seat_and_does_not_hold_the_table_up(clock):
    waiting, playing = Desk(people=10), Desk(people=9)
    ann = waiting.host
    tables.join(playing.table, ann)
    playing.people.append(ann)
    playing.start()
    for user in waiting.people[1:]:
        waiting.do(user, "ready")
    clock.wait(30)
    waiting.look()
    assert [member.ready for member in waiting.info.people] == [True] * 9
    assert waiting.member(ann).left and not playing.member(ann).left
    assert waiting.table.messages.filter(notice="not_free", name=ann.name).exists()


def test_someone_in_a_rated_game_can_sit_only_at_unrated_tables_until_they_are_out_and_have_left():
    desk, rated, private = rated_game().go_to("night", round=2), Desk(), Desk(public=False)
    ann = desk.red[0]
    with refused("in_rated_game"):
        tables.join(rated.table, ann)
    tables.join(private.table, ann)
    for user in desk.black:
        desk.act(user, "shoot", target=seat(desk, ann))
    desk.go_to("morning").do(ann, "leave")
    tables.join(rated.table, ann)
    assert rated.member(ann)


@pytest.mark.parametrize(("left", "fouled", "gain"), [(1, 0, 16), (0, 1, 16), (1, 1, 0), (2, 0, 0), (0, 3, 0)])
def test_the_winners_gain_no_rating_if_two_of_the_losing_side_left_or_fouled_out(client, left, fouled, gain):
    desk = rated_game()
    for user in desk.black[:left]:
        desk.do(user, "leave")
    for user in desk.black[left : left + fouled]:
        foul_out(desk, user)
    vote_out_black(desk)
    assert {gains(user) for user in desk.red} == {(gain, 50, 15)}
    assert {gains(user)[0] for user in desk.black} == {-16}
    assert ("winners gain no rating" in result_screen(client, desk, desk.red[0])) == (gain == 0)


def test_a_spoilt_win_pays_no_best_move_and_a_winner_who_left_still_loses_rating():
    desk = rated_game().go_to("night", round=2)
    victim, leaver = desk.red[:2]
    for user in desk.black:
        desk.act(user, "shoot", target=seat(desk, victim))
    desk.go_to("best_move").act(victim, "best_move", targets=tuple(seat(desk, user) for user in desk.black))
    for user in (leaver, *desk.black):
        desk.do(user, "leave")
    assert (gains(victim)[0], gains(leaver)[0]) == (0, -16)


def test_the_profile_of_one_who_left_or_was_removed_shows_no_win(client):
    desk = rated_game()
    leaver, loud, stayed = desk.red[:3]
    desk.do(leaver, "leave")
    foul_out(desk, loud)
    vote_out_black(desk)
    for user, badge, wins in ((leaver, "Left", 0), (loud, "Removed", 0), (stayed, "Won", 1)):
        page = client.get(f"/players/{user.pk}/")
        assert f">{badge}</span>" in page.text and (">Won</span>" in page.text) == bool(wins)
        assert (page.context["total"].games, page.context["total"].wins) == (1, wins)
