from pathlib import Path
from typing import Any

from django.db.backends.sqlite3 import base

from mafia_site import data_dir


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        data_dir.prepare(Path(self.settings_dict["NAME"]).parent)
        return super().get_new_connection(conn_params)
