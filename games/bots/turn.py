"""When a bot acts, and what it does in each kind of step. No wait by day depends on the bot's card."""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random

from msgspec.structs import replace

from games.engine import Command, View
from games.engine.abilities import Ability
from games.engine.playable import DECOYS
from games.engine.steps.claims import CLAIMS, MOST_IN_A_STEP

from . import answers, night, open_play, plan, speech, voting
from .beliefs import Beliefs
from .cast import Character
from .lines import kinds_of, saying
from .record import Log, Record, said_in_this_turn
from .seat import Seat
from .strengths import NORMAL
from .wording import Wording

_SPEECHES = frozenset({"speech", "tie_speech", "last_word"})
_OUT_OF_TURN = frozenset({"shout", "reveal", "take_back"})
"""No reason to think: a bot keeps these for its own turn, or never uses them."""

# Game seconds, as (least, most).
_AT_ONCE = (1.0, 2.5)
_WAITS = {
    "deal": (1.0, 6.0),
    "meeting": (3.0, 8.0),
    "discussion": (2.0, 25.0),
    "ballot": (1.5, 5.0),
    "revenge": (3.0, 7.0),
}
_MODERATED_WAITS = {"discussion": (1.5, 12.0)}
_READING_A_LINE = (1.4, 2.0)
_READING_A_SENTENCE, _LONGEST_READING = (2.0, 2.4), 7.0
_TO_ANSWER = (2.0, 4.0)
_SECOND_THOUGHTS = (25.0, 45.0)
_FOR_A_PARTNER_TO_PICK = (9.0, 10.0)
_LEADER_WAITS_LONGER = 2.5


@dataclass(frozen=True, slots=True)
class Turn:
    commands: list[Command] = field(default_factory=list)
    """To be played in order."""
    again: float | None = None
    """Game seconds until the bot is to be asked again in this step."""


def delay(view: View, rng: Random, character: Character | None = None) -> float | None:
    """Game seconds until this bot wants to think, or None if it has nothing to do."""
    mine = view["mine"]
    if mine is None or all(action["verb"] in _OUT_OF_TURN for action in mine["actions"]):
        return None
    if view["step"]["kind"] == "night":
        me = Seat(view)
        shared = _team_ability(me)
        if me.chosen and not shared and not _unused(me):
            return None
        if shared and _waits_in_silence(me):
            return _wait_for_a_partner(me, rng)
    elif mine["choice"] and view["step"]["kind"] != "discussion":
        return None
    waits = _MODERATED_WAITS if view["game"]["moderated"] else _WAITS
    pace = character.temperament.pace if character and view["step"]["phase"] == "day" else 1
    return pace * rng.uniform(*waits.get(view["step"]["kind"], _AT_ONCE))


def delay_to_answer(rng: Random, character: Character) -> float:
    """Game seconds until a bot that may speak answers what has just been put to it."""
    return character.temperament.pace * rng.uniform(*_TO_ANSWER)


def _team_ability(me: Seat) -> Ability | None:
    return next((ability for ability in me.abilities() if ability.team), None)


def _unused(me: Seat) -> list[Ability]:
    return [ability for ability in me.abilities() if not ability.team and ability.verb not in me.chosen]


def _waits_in_silence(me: Seat) -> bool:
    """A team that cannot talk has only its picks, so a bot leaves a person the time to make the first."""
    undecided = bool(me.partners) and not me.mine["picks"] and not me.rules.night.changeable
    return undecided and _sees_picks(me) and "plan" not in me.actions


def _wait_for_a_partner(me: Seat, rng: Random) -> float:
    return rng.uniform(*_FOR_A_PARTNER_TO_PICK) + _LEADER_WAITS_LONGER * (me.role in me.rules.night.leaders)


def decide(view: View, log: Log, rng: Random, strength: str = NORMAL, character: Character | None = None) -> Turn:
    """With no character a bot makes bare claims, and neither asks nor answers."""
    me = Seat(view, strength, character)
    # Drawn first, so that not even the chance behind its words and its pause depends on what its card made it do.
    manner = Random(rng.random()) if character else rng
    turn = _moves(me, log, rng)
    if not any(command.verb in CLAIMS for command in turn.commands):
        return turn
    if character is None:
        return Turn([replace(command, detail=None) for command in turn.commands], turn.again)
    wording = Wording(character.voice, [event for event in log if event["kind"] == "claim"], me.step["round"], manner)
    commands = [worded for command in turn.commands if (worded := wording.of(command))]
    if me.step["kind"] not in _SPEECHES:
        return Turn(commands, turn.again)
    if sentences := sum(len(kinds_of(command)) for command in commands):
        return Turn(commands, min(_LONGEST_READING, 1.5 + sentences * manner.uniform(*_READING_A_SENTENCE)))
    return Turn([*commands, me.do("pass")])


def _moves(me: Seat, log: Log, rng: Random) -> Turn:
    kind = me.step["kind"]
    if not me.actions.keys() - _OUT_OF_TURN:
        return Turn()
    if kind == "deal":
        return Turn([me.do("pick", rng.choice(me.targets("pick")))])
    if kind in _SPEECHES:
        return _speech(me, log, rng)
    if kind == "discussion":
        return _discussion(me, log, rng)
    if kind == "meeting":
        return _meeting(me, log, rng)
    if kind == "night":
        return _night(me, log, rng)
    if me.mine["choice"]:
        return Turn()
    return Turn(_choose(_beliefs(me, log), rng))


def _beliefs(me: Seat, log: Log) -> Beliefs:
    return Beliefs(me, Record(me, log))


def _lines_said(me: Seat, log: Log) -> int:
    return sum(claim["seat"] == me.number for claim in said_in_this_turn(log))


def _room(me: Seat, log: Log) -> int:
    """The lines that it may still volunteer. A character keeps the last one back, so that it can still answer."""
    said = sum(claim["seat"] == me.number and "to" not in claim for claim in said_in_this_turn(log))
    return MOST_IN_A_STEP - said - bool(me.character)


def _unanswered(me: Seat, log: Log) -> list[answers.Address]:
    may_answer = me.character and me.others and "remark" in me.actions and not me.unmasked
    return answers.unanswered(log, me.number) if may_answer else []


def _with_answers(beliefs: Beliefs, log: Log, lines: list[Command], rng: Random) -> list[Command]:
    addresses = _unanswered(beliefs.me, log)
    return answers.Reply(beliefs, log, lines, rng).to(addresses) if addresses else lines


def _opening(beliefs: Beliefs, log: Log, rng: Random) -> list[Command]:
    """What it says first in a speech or a discussion."""
    character = beliefs.me.character
    lines = _with_answers(beliefs, log, speech.speak(beliefs, rng), rng)
    if character and sum(line.verb in CLAIMS for line in lines) < 3 and rng.random() < character.temperament.curiosity:
        return answers.with_a_question(beliefs, log, lines, rng)
    return lines


def _turn_up(beliefs: Beliefs) -> list[Command]:
    """A card is turned up before anything is said, so the rest of the turn takes it as shown."""
    if commands := open_play.reveal(beliefs):
        beliefs.me.shown[beliefs.me.number] = beliefs.me.role
    return commands


def _speech(me: Seat, log: Log, rng: Random) -> Turn:
    if _lines_said(me, log):
        shouted = _with_answers(_beliefs(me, log), log, [], rng) if _unanswered(me, log) else []
        return Turn(shouted or [me.do("pass")])
    beliefs = _beliefs(me, log)
    if "remark" not in me.actions:
        nomination = speech.nominate(beliefs, voting.most_wanted(beliefs, me.others, rng))
        return Turn([*open_play.reveal(beliefs), *nomination, me.do("pass")])
    lines = _turn_up(beliefs) + _opening(beliefs, log, rng)
    return Turn(lines, again=1.5 + len(lines) * rng.uniform(*_READING_A_LINE))


def _discussion(me: Seat, log: Log, rng: Random) -> Turn:
    beliefs = _beliefs(me, log)
    shown, has_spoken, again = _turn_up(beliefs), bool(_lines_said(me, log)), None
    if me.number in me.silenced:
        lines = []
    elif has_spoken:
        lines = _with_answers(beliefs, log, speech.speak_again(beliefs, rng)[: max(0, _room(me, log))], rng)
    else:
        lines, again = _opening(beliefs, log, rng), rng.uniform(*_SECOND_THOUGHTS)
    request = open_play.ask_for_the_vote(beliefs, has_spoken=has_spoken)
    return Turn([*shown, *lines, *request], again)


def _meeting(me: Seat, log: Log, rng: Random) -> Turn:
    said = said_in_this_turn(log)
    if any(claim["verb"] == "plan" for claim in said):
        return Turn(plan.agree(me, said))
    if not _sees_picks(me):
        return Turn([plan.propose(me, rng)])
    # This team will choose afresh every night, so there is nothing to settle now.
    return Turn([] if _lines_said(me, log) else [saying(me.do("remark", option="greeting"), "team.greeting")])


def _sees_picks(me: Seat) -> bool:
    return any(step.team_sees_picks for step in me.rules.night.steps)


def _night(me: Seat, log: Log, rng: Random) -> Turn:
    shared = _team_ability(me)
    turn = _team_shot(me, shared, log, rng) if shared else Turn()
    unused, idle = _unused(me), [verb for verb in DECOYS if verb in me.actions and verb not in me.chosen]
    if not unused and not idle:
        return turn
    beliefs, victim = _beliefs(me, log), _victim(me, turn)
    own = [me.do(ability.verb, night.target_for(beliefs, ability, rng, victim)) for ability in unused]
    taps = [me.do(verb, night.suspect(beliefs, verb, rng)) for verb in idle]
    return Turn([*turn.commands, *own, *taps], turn.again)


def _victim(me: Seat, turn: Turn) -> int | None:
    """Whom the team means to shoot, once this turn is played."""
    named = [target for command in turn.commands for target in (command.target, *command.targets) if target]
    shot = me.mine.get("team_shot")
    return named[0] if named else shot["target"] if shot else None


def _team_shot(me: Seat, ability: Ability, log: Log, rng: Random) -> Turn:
    record, verb = Record(me, log), ability.verb
    if not me.partners:
        return Turn([] if verb in me.chosen else [me.do(verb, night.target_for(Beliefs(me, record), ability, rng))])
    if not _sees_picks(me):
        return Turn([me.do(verb, plan.planned_shot(me, record))])

    allowed = me.targets(verb)
    picks = [(seat, target) for seat, target in plan.picks_that_stand(me, log) if target in allowed]
    # Where the leader decides, that pick is followed. Elsewhere the latest leads, so that a person can turn the team.
    leaders = me.rules.night.leaders if me.rules.night.pick_rule == "leader" else ()
    deciding = [pick for pick in picks if me.team[pick[0]] in leaders]
    if picks:
        target = (deciding or picks)[-1][1]
        return Turn([] if (me.number, target) in picks else [me.do(verb, target)])

    said = said_in_this_turn(log)
    planned = plan.stands(me, record)
    victim = plan.planned_shot(me, record) if planned else night.target_for(Beliefs(me, record), ability, rng)
    if "plan" not in me.actions or victim is None or _lines_said(me, log) or me.mine["picks"]:
        return Turn([*plan.agree(me, said), me.do(verb, victim)])
    # A bot cannot tell people from bots. So it only suggests at first, and whoever picks in the meantime leads.
    line = plan.consent(me, victim) if planned else me.do("plan", targets=[victim])
    return Turn([line], again=_wait_for_a_partner(me, rng))


def _choose(beliefs: Beliefs, rng: Random) -> list[Command]:
    me = beliefs.me
    if "vote" in me.actions:
        return [open_play.vote(beliefs, rng)] if me.targets("vote") else []
    if "revenge" in me.actions:
        return [open_play.revenge(beliefs, rng)]
    if "lift" in me.actions:
        return [me.do("lift", option="yes" if voting.wants_lift(beliefs) else "no")]
    if "best_move" in me.actions:
        return [me.do("best_move", targets=voting.most_suspected(beliefs, me.actions["best_move"]["several"][0], rng))]
    return [me.do("pass")] if "pass" in me.actions else []
