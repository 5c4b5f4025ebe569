"""A file's dates. Whether the day or the month comes first is settled once, for the whole file."""

from __future__ import annotations

import datetime
import re
from collections.abc import Iterable

from dateutil import parser
from django.utils.translation import gettext
from openpyxl.utils.datetime import WINDOWS_EPOCH

from games.clubs.checks import EARLIEST, LATEST

from .errors import bad_value
from .values import NOTHING

RUSSIAN_MONTHS = (
    "янв январь января", "фев февр февраль февраля", "мар март марта", "апр апрель апреля", "май мая",
    "июн июнь июня", "июл июль июля", "авг август августа", "сен сент сентябрь сентября", "окт октябрь октября",
    "ноя нояб ноябрь ноября", "дек декабрь декабря",
)  # fmt: skip
RUSSIAN_FILLERS = "г года пн вт ср чт пт сб вс понедельник вторник среда четверг пятница суббота воскресенье"
YEAR_LAST = re.compile(r"([0-9]{1,2})[/-]([0-9]{1,2})[/-][0-9]{2,4}")
SERIAL = re.compile(r"([0-9]{5})(?:[.,][0-9]+)?")
LONGEST = 60


class _TwoLanguages(parser.parserinfo):
    MONTHS = [(*own, *more.split()) for own, more in zip(parser.parserinfo.MONTHS, RUSSIAN_MONTHS, strict=True)]  # type: ignore[misc]
    JUMP = [*parser.parserinfo.JUMP, *RUSSIAN_FILLERS.split()]


class Dates:
    def __init__(self, written: Iterable[str], *, month_first: bool) -> None:
        """`month_first` counts only if no date of the file shows the order."""
        pairs = [(int(found[1]), int(found[2])) for text in set(written) if (found := YEAR_LAST.match(text))]
        days_first, months_first = (any(pair[at] > 12 for pair in pairs) for at in (0, 1))
        self.month_first = months_first if days_first != months_first else month_first
        self.guessed = days_first == months_first and any(one != other for one, other in pairs)
        self.incomplete = False
        """Some date lacks its year or its day, and was left out."""
        self._known: dict[str, datetime.date | None] = {}
        self._parser = parser.parser(_TwoLanguages())

    def read(self, text: str) -> datetime.date | None:
        if text not in self._known:
            try:
                self._known[text] = None if text.casefold() in NOTHING else self._parsed(text.lstrip("'"))
            except (ValueError, ArithmeticError):
                raise bad_value(gettext("“%(value)s” is not a date. Write it as 2026-03-13."), text) from None
        return self._known[text]

    def _parsed(self, text: str) -> datetime.date | None:
        if len(text) > LONGEST:
            raise ValueError(text)
        if serial := SERIAL.fullmatch(text):
            day = (WINDOWS_EPOCH + datetime.timedelta(int(serial[1]))).date()
        else:
            day_first = not re.match(r"[0-9]{4}", text) and not (self.month_first and YEAR_LAST.match(text))
            # What the text leaves out is taken from the default, so two defaults show whether it leaves out anything.
            day, other = (
                self._parser.parse(text, datetime.datetime(*default), ignoretz=True, dayfirst=day_first).date()
                for default in ((2000, 1, 1), (2004, 3, 3))
            )
            if day != other:
                self.incomplete = True
                return None
        if not EARLIEST <= day <= LATEST:
            raise ValueError(text)
        return day
