from collections import Counter

import pytest
from django.utils import translation

from games import bots
from games.bots.beliefs import Beliefs
from games.bots.cast import CAST
from games.bots.disclosure import disclose
from games.bots.reasons import opinion, why_suspect, why_trust
from games.bots.record import Record
from games.bots.seat import Seat
from games.engine import Command
from games.services import tables
from games.texts.characters import character_named
from tests.bots.tables import Table, moves
from tests.services.desk import Desk


def speak(table, seat):
    """What a character says, as (kinds of sentence, claim)."""
    turn = bots.decide(*table.knowledge(seat), table.rng, character=CAST["owl"])
    for command in turn.commands:
        table.apply(command)
    return [([line.split(":")[0] for line in c.detail.lines], c) for c in turn.commands if c.detail]


def to(seat, said):
    return [(kinds, claim) for kinds, claim in said if claim.detail.to == seat]


def typed(table, seat, verb, target=None, **more):
    table.apply(Command(seat, verb, target, typed=True, **more))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("topic", "verb"), [("suspect", "suspect"), ("why", "suspect"), ("trust", "trust")])
def test_a_question_gets_a_seat_and_a_reason_at_the_bots_next_speech_and_only_then(seed, topic, verb):
    table = Table("classic", seed).until("speech", seat=1)
    typed(table, 1, "ask", 3, option=topic)
    assert to(1, speak(table.until("speech", seat=2), 2)) == []
    ((kinds, claim),) = to(1, speak(table.until("speech", seat=3), 3))
    assert (claim.verb, kinds[0]) == (verb, "answer") and claim.target and kinds[1].startswith(f"{verb}.")
    assert to(1, speak(table.until("speech", seat=3, silent=False).next().until("speech", seat=3), 3)) == []


def test_a_question_to_the_table_is_answered_by_each_and_a_withdrawn_one_by_none():
    table = Table("classic").until("speech", seat=1)
    typed(table, 1, "ask", option="role")
    for seat in (2, 7, 8):
        assert [kinds for kinds, _ in to(1, speak(table.until("speech", seat=seat), seat))] == [["answer", "withheld"]]
    table.do(1, "take_back", option="0")
    assert to(1, speak(table.until("speech", seat=9), 9)) == []


def test_an_accused_bot_denies_it_to_each_accuser_and_names_a_suspect():
    table = Table("classic").until("speech", seat=1)
    typed(table, 1, "suspect", 3)
    table.next().do(2, "suspect", 3)
    said = speak(table.next(), 3)
    assert [kinds for seat in (1, 2) for kinds, _ in to(seat, said)] == [["deny"], ["deny"]]
    assert "suspect" in [claim.verb for _, claim in said]


def test_a_bot_explains_its_vote_by_what_was_known_before_it():
    table = Table("city").until("speech", seat=1)
    typed(table, 1, "claim_black", 10)
    table.do(1, "nominate", 10)
    table.next().do(2, "nominate", 11)
    table.until("ballot").do(9, "vote", 10)
    table.until("night").until("speech")
    asker = table.state.step.seat
    typed(table, asker, "ask", 9, option="vote")
    ((kinds, claim),) = to(asker, speak(table.until("speech", seat=9), 9))
    assert kinds == ["answer", "voted", "because.check"]
    assert (claim.detail.subject, claim.detail.about, claim.detail.day) == (10, 1, 1)


def test_the_vote_that_is_explained_is_the_one_that_was_asked_about():
    table = Table("classic")
    for day, target in ((1, 5), (2, 8)):
        table.until("speech", seat=3).do(3, "nominate", 10)
        table.until("speech", seat=7).do(7, "nominate", target)
        if day == 2:
            typed(table, 7, "ask", 6, option="vote")
        table.until("ballot").do(6, "vote", target)
        table.until("night")
    ((_, claim),) = to(7, speak(table.until("speech", seat=6), 6))
    assert (claim.detail.subject, claim.detail.day) == (5, 1)


def test_a_bot_whose_black_card_is_up_neither_bluffs_nor_says_that_it_is_red():
    table = Table("city", reveal_roles=True).until("speech", seat=1)
    typed(table, 1, "claim_black", 10)
    typed(table, 1, "ask", 10, option="role")
    table.do(1, "nominate", 10)
    assert [kinds for kinds, _ in speak(table.until("last_word", seat=10), 10)] == [["farewell.unmasked"]]


def test_a_bluffer_does_not_clear_its_rival():
    for seed in range(30):
        table = Table("city", seed).until("speech", seat=1)
        table.do(1, "claim_role", option="commissioner")
        table.until("speech", seat=10).do(10, "claim_black", 2)
        assert ("claim_red", 1) not in moves(table.until("night").until("speech", seat=10).ask(10))


def test_a_bluffer_invents_checks_that_fit_what_it_has_said():
    for seed in range(10):
        table = Table("classic", seed).until("speech", seat=8)
        table.do(8, "suspect", 1)
        table.do(8, "suspect", 2)
        table.do(8, "trust", 3)
        table.do(8, "trust", 4)
        table.until("night").until("speech", seat=5).do(5, "nominate", 3)
        table.until("speech", seat=8).do(8, "claim_role", option="sheriff")
        view, log = table.knowledge(8)
        me = Seat(view)
        (check,) = disclose(Beliefs(me, Record(me, log)), table.rng)
        assert check.target not in ((1, 2) if check.verb == "claim_red" else (3, 4))


def test_a_check_given_before_any_night_is_not_believed_once_a_night_has_passed():
    table = Table("classic").until("speech", seat=1)
    typed(table, 1, "claim_black", 5)
    table.until("night", key="shot")
    for seat in (8, 9, 10):
        table.do(seat, "shoot", 1)
    view, log = table.until("speech", seat=10).knowledge(2)
    me = Seat(view)
    assert Beliefs(me, Record(me, log)).credit[1] < 0.3


def test_a_bluffer_gives_no_more_checks_once_the_true_card_is_up():
    table = Table("city", reveal_roles=True).until("speech", seat=10)
    table.do(10, "claim_role", option="commissioner")
    verbs = {verb for verb, _ in moves(table.until("night").until("speech", seat=10).ask(10))}
    assert (6, "commissioner") in {(e.data["seat"], e.data["role"]) for e in table.events if e.kind == "revealed"}
    assert verbs and not verbs & {"claim_black", "claim_red"}


@pytest.mark.parametrize(("reason", "cited"), [("check", True), (None, True), ("hunch", False)])
def test_a_tracker_is_cited_as_a_witness_only_if_it_spoke_as_one(reason, cited):
    cards = ["tracker", *["civilian"] * 5, "mafia", "mafia"]
    table = Table("custom", cards=cards, day="speeches").until("speech", seat=1)
    table.do(1, "claim_role", option="tracker")
    table.do(1, "suspect", 7, option=reason)
    view, log = table.next().knowledge(table.state.step.seat)
    me = Seat(view)
    line = opinion(Beliefs(me, Record(me, log)), "suspect", 7)
    assert (line.detail.lines == ("suspect.witness",)) == cited


def test_a_reason_that_the_table_has_heard_twice_today_gives_way_to_another():
    table = Table("classic").until("speech", seat=1)
    table.do(1, "suspect", 2)
    table.until("night", key="shot").until("speech", seat=3)
    reasons = []
    for seat in (3, 4, 5):
        view, log = table.until("speech", seat=seat).knowledge(seat)
        me = Seat(view)
        beliefs = Beliefs(me, Record(me, log))
        beliefs.black[2] = 0
        table.apply(line := opinion(beliefs, "suspect", 1))
        reasons.append(line.option)
    assert reasons == ["nomination", "nomination", "table"]


def test_a_plan_typed_in_the_teams_chat_reaches_no_other_bot():
    plain, planned = (Table("classic").until("meeting") for _ in range(2))
    typed(planned, 8, "plan", targets=(2, 3))
    assert moves(planned.bot(9)) == [("remark", "agree")]
    for table in (plain, planned):
        table.until("speech", seat=2)
    assert plain.knowledge(2) == planned.knowledge(2)
    assert moves(planned.until("night", key="shot").ask(9)) == [("shoot", 2)]


def test_a_bluffer_asked_for_its_card_repeats_its_lie():
    table = Table("city").until("speech", seat=10)
    table.do(10, "claim_role", option="doctor")
    typed(table.next(), 11, "ask", 10, option="role")
    ((_, claim),) = to(11, speak(table.until("speech", seat=10), 10))
    assert (claim.verb, claim.option) == ("claim_role", "doctor")


def test_in_a_discussion_answers_do_not_use_up_what_a_bot_may_say():
    table = Table("party").until("discussion")
    for topic in ("suspect", "trust", "role", "vote") * 3:
        typed(table, 1, "ask", 2, option=topic)
        assert to(1, speak(table, 2))


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_typed_check_turns_the_vote_unless_it_is_taken_back(withdrawn):
    votes = Counter()
    for seed in range(5):
        table = Table("classic", seed).until("morning").until("speech", seat=1).until("night").until("speech", seat=2)
        table.do(2, "nominate", 4)
        table.until("speech", seat=7)
        typed(table, 7, "claim_role", option="sheriff")
        typed(table, 7, "claim_black", 5)
        table.do(7, "nominate", 5)
        if withdrawn:
            table.do(7, "take_back", option="0")
        table.until("ballot")
        votes.update(table.ask(seat).commands[0].target for seat in (1, 3, 6))
    assert (votes[5] == 15) != withdrawn


def test_the_team_follows_a_plan_typed_after_a_bot_has_picked():
    table = Table("city").until("night", key="mafia")
    table.bot(10)
    (pick,) = table.bot(10).commands
    other = 1 if pick.target != 1 else 2
    typed(table, 11, "plan", targets=(other,))
    assert moves(table.bot(12)) == [("remark", "agree"), ("shoot", other)]


@pytest.mark.django_db
def test_bots_are_distinct_characters_in_any_language_and_an_unknown_name_is_one_too():
    desk = Desk("party", settings={"god": "automatic"})
    with translation.override("ru"):
        desk.do(desk.host, "fill_bots")
    first = [member.character for member in desk.info.seated if member.kind == "bot"]
    assert len({CAST[key].voice for key in first}) == 8
    desk.do(desk.host, "fill_bots")
    assert len({member.character for member in desk.info.seated} - {None}) == 19
    assert character_named("Лис") == character_named("Fox") == CAST["fox"]
    assert character_named("Robby") in CAST.values()


@pytest.mark.django_db
def test_at_a_table_a_bot_of_the_hosts_strength_answers_a_tapped_question_within_seconds(clock, monkeypatch):
    strengths, decide = set(), bots.decide
    monkeypatch.setattr(bots, "decide", lambda *given: strengths.add(given[3]) or decide(*given))
    desk = Desk("party", settings={"god": "automatic"})
    tables.change_rules(desk.table, desk.host, "party", {"god": "automatic"}, bot_strength="hard")
    desk.start(bots=True).go_to("discussion")
    asked, start = desk.state.living()[-1], clock.now
    desk.act(desk.host, "ask", target=asked, option="suspect")
    while not any(event.data.get("to") == 1 and event.data["seat"] == asked for event in desk.events):
        desk.run_out(clock)
        assert clock.now - start < 5000
    assert strengths == {"hard"}


@pytest.mark.parametrize("credit", [0.3, 0.46, 0.55, 0.6, 0.9])
def test_a_claim_is_either_doubted_or_leant_on(credit):
    table = Table("classic").until("speech", seat=1)
    typed(table, 1, "claim_role", option="sheriff")
    typed(table, 1, "claim_red", 5)
    view, log = table.knowledge(2)
    me = Seat(view)
    beliefs = Beliefs(me, Record(me, log))
    beliefs.credit[1] = credit
    doubted = why_suspect(beliefs, 1)[0].option == "claim"
    assert (why_trust(beliefs, 5)[0].option == "check") is not doubted
    assert (why_trust(beliefs, 1)[0].option == "claim") is not doubted
