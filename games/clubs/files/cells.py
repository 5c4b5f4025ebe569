"""From a file's bytes to rows of text."""

from __future__ import annotations

import codecs
import csv
import datetime
import io
import posixpath
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from defusedxml.ElementTree import fromstring
from django.utils.translation import gettext
from openpyxl import load_workbook
from openpyxl.utils.cell import column_index_from_string

from .errors import BadFileError, Where

MB = 1024 * 1024
MOST_BYTES = 10 * MB
MOST_UNPACKED = 100 * MB
MOST_ROWS = 100_000
MOST_COLUMNS = 100
"""Those further right are not read."""
EXCEL_ROWS = 1_048_576
ACCENTED = re.compile(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]")
CYRILLIC = re.compile(rb"[\xc0-\xff]{2}")
DELIMITERS = ",;\t|"
HEADER_WITHIN = 50
END = "\ud800"
"""No decoded text holds a lone surrogate."""
MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3})([0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})["']""")
WORKBOOK_TYPE = re.compile(r"(?:spreadsheetml|ms-excel)\..*\.main\+xml$")

Cells = list[str]
Rows = Iterator[tuple[Where, Cells]]


class Page(NamedTuple):
    name: str
    rows: Rows
    """Only those that are not empty."""


def pages_of(data: bytes, likeness: Callable[[Cells], int]) -> Iterator[Page]:
    """`likeness` says how much a row looks like the header, which tells a text file's delimiter."""
    if not data.strip():
        raise BadFileError(gettext("The file has no games."))
    if len(data) > MOST_BYTES:
        raise too_large()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadFileError(
            gettext("This is an old .xls file, or has a password. Save it as .xlsx or CSV, without one.")
        )
    if data.startswith(b"PK\x03\x04"):
        return _workbook(data)
    return iter([Page("", _text_rows(data, likeness))])


def too_large() -> BadFileError:
    return BadFileError(gettext("The file is larger than %(most)d MB.") % {"most": MOST_BYTES // MB})


def _unreadable() -> BadFileError:
    return BadFileError(gettext("This is not a CSV or .xlsx file, or it is damaged."))


def _decoded(data: bytes) -> str:
    """In a fixed order: a statistical detector misreads a file of Latin keys that has a few other names."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if data[1:8:2].strip(b"\0\4") == b"":  # Latin or Cyrillic letters, of two bytes each.
        return data.decode("utf-16-le")
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    # Windows-1251 writes whole words in the upper half, and Windows-1252 only a letter here and there.
    western = len(ACCENTED.findall(data)) > len(CYRILLIC.findall(data))
    return data.decode("cp1252" if western else "cp1251")


def _text_rows(data: bytes, likeness: Callable[[Cells], int]) -> Rows:
    try:
        text = _decoded(data)
    except UnicodeDecodeError:
        raise _unreadable() from None

    def fit(delimiter: str) -> int:
        best = 0
        with suppress(BadFileError):
            for _, cells in islice(_split(text, delimiter), HEADER_WITHIN):
                best = max(best, likeness(cells))
        return best

    return _split(text, max(DELIMITERS, key=fit))


def _split(text: str, delimiter: str) -> Rows:
    # An unclosed quotation mark swallows the rest of a file, and so this last line too.
    reader = csv.reader(io.StringIO(f"{text}\n{END}", newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    with suppress(csv.Error):
        for row in reader:
            if row == [END]:
                return
            if row and row[-1].endswith(END):
                break
            number += 1
            if any(cells := [cell.strip() for cell in row[:MOST_COLUMNS]]):
                yield Where(number), cells
    raise BadFileError(gettext("A cell is too long. A quotation mark may be unclosed."), Where(number + 1))


def _workbook(data: bytes) -> Iterator[Page]:
    # A damaged workbook makes openpyxl raise errors of any kind.
    try:
        # It holds only bytes in memory, and stays open for rows that are read after the last page is given.
        archive = zipfile.ZipFile(io.BytesIO(data))
        # zipfile gives no more of a part than its stated size.
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED:
            text = gettext("Unpacked, the workbook is larger than %(most)d MB.")
            raise BadFileError(text % {"most": MOST_UNPACKED // MB})
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        parts = _sheet_parts(archive)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sheets:
            name = sheet.title if len(sheets) > 1 else ""
            yield Page(name, _sheet_rows(sheet, name, archive, parts[sheet.title]))
    except BadFileError:
        raise
    except Exception as error:
        raise _unreadable() from error


def _sheet_parts(archive: zipfile.ZipFile) -> dict[str, str]:
    """Where each sheet lies in the archive, by its name."""
    types = fromstring(archive.read("[Content_Types].xml"))
    mains = (one.get("PartName", "") for one in types if WORKBOOK_TYPE.search(one.get("ContentType", "")))
    folder, file = posixpath.split(next(mains, "") or "/xl/workbook.xml")

    def path(*steps: str) -> str:
        return posixpath.normpath(posixpath.join(folder, *steps)).lstrip("/")

    links = {one.get("Id"): one.get("Target", "") for one in fromstring(archive.read(path("_rels", f"{file}.rels")))}
    return {
        sheet.get("name", ""): path(links[link])
        for sheet in fromstring(archive.read(path(file))).iterfind("{*}sheets/{*}sheet")
        for key, link in sheet.items()
        if key.endswith("}id") and link in links
    }


def _sheet_rows(sheet: Any, name: str, archive: zipfile.ZipFile, part: str) -> Rows:
    """A merged cell counts in each of its rows."""
    try:
        # openpyxl finds merged cells only by holding the whole sheet in memory.
        merged: dict[int, list[tuple[int, int]]] = {}
        for letters, first, last in MERGED.findall(archive.read(part)):
            merged.setdefault(int(first), []).append((column_index_from_string(letters.decode()) - 1, int(last)))
        held: dict[int, tuple[str, int]] = {}
        # Some programs state a sheet's size wrongly.
        sheet.reset_dimensions()
        for number, row in enumerate(islice(sheet.iter_rows(values_only=True), EXCEL_ROWS), 1):
            if any(cells := [_text(value) for value in row[:MOST_COLUMNS]]):
                cells += [""] * (MOST_COLUMNS - len(cells))
                held |= {at: (cells[at], last) for at, last in merged.get(number, ()) if at < MOST_COLUMNS}
                for at, (value, last) in held.items():
                    cells[at] = value if number <= last else cells[at]
                yield Where(number, name), cells
    except Exception as error:
        raise _unreadable() from error


def _text(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value:%Y-%m-%d}"
    if isinstance(value, float):
        return f"{value:.12g}"
    return "" if value is None else str(value).strip()
