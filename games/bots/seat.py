"""A seat's view, read into the terms that bots think in."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache

import msgspec

from games.engine import VARIANTS, Command, Rules, View, setup_for
from games.engine.abilities import Ability
from games.engine.effects import Check, Finding, Inspect, Protect, Question, Track, Watch
from games.engine.view_types import GameView

from .cast import Character
from .strengths import NORMAL, ON_A_BLACK_TEAM, SKILLS


class Cast:
    """What the cards of one deck mean to a bot. Here "black" is the team that the town is hunting."""

    def __init__(self, rules: Rules, cards: tuple[str, ...]) -> None:
        self.rules = rules
        abilities = rules.night.abilities
        hunted = {key for team in rules.teams if team.win for key in team.win.outlasts}
        self.enemies = frozenset(card.key for card in rules.cards if card.team in hunted)
        team = frozenset(card for card in self.enemies if rules.team_of[card].knows_each_other)
        self.black = team if team.intersection(cards) else self.enemies
        self.loners = self.enemies.intersection(cards) - self.black
        """Killers in the deck who are on no team."""
        self.investigators = sorted(rules.investigators, key=lambda card: card not in cards)
        self.check_finds = frozenset().union(*(a.finds for a in abilities if a.roles.intersection(self.investigators)))
        self.helpers = frozenset(card for a in abilities for card in a.cards) - self.enemies - set(self.investigators)
        """The town's other cards with something to do at night."""
        self.witnesses = frozenset(card for a in abilities if a.effect(Track) or a.effect(Watch) for card in a.cards)
        self.quiet_cards = frozenset(
            card.key
            for card in rules.cards
            if card.key not in self.enemies
            and (card.vests or card.avenges or card.knows_own_kind or card.reads_as or card.goal == "alive")
        )
        """Red cards that do nothing at night, and are worth claiming all the same."""
        self.fools = frozenset(card.key for card in rules.cards if card.goal == "voted_out")
        self.protectors = {card: a for a in abilities if a.effect(Protect) for card in a.cards if card in cards}
        self.killers = frozenset(
            card for a in abilities if any(e.phase == "kill" for e in a.effects) for card in a.cards
        )


@lru_cache(maxsize=256)
def _cast(setup: bytes, cards: tuple[str, ...]) -> Cast:
    return Cast(msgspec.json.decode(setup, type=Rules), cards)


def cast_of(game: GameView) -> Cast:
    # A view that an earlier release gave has no setup.
    setup = game.get("setup") or setup_for(VARIANTS[game["variant"]], game["settings"], game["cards"]).plain
    return _cast(msgspec.json.encode(setup), tuple(game["cards"]))


class Seat:
    def __init__(self, view: View, strength: str = NORMAL, character: Character | None = None) -> None:
        self.character = character
        game, mine = view["game"], view["mine"]
        assert mine is not None
        self.step, self.mine = view["step"], mine
        self.number = mine["seat"]
        self.role = mine["role"] or ""
        self.actions = {action["verb"]: action for action in mine["actions"]}
        self.chosen = {choice["verb"] for choice in mine.get("choices", [mine["choice"]]) if choice}
        self.cards = game["cards"]
        self.moderated = game["moderated"]
        self.cast = cast = cast_of(game)
        self.rules = cast.rules
        self.team: dict[int, str] = dict(mine["team"]) if self.role in cast.black else {}
        self.skill = (ON_A_BLACK_TEAM if self.team else SKILLS)[strength]
        self.friends: dict[int, str] = {} if self.team else dict(mine["team"])
        """Seats that a red player knows to be red."""
        self.investigates = self.role in cast.investigators
        self.black_cards = sum(card in cast.black for card in self.cards)
        self.seats = [seat["seat"] for seat in view["seats"]]
        self.living = [seat["seat"] for seat in view["seats"] if not seat["out"]]
        self.shown = {seat["seat"]: seat["role"] for seat in view["seats"] if seat["role"]}
        self.unmasked = self.number in self.shown and self.role in cast.enemies | cast.fools
        """Its card is up, and is one that it has had to lie about."""
        self.silenced = [seat["seat"] for seat in view["seats"] if seat.get("silenced")]
        self.wants_the_vote = self.role in cast.fools
        """It wins by being voted out."""
        self.others = [seat for seat in self.living if seat != self.number]
        self.partners = [seat for seat in self.others if seat in self.team]

    def targets(self, verb: str) -> list[int]:
        return list(self.actions[verb].get("targets") or ()) if verb in self.actions else []

    def abilities(self) -> list[Ability]:
        """Those that this seat may use now."""
        return [one for verb in self.actions if (one := self.rules.night.ability(self.role, verb))]

    def unseen(self, cards: Iterable[str]) -> list[str]:
        """Those of these cards that are in the deck, and not all turned up."""
        shown = list(self.shown.values())
        return [card for card in cards if self.cards.count(card) > shown.count(card)]

    def learned(self, kind: type[Question]) -> dict[int, Finding]:
        """The answers that this seat has had to one kind of question, by their target."""
        return {
            told["target"]: told["result"]
            for told in self.mine["answers"]
            if told["result"] is not None
            and (ability := self.rules.night.ability(self.role, told["verb"]))
            and ability.effect(kind)
        }

    def checks(self) -> dict[int, bool]:
        """Whether each seat that this one checked came out black."""
        return {seat: bool(found) for seat, found in self.learned(Check).items()} if self.investigates else {}

    def cards_seen(self) -> dict[int, str]:
        return {seat: str(card) for seat, card in self.learned(Inspect).items()}

    def one_vote_from_winning(self) -> bool:
        """For a black seat: whether one more red player voted out, and the night's shot, would win the game."""
        win = self.rules.team_of[self.role].win if self.team else None
        if win is None:
            return False
        side, own = self.rules.card[self.role].team, len(self.partners) + 1
        return win.holds(side, {side: own, "": max(0, len(self.living) - 2 - own)})

    def do(
        self, verb: str, target: int | None = None, *, option: str | None = None, targets: Iterable[int] = ()
    ) -> Command:
        return Command(self.number, verb, target, tuple(targets), option)
