"""Recording a club's game, and correcting it. Callers check rights. Bad input raises ValidationError."""

from __future__ import annotations

import datetime
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import count

from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from msgspec import structs

from accounts.models import User
from accounts.text import clean_text
from games.clubs import selectors
from games.clubs.checks import check_sheet
from games.clubs.models import Club, ClubGame, Correction, GameRow, Season
from games.clubs.models.games import NOTE_LENGTH
from games.clubs.names import LABEL_LENGTH, key_of
from games.clubs.points import shown
from games.clubs.sheets import Row, Sheet, seats_text
from games.models import Game

from .locking import changing

Change = dict[str, object]


def record(
    club: Club,
    sheet: Sheet,
    *,
    by: User | None,
    season: Season | None = None,
    game: Game | None = None,
    hidden: bool = False,
    origin: str = "",
) -> ClubGame:
    """A site's `game`, or an `origin`, is recorded once: a second call returns what the first stored.

    A sheet with no label gets the day's next number.
    """
    _check_season(club, season)
    with changing(club):
        if (game or origin) and (known := club.games.filter(**{"game": game} if game else {"origin": origin}).first()):
            return known
        check_sheet(sheet, selectors.names_of(club))
        stored = ClubGame.objects.create(
            club=club,
            season=season,
            label=free_label(sheet.label, labels_on(club, sheet.date)),
            date=sheet.date,
            winner=sheet.winner,
            game=game,
            hidden=hidden,
            origin=origin,
            recorded_by=by,
        )
        GameRow.objects.bulk_create(stored_rows(stored, sheet.rows))
        return stored


def correct(
    game: ClubGame, sheet: Sheet, *, by: User | None, season: Season | None, reason: str = "", seen: int | None = None
) -> Correction | None:
    """Make the game read as `sheet`, and log what changed, if anything did.

    `seen` is how many corrections the game had when the judge began, so that two judges do not undo each other's.
    """
    club = game.club
    _check_season(club, season)
    reason = clean_text(reason, NOTE_LENGTH)
    with changing(club):
        game.refresh_from_db()
        names = selectors.names_of(club)
        check_sheet(sheet, names, whole=not game.from_file)
        label = free_label(sheet.label or game.label, labels_on(club, sheet.date, but=game.pk))
        before, after = selectors.sheet_of(game), structs.replace(sheet, label=label)
        changes = list(_changes(before, after, names))
        if season != game.season:
            changes.append(_change(None, "season", str(game.season or ""), str(season or "")))
        if not changes:
            return None
        if seen is not None and seen != game.corrections.count():
            raise ValidationError(gettext("Someone has corrected this game since you opened it. Open it again."))
        game.label, game.date, game.winner, game.season = label, sheet.date, sheet.winner, season
        game.save(update_fields=["label", "date", "winner", "season"])
        game.rows.all().delete()
        GameRow.objects.bulk_create(stored_rows(game, sheet.rows))
        return Correction.objects.create(game=game, by=by, reason=reason, changes=changes)


def stored_rows(game: ClubGame, rows: Iterable[Row]) -> list[GameRow]:
    return [
        GameRow(
            game=game,
            player_id=row.player,
            seat=row.seat,
            role=row.role,
            extra=row.extra,
            first_killed=row.first_killed,
            removed=row.removed,
            best_move=seats_text(row.best_move),
            own_win=row.own_win,
        )
        for row in rows
    ]


def free_label(wanted: str, taken: Collection[str]) -> str:
    """A label and a date tell a game from the club's others, in its file too. `taken` holds the day's, as keys."""
    label = clean_text(wanted, LABEL_LENGTH)
    if label and key_of(label) not in taken:
        return label
    others = (f"{label[: LABEL_LENGTH - 8]} ({n})" for n in count(2)) if label else map(str, count(len(taken) + 1))
    return next(other for other in others if key_of(other) not in taken)


def wanted_label(label: str) -> str:
    """Without the number that `free_label` may have added."""
    return re.sub(r" \([0-9]+\)$", "", label)


def labels_on(club: Club, date: datetime.date | None, but: int = 0) -> set[str]:
    return set(map(key_of, club.games.filter(date=date).exclude(pk=but).values_list("label", flat=True)))


def _check_season(club: Club, season: Season | None) -> None:
    if season and season.club_id != club.pk:
        raise ValidationError(gettext("This season is another club's."))


def _change(seat: int | None, field: str, old: object, new: object) -> Change:
    return {"seat": seat, "field": field, "old": old, "new": new}


def _changes(before: Sheet, after: Sheet, names: Mapping[int, str]) -> Iterator[Change]:
    for field in ("label", "date", "winner"):
        old, new = (str(getattr(sheet, field) or "") for sheet in (before, after))
        if old != new:
            yield _change(None, field, old, new)
    was, now = ({row.seat: _logged(row, names) for row in sheet.rows} for sheet in (before, after))
    for seat in sorted({*was, *now}):
        if seat in was and seat in now:
            yield from (
                _change(seat, key, was[seat][key], new) for key, new in now[seat].items() if new != was[seat][key]
            )
        else:
            yield _change(seat, "player", was.get(seat, {}).get("player", ""), now.get(seat, {}).get("player", ""))


def _logged(row: Row, names: Mapping[int, str]) -> dict[str, object]:
    return {
        "player": names[row.player],
        "role": row.role,
        "extra": str(shown(row.extra)),
        "first_killed": row.first_killed,
        "removed": row.removed,
        "best_move": seats_text(row.best_move),
        "own_win": row.own_win,
    }
