"""Adding a file's games to a club, and taking them out again. These are long, so they run as background jobs.

They write a few games at a time and then pause, because on SQLite every table waits for each transaction. The file has
been checked whole by then, and an import that is interrupted is finished by importing the file again.
"""

from __future__ import annotations

import base64
import datetime
import hashlib
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, TypeVar

import msgspec
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.utils.translation import gettext
from msgspec import Struct, structs

from games import jobs
from games.clubs import selectors
from games.clubs.checks import check_sheet
from games.clubs.files import reading
from games.clubs.files.errors import BadFileError
from games.clubs.files.reading import Results
from games.clubs.models import Club, ClubGame, GameRow, Import, Season
from games.clubs.names import key_of
from games.clubs.points import PRESETS, standings
from games.clubs.sheets import Sheet

from . import games, roster
from .locking import changing

T = TypeVar("T")
AT_A_TIME = 5
PAUSE_SECONDS = 0.02
LISTED = 10
BYTES_A_ROW = 40


class Preview(Struct):
    new: int
    known: int
    first: datetime.date | None
    last: datetime.date | None
    new_players: list[str]
    differing: list[tuple[int, str]]
    """The id and the label of each stored game that the file tells otherwise."""
    notes: list[str]
    leaders: list[tuple[str, int, int, Decimal]]
    """Name, games, wins and total, of the file by itself."""


@dataclass
class Plan:
    new: list[Sheet] = field(default_factory=list)
    differing: list[Sheet] = field(default_factory=list)
    """As they are stored."""


def origin_of(sheet: Sheet, names: dict[int, str]) -> str:
    """It outlasts a game's corrections and its players' renaming."""
    rows = [(key_of(names[row.player]), *structs.astuple(row)[1:]) for row in sheet.rows]
    return hashlib.sha256(msgspec.json.encode([key_of(sheet.label), sheet.date, sheet.winner, rows])).hexdigest()


def plan(club: Club, results: Results, season: Season | None) -> Plan:
    """A game is known if a file has brought it before, or if one of its label and day has most of its players."""
    ids = _roster_ids(club, results)
    names = {ids[player]: name for player, name in results.names.items()}
    origin_by_id = dict(club.games.values_list("pk", "origin"))
    origins = set(origin_by_id.values())
    in_file = {origin_of(sheet, results.names): sheet for sheet in results.sheets}
    seasons = dict(club.games.values_list("pk", "season_id"))
    stored = defaultdict(list)
    for sheet in selectors.sheets_of(club.games.all()):
        for label in {sheet.label, games.wanted_label(sheet.label)}:
            stored[key_of(label), sheet.date].append(sheet)
    found = Plan()
    for origin, sheet in in_file.items():
        if origin in origins:
            continue
        own = _with_players(sheet, ids)
        _check(own, names)
        alike = [other for other in stored[key_of(sheet.label), sheet.date] if _share_most_players(own, other)]
        if any((other.winner, other.rows) == (own.winner, own.rows) for other in alike):
            continue
        # A stored game that this file holds as it came is not an earlier form of another of the file's games.
        alike = [other for other in alike if origin_by_id.get(other.id) not in in_file]
        # With no day to go by, another season's "game 1" is another game.
        alike = [other for other in alike if sheet.date or seasons.get(other.id) == (season and season.pk)]
        (found.differing if alike else found.new).append(alike[0] if alike else sheet)
    return found


def _roster_ids(club: Club, results: Results) -> dict[int, int]:
    """Those who are not on the roster get numbers below zero."""
    known = roster.ids_by_key(club)
    return {player: known.get(key_of(name), -player) for player, name in results.names.items()}


def _with_players(sheet: Sheet, ids: dict[int, int]) -> Sheet:
    return structs.replace(sheet, rows=[structs.replace(row, player=ids[row.player]) for row in sheet.rows])


def _share_most_players(one: Sheet, other: Sheet) -> bool:
    return 2 * len({row.player for row in one.rows} & {row.player for row in other.rows}) > len(one.rows)


def _check(sheet: Sheet, names: dict[int, str]) -> None:
    """Two of the file's names may be one entry of the roster, after a merge."""
    try:
        check_sheet(sheet, names, whole=False)
    except ValidationError as error:
        text = gettext("Game “%(label)s”: %(cause)s") % {"label": sheet.label, "cause": error.messages[0]}
        raise ValidationError(text) from None


def _newcomers(club: Club, results: Results, sheets: list[Sheet]) -> list[str]:
    ids, playing = _roster_ids(club, results), {row.player for sheet in sheets for row in sheet.rows}
    return sorted((results.names[player] for player in playing if ids[player] < 0), key=key_of)


def preview(
    progress: jobs.Progress, club_id: int, season_id: int | None, file_name: str, data: str, month_first: bool
) -> dict[str, Any]:
    """Reads the file, and stores nothing in the club. `data` is base64."""
    club, season = _club_and_season(club_id, season_id)
    content = base64.b64decode(data)
    try:
        results = reading.read(
            content, month_first=month_first, progress=lambda rows: progress(rows, len(content) / BYTES_A_ROW)
        )
        found = plan(club, results, season)
        newcomers = _newcomers(club, results, found.new)
        roster.check_room(club, len(newcomers))
    except BadFileError as error:
        raise jobs.JobError(str(error)) from None
    except ValidationError as error:
        raise jobs.JobError(error.messages[0]) from None
    days = [sheet.date for sheet in results.sheets if sheet.date]
    table = standings(results.sheets, season.scoring if season else PRESETS["sport"], results.names)[:LISTED]
    shown = Preview(
        new=len(found.new),
        known=len(results.sheets) - len(found.new) - len(found.differing),
        first=min(days, default=None),
        last=max(days, default=None),
        new_players=newcomers,
        differing=[(sheet.id, sheet.label) for sheet in found.differing],
        notes=results.notes,
        leaders=[(one.name, one.games, one.wins, one.total) for one in table],
    )
    # As one string, which a page that shows the preview need not take apart.
    return {"preview": shown, "results": msgspec.json.encode(results).decode()}


def store(progress: jobs.Progress, club_id: int, season_id: int | None, preview_id: str, user_id: int) -> int:
    """Gives how many games it added."""
    previewed = jobs.get(preview_id)
    if previewed is None or not previewed.result:
        raise jobs.JobError(gettext("The preview is too old. Choose the file again."))
    club, season = _club_and_season(club_id, season_id)
    results = msgspec.json.decode(previewed.result["results"], type=Results)
    try:
        if not (new := plan(club, results, season).new):
            return 0
        batch = Import(club=club, file_name=previewed.arguments["file_name"], by_id=user_id, expected=len(new))
        _add_players(batch, _newcomers(club, results, new))
    except ValidationError as error:
        raise jobs.JobError(error.messages[0]) from None
    ids = _roster_ids(club, results)
    for some in _in_turns(new, progress):
        _add_games(batch, season, {origin_of(sheet, results.names): _with_players(sheet, ids) for sheet in some})
    with changing(club):
        # Any earlier attempt at this file is now finished too.
        for attempt in club.imports.filter(file_name=batch.file_name).annotate(count=Count("games")):
            club.imports.filter(pk=attempt.pk).update(expected=attempt.count)
    return batch.games.count()


def _club_and_season(club_id: int, season_id: int | None) -> tuple[Club, Season | None]:
    club = Club.objects.filter(pk=club_id, closed=None).first()
    season = Season.objects.filter(club=club, pk=season_id or 0).first()
    if club is None or (season_id and season is None):
        raise jobs.JobError(gettext("The club or the season is no longer there."))
    return club, season


def _in_turns(items: Sequence[T], progress: jobs.Progress, size: int = AT_A_TIME) -> Iterator[Sequence[T]]:
    for start in range(0, len(items), size):
        if start:
            time.sleep(PAUSE_SECONDS)
        progress(start, len(items))
        yield items[start : start + size]


def _add_players(batch: Import, names: list[str]) -> None:
    club = batch.club
    roster.check_room(club, len(names))
    for some in _in_turns(names, lambda done, total: None, 10 * AT_A_TIME):
        with changing(club):
            known = set(club.players.filter(key__in=map(key_of, some)).values_list("key", flat=True))
            batch.new_players += [player.pk for player in roster.add_missing(club, some, known)]
    with changing(club):
        batch.save()


def _add_games(batch: Import, season: Season | None, by_origin: dict[str, Sheet]) -> None:
    club = batch.club
    with changing(club):
        # The same file may be coming in twice at once.
        there = set(club.games.filter(origin__in=by_origin).values_list("origin", flat=True))
        sheets = {origin: sheet for origin, sheet in by_origin.items() if origin not in there}
        labels = {day: games.labels_on(club, day) for day in {sheet.date for sheet in sheets.values()}}
        heads = []
        for origin, sheet in sheets.items():
            label = games.free_label(sheet.label, labels[sheet.date])
            labels[sheet.date].add(key_of(label))
            own = {"label": label, "date": sheet.date, "winner": sheet.winner, "origin": origin}
            heads.append(ClubGame(club=club, season=season, batch=batch, recorded_by_id=batch.by_id, **own))
        stored = zip(ClubGame.objects.bulk_create(heads), sheets.values(), strict=True)
        GameRow.objects.bulk_create(row for game, sheet in stored for row in games.stored_rows(game, sheet.rows))


def undo(progress: jobs.Progress, club_id: int, import_id: int) -> int:
    """Deletes an import's games, and the players it added who have nothing else. Gives how many games it deleted."""
    club, _ = _club_and_season(club_id, None)
    if not (batch := club.imports.filter(pk=import_id).first()):
        return 0
    ids = list(batch.games.values_list("pk", flat=True))
    for some in _in_turns(ids, progress):
        with changing(club):
            ClubGame.objects.filter(pk__in=some).delete()
    for some in _in_turns(batch.new_players, progress):
        with changing(club):
            for player in club.players.filter(pk__in=some, user=None):
                if roster.can_remove(player):
                    player.delete()
    with changing(club):
        batch.delete()
    return len(ids)
