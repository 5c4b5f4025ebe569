"""What people write in a file's headings and cells."""

from __future__ import annotations

import re
from collections.abc import Mapping
from decimal import Decimal, InvalidOperation
from functools import cache, lru_cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from games.clubs.checks import MOST_POINTS, MOST_SEATS
from games.clubs.points import shown
from games.clubs.sheets import DRAW, VOID, ZERO
from games.engine.variants import sport
from games.texts import words

from .errors import bad_value

HEADINGS = {
    "game": "game no, game number, game id, match, игра, игры, номер игры, партия, номер партии",
    "date": "game date, day, дата, дата игры, день",
    "seat": "seat no, seat number, slot, position, место, номер места, место за столом, слот, бокс, номер игрока",
    "player": "player name, name, nickname, nick, игрок, имя, ник, никнейм, имя игрока, ник игрока, "
    "игровой ник, участник",
    "role": "card, роль, карта",
    "winner": "winners, winning side, winning team, who won, result, победитель, победители, победа, кто победил, "
    "победившая команда, победившая сторона, результат, итог, исход",
    "extra": "extras, extra points, bonus, bonus points, additional points, доп, допы, доп балл, доп баллы, доп очки, "
    "дополнительный балл, дополнительные баллы, дополнительные очки, дополнительно, дб, бонус, баллы судьи, "
    "баллы от судьи",
    "first_killed": "killed first, first kill, first shot, пу, первый убитый, первоубиенный, убит первым, "
    "первым убит, убитый первым, первый отстрел, первый отстрелянный, первая жертва, первое убийство",
    "best_move": "best moves, best guess, лх, лучший ход",
    "removed": "removal, disqualified, удалён, удаление, удаления, удалена, удалённый, "
    "дисквалификация, дисквалифицирован",
    "own_win": "личная победа",
}
"""In the order of a file that the site writes. Of two headings for one column, the earlier here is taken."""
STEMS = {
    "first_killed": r"(перв|1)\w*(уби|отстрел|застрел|труп)\w*|(уби|отстрел|застрел)\w*(перв|1)\w*",
    "best_move": r"лучш\w*ход\w*",
    "removed": r"удал[еи]\w*",
    "extra": r"доп\w*|судейск\w*",
}
"""Russian has too many ways to put these for a list."""
NEEDED = ("game", "player", "role", "winner")
YES = {"yes", "y", "1", "1.0", "1,0", "x", "х", "×", "да", "д", "+", "true", "истина", "v", "✓", "✔"}
NOTHING = {"", "-", "–", "—", "n/a"}
NO = {*NOTHING, "no", "n", "0", "0.0", "0,0", "нет", "н", "false", "ложь"}
RESULT_WORDS = {DRAW: "tie, ничья", VOID: "annulled, аннулирована"}
WINNING = re.compile(r"\b(?:the|team|wins?|won|victory|победа|победил[аи]?|выиграл[аи]?|команда)\b")
FLOAT_NOISE = Decimal("1e-6")


def plain(text: str) -> str:
    """Small letters and single spaces, with no punctuation."""
    return " ".join(re.findall(r"[^\W_]+", text.casefold().replace("ё", "е")))


def _squeezed(text: str) -> str:
    return plain(text).replace(" ", "")


_COLUMNS = {
    _squeezed(heading): (column, rank)
    for column, headings in HEADINGS.items()
    for rank, heading in enumerate([column, *headings.split(",")])
}


def _column(cell: str) -> tuple[str, int] | None:
    """With how far down its list the heading is. A remark in brackets is no part of a heading."""
    heading = _squeezed(re.split(r"[(\[]", cell[:100])[0])
    loosely = ((column, len(_COLUMNS)) for column, stems in STEMS.items() if re.fullmatch(stems, heading))
    return _COLUMNS.get(heading) or next(loosely, None)


def columns_of(cells: list[str]) -> dict[str, list[int]]:
    """For each column that the row names, where its best heading is."""
    found: dict[str, dict[int, list[int]]] = {}
    for index, cell in enumerate(cells):
        if known := cell and _column(cell):
            found.setdefault(known[0], {}).setdefault(known[1], []).append(index)
    return {column: ranks[min(ranks)] for column, ranks in found.items()}


@lru_cache(maxsize=256)
def heads_cards(cell: str) -> bool:
    return "role" in columns_of([cell])


def _spellings(names: Mapping[str, object], others: Mapping[str, str]) -> dict[str, str]:
    """Of two cards with one name in some language, the registry's first is meant."""
    found = {plain(key): key for key in names}
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            for key, name in names.items():
                found.setdefault(plain(str(name)), key)
    return {plain(word): key for key, listed in others.items() for word in listed.split(",")} | found


@cache
def _cards() -> dict[str, str]:
    return _spellings(words.ROLES, sport.CARD_WORDS)


@cache
def _winners() -> dict[str, str]:
    sides = {key: name for key, name in words.SIDES.items() if key in words.RESULTS}
    return _spellings(words.RESULTS, RESULT_WORDS) | _spellings(sides, sport.SIDE_WORDS)


@lru_cache(maxsize=256)
def card(text: str) -> str:
    if not text:
        raise bad_value(gettext("The player has no card."), text)
    if key := _cards().get(plain(text)):
        return key
    raise bad_value(gettext("“%(value)s” is not a card that the site knows."), text)


@lru_cache(maxsize=256)
def winner(text: str) -> str:
    if text.casefold() in NOTHING:
        return ""
    if key := _winners().get(plain(text)) or _winners().get(plain(WINNING.sub("", plain(text)))):
        return key
    raise bad_value(gettext("“%(value)s” is not a winner. Write the side that won, or “draw”."), text)


def mark(text: str) -> bool:
    if (word := text.casefold()) in YES or word in NO:
        return word in YES
    raise bad_value(gettext("“%(value)s” is neither yes nor no. Write “yes”, or leave the cell empty."), text)


def number(text: str) -> Decimal | None:
    written = "".join(_plain_number(text).split())
    try:
        value = Decimal(written)
    except InvalidOperation:
        return None
    return value if value.is_finite() and "_" not in written and value.adjusted() < 12 else None


def _plain_number(text: str) -> str:
    """Spreadsheets write a decimal comma, a long minus, and for accountants a loss in brackets."""
    return re.sub(r"^\((.*)\)$", r"-\1", text.lstrip("'").translate({ord(","): ".", ord("−"): "-", ord("–"): "-"}))


def points(text: str) -> Decimal:
    if text.casefold() in NOTHING:
        return ZERO
    value = number(text)
    if value is None or abs(value) > MOST_POINTS or abs(value - shown(value)) > FLOAT_NOISE:
        raise bad_value(gettext("“%(value)s” is not a number of points, to hundredths and under 100."), text)
    return shown(value)


def seat(text: str) -> int | None:
    if text.casefold() in NOTHING:
        return None
    value = number(text.lstrip("№#"))
    if value is None or value != int(value) or not 1 <= value <= MOST_SEATS:
        raise bad_value(gettext("“%(value)s” is not a seat's number."), text)
    return int(value)


def best_move(text: str) -> tuple[int, ...]:
    """A zero stands for a seat that was not named."""
    if text.casefold() in NO:
        return ()
    if re.fullmatch(r"(?:10|[1-9]){3}", text):
        return tuple(dict.fromkeys(map(int, re.findall(r"10|[1-9]", text))))
    if re.match(r"[0-9]{4}-", text):
        raise bad_value(gettext("The best move has become a date, “%(value)s”. Make its column text."), text)
    if not re.fullmatch(r"['\s,;./-]*+(?:[0-9]{1,2}(?![0-9])[\s,;./-]*+)++", text):
        raise bad_value(gettext("“%(value)s” is not a best move: three seats, with spaces between."), text)
    return tuple(dict.fromkeys(filter(None, map(int, re.findall(r"[0-9]+", text)))))
