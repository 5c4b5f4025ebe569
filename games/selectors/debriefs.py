"""A finished game's debrief, ready for a page. It is worked out when it is asked for, and nothing is stored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from accounts import portraits
from games import debrief
from games.debrief import Finished, Look, Moment
from games.engine import Event
from games.models import Game, Participation
from games.texts import debriefs as texts
from games.texts import words
from games.texts.characters import character_named


@dataclass(frozen=True, slots=True)
class Player:
    seat: int
    name: str
    portrait: str
    card: str
    """Its name."""
    side: str
    black: bool

    def __str__(self) -> str:
        return f"{self.name}\u00a0({self.seat})"


def portraits_of(parts: Sequence[Participation]) -> dict[int | None, str]:
    """By seat. They are the portraits that these people have today."""
    people = sorted((part for part in parts if not part.bot), key=lambda part: part.seat_id or 0)
    picks = [(part.user.portrait if part.user else "", part.user_id or part.seat_id or 0) for part in people]
    bots = {part.number: character_named(part.name).key for part in parts if part.bot}
    return bots | {part.number: key for part, key in zip(people, portraits.share_out(picks), strict=True)}


def debrief_of(
    game: Game, parts: Sequence[Participation], events: list[Event], seat: int | None
) -> dict[str, Any] | None:
    """With the votes and opinions of `seat`. The game must come from `games_open_to`. None if it ended in the deal."""
    if not Finished.was_played(events):
        return None
    played, faces = Finished(events), portraits_of(parts)
    names = {part.number: part.shown_name for part in parts}
    cards = words.VARIANT_ROLES[game.variant]
    players = {
        at: Player(
            at, names.get(at, ""), faces.get(at, ""), str(cards[card]), played.team(at), card in played.cast.black
        )
        for at, card in played.roles.items()
    }
    looks = debrief.looks_by_day(played.public_log, played.cards, played.rules)
    lies, moment = debrief.lies_in(played), debrief.turning_point(played, looks)
    return {
        "turn": moment and _turn(played, moment, players),
        "calls": _calls(played, seat, players) if seat else None,
        "liars": [
            (players[liar], [(lie.round, texts.lie(lie, players, cards)) for lie in lies if lie.seat == liar])
            for liar in dict.fromkeys(lie.seat for lie in lies)
        ],
        "chart": _chart(played, looks, players) if looks else None,
    }


def _turn(played: Finished, moment: Moment, players: dict[int, Player]) -> dict[str, Any]:
    return {
        "title": texts.moment(moment),
        "players": [players[seat] for seat in moment.seats],
        "checks": texts.checks(moment, players),
        "enemies": sum(map(played.is_enemy, moment.living)),
        "living": len(moment.living),
    }


def _calls(played: Finished, seat: int, players: dict[int, Player]) -> dict[str, Any]:
    calls = debrief.calls_of(played, seat)
    judged = [call.right for call in calls if call.right is not None]
    return {
        "player": players[seat],
        "knew": played.knew_team(seat),
        "right": sum(judged),
        "judged": len(judged),
        "days": [
            (day, [(texts.call(call), players.get(call.target or 0), call.right) for call in made])
            for day, made in groupby(calls, key=lambda call: call.round)
        ],
    }


def _chart(played: Finished, looks: list[Look], players: dict[int, Player]) -> dict[str, Any]:
    def row(player: Player) -> tuple[Player, list[int | None]]:
        return player, [
            round(100 * look.chances[player.seat]) if player.seat in look.chances else None for look in looks
        ]

    hidden, wronged = debrief.best_hidden(played, looks), debrief.most_wronged(played, looks)
    return {
        "days": [look.round for look in looks],
        "black": [row(player) for player in players.values() if player.black],
        "others": [row(player) for player in players.values() if not player.black],
        "hidden": hidden and {"player": players[hidden.seat], "percent": hidden.percent},
        "wronged": wronged and {"player": players[wronged.seat], "percent": wronged.percent, "day": wronged.round},
    }
