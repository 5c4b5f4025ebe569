from __future__ import annotations

from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext


class Where(NamedTuple):
    row: int
    """As a spreadsheet numbers it."""
    page: str = ""
    """The sheet's name, in a workbook that has several."""

    def say(self, cause: str) -> str:
        sentence = (
            gettext("Sheet “%(page)s”, row %(row)d: %(cause)s") if self.page else gettext("Row %(row)d: %(cause)s")
        )
        return sentence % {"page": self.page, "row": self.row, "cause": cause}


class BadFileError(Exception):
    """Its text is a translated sentence, with the row if one is at fault."""

    def __init__(self, cause: str, where: Where | None = None) -> None:
        super().__init__(where.say(cause) if where else cause)


def bad_value(sentence: str, value: str) -> BadFileError:
    return BadFileError(sentence % {"value": Truncator(value).chars(40)})
