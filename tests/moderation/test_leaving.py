from datetime import timedelta

import pytest
from django.db.models import F
from django.utils import timezone

from games.engine import Refusal
from games.models import Leaving
from games.services import seats, tables
from games.services.moderation import leaving
from games.texts.refusals import sentence
from tests.moderation.helpers import Evening, act, done, moderator, person

pytestmark = pytest.mark.usefixtures("site_db")


def wait_of(user):
    end = leaving.wait_until(user.pk)
    return end and end - Leaving.objects.filter(user=user).latest("created").created


def let_pass(**length):
    Leaving.objects.update(created=F("created") - timedelta(**length))


def test_the_wait_grows_to_a_day_and_each_leaving_is_forgotten_after_14_days():
    ann, waits = person(), []
    for days in (1, 1, 1, 1, 14, 0):
        Evening(ann).start().leave(ann)
        waits.append(wait_of(ann) / timedelta(minutes=1))
        let_pass(days=days)
    assert waits == [5, 30, 120, 1440, 1440, 5]


@pytest.mark.parametrize("step", [None, "meeting", "speech"])
def test_the_wait_runs_from_the_moment_of_leaving_in_every_phase(step):
    evening = Evening().start()
    ann = evening.go_to(step).silent_citizen() if step else evening.people[3]
    before = timezone.now() - timedelta(milliseconds=1)
    evening.leave(ann)
    assert not evening.game.result
    assert before <= leaving.wait_until(ann.pk) - timedelta(minutes=5) <= timezone.now()

    other = Evening(size=1).table
    with pytest.raises(Refusal, match="must_wait") as refused:
        tables.join(other, ann)
    assert "5 min" in sentence(refused.value)
    let_pass(minutes=5)
    tables.join(other, ann)


def test_the_dead_leave_freely():
    evening = Evening().start().go_to("speech")
    ann = evening.silent_citizen()
    evening.run(lambda change: change.state.update(evening.people.index(ann) + 1, out="killed"))
    evening.leave(ann)
    assert wait_of(ann) is None


def test_fouling_out_brings_the_wait_of_one_leaving_even_if_the_player_then_leaves():
    evening = Evening().start()
    ann = evening.foul_out()
    assert wait_of(ann) == timedelta(minutes=5)
    evening.leave(ann)
    assert wait_of(ann) == timedelta(minutes=5)
    with pytest.raises(Refusal, match="must_wait"):
        tables.join(Evening(size=1).table, ann)


def test_leaving_an_unrated_game_brings_no_wait():
    evening = Evening(size=2)
    evening.run(seats.fill_with_bots)
    evening.start().leave(evening.people[0])
    assert wait_of(evening.people[0]) is None


def test_a_void_game_forgives_its_leavers():
    evening = Evening().start()
    ann = evening.people[0]
    evening.leave(ann)
    assert wait_of(ann)
    done(act(moderator(), "void_game", evening.game.pk))
    assert wait_of(ann) is None


def test_being_removed_by_a_moderator_is_not_leaving():
    evening = Evening().start()
    done(act(moderator(), "unseat", evening.member(evening.people[0])))
    assert not evening.state.is_alive(1) and wait_of(evening.people[0]) is None


def test_an_unrated_table_takes_a_leaver_and_cannot_start_once_it_has_become_rated():
    ann = person()
    Evening(ann).start().leave(ann)
    evening = Evening(size=9)
    host = evening.people[0]
    tables.change_rules(evening.table, host, "classic", {}, public=False)
    tables.join(evening.table, ann)
    tables.change_rules(evening.table, host, "classic", {}, public=True)
    with pytest.raises(Refusal, match="must_wait") as refused:
        evening.start()
    assert ann.name in sentence(refused.value)
    tables.change_rules(evening.table, host, "classic", {}, public=False)
    assert not evening.start().game.rated


def test_a_leaver_can_open_a_table_and_play_with_bots():
    ann = person()
    Evening(ann).start().leave(ann)
    evening = Evening(ann, size=1)
    evening.run(seats.fill_with_bots)
    assert evening.start().game
