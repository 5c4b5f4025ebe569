"""How likely each seat is to be black, as an honest player in this seat would reckon it.

A black bot reckons the same way, leaving out what it knows of its team. That is its cover: its opinions and its reasons
come from the same public evidence as everybody's.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import cached_property
from itertools import combinations
from math import comb, exp, prod

from games.engine import Command
from games.engine.effects import Frame, Saved

from .clues import clues
from .odds import Weights, chances, chances_by_team
from .record import Record
from .seat import Seat

# How often a seat claims to be the investigator: when it is, and when it is another red card.
CLAIMS_IF_TRUE, CLAIMS_IF_RED = 0.6, 0.01
MISREPORTS = 0.01
MOST_STORIES = 4
MOST_FROM_ACTS = 3.0
MOST_TEAMS = 250
# For a possible team: how much a quarrel within it counts against it, and any attack by a member for it.
QUARRELS, ATTACKS = 1.5, 0.3

Story = tuple[int, ...]
"""The claimants who are telling the truth."""
Teams = dict[tuple[int, ...], float]


class Beliefs:
    def __init__(self, me: Seat, record: Record) -> None:
        self.me, self.record = me, record
        self.prior = max(1, me.black_cards) / len(me.seats)
        self.claimants = [seat for seat, role in record.roles.items() if role in record.investigators]
        self._loner = any(card != me.role for card in me.unseen(me.cast.loners))
        self.black: dict[int, float] = {}
        self.credit: dict[int, float] = {}
        """The chance that each claimant is an investigator."""
        self.doubts = self._doubt_other_cards()

        weights = self._facts()
        stories = self._stories()
        if me.skill.reads_teams and comb(len(me.seats), me.black_cards) <= MOST_TEAMS:
            self._weigh(weights, stories, self._teams(weights))
        else:
            self._weigh(weights, stories)
            for seat, pull in self._pull_of_acts().items():
                no, yes = weights[seat]
                weights[seat] = no, yes * exp(max(-MOST_FROM_ACTS, min(MOST_FROM_ACTS, pull)))
            self._weigh(weights, stories)
        self.danger = self._danger()
        """The chance that each other living seat is black or a lone killer."""

    def after_saying(self, lines: list[Command]) -> Beliefs:
        """A bluffer has to argue from the story that it has just told."""
        for line in lines:
            told = {"seat": line.actor, "verb": line.verb, "targets": [line.target], "option": line.option}
            self.record.hear(told | {"phase": "day"})
        return Beliefs(self.me, self.record) if lines else self

    def _facts(self) -> dict[int, Weights]:
        me, record = self.me, self.record
        odds = dict.fromkeys(me.seats, 1.0)
        two_killers = me.cast.loners or (me.cast.killers - me.cast.black).intersection(me.shown.values())
        for night in record.news:
            for seat, outcome in night:
                odds[seat] *= 0.45 if (two_killers or len(night) > 1) and outcome != "crossfire" else 0.02
        for seat in record.changed_story:
            odds[seat] *= 3
        for seat, doubt in (*self.doubts.items(), *clues(me, record).items()):
            odds[seat] *= doubt

        weights = {seat: (1.0, value) for seat, value in odds.items()}
        for seat, black in me.checks().items():
            weights[seat] = (self._mistaken_share, 1.0) if black else (1.0, odds[seat] * self._hidden_share)
        # A life that this seat saved was the Mafia's target.
        weights |= {seat: (1.0, 0.0) for seat, saved in me.learned(Saved).items() if saved}
        # A black seat's cover leaves out the cards that it has seen.
        known = me.shown if me.team else me.friends | me.cards_seen() | me.shown
        weights |= {seat: (0.0, 1.0) if role in me.cast.black else (1.0, 0.0) for seat, role in known.items()}
        if me.number not in me.shown:
            weights[me.number] = 1.0, 0.0
        return weights

    def _doubt_other_cards(self) -> dict[int, float]:
        """How much likelier each seat is to be an enemy, for having claimed a card that makes no checks."""
        me, doubts = self.me, {}
        own = self.record.roles.get(me.number) or me.role or ""
        counts = Counter((self.record.roles | me.shown | {me.number: own}).values())
        for seat, role in self.record.roles.items():
            if role in me.cast.enemies:
                doubts[seat] = 1.0 if me.unseen(me.cast.fools) else 10.0
            elif me.cards.count(role) > 1 and me.rules.card[role].knows_own_kind:
                doubts[seat] = 0.35 if counts[role] <= me.cards.count(role) else 2
            elif role not in self.record.investigators and me.cards.count(role) == 1:
                doubts[seat] = 0.35 if counts[role] == 1 else 30 if role == own or role in me.shown.values() else 3
        return doubts

    @cached_property
    def _hidden_share(self) -> float:
        """The share of the black cards that a check passes as red."""
        me = self.me
        return sum(card in me.cast.black - me.cast.check_finds for card in me.cards) / max(1, me.black_cards)

    @cached_property
    def _mistaken_share(self) -> float:
        """The share of the other cards that a check takes for black."""
        me = self.me
        framers = [card for a in me.rules.night.abilities if a.effect(Frame) for card in a.cards if card in me.cards]
        return (len(framers) + sum(card in me.cast.check_finds - me.cast.black for card in me.cards)) / len(me.cards)

    def _stories(self) -> dict[Story, float]:
        """Which claimants may hold the investigators' cards, with a prior weight. The rest have kept silent."""
        me, record = self.me, self.record
        holders = [seat for seat, role in (me.shown | {me.number: me.role}).items() if role in me.cast.investigators]
        hidden = sum(card in me.cast.investigators for card in me.cards) - len(holders)
        # A bluffer goes by its own story, as the real one would.
        if hidden and me.number in self.claimants and me.number not in holders:
            holders, hidden = [*holders, me.number], hidden - 1
        known = tuple(seat for seat in holders if seat in self.claimants)
        if not hidden:
            return {known: 1.0}
        silent = 0.01
        for seat in me.seats:
            if seat not in self.claimants and seat not in me.shown and seat != me.number:
                if seat not in me.living:
                    silent += 0.15 if me.rules.day.last_words else 0.7
                else:
                    silent += 0.05 if seat in record.heard_since_claim else 0.4
        told = {}
        for seat in [seat for seat in self.claimants if seat not in me.shown and seat not in known][:MOST_STORIES]:
            slip = 0.002 if seat in record.ahead_of_the_nights else 0.02 if seat in record.changed_story else 1
            told[seat] = CLAIMS_IF_TRUE * slip
        return {
            (*known, *true): prod(told[seat] for seat in true) * silent ** (hidden - count)
            for count in range(hidden + 1)
            for true in combinations(told, count)
        }

    def _in_story(self, weights: dict[int, Weights], story: Story) -> dict[int, Weights]:
        weights, bluffs = dict(weights), self.me.skill.expects_bluffs
        for seat in self.claimants:
            no, yes = weights[seat]
            weights[seat] = (no, yes * 1e-6) if seat in story else (no * CLAIMS_IF_RED, yes * bluffs)
        for investigator in story:
            # A bluffer gives either answer half of the time, so a true one that fits counts double.
            for seat, black in self.record.results[investigator].items():
                no, yes = weights[seat]
                if black:
                    weights[seat] = no * max(MISREPORTS, 2 * self._mistaken_share), yes * 2
                else:
                    weights[seat] = no * 2, yes * max(MISREPORTS, 2 * self._hidden_share)
        return weights

    def _black_alive(self) -> range:
        """The game goes on, so the black team has neither won nor, unless a lone killer is loose, been wiped out."""
        me = self.me
        # Before a revenge is taken, nobody has won whoever is left.
        anything = me.cast.loners or me.step.get("avengers")
        return range(me.black_cards + 1) if anything else range(1, (len(me.living) + 1) // 2)

    def _teams(self, weights: dict[int, Weights]) -> Teams:
        """How well each possible black team fits what its members did, to each other above all."""
        me, alive = self.me, self._black_alive()
        quarrel: dict[tuple[int, ...], float] = defaultdict(float)
        attacks = dict.fromkeys(me.seats, 0.0)
        for (by, against), acts in self.record.acts.items():
            if by != me.number:
                quarrel[min(by, against), max(by, against)] += sum(acts.values())
                attacks[by] += sum(acts.values())
        certain, living = {seat for seat, (no, _) in weights.items() if not no}, set(me.living)
        return {
            team: exp(
                ATTACKS * sum(map(attacks.__getitem__, team))
                - QUARRELS * sum(map(quarrel.__getitem__, combinations(team, 2)))
            )
            for team in combinations([seat for seat in me.seats if weights[seat][1]], me.black_cards)
            if certain.issubset(team) and len(living.intersection(team)) in alive
        }

    def _weigh(self, weights: dict[int, Weights], stories: dict[Story, float], teams: Teams | None = None) -> None:
        me, alive = self.me, self._black_alive()
        out = [seat for seat in me.seats if seat not in me.living]
        black = dict.fromkeys([*me.living, *out], 0.0)
        fits = {}
        for story, prior in stories.items():
            told = self._in_story(weights, story)
            if teams is None:
                total, shares = chances([told[s] for s in me.living], [told[s] for s in out], me.black_cards, alive)
            else:
                total, shares = chances_by_team({seat: told[seat] for seat in black}, teams)
            fit = fits[story] = total * prior
            for seat, share in zip(black, shares, strict=True):
                black[seat] += fit * share
        whole = sum(fits.values()) or 1.0
        self.black = {seat: min(1.0, value / whole) for seat, value in black.items()}
        self.credit = {}
        for story, fit in fits.items():
            for seat in story:
                self.credit[seat] = self.credit.get(seat, 0.0) + fit / whole

    def _pull_of_acts(self) -> dict[int, float]:
        """Black players seldom go against each other: a quarrel with a red seat looks black, and the reverse."""
        pull = dict.fromkeys(self.me.seats, 0.0)
        for (by, against), acts in self.record.acts.items():
            if by != self.me.number:
                force = self.me.skill.reads_acts * sum(acts.values())
                pull[by] += force * (self.prior - self.black[against])
                pull[against] += force * (self.prior - self.black[by]) / 2
        return pull

    def _danger(self) -> dict[int, float]:
        me = self.me
        danger = {seat: self.black[seat] for seat in me.others}
        if self._loner:
            free = {seat: max(0.0, 1 - danger[seat] - self.credit.get(seat, 0.0)) for seat in me.others}
            known = me.shown | me.friends
            free = {seat: room * self.doubts.get(seat, 1.0) * (seat not in known) for seat, room in free.items()}
            share = 0.8 / max(1.0, sum(free.values()))
            danger = {seat: value + share * free[seat] for seat, value in danger.items()}
        return danger
