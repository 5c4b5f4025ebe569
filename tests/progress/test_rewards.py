import pytest
from django.core.exceptions import ValidationError
from django.db.models import Sum

from accounts import ledger, shop
from accounts.levels import level_of
from accounts.models import LedgerEntry, User
from games.engine import SYSTEM, Command
from games.services import rewards, tables, writer
from tests.progress.games import gains, next_step, rated_game, seat, take_cards, vote_out_black
from tests.services.desk import Desk, account

pytestmark = pytest.mark.usefixtures("clock")


def assert_ledger_sums_to_balances():
    for user in User.objects.all():
        sums = user.ledger.aggregate(r=Sum("rating", default=0), x=Sum("xp", default=0), c=Sum("coins", default=0))
        assert (user.rating, user.xp, user.coins) == (1000 + sums["r"], sums["x"], sums["c"])


def test_between_equals_a_win_is_worth_sixteen():
    desk = vote_out_black(rated_game())
    assert {gains(user) for user in desk.red} == {(16, 50, 15)}
    assert {gains(user) for user in desk.black} == {(-16, 20, 5)}
    assert_ledger_sums_to_balances()


def test_beating_a_side_200_points_stronger_is_worth_twenty_four():
    # Expected 1 / (1 + 10^0.5) = 0.2403, and 32 x 0.7597 = 24.3.
    desk = vote_out_black(rated_game(town=1000, mafia=1200))
    assert (gains(desk.red[0])[0], gains(desk.black[0])[0]) == (24, -24)


def test_a_draw_scores_a_half():
    desk = rated_game(town=1000, mafia=1200)
    while desk.info.playing:
        next_step(desk)
    assert (desk.game.result, gains(desk.red[0]), gains(desk.black[0])) == ("draw", (8, 20, 5), (-8, 20, 5))


@pytest.mark.parametrize(("score", "expected", "change"), [(1, 1 - 2.5 / 32, 3), (0, 2.5 / 32, -3), (0.5, 0.5, 0)])
def test_a_half_rounds_away_from_zero(score, expected, change):
    assert rewards.rating_change(score, expected) == change


@pytest.mark.parametrize(("black_named", "bonus"), [(1, 0), (2, 2), (3, 4)])
def test_a_red_best_move_adds_to_the_rating(black_named, bonus):
    desk = rated_game().go_to("night", round=2)
    victim = desk.red[0]
    for user in desk.black:
        desk.act(user, "shoot", target=seat(desk, victim))
    named = [*desk.black[:black_named], *desk.red[1:]][:3]
    desk.go_to("best_move").act(victim, "best_move", targets=tuple(seat(desk, user) for user in named))
    vote_out_black(desk)
    assert gains(victim) == (16 + bonus, 50, 15)


@pytest.mark.parametrize("moment", ["speech", "night"])
def test_one_who_leaves_alive_or_is_fouled_out_scores_nothing_though_their_side_wins(moment):
    desk = rated_game().go_to(moment)
    leaver, loud = desk.red[:2]
    desk.do(leaver, "leave")
    for _ in range(4):
        writer.run(desk.table.pk, lambda change: change.apply(Command(SYSTEM, "foul", seat(desk, loud))))
    vote_out_black(desk)
    assert (desk.game.result, gains(leaver), gains(loud)) == ("town", (-16, 0, 0), (-16, 0, 0))


def test_the_dead_leave_freely():
    desk = rated_game().go_to("night", round=2)
    for user in desk.black:
        desk.act(user, "shoot", target=seat(desk, desk.red[0]))
    desk.go_to("morning").do(desk.red[0], "leave")
    assert gains(vote_out_black(desk).red[0]) == (16, 50, 15)


def test_with_bots_there_is_half_rounded_down_and_no_rating():
    desk = vote_out_black(take_cards(Desk(people=9).start(bots=True)))
    sides = {part.user: part.side for part in desk.game.participations.filter(bot=False)}
    assert {(side, gains(user)) for user, side in sides.items()} == {("town", (0, 25, 7)), ("mafia", (0, 10, 2))}


@pytest.mark.parametrize("table", [{"public": False}, {"settings": {"first_day": "no_vote"}}])
def test_a_private_table_or_changed_rules_give_rewards_and_no_rating(table):
    vote_out_black(take_cards(Desk(people=10, **table).start()))
    assert set(LedgerEntry.objects.values_list("rated", "rating", "xp")) == {(False, 0, 50), (False, 0, 20)}


def test_other_variants_and_void_games_give_nothing():
    city = Desk("city", people=12).start()
    while city.info.playing:
        next_step(city)
    tables.void_game(rated_game().table.pk)
    assert not LedgerEntry.objects.exists()


def test_settling_again_changes_nothing():
    desk = vote_out_black(rated_game())
    rewards.settle(desk.game.pk)
    assert LedgerEntry.objects.count() == 10
    assert_ledger_sums_to_balances()


def test_a_settlement_that_dies_halfway_leaves_nothing_and_is_whole_the_next_time(monkeypatch):
    desk, post = rated_game(), ledger.post

    def die_at_the_sixth(entry):
        if LedgerEntry.objects.count() == 5:
            raise SystemExit
        return post(entry)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(ledger, "post", die_at_the_sixth)
        vote_out_black(desk)
    assert (desk.game.result, LedgerEntry.objects.count()) == ("", 0)
    vote_out_black(desk)
    assert (desk.game.result, LedgerEntry.objects.count()) == ("town", 10)
    assert_ledger_sums_to_balances()


def test_a_reversal_takes_back_rewards_and_time_once_even_from_an_emptied_purse(clock):
    desk = rated_game()
    clock.wait(30)
    vote_out_black(desk)
    spender = desk.red[0]
    ledger.post(LedgerEntry(user=spender, kind="game", subject="earlier", coins=5))
    shop.wear(spender, shop.ITEMS["card_back:pinstripe"])
    assert set(User.objects.values_list("seconds_played", "rated_games")) == {(30, 1)}
    for _ in range(2):
        rewards.reverse(desk.game)
    rewards.settle(desk.game.pk)
    assert set(User.objects.values_list("rating", "xp", "rated_games", "seconds_played")) == {(1000, 0, 0, 0)}
    assert User.objects.get(pk=spender.pk).coins == -15
    assert_ledger_sums_to_balances()


@pytest.mark.parametrize(
    ("xp", "level"), [(0, (1, 0, 100)), (99, (1, 99, 100)), (100, (2, 0, 200)), (650, (4, 50, 400))]
)
def test_each_level_takes_a_hundred_more_than_the_last(xp, level):
    found = level_of(xp)
    assert (found.number, found.earned, found.needed) == level


def test_an_item_is_paid_for_once_and_only_with_coins_in_hand():
    user = account()
    ledger.post(LedgerEntry(user=user, kind="game", subject="1", coins=50))
    for item in ("seat_frame:brass", "seat_frame:", "seat_frame:brass"):
        shop.wear(user, shop.ITEMS[item])
    with pytest.raises(ValidationError):
        shop.wear(user, shop.ITEMS["card_back:pinstripe"])
    user.refresh_from_db()
    assert (user.coins, user.seat_frame, user.card_back) == (10, "brass", "")
    assert_ledger_sums_to_balances()
