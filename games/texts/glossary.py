"""The `words` part of a view and of a replay: all that a page knows of cards, sides and variants.

It follows from a table's settings and the kinds of card in its deck, which everyone may know.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import msgspec
from django.templatetags.static import static
from django.utils import translation

from games import engine
from games.engine import Rules, State, Variant
from games.engine.effects import Check, Question, Saved, Silence
from games.engine.rules import Settings
from games.engine.wording import ActWords, Text, YesNo
from games.texts import words
from games.texts.guides import GUIDES

Part = dict[str, object]


@dataclass(frozen=True, slots=True)
class Deal:
    """A game, played or to come, as far as words go."""

    variant: str
    rules: Rules
    cards: frozenset[str]

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(state.variant, engine.rules_of(state), frozenset(state.deck))

    @classmethod
    def planned(cls, variant: Variant, settings: Settings, cards: Iterable[str]) -> Self:
        kinds = frozenset(cards)
        return cls(variant.key, engine.setup_for(variant, settings, kinds), kinds)


@lru_cache(maxsize=128)
def encoded(language: str, game: Deal, coming: Deal, moderator: str | None) -> bytes:
    """One copy for all the tables and sockets that need the same."""
    with translation.override(language):
        return msgspec.json.encode(glossary(game, coming, moderator))


def glossary(game: Deal, coming: Deal, moderator: str | None = None) -> Part:
    """In the active language. `coming` is the table's next deal, and `moderator` who is to run it."""
    cards = [key for key in engine.ROLES if key in game.cards]
    return {
        "table": _table(engine.VARIANTS[coming.variant], moderator),
        "cards": {key: _card(game, key) for key in cards},
        "next": {key: _face(coming, key) for key in _in_telling_order(coming)},
        "sides": {key: _side(key) for key in dict.fromkeys(map(engine.side_of, cards))},
        "steps": {step.key: _step(game, step.key) for step in game.rules.night.steps if step.roles & game.cards},
        **({"calls": _calls(game)} if moderator and any(step.decoy for step in game.rules.night.steps) else {}),
        "verbs": _verbs(game),
        "results": {key: str(text) for key, text in words.RESULTS.items()},
        "art": f"{static('img/cards.json')}?of={','.join(sorted(game.cards | coming.cards))}",
    }


def _said(**texts: Text | None) -> Part:
    return {key: str(words.lazily(text)) for key, text in texts.items() if text}


def _table(variant: Variant, moderator: str | None) -> Part:
    said = variant.words
    table = _said(name=said.name, moderator=said.moderator, run_by=said.run_by.get(moderator))
    table |= {"masks": said.masks, "hints": _said(**said.hints)}
    if explanation := said.explanation:
        rules = [str(words.lazily(text)) for text in explanation.rules]
        table["explanation"] = _said(opening=explanation.opening) | {"rules": rules}
    return table


def _in_telling_order(deal: Deal) -> list[str]:
    explanation = engine.VARIANTS[deal.variant].words.explanation
    return [
        key for key in dict.fromkeys([*(explanation.cards if explanation else ()), *engine.ROLES]) if key in deal.cards
    ]


def _face(deal: Deal, key: str) -> Part:
    said = engine.ROLES[key].words
    face: Part = {"name": str(words.VARIANT_ROLES[deal.variant][key])}
    if names := GUIDES[deal.variant].card_names.get(key):
        face["names"] = names
    if engine.VARIANTS[deal.variant].words.explanation:
        face |= _said(introduction=said.introduction or said.description)
    return face


def _card(deal: Deal, key: str) -> Part:
    role = engine.ROLES[key]
    verbs = [ability.verb for ability in deal.rules.night.abilities if key in ability.roles]
    return {
        **_face(deal, key),
        "description": str(words.VARIANT_ROLE_DESCRIPTIONS[deal.variant][key]),
        **_said(members=role.words.members, aim=role.words.aim, won=role.words.won),
        **({"acts": {verb: _act(said) for verb, said in role.words.acts.items()}} if role.words.acts else {}),
        "side": role.side.team.key,
        "plain": key == engine.VARIANTS[deal.variant].roles[0],
        "powers": {verb: _power(deal, key, verb) for verb in verbs},
    }


def _act(said: ActWords) -> Part:
    return {
        "icon": said.icon,
        **_said(ask=said.ask, button=said.button, entry=said.entry, title=said.title, notice=said.notice),
        **_said(log=said.log, log_no_one=said.log_no_one),
    }


def _power(deal: Deal, card: str, verb: str) -> Part:
    ability, said = deal.rules.night.ability(card, verb), engine.power_of(card, verb).words
    assert ability is not None
    answer = said.answer or _found(ability.effect(Check))
    return {
        "icon": said.icon,
        "team": ability.team,
        "asks": any(isinstance(effect, Question) and not isinstance(effect, Saved) for effect in ability.effects),
        **({"silences": True} if ability.effect(Silence) else {}),
        **_said(ask=said.ask, button=said.button, done=said.done, tap=said.tap, deed=said.deed, entry=said.entry),
        **_said(log=said.log, log_no_one=said.log_no_one, worked=said.worked, announced=said.announced),
        **_said(no_result=said.no_result, shot=said.shot, blind_shot=said.blind_shot),
        **(_said(yes=answer.yes, no=answer.no) if isinstance(answer, YesNo) else _said(answer=answer)),
    }


def _found(check: Check | None) -> YesNo | None:
    if check is None:
        return None
    if check.side:
        return engine.SIDES[check.side].words.found
    return next((found for key in check.finds if (found := engine.ROLES[key].words.found)), None)


def _side(key: str) -> Part:
    said, channel = engine.SIDES[key].words, engine.SIDES[key].team.chat
    texts = _said(name=said.name, aim=said.aim, members=said.members, together=said.together)
    if channel:
        texts["chat"] = {"channel": channel, "name": str(words.TEAM_CHANNELS[channel])} | _said(prompt=said.chat_prompt)
    return texts | {"icon": said.icon, "colour": said.colour}


def _calls(deal: Deal) -> Part:
    """By side or card, for a moderator who calls aloud a night in which all act at once."""
    owners = {key: engine.ROLES[key].words.call for key in sorted(deal.cards)}
    owners |= {side: call for side in map(engine.side_of, list(owners)) if (call := engine.SIDES[side].words.call)}
    return {key: _said(wake=call.wake, sleep=call.sleep) for key, call in owners.items() if call}


def _step(deal: Deal, key: str) -> Part:
    if own := engine.VARIANTS[deal.variant].words.steps.get(key):
        return _said(title=own.title, hint=own.hint, wake=own.wake, sleep=own.sleep)
    owners = (engine.SIDES.get(key), engine.ROLES.get(key))
    call = next((owner.words.call for owner in owners if owner and owner.words.call), None)
    return _said(title=call.title, hint=call.hint, wake=call.wake, sleep=call.sleep) if call else {}


def _verbs(deal: Deal) -> list[str]:
    """The night's verbs, each where it is last asked for."""
    latest_first = dict.fromkeys(ability.verb for ability in reversed(deal.rules.night.abilities))
    return list(reversed(latest_first))
