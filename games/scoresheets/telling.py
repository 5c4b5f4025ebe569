"""A replayed game in words."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator

from django.utils.translation import gettext as _

from games import engine
from games.engine import SIDES, Event, events_for, power_of, winners
from games.texts.words import ROLES, lazily

from .phases import in_phases
from .replay import Replay


def tell(replay: Replay) -> Iterator[str]:
    roles = [player.role for player in replay.state.players]

    def seats(numbers: Iterable[int | None]) -> str:
        return ", ".join(f"{n} ({ROLES[roles[n - 1]]})" if n else _("no one") for n in numbers) or _("no one")

    events: dict[int, list[Event]] = {}
    for index, event in in_phases(events_for(None, replay.events, over=True)):
        events.setdefault(index, []).append(event)
    for index, refused in enumerate(replay.refused):
        yield (_("Day %(number)d") if index % 2 else _("Night %(number)d")) % {"number": index // 2 + 1}
        for event in events.get(index, ()):
            yield from (f"  {line}" for line in _lines(event, roles, seats))
        for move in refused:
            yield "  " + _("Refused: %(move)s") % {"move": json.dumps(move)}
    yield {
        **{key: str(lazily(side.words.told_wins or side.words.wins)) for key, side in SIDES.items()},
        "draw": _("The game is drawn."),
        "void": _("The game was called off."),
    }.get(replay.state.result or "", _("The sheet ends before the game does."))
    for seat in () if replay.voided else winners(replay.state):
        if won := engine.ROLES[roles[seat - 1]].words.won:
            yield str(lazily(won)) % {"player": seat}
    if replay.voided:
        yield _("The game was voided afterwards, and counts for nobody.")


def _lines(event: Event, roles: list[str], seats: Callable[[Iterable[int | None]], str]) -> Iterator[str]:
    data = event.data
    who = {"seat": seats([data.get("seat")]), "target": seats([data.get("target")])}
    match event.kind:
        case "move":
            words = power_of(roles[data["seat"] - 1], data["verb"]).words
            yield str(lazily(words.told or words.log)) % (who | {"player": who["seat"]})
        case "night":
            for shot in data["shots"]:
                if shot["blind"]:
                    yield _("A blind shot hits %(seat)s.") % {"seat": seats([shot["target"]])}
            for seat in (*data["saved"], *data["immune"], *data["vested"]):
                yield _("%(seat)s survives the shot.") % {"seat": seats([seat])}
        case "answer":
            match data["result"]:
                case str(card):
                    answer = str(ROLES[card])
                case list(visitors):
                    answer = seats(visitors)
                case other:
                    answer = {True: _("yes"), False: _("no"), None: _("no result")}[other]
            yield _("%(seat)s is told of %(target)s: %(answer)s.") % (who | {"answer": answer})
        case "morning":
            for seat in data.get("silenced", ()):
                yield _("%(seat)s is silenced for the day.") % {"seat": seats([seat])}
        case "reveal":
            yield _("%(seat)s turns the card up.") % who
        case "revenge":
            yield _("%(seat)s takes %(target)s along.") % who
        case "foul":
            yield _("%(seat)s gets foul %(count)d.") % {**who, "count": data["count"]}
        case "nomination":
            yield _("%(seat)s nominates %(target)s.") % who
        case "ballot":
            lines = [*data["tally"], *([data["no_one"]] if "no_one" in data else [])]
            counts = "; ".join(f"{seats([line.get('candidate')])}: {line['count']}" for line in lines)
            yield _("Votes: %(counts)s.") % {"counts": counts}
        case "lift":
            yield _("In favour of lifting everyone: %(count)d.") % {"count": data.get("hands", len(data["yes"]))}
        case "best_move":
            yield _("%(seat)s makes the best move: %(targets)s.") % {**who, "targets": seats(data["targets"])}
        case "no_vote":
            yield _("There is no vote today.")
        case "verdict" if not data["seats"]:
            yield _("Nobody leaves.")
        case "out":
            ways = {"killed": _("%(seat)s is killed."), "voted": _("%(seat)s is voted out.")}
            yield ways.get(data["how"], _("%(seat)s is removed.")) % who
