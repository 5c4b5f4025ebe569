"""What a bot says to those who have asked it something or accused it, and what it asks in its turn."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from games.engine import Command

from .beliefs import Beliefs
from .lines import kinds_of, saying
from .reasons import believed_check, opinion, why_suspect
from .record import Log, Record, Told
from .voting import most_wanted

ACCUSED = "accused"
MOST_ANSWERS = 4
_DISCLOSURES = ("claim_role", "claim_black", "claim_red")
_SMALL_TALK = ("greeting", "unsure", "innocent")
_NO_CASE = (None, "hunch", "table")
_BECAUSE = {
    **{kind: kind for kind in ("check", "own_check", "seen", "witness", "defence", "death", "accused_me", "table")},
    **dict.fromkeys(("claim", "count", "changed", "confessed", "slander", "rival", "counterclaim"), "claim"),
    **dict.fromkeys(("vote", "nomination", "eager"), "attack"),
}


class Address(NamedTuple):
    seat: int
    topic: str
    """A question's, or `ACCUSED`."""
    pointed: bool
    """Typed or tapped, where a character's own lines are not. It is answered first, and weighs no more."""


def address_in(event: Told, seat: int) -> Address | None:
    """What an event asks of a seat."""
    if event["kind"] == "nomination" and event["target"] == seat != event["seat"]:
        return Address(event["seat"], ACCUSED, pointed=False)
    if event["kind"] != "claim" or event["phase"] != "day" or event["seat"] == seat:
        return None
    if event["verb"] == "ask" and event["targets"] in ([], [seat]):
        return Address(event["seat"], event["option"], "lines" not in event)
    if event["verb"] in ("suspect", "claim_black") and event["targets"] == [seat]:
        return Address(event["seat"], ACCUSED, "lines" not in event)
    return None


def unanswered(log: Log, seat: int) -> list[Address]:
    """What has been put to a seat since it last spoke, the pointed first."""
    found = []
    for event in reversed(log):
        if event["kind"] == "claim" and event["seat"] == seat and event["phase"] == "day":
            break
        if address := address_in(event, seat):
            found.append(address)
    return sorted(dict.fromkeys(reversed(found)), key=lambda address: not address.pointed)


class Reply:
    """Works answers into what a bot was going to say. A line that answers already is only addressed to the asker."""

    def __init__(self, beliefs: Beliefs, log: Log, lines: list[Command], rng: Random) -> None:
        self._told = [line for line in lines if line.verb in _DISCLOSURES]
        self._beliefs = beliefs.after_saying(self._told)
        self._me, self._log, self._rng = beliefs.me, log, rng
        self._lines = list(lines)
        self._added = 0
        self._greeted: set[int] = set()

    def to(self, addresses: list[Address]) -> list[Command]:
        addresses = [address for address in addresses if address.pointed or address.seat in self._me.living]
        questions = [address for address in addresses if address.topic != ACCUSED]
        accusers = [address for address in addresses if address.topic == ACCUSED]
        pointed = [address.seat for address in accusers if address.pointed][:MOST_ANSWERS]
        for seat in pointed:
            self._deny(seat)
        for address in questions[:MOST_ANSWERS]:
            if address.topic != "why" or address._replace(topic="suspect") not in questions:
                self._answer(address)
        if pointed:
            self._include(self._suspicion())
        elif accusers:
            self._retort([address.seat for address in accusers])
        answered = any(line.detail and line.detail.to for line in self._lines)
        return [line for line in self._lines if not (answered and line.option in _SMALL_TALK and not line.detail)]

    def _include(self, line: Command) -> int:
        if line not in self._lines:
            self._lines.insert(len(self._told) + self._added, line)
            self._added += 1
        return self._lines.index(line)

    def _answer(self, question: Address) -> None:
        asker = question.seat
        line = self._about(question.topic, asker)
        index = self._include(line)
        if line.detail and line.detail.to:
            return
        named = asker in (line.target, line.detail and line.detail.about)
        if asker not in self._me.living:
            lead = ["answer.gone"]
        elif question.topic == "why" and self._has_accused(asker) and line.target != asker:
            lead = ["answer.moved_on"]
        else:
            lead = ["answer"] if question.pointed or not named else []
        self._lines[index] = saying(line, *(() if asker in self._greeted else lead), *kinds_of(line), to=asker)
        self._greeted.add(asker)

    def _retort(self, accusers: list[int]) -> None:
        """Among characters, coming out or turning on an accuser is answer enough."""
        for index, line in enumerate(self._lines):
            turns = line.verb in ("suspect", "claim_black") and line.target in accusers
            if turns or line.verb == "claim_role":
                to = (line.detail and line.detail.to) or (line.target if turns else accusers[0])
                self._lines[index] = saying(line, *kinds_of(line), to=to)
                return
        checkers = [seat for seat in accusers if self._beliefs.record.results[seat].get(self._me.number)]
        if checkers or self._me.number in self._me.living:
            self._deny((checkers or accusers)[0])

    def _has_accused(self, seat: int) -> bool:
        return bool(self._beliefs.record.acts.get((self._me.number, seat), {}).keys() & {"suspect", "nomination"})

    def _deny(self, accuser: int) -> None:
        me = self._me
        cleared = believed_check(self._beliefs, me.number, black=False)
        about = cleared.about if cleared and cleared.about != accuser else None
        if self._beliefs.record.results[accuser].get(me.number) and accuser in me.living:
            kind, about = "deny.check", None
        else:
            kind = "deny.cleared" if about else "deny" if accuser in me.living else "deny.gone"
        self._include(saying(me.do("remark", option="innocent"), kind, to=accuser, about=about))

    def _about(self, topic: str, asker: int) -> Command:
        match topic:
            case "trust":
                return self._trust()
            case "role":
                return self._card()
            case "vote":
                return self._vote(asked=self._when_asked(asker))
            case "why":
                return self._grounds(asker)
        return self._suspicion()

    def _said(self, *verbs: str) -> list[Command]:
        return [line for line in self._lines if line.verb in verbs and line.target in self._me.living]

    def _open_to_opinion(self, *, black: bool) -> list[int]:
        """Not a seat of which it is saying the opposite, or has claimed the opposite check."""
        me, results = self._me, self._beliefs.record.results[self._me.number]
        opposite = [line.target for line in self._said("trust" if black else "suspect")]
        return [seat for seat in me.others if seat not in opposite and results.get(seat, black) == black] or me.others

    def _suspicion(self) -> Command:
        if said := self._said("claim_black", "suspect"):
            return said[-1]
        seats, standing = self._open_to_opinion(black=True), self._beliefs.record.intents.get(self._me.number)
        seat = standing if standing and standing in seats else most_wanted(self._beliefs, seats, self._rng)
        return opinion(self._beliefs, "suspect", seat)

    def _trust(self) -> Command:
        if said := self._said("claim_red", "trust"):
            return said[0]
        beliefs, standing = self._beliefs, self._beliefs.record.intents.get(self._me.number)
        seat = min(
            self._open_to_opinion(black=False),
            key=lambda seat: beliefs.danger[seat] + (seat == standing) + self._rng.gauss(0, 0.02),
        )
        return opinion(beliefs, "trust", seat)

    def _grounds(self, asker: int) -> Command:
        """Whoever asks why after being accused is asking about that. Anyone else is told about its suspect."""
        beliefs = self._beliefs
        if asker not in self._me.living and (self._me.number, asker) in beliefs.record.voted_on:
            return self._vote(against=asker)
        if not self._has_accused(asker) or asker not in self._open_to_opinion(black=True):
            return self._suspicion()
        if said := [line for line in self._said("claim_black", "suspect") if line.target == asker]:
            return said[0]
        still = beliefs.danger[asker] >= sum(beliefs.danger.values()) / len(beliefs.danger)
        return opinion(beliefs, "suspect", asker) if still else self._suspicion()

    def _card(self) -> Command:
        """Every card keeps quiet in the same words until it has a reason of its own to come out."""
        me = self._me
        if said := [line for line in self._lines if line.verb == "claim_role"]:
            return said[0]
        if me.number in me.shown:
            return saying(me.do("remark", option="innocent"), "shown")
        if claimed := self._beliefs.record.roles.get(me.number):
            return saying(me.do("claim_role", option=claimed), "claim_role.again")
        return saying(me.do("remark", option="innocent"), "withheld")

    def _when_asked(self, asker: int) -> int:
        """Where in the log a seat last asked about a vote. Another ballot may have been held since."""
        addresses = (address_in(event, self._me.number) for event in self._log)
        return max(index for index, address in enumerate(addresses) if address and address[:2] == (asker, "vote"))

    def _vote(self, *, asked: int = 0, against: int | None = None) -> Command:
        """Its last before the question, or else its latest. The reason is one that the log gave before that ballot."""
        me = self._me
        line = me.do("remark", option="my_vote")
        for index in [*reversed(range(asked)), *reversed(range(asked, len(self._log)))]:
            event = self._log[index]
            if (target := vote_in(event, me.number)) and against in (None, target):
                reason = why_suspect(Beliefs(me, Record(me, self._log[:index])), target)[0]
                because = f"because.{_BECAUSE.get(reason.kind, 'hunch')}"
                return saying(line, "voted", because, subject=target, about=reason.about, day=event["round"])
        return saying(line, "voted.none")


def vote_in(event: Told, seat: int) -> int | None:
    """The other seat that a ballot shows this one to have voted against."""
    if event["kind"] != "ballot" or seat in event["not_cast"]:
        return None
    return next(
        (one["candidate"] for one in event["tally"] if seat in one["voters"] and one["candidate"] != seat), None
    )


def with_a_question(beliefs: Beliefs, log: Log, lines: list[Command], rng: Random) -> list[Command]:
    """It asks a seat that has not been asked today: why it accuses, why it voted so, or whom it suspects."""
    me, record = beliefs.me, beliefs.record
    today = [event for event in log if event["round"] == me.step["round"] and event["kind"] == "claim"]
    asked = {target for claim in today if claim["verb"] == "ask" for target in claim["targets"]}
    seats = [seat for seat in me.targets("ask") if seat not in asked and me.number in me.living]
    ballot = next((event for event in reversed(log) if event["kind"] == "ballot"), None)
    explained = {
        claim["seat"]
        for claim in log
        if claim.get("verb") == "suspect" and claim["targets"] == [me.number] and claim["option"] not in _NO_CASE
    }
    for after, line in enumerate(lines, 1):
        if kinds_of(line) == ("deny",) and line.detail and line.detail.to in set(seats) - explained:
            return [*lines[:after], me.do("ask", line.detail.to, option="why"), *lines[after:]]
        differs = ballot and line.target and vote_in(ballot, line.target) not in (None, vote_in(ballot, me.number))
        if line.verb == "suspect" and line.target in seats and differs:
            return [*lines[:after], me.do("ask", line.target, option="vote"), *lines[after:]]
    undecided = [seat for seat in seats if seat not in record.intents]
    # One who has had the floor may not get it again until tomorrow.
    undecided = [seat for seat in undecided if all(claim["seat"] != seat for claim in today)] or undecided
    return [*lines, me.do("ask", rng.choice(undecided), option="suspect")] if undecided else lines
