from __future__ import annotations

import dataclasses
import json
from argparse import ArgumentTypeError
from decimal import Decimal
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.clubs.files import reading, values
from games.clubs.files.cells import MOST_BYTES
from games.clubs.files.errors import BadFileError
from games.clubs.files.writing import standings_rows
from games.clubs.points import PRESETS, SETTINGS, Standing, shown, standings

UNREADABLE = 2
NAME_COLUMN = 1


def setting(text: str) -> tuple[str, Decimal]:
    key, _, written = (part.strip() for part in text.partition("="))
    if key not in SETTINGS:
        raise ArgumentTypeError(f"{key!r} is not a setting. Choose from {', '.join(SETTINGS)}.")
    if (value := values.number(written)) is None:
        raise ArgumentTypeError(f"{key} needs a number, as in {key}=0.5.")
    return key, value


class Command(BaseCommand):
    help = "Print the standings of a CSV or .xlsx file of results. Exits with 2 if the file cannot be read."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--scoring", choices=PRESETS, default="sport", help="the preset of points (default: sport)")
        parser.add_argument(
            "--set",
            type=setting,
            action="append",
            default=[],
            metavar="KEY=VALUE",
            help=f"change one of the preset's numbers: {', '.join(SETTINGS)}",
        )
        parser.add_argument("--json", action="store_true", help="print the table as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        try:
            with path.open("rb") as file:
                results = reading.read(file.read(MOST_BYTES + 1))
        except OSError as error:
            raise CommandError(f"{path}: cannot be opened: {error.strerror}", returncode=UNREADABLE) from None
        except BadFileError as error:
            raise CommandError(f"{path}: {error}", returncode=UNREADABLE) from None
        for note in results.notes:
            self.stderr.write(f"{path}: note: {note}")
        scoring = dataclasses.replace(PRESETS[options["scoring"]], **dict(options["set"]))
        table = standings(results.sheets, scoring, results.names)
        # A pipe on Windows may have no Cyrillic. JSON can say any name in ASCII.
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        text = _json(table, escaped=encoding.lower() != "utf-8") if options["json"] else _columns(table)
        self.stdout.write(text.encode(encoding, "replace").decode(encoding))


def _json(table: list[Standing], *, escaped: bool) -> str:
    rows = (
        {"place": one.place, "player": one.name, "games": one.games, "wins": one.wins}
        | {name: float(shown(getattr(one, name))) for name in ("total", "extras", "compensation")}
        for one in table
    )
    return "[\n" + ",\n".join(json.dumps(row, ensure_ascii=escaped) for row in rows) + "\n]"


def _columns(table: list[Standing]) -> str:
    rows = [list(map(str, row)) for row in standings_rows(table)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(widths[at]) if at == NAME_COLUMN else cell.rjust(widths[at]) for at, cell in enumerate(row)
        )
        for row in rows
    )
