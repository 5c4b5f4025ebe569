"""Points and standings for any list of games: a season, a stage of a tournament, or a file. No database."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from decimal import ROUND_HALF_UP, Decimal

from games.engine.variants import sport

from .sheets import DRAW, SIDE_OF, VOID, ZERO, Row, Sheet

HUNDREDTH = Decimal("0.01")
HALF, ONE = Decimal("0.5"), Decimal(1)
USUAL_SHARE = Decimal("0.4")
"""Compensation is at its full value for a player who was killed first in this share of their games."""


@dataclass(frozen=True, slots=True)
class Scoring:
    win: Decimal = ONE
    loss: Decimal = ZERO
    draw: Decimal = ZERO
    best_move_2: Decimal = ZERO
    best_move_3: Decimal = ZERO
    removal: Decimal = ZERO
    compensation: Decimal = ZERO


SETTINGS = tuple(setting.name for setting in fields(Scoring))
SPORT = Scoring(best_move_2=Decimal("0.25"), best_move_3=HALF, removal=-HALF, compensation=Decimal("0.4"))
PRESETS = {"sport": SPORT, "wins": Scoring()}


def shown(points: Decimal) -> Decimal:
    """Only what is shown is rounded. Adding zero turns -0.00 into 0.00."""
    return points.quantize(HUNDREDTH, ROUND_HALF_UP) + ZERO


@dataclass(frozen=True, slots=True)
class Line:
    """What one game gave one player."""

    sheet: Sheet
    row: Row
    won: bool
    result: Decimal
    best_move: Decimal
    removal: Decimal
    compensation: Decimal

    @property
    def drawn(self) -> bool:
        return self.sheet.winner == DRAW and not self.won

    @property
    def total(self) -> Decimal:
        return self.result + self.row.extra + self.best_move + self.removal + self.compensation


@dataclass(slots=True)
class Standing:
    player: int
    name: str
    scoring: Scoring
    sheets: list[Sheet] = field(default_factory=list, repr=False)
    place: int | None = None
    """Shared by players who are level. None for one who has played too few games."""
    wins: int = 0
    draws: int = 0
    leading_wins: int = 0
    first_killed: int = 0
    """With any card."""
    red_first_killed: int = 0
    judged: Decimal = ZERO
    best_moves: Decimal = ZERO
    removals: Decimal = ZERO
    shares: Decimal = ZERO
    """How many times compensation is paid: a whole for a game lost, and a half for one won."""

    @property
    def games(self) -> int:
        return len(self.sheets)

    @property
    def played(self) -> list[tuple[Sheet, Row]]:
        return [(sheet, row) for sheet in self.sheets for row in sheet.rows if row.player == self.player]

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    @property
    def results(self) -> Decimal:
        return self.wins * self.scoring.win + self.draws * self.scoring.draw + self.losses * self.scoring.loss

    @property
    def extras(self) -> Decimal:
        return self.judged + self.best_moves + self.removals

    @property
    def usual_first_killed(self) -> int:
        return max(1, round(USUAL_SHARE * self.games))

    @property
    def rate(self) -> Decimal:
        """The value of one whole compensation."""
        return self._with_compensation(ZERO, ONE)

    @property
    def compensation(self) -> Decimal:
        return self._with_compensation(ZERO, self.shares)

    @property
    def total(self) -> Decimal:
        return self._with_compensation(self.results + self.extras, self.shares)

    def _with_compensation(self, points: Decimal, shares: Decimal) -> Decimal:
        """The one division comes last, so that totals which are equal as fractions are equal here."""
        usual = self.usual_first_killed
        return (points * usual + self.scoring.compensation * min(self.red_first_killed, usual) * shares) / usual

    @property
    def rank(self) -> tuple[Decimal, Decimal, int, int, int]:
        return self.total, self.extras, self.wins, self.leading_wins, self.first_killed

    def lines(self) -> list[Line]:
        """The total, game by game."""
        rate = self.rate
        return [line(sheet, row, self.scoring, rate) for sheet, row in self.played]


def line(sheet: Sheet, row: Row, scoring: Scoring, rate: Decimal = ZERO) -> Line:
    """`rate` is the player's compensation, which only a whole list of games can give."""
    won = sheet.won(row)
    result = scoring.win if won else scoring.draw if sheet.winner == DRAW else scoring.loss
    best_move, share = _for_first_killed(sheet, row, scoring) if _is_red_first_killed(row) else (ZERO, ZERO)
    return Line(sheet, row, won, result, best_move, scoring.removal if row.removed else ZERO, rate * share)


def _is_red_first_killed(row: Row) -> bool:
    return row.first_killed and SIDE_OF[row.role] == sport.RED


def _for_first_killed(sheet: Sheet, row: Row, scoring: Scoring) -> tuple[Decimal, Decimal]:
    """The points for the best move, and the share of compensation."""
    named = sheet.blacks_named(row)
    best_move = scoring.best_move_3 if named >= 3 else scoring.best_move_2 if named == 2 else ZERO
    if sheet.won(row):
        return best_move, HALF if named else ZERO
    return best_move, ZERO if sheet.winner == DRAW else ONE


def standings(
    sheets: Iterable[Sheet], scoring: Scoring, names: Mapping[int, str], least_games: int = 0
) -> list[Standing]:
    """In order. Those with fewer than `least_games` come last, and have no place."""
    by_player: dict[int, Standing] = {}
    for sheet in sheets:
        for row in sheet.rows if sheet.winner != VOID else ():
            if row.player not in by_player:
                by_player[row.player] = Standing(row.player, names[row.player], scoring)
            _tally(by_player[row.player], sheet, row)
    table = list(by_player.values())
    ranks = {standing.player: standing.rank for standing in table}
    table.sort(key=lambda standing: standing.name.casefold())
    table.sort(key=lambda standing: (standing.games >= least_games, ranks[standing.player]), reverse=True)
    places: dict[object, int] = {}
    for place, standing in enumerate(table, 1):
        if standing.games >= least_games:
            standing.place = places.setdefault(ranks[standing.player], place)
    return table


def _tally(standing: Standing, sheet: Sheet, row: Row) -> None:
    standing.sheets.append(sheet)
    if sheet.won(row):
        standing.wins += 1
        standing.leading_wins += row.role in sport.LEADING_CARDS
    elif sheet.winner == DRAW:
        standing.draws += 1
    if row.extra:
        standing.judged += row.extra
    if row.removed:
        standing.removals += standing.scoring.removal
    if row.first_killed:
        standing.first_killed += 1
        if _is_red_first_killed(row):
            best_move, share = _for_first_killed(sheet, row, standing.scoring)
            standing.red_first_killed += 1
            standing.best_moves += best_move
            standing.shares += share
