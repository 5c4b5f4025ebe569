"""Keeping a name as text in a spreadsheet, which takes a cell that starts with a sign or a digit for something else.

A spreadsheet that splits on semicolons starts a new cell at each, even inside quotes.
"""

import re

_AFTER_SEMICOLON = r"""(?=\s*[-=+@'"])"""


def as_text(name: str) -> str:
    name = re.sub(f";{_AFTER_SEMICOLON}", ";'", name)
    return name if name[:1].isalpha() else f"'{name}"


def from_text(cell: str) -> str:
    if "'" not in cell:
        return cell
    if cell.startswith("'") and not cell[1:2].isalpha():
        cell = cell[1:]
    return re.sub(f";'{_AFTER_SEMICOLON}", ";", cell)
