from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.talk import Heard
from games.texts.listeners import listener_for

UNREADABLE = 2
_STATEMENTS = ("claim_role", "claim_black", "claim_red", "suspect", "trust")
_SHAPE = 'Each line must be one object like {"names": ["Ann", "Bob"], "speaker": 1, "text": "2 is lying"}.'


class Line(msgspec.Struct):
    names: Annotated[list[Annotated[str, msgspec.Meta(max_length=100)]], msgspec.Meta(min_length=1, max_length=100)]
    speaker: int
    text: str

    def __post_init__(self) -> None:
        if not 0 < self.speaker <= len(self.names):
            raise ValueError(f"`speaker` is {self.speaker}, but `names` has seats 1 to {len(self.names)}")


class Command(BaseCommand):
    help = "Print what bots would hear in chat lines, as one JSON list a line. Exits with 2 if the file is unreadable."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="one JSON object a line: names, speaker and text")
        parser.add_argument("--all", action="store_true", help="print questions and remarks too")
        parser.add_argument("--team", action="store_true", help="read the lines as a team's night chat, for plans")

    def handle(self, *args: Any, **options: Any) -> None:
        for line in _read(options["file"]):
            listener = listener_for(line.names)
            if options["team"]:
                heard = listener.in_a_team(line.text)
            else:
                heard = listener.at_the_table(line.speaker, line.text)
                heard = [claim for claim in heard if options["all"] or claim.verb in _STATEMENTS]
            self.stdout.write(json.dumps([_as_list(claim) for claim in heard]))


def _as_list(claim: Heard) -> list[str | int]:
    return [claim.verb, *claim.seats, *([claim.option] if claim.option else [])]


def _read(path: Path) -> list[Line]:
    """All of it before anything is printed, so that output never stops short of the input."""
    try:
        data = path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except OSError as error:
        raise CommandError(f"{path}: cannot be opened: {error.strerror}", returncode=UNREADABLE) from None
    except UnicodeDecodeError:
        raise CommandError(f"{path}: is not UTF-8 text. Save it as UTF-8.", returncode=UNREADABLE) from None
    lines = []
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        try:
            lines += [msgspec.json.decode(line, type=Line, strict=False)] if line.strip() else []
        except (msgspec.DecodeError, RecursionError) as error:
            raise CommandError(f"{path}, line {number}: {error}. {_SHAPE}", returncode=UNREADABLE) from None
    return lines
