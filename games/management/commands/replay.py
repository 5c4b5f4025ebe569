from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from games.scoresheets.replay import Replay
from games.scoresheets.sheet import MAX_BYTES, UnreadableSheetError, read_sheet
from games.scoresheets.telling import tell

REFUSED, UNREADABLE = 1, 2


class Command(BaseCommand):
    help = "Play scoresheets through the engine. Exits with 1 if a move was refused, and 2 if a file is unreadable."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--json", action="store_true", help="print one report a line, in place of words")

    def handle(self, *args: Any, **options: Any) -> None:
        status = max(self._replay(path, as_json=options["json"]) for path in options["files"])
        if status:
            sys.exit(status)

    def _replay(self, path: Path, *, as_json: bool) -> int:
        try:
            with path.open("rb") as file:
                sheet, warnings = read_sheet(file.read(MAX_BYTES + 1))
        except OSError as error:
            self.stderr.write(f"{path}: cannot be opened: {error.strerror}")
            return UNREADABLE
        except UnreadableSheetError as error:
            self.stderr.write(f"{path}: {error}")
            return UNREADABLE
        replay = Replay(sheet)
        for warning in (*warnings, *replay.warnings):
            self.stderr.write(f"{path}: warning: {warning}")
        self.stdout.write(json.dumps(replay.report()) if as_json else "\n".join([str(path), *tell(replay), ""]))
        return REFUSED if any(replay.refused) else 0
