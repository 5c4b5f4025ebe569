"""Ballots, ties and the vote to lift everyone."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from ..endings import put_out
from ..events import EVERYONE
from ..play import Action, Play, StepKind, Verb
from ..state import Command, State, Step
from ..variants import rules_of
from .day import SHOUT, SPEAKING, last_words
from .reveal import votes_of

TIE_SPEECH_SECONDS = 30
LIFT_SECONDS = 10

# A lift vote is kept in the same pairs as a ballot, with values that are no seat.
YES, NO = -1, -2
FOR_LIFT = 0
"""Stands for the candidate in a count of the hands raised to lift everyone."""
NO_ONE = 0
"""The candidate that a vote for no one goes to."""


class Tally(Struct, frozen=True):
    candidate: int
    count: int
    voters: tuple[int, ...]
    """With those whose vote was not cast and fell to this candidate. Empty for a count of hands."""


def candidates(state: State) -> tuple[int, ...]:
    return tuple([seat for seat in state.step.seats if state.players[seat - 1].out is None])


def vote_of(state: State, seat: int) -> int | None:
    for voter, choice in state.votes:
        if voter == seat:
            return choice
    return None


def tally(state: State) -> list[Tally]:
    """A line for each candidate, and a last one for no one where that is a vote."""
    standing = candidates(state) + (NO_ONE,) * rules_of(state).vote.for_no_one
    if state.hands:
        hands = dict(state.hands)
        if rules_of(state).vote.compulsory:
            votes_in_all = sum(votes_of(state, seat) for seat in state.living())
            hands[standing[-1]] = votes_in_all - sum(hands.get(seat, 0) for seat in standing[:-1])
        return [Tally(seat, hands.get(seat, 0), ()) for seat in standing]
    votes = dict(state.votes)
    if rules_of(state).vote.compulsory:
        votes = dict.fromkeys(state.living(), standing[-1]) | votes
    lines = {seat: Tally(seat, 0, ()) for seat in standing}
    for voter, choice in sorted(votes.items()):
        if line := lines.get(choice):
            lines[choice] = Tally(choice, line.count + votes_of(state, voter), (*line.voters, voter))
    return list(lines.values())


def told_tally(counts: Sequence[Tally]) -> dict[str, Any]:
    """The keys `tally`, with the players' lines, and `no_one`, where that is a vote."""
    lines = {line.candidate: {"count": line.count, "voters": list(line.voters)} for line in counts}
    told = {"tally": [{"candidate": seat, **line} for seat, line in lines.items() if seat != NO_ONE]}
    return {**told, "no_one": lines[NO_ONE]} if NO_ONE in lines else told


def leaders(counts: Sequence[Tally]) -> tuple[int, ...]:
    most = max((line.count for line in counts), default=0)
    return tuple(line.candidate for line in counts if most and line.count == most)


def single_ballot_result(state: State) -> tuple[int, ...]:
    """Who would leave, where one ballot settles the day."""
    top = leaders(tally(state))
    if state.round == 1 and rules_of(state).vote.first_day == "lift_only":
        return ()
    vote = rules_of(state).vote
    if NO_ONE in top or (vote.all_tied_stay and len(top) == len(state.living())):
        return ()
    return top if len(top) == 1 or vote.tie == "all" else ()


def _protection(play: Play) -> str | None:
    return play.rules.vote.first_day if play.state.round == 1 else None


def _verdict(play: Play, seats: Sequence[int], why: str) -> None:
    state = play.state
    state.vote = "decided"
    state.votes = state.hands = ()
    play.emit("verdict", EVERYONE, seats=sorted(seats), why=why)
    play.insert(*last_words(play, seats))
    put_out(play, seats, "voted")
    if state.avengers:
        play.insert(Step("revenge"))


def _open_vote(play: Play, step: Step) -> None:
    state, vote = play.state, play.rules.vote
    if state.vote != "coming":
        return
    standing = state.nominees() if play.rules.day.speeches else state.living()
    if not standing:
        _verdict(play, (), "no_nominee")
    elif len(standing) > 1 or not vote.compulsory:
        play.insert(Step("ballot", vote.seconds, seats=standing))
    elif _protection(play):
        _verdict(play, (), "first_day")
    else:
        _verdict(play, standing, "lone_nominee")


def _if_vote_stands(play: Play, step: Step) -> Step | None:
    return step if play.state.vote == "coming" else None


def _begin_ballot(play: Play, step: Step) -> Step | None:
    play.state.ballots += 1
    return _if_vote_stands(play, step)


def _is_full(state: State) -> bool:
    return rules_of(state).vote.closes_when_full and len(state.votes) == len(state.living())


def _begin_tie_speech(play: Play, step: Step) -> Step | None:
    return None if step.seat in play.state.silenced else _if_vote_stands(play, step)


def _end_ballot(play: Play, step: Step) -> None:
    if play.state.moderated and play.state.vote == "coming":
        play.insert(Step("vote_review", seats=step.seats))
    else:
        _count(play, step)


def _count(play: Play, step: Step) -> None:
    state, vote = play.state, play.rules.vote
    if state.vote != "coming":
        return
    counts = tally(state)
    cast = {voter for voter, _ in state.votes}
    play.emit(
        "ballot",
        EVERYONE,
        number=state.ballots,
        **told_tally(counts),
        not_cast=[] if state.hands else [seat for seat in state.living() if seat not in cast],
        hands=bool(state.hands),
    )
    top = leaders(counts)
    if not top:
        _verdict(play, (), "no_votes")
    elif NO_ONE in top:
        _verdict(play, (), "no_one")
    elif len(top) == 1 and _protection(play) == "lift_only":
        _verdict(play, (), "first_day")
    elif len(top) == 1:
        _verdict(play, top, "most_votes")
    elif vote.tie in ("all", "nobody"):
        _verdict(play, single_ballot_result(state), "tie")
    else:
        state.votes = state.hands = ()
        _break_tie(play, top)


def after_tie(state: State, tied: tuple[int, ...]) -> Literal["revote", "lift"] | None:
    """What follows if the running ballot ends in a tie between these."""
    rule, living = rules_of(state).vote.tie, len(state.living())
    if len(tied) < 2 or rule in ("all", "nobody"):
        return None
    if state.ballots < 2 or (rule == "lift" and tied != state.step.seats):
        return "revote"
    return "lift" if rule == "lift" and len(tied) != living and (len(tied), living) != (3, 9) else None


def _break_tie(play: Play, tied: tuple[int, ...]) -> None:
    vote, following = play.rules.vote, after_tie(play.state, tied)
    if following == "revote":
        play.emit("tie", EVERYONE, seats=list(tied))
        speeches = [Step("tie_speech", TIE_SPEECH_SECONDS, seat=seat, seats=tied) for seat in tied]
        play.insert(*speeches, Step("ballot", vote.seconds, seats=tied))
    elif following == "lift":
        play.insert(Step("lift", LIFT_SECONDS, seats=tied))
    else:
        _verdict(play, (), "tie")


def lift_count(state: State) -> int:
    return state.hands[0][1] if state.hands else sum(choice == YES for _, choice in state.votes)


def lift_result(state: State) -> tuple[int, ...]:
    """Who would leave if the lift vote closed now."""
    return state.step.seats if 2 * lift_count(state) > len(state.living()) else ()


def _count_lift(play: Play, step: Step) -> None:
    state = play.state
    if state.vote != "coming":
        return
    yes = [] if state.hands else sorted(voter for voter, choice in state.votes if choice == YES)
    leaving, counted = lift_result(state), {"hands": lift_count(state)} if state.hands else {}
    play.emit("lift", EVERYONE, seats=list(step.seats), yes=yes, passed=bool(leaving), **counted)
    _verdict(play, leaving, "lift")


def _may_vote(state: State, seat: int) -> bool:
    return state.is_alive(seat) and (rules_of(state).vote.changeable or vote_of(state, seat) is None)


def offer_vote(state: State, seat: int) -> Action | None:
    if not _may_vote(state, seat):
        return None
    vote, standing = rules_of(state).vote, candidates(state)
    targets = standing if vote.own_seat else tuple([target for target in standing if target != seat])
    return Action("vote", targets, no_one=vote.changeable or vote.for_no_one)


def cast_vote(play: Play, seat: int, command: Command) -> None:
    state = play.state
    state.votes = tuple([pair for pair in state.votes if pair[0] != seat])
    if command.target is not None:
        state.votes += ((seat, command.target),)
    elif command.verb == "vote" and play.rules.vote.for_no_one:
        state.votes += ((seat, NO_ONE),)
    if state.step.kind == "ballot" and play.rules.vote.compulsory and len(state.votes) == len(state.living()):
        play.step_over = True


def _explain_vote(state: State, seat: int, command: Command) -> str | None:
    if not state.is_alive(seat):
        return None
    if not _may_vote(state, seat):
        return "already_chosen"
    return "own_seat" if command.target == seat and seat in state.step.seats else None


def _offer_lift(state: State, seat: int) -> Action | None:
    return Action("lift", options=("yes", "no")) if _may_vote(state, seat) else None


def _cast_lift(play: Play, seat: int, command: Command) -> None:
    play.state.votes += ((seat, YES if command.option == "yes" else NO),)


STEPS = {
    "vote": StepKind(_open_vote),
    "ballot": StepKind(
        _begin_ballot, _end_ballot, {"vote": Verb(offer_vote, cast_vote, _explain_vote)}, is_complete=_is_full
    ),
    "vote_review": StepKind(end=_count),
    "tie_speech": StepKind(_begin_tie_speech, verbs=SPEAKING, for_listeners=(SHOUT,), keeps_clock=True),
    "lift": StepKind(end=_count_lift, verbs={"lift": Verb(_offer_lift, _cast_lift, _explain_vote)}),
}
