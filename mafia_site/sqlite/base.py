from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base, operations

from mafia_site import data_dir

# SQLite's LIKE knows the case of ASCII letters only, which would let "ЁЖИК" sign up beside "Ёжик".
CASELESS = ("iexact", "icontains", "istartswith", "iendswith")


class DatabaseOperations(operations.DatabaseOperations):
    def lookup_cast(self, lookup_type: str, internal_type: str | None = None) -> str:
        return "casefold(CAST(%s AS TEXT))" if lookup_type in CASELESS else "%s"


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    operators = {**base.DatabaseWrapper.operators, **dict.fromkeys(CASELESS, r"LIKE casefold(%s) ESCAPE '\'")}

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        data_dir.prepare(Path(self.settings_dict["NAME"]).parent)
        connection = super().get_new_connection(conn_params)
        connection.create_function("casefold", 1, lambda text: text and text.casefold(), deterministic=True)
        return connection
