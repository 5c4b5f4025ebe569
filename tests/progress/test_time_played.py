"""Time towards City: games that overlap count once."""

import pytest

from accounts.identity import guest_adopted
from accounts.models import User
from games.engine import MODERATOR, Command
from games.engine.endings import finish
from games.engine.play import Play
from games.services import rewards, tables, writer
from tests.services.desk import Desk, account, guest

pytestmark = pytest.mark.usefixtures("clock")


def club_game(ann):
    desk = Desk("club")
    tables.join(desk.table, ann)
    return desk.start(bots=True)


def tap(desk, verb):
    writer.run(desk.table.pk, lambda change: change.apply(Command(MODERATOR, verb)))


def end(desk):
    def work(change):
        play = Play(change.apply(Command(MODERATOR, "next")), change.now)
        finish(play, "town")
        change.state, change.events = play.state, change.events + play.events

    writer.run(desk.table.pk, work)


def played(user):
    return User.objects.get(pk=user.pk).seconds_played


def test_rooms_played_at_once_count_once_and_the_result_screen_says_so(client, clock):
    ann = account()
    rooms = [club_game(ann) for _ in range(3)]
    clock.wait(200)
    for room in rooms:
        end(room)
    assert (played(ann), {played(room.host) for room in rooms}) == (200, {200})
    client.force_login(ann)
    told = ["For 3 min you were in another game" in client.get(f"/t/{room.table.code}/result/").text for room in rooms]
    assert told == [False, True, True]


def test_idle_rooms_that_stay_open_for_hours_count_their_ten_minutes_once(clock):
    ann = account()
    rooms = [club_game(ann) for _ in range(2)]
    for room in rooms:
        clock.wait(3600)
        end(room)
    assert played(ann) == 600


def test_a_game_played_during_anothers_pause_counts_in_full(clock):
    ann = account()
    paused = club_game(ann)
    while paused.state.step.kind != "speech":
        tap(paused, "next")
    clock.wait(50)
    tap(paused, "pause")
    clock.wait(10)
    other = club_game(ann)
    clock.wait(100)
    tap(paused, "resume")
    clock.wait(30)
    end(other)
    end(paused)
    assert (played(paused.host), played(other.host), played(ann)) == (80, 130, 180)


def test_voiding_one_of_two_games_takes_back_only_the_time_that_the_other_does_not_cover(clock):
    ann = account()
    first = club_game(ann)
    clock.wait(40)
    second = club_game(ann)
    clock.wait(60)
    end(first)
    clock.wait(30)
    end(second)
    totals = [played(ann)]
    for room in (first, second):
        rewards.reverse(room.game)
        totals.append(played(ann))
    assert totals == [130, 90, 0]


def test_time_played_as_a_guest_beside_ones_account_counts_once_after_logging_in(clock):
    ann, visitor = account(), guest()
    rooms = [club_game(ann), club_game(visitor)]
    for room in rooms:
        clock.wait(100)
        end(room)
    User.objects.filter(pk=ann.pk).update(seconds_played=played(ann) + played(visitor))
    guest_adopted.send(sender=User, guest=visitor, user=ann)
    assert played(ann) == 200
