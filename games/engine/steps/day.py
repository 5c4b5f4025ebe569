"""The morning, last words, speeches, shouts and nominations."""

from __future__ import annotations

from collections.abc import Iterable

from msgspec.structs import replace

from ..clock import span
from ..endings import finish, give_foul
from ..events import EVERYONE
from ..floor import has_voice
from ..play import Action, Play, StepKind, Verb
from ..state import Command, Shout, State, Step
from ..variants import rules_of
from .claims import CLAIMS
from .night import is_meeting_night
from .reveal import REVEAL

NEWS_SECONDS = 5
LAST_WORD_SECONDS = 60
BEST_MOVE_SECONDS = 20
BEST_MOVE_SEATS = 3
SILENT_SECONDS = 10
SHORT_SPEECH_SECONDS = 30
SHOUT_SECONDS = 5
AFTER_REVENGE = "revenge"
"""The key of a second piece of news, which tells whom a victim of the night took along."""
MOST_EVENTS = 25_000
"""Where there is no draw, nothing else ends a game in which nobody ever goes out."""


def last_words(play: Play, seats: Iterable[int]) -> list[Step]:
    return [Step("last_word", LAST_WORD_SECONDS, seat=seat) for seat in sorted(seats) if play.rules.day.last_words]


def _begin_morning(play: Play, step: Step) -> Step:
    state, day = play.state, play.rules.day
    if step.key == AFTER_REVENGE:
        return step
    state.phase = "day"
    state.opened, state.ballots = False, 0
    play.emit("phase", EVERYONE)

    protected = state.round == 1 and play.rules.vote.first_day == "no_vote"
    state.vote = "none" if protected or state.next_vote_cancelled else "coming"
    state.next_vote_cancelled = False
    if state.vote == "none":
        play.emit("no_vote", EVERYONE, why="first_day" if protected else "removal")

    best_move = day.best_move and state.round == 2 and state.out_on_first_day < 2
    play.insert(
        *([Step("revenge"), Step("morning", NEWS_SECONDS, AFTER_REVENGE)] if state.avengers else []),
        *(Step("best_move", BEST_MOVE_SECONDS, seat=seat) for seat in step.seats if best_move),
        *last_words(play, step.seats),
        Step("speeches") if day.speeches else Step("discussion", day.seconds),
        Step("vote"),
        Step("day_end"),
    )
    return Step("morning", NEWS_SECONDS)


def _unless_gone(play: Play, step: Step) -> Step | None:
    assert step.seat is not None
    return step if play.state.player(step.seat).played_until is None else None


def _line_up(play: Play, step: Step) -> None:
    state = play.state
    order = sorted(state.living(), key=lambda seat: (seat <= state.opener, seat))
    play.insert(*(Step("speech", seat=seat) for seat in order))


def _begin_speech(play: Play, step: Step) -> Step | None:
    state, day, seat = play.state, play.rules.day, step.seat
    if seat is None or not state.is_alive(seat):
        return None
    if not state.opened:
        state.opener, state.opened = seat, True
    seconds = day.seconds
    if state.player(seat).owes_speech:
        state.update(seat, owes_speech=False)
        seconds = SHORT_SPEECH_SECONDS if len(state.living()) <= day.short_speech_from else 0
    if seat in state.silenced:
        seconds = 0
    play.emit("speech", EVERYONE, seat=seat, seconds=seconds)
    return Step("speech", seconds or SILENT_SECONDS, seat=seat, silent=not seconds)


def _end_day(play: Play, step: Step) -> None:
    state = play.state
    if state.out_this_round:
        state.quiet_rounds = 0
    elif not is_meeting_night(state):
        state.quiet_rounds += 1
    if state.quiet_rounds == play.rules.draw_after:
        finish(play, "draw")
    elif state.emitted >= MOST_EVENTS:
        finish(play, "void")
    else:
        play.insert(Step("dusk"))


def _offer_pass(state: State, seat: int) -> Action | None:
    return Action("pass") if state.step.seat == seat else None


def _pass(play: Play, seat: int, command: Command) -> None:
    play.step_over = True


def _has_nominated(state: State, seat: int) -> bool:
    return any(by == seat for by, _ in state.nominations)


def _offer_nomination(state: State, seat: int) -> Action | None:
    if state.step.seat != seat or state.vote != "coming" or _has_nominated(state, seat):
        return None
    barred = state.nominees() if rules_of(state).day.own_nomination else (*state.nominees(), seat)
    targets = tuple([target for target in state.living() if target not in barred])
    return Action("nominate", targets) if targets else None


def _nominate(play: Play, seat: int, command: Command) -> None:
    assert command.target is not None
    play.state.nominations += ((seat, command.target),)
    play.emit("nomination", EVERYONE, seat=seat, target=command.target)


def _explain_nomination(state: State, seat: int, command: Command) -> str | None:
    if state.step.seat != seat:
        return "not_your_turn"
    if state.vote != "coming":
        return "no_vote_today"
    if _has_nominated(state, seat):
        return "one_nomination"
    if command.target in state.nominees():
        return "already_nominated"
    return "own_seat" if command.target == seat else None


def _offer_shout(state: State, seat: int) -> Action | None:
    step = state.step
    if step.seat == seat or step.silent or not rules_of(state).day.shouts or not has_voice(state, seat):
        return None
    return None if state.shouts and any(shout.seat == seat for shout in state.shouts) else Action("shout")


def _shout(play: Play, seat: int, command: Command) -> None:
    state = play.state
    state.shouts += (Shout(seat, play.now + span(state, SHOUT_SECONDS)),)
    give_foul(play, seat, "shout")


def use_shout(state: State, seat: int) -> None:
    """A shout carries one message."""
    state.shouts = tuple(replace(shout, written=True) if shout.seat == seat else shout for shout in state.shouts)


def _offer_best_move(state: State, seat: int) -> Action | None:
    living = state.living()
    if state.step.seat != seat or len(living) < BEST_MOVE_SEATS:
        return None
    return Action("best_move", living, several=(BEST_MOVE_SEATS, BEST_MOVE_SEATS))


def _best_move(play: Play, seat: int, command: Command) -> None:
    play.emit("best_move", EVERYONE, seat=seat, targets=sorted(command.targets))
    play.step_over = True


PASS = Verb(_offer_pass, _pass, lambda state, seat, command: "not_your_turn")
SHOUT = Verb(_offer_shout, _shout)
SPEAKING = {"pass": PASS, "shout": SHOUT, **CLAIMS, "reveal": REVEAL}
LISTENING = (SHOUT, REVEAL)

STEPS = {
    "morning": StepKind(_begin_morning, verbs={"reveal": REVEAL}),
    "best_move": StepKind(
        _unless_gone, verbs={"best_move": Verb(_offer_best_move, _best_move), "pass": PASS}, keeps_clock=True
    ),
    "last_word": StepKind(_unless_gone, verbs=SPEAKING, for_listeners=LISTENING, keeps_clock=True),
    "speeches": StepKind(_line_up),
    "speech": StepKind(
        _begin_speech,
        verbs={"nominate": Verb(_offer_nomination, _nominate, _explain_nomination), **SPEAKING},
        for_listeners=LISTENING,
        keeps_clock=True,
    ),
    "day_end": StepKind(_end_day),
}
