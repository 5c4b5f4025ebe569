"""An open discussion at a table of one person and bots."""

import pytest

from tests.services.desk import Desk

pytestmark = [pytest.mark.django_db, pytest.mark.slow]


def test_bots_wait_for_a_silent_person_and_join_a_request_for_the_vote_within_seconds(clock):
    desk = Desk("custom", settings={"first_night_shot": False, "discussion_seconds": 600})
    for _ in range(4):
        desk.do(desk.host, "add_bot")
    desk.start().go_to("discussion")
    while desk.game.due_at < desk.state.deadline:
        desk.run_out(clock)
    assert (desk.state.step.kind, desk.state.asked) == ("discussion", ())

    asked_at = clock.now
    desk.act(desk.host, "ask_vote")
    while desk.state.step.kind == "discussion":
        desk.run_out(clock)
    assert desk.state.step.kind == "ballot"
    assert clock.now - asked_at <= 10_000
