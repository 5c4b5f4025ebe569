"""Queries that run for every socket and turn. Building one costs the ORM several times what running it does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import QuerySet

_PLACEHOLDER = "2000000011"
"""Fits a column of numbers as well as one of text."""


def compiled(build: Callable[[Any], QuerySet[Any, Any]]) -> Callable[[int | str], list[Sequence[Any]]]:
    """Build a `values_list` query once, and run it for any key. Nothing else in the query may vary."""

    @cache
    def prepare() -> tuple[Any, str, Sequence[Any], Any]:
        compiler: Any = build(_PLACEHOLDER).query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        return compiler, sql, parameters, compiler.get_converters([column for column, *_ in compiler.select])

    def run(key: int | str) -> list[Sequence[Any]]:
        compiler, sql, parameters, converters = prepare()
        with connection.cursor() as cursor:
            cursor.execute(sql, [key if str(value) == _PLACEHOLDER else value for value in parameters])
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    return run
