"""Queries that run at every turn of every game. Building one costs the ORM several times what running it does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from django.db import connection
from django.db.models import QuerySet

_PLACEHOLDER = 2_000_000_011


def compiled(build: Callable[[int], QuerySet[Any, Any]]) -> Callable[[int], list[Sequence[Any]]]:
    """Build a `values_list` query once, and run it for any number. Nothing else in the query may vary."""

    @cache
    def prepare() -> tuple[Any, str, Sequence[Any], Any]:
        compiler: Any = build(_PLACEHOLDER).query.get_compiler(connection.alias)
        sql, parameters = compiler.as_sql()
        return compiler, sql, parameters, compiler.get_converters([column for column, *_ in compiler.select])

    def run(number: int) -> list[Sequence[Any]]:
        compiler, sql, parameters, converters = prepare()
        with connection.cursor() as cursor:
            cursor.execute(sql, [number if value == _PLACEHOLDER else value for value in parameters])
            return list(compiler.apply_converters(cursor.fetchall(), converters))

    return run
