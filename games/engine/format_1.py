"""Upgrading a state of format 1, which held a variant's key in place of its setup.

The four setups are written out as they were then, in the JSON of format 2. Nothing here may follow a later change to
a variant or a role, so it imports neither.
"""

from __future__ import annotations

from typing import Any

Json = dict[str, Any]

_ANY_WAY_OUT = ["killed", "voted", "left", "fouls", "removed"]
_TOWN = {"key": "town", "win": {"outlasts": ["mafia", "maniac"]}}
_MAFIA = {"key": "mafia", "win": {"parity": True}, "knows_each_other": True, "chat": "black"}
_MANIAC = {"key": "maniac", "win": {"most_others": 1}}
_SIDES = {"mafia": "mafia", "don": "mafia", "maniac": "maniac"}
_BLACK = ["mafia", "don"]
_NOT_AT_THE_TEAM = {"own_seat": 0, "teammates": False}
_SHOT = [{"effect": "shoot", "must_fire": True}]


def _cards(*keys: str) -> list[Json]:
    return [{"key": key, "team": _SIDES.get(key, "town")} for key in keys]


def _ability(role: str, verb: str, effects: list[Json], hint: str, limits: Json | None = None) -> Json:
    limits = {"own_seat": 0} if limits is None else limits
    return {"verb": verb, "effects": effects, "hint": hint, "limits": limits, "cards": [role]}


def _team_shot(cards: list[str], limits: Json) -> Json:
    return {"verb": "shoot", "effects": _SHOT, "hint": "threat", "limits": limits, "cards": cards, "team": "mafia"}


def _check(role: str, finds: list[str]) -> Json:
    return _ability(role, "check", [{"effect": "check", "side": "mafia", "finds": finds}], "unchecked")


def _search(finds: str) -> Json:
    return _ability("don", "check", [{"effect": "check", "finds": [finds]}], "unchecked", _NOT_AT_THE_TEAM)


def _block(role: str) -> Json:
    return _ability(role, "block", [{"effect": "block"}], "suspect", {"own_seat": 0, "twice_running": False})


def _heal(limits: Json, *more: Json) -> Json:
    return _ability("doctor", "heal", [{"effect": "protect"}, *more], "trusted", limits)


def _step(key: str, seconds: int, *abilities: Json, **flags: bool) -> Json:
    return {"key": key, "seconds": seconds, "abilities": abilities, **flags}


def _classic(settings: Json) -> Json:
    steps = [
        _step("shot", 7, _team_shot(_BLACK, {})),
        _step("checks", 7, _check("sheriff", _BLACK), _search("sheriff")),
    ]
    night = {"pick_rule": "unanimous", "leaders": ["don"], "meeting_first": True, "announces_miss": True}
    vote = {"tie": "lift", "seconds": 15, "compulsory": True, "cancelled_by_removal": True}
    return {
        "night": night | {"steps": steps},
        "day": {"seconds": 60, "last_words": True, "best_move": True, "shouts": True, "short_speech_from": 4},
        "vote": vote | {"first_day": settings.get("first_day", "no_lone_vote")},
        "cards": _cards("civilian", "sheriff", "mafia", "don"),
        "teams": [_TOWN, _MAFIA],
        "draw_after": 3,
    }


def _city(settings: Json) -> Json:
    cards = _cards("civilian", "commissioner", "doctor", "seductress", "mafia", "don", "maniac")
    day = {"last_words": True, "shouts": True, "short_speech_from": 4}
    return {
        "night": {
            "steps": [
                _step("seductress", 15, _block("seductress")),
                _step("mafia", 20, _team_shot(_BLACK, {}), team_sees_picks=True, team_meets=True),
                _step("maniac", 15, _ability("maniac", "shoot", _SHOT, "rival")),
                _step("doctor", 15, _heal({"own_seat": 1, "twice_running": False})),
                _step("commissioner", 15, _check("commissioner", ["mafia"])),
                _step("don", 15, _search("commissioner")),
            ],
            "pick_rule": "leader",
            "leaders": ["don"],
            "meeting_first": not settings.get("first_night_shot", True),
            "audio_meeting": settings.get("audio_meeting", True),
            "skips_roles_out": not settings.get("keep_night_steps", False),
            "blind_shots": True,
            "announces_blind": settings.get("announce_blind_shot", False),
            "detailed_news": True,
        },
        "day": day | {"seconds": settings.get("speech_seconds", 60)},
        "vote": {"tie": "revote", "seconds": 15, "compulsory": True, "cancelled_by_removal": True},
        "cards": [card | {"reads_as": "town"} if card["key"] == "don" else card for card in cards],
        "teams": [_TOWN, _MAFIA | {"win": {"outlasts": ["maniac"], "parity": True}}, _MANIAC],
        "reveals": _ANY_WAY_OUT if settings.get("reveal_roles") else [],
        "draw_after": 3,
    }


def _club(settings: Json) -> Json:
    steps = [
        _step("lover", 15, _block("lover")),
        _step("mafia", 20, _team_shot(_BLACK, _NOT_AT_THE_TEAM), team_sees_picks=True),
        _step("don", 15, _search("sheriff"), signalled=True),
        _step("maniac", 15, _ability("maniac", "shoot", _SHOT, "rival")),
        _step("doctor", 15, _heal({"twice_running": False})),
        _step("sheriff", 15, _check("sheriff", _BLACK), signalled=True),
    ]
    fouls = ["interruption", "night_speech", "shown_card", "wrong_name", "hundred_percent"]
    return {
        "night": {
            "steps": steps,
            "pick_rule": "agreement",
            "leaders": ["don"],
            "changeable": True,
            "immunity_cards": 2,
        },
        "day": {"seconds": 60, "foul_reasons": fouls},
        "vote": {"tie": "nobody", "seconds": None, "changeable": True, "by_hands": True},
        "cards": _cards("citizen", "sheriff", "doctor", "lover", "mafia", "don", "maniac"),
        "teams": [_TOWN, _MAFIA, _MANIAC],
        "reveals": ["voted"],
    }


def _party(settings: Json) -> Json:
    abilities = (
        _team_shot(["mafia"], _NOT_AT_THE_TEAM),
        _heal({"own_seat": 1}, {"effect": "saved"}),
        _check("police", ["mafia"]),
        _ability("terrorist", "bomb", [{"effect": "bomb"}], "certain"),
    )
    step = _step("everyone", 45, *abilities, team_sees_picks=True, decoy=True)
    return {
        "night": {"steps": [step], "pick_rule": "most_picks", "changeable": True},
        "day": {"seconds": 180, "speeches": False},
        "vote": {"tie": "all", "seconds": 30, "changeable": True, "own_seat": False},
        "cards": _cards("citizen", "police", "doctor", "terrorist", "mafia"),
        "teams": [_TOWN, _MAFIA],
        "reveals": _ANY_WAY_OUT,
    }


_SETUPS = {"classic": _classic, "city": _city, "club": _club, "party": _party}


def upgrade(state: Json) -> Json:
    if state["variant"] not in _SETUPS:
        # A program's own variant, which goes on giving the rules.
        return _position(state)
    setup = _SETUPS[state["variant"]](dict(state["settings"]))
    setup["cards"] += _cards(*sorted(set(state["deck"]) - {card["key"] for card in setup["cards"]}))
    return _position(state) | {"setup": setup}


def _position(state: Json) -> Json:
    """All but the setup, which the states of an undo history share with the game."""
    return state | {
        "format": 2,
        "online": state["variant"] in ("classic", "city"),
        "players": [_player(player) for player in state["players"]],
        "history": [point | {"state": _position(point["state"])} for point in state.get("history", ())],
        # Plans and claims were in the events alone.
        "claimants": [] if state.get("phase", "deal") == "deal" else None,
    }


def _player(player: Json) -> Json:
    last, own = player.get("last_target"), player.get("chose_self", False)
    if not last and not own:
        return player
    verb = "heal" if player["role"] == "doctor" else "block"
    return player | {"uses": [{"verb": verb, "nights": 1, "own_seat": int(own), "last": last}]}
