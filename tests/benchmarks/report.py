"""The targets, worked out from each run's figures, and the tables that show them."""

import operator
import statistics
from contextlib import suppress
from functools import reduce

AT_MOST, AT_LEAST = "<=", ">="
PACED_TABLES = 2000

# key, meaning, target, the figure, and the figure that it is divided by
ROWS = [
    ("cpu_ratio_daphne", "Busy: CPU an action against boardgame.io, daphne", (AT_MOST, 1.25),
     "daphne.cpu_ms.server", "boardgame.cpu_ms.server"),
    ("cpu_ratio_uvicorn", "Busy: the same on uvicorn", (AT_MOST, 0.85),
     "uvicorn.cpu_ms.server", "boardgame.cpu_ms.server"),
    ("busy_p99_ms", "Busy: tap to the last socket, p99", (AT_MOST, 50), "daphne.p99_ms"),
    ("tables_held", "Real pace: tables held in every run", (AT_LEAST, PACED_TABLES), "pace.tables_held"),
    ("timer_p99_ms", "Real pace: deadline to the last socket, p99", (AT_MOST, 100), "pace.many.timer_p99_ms"),
    ("timer_p99_with_jobs_ms", "Real pace: the same while jobs run", (AT_MOST, 150), "pace.with_jobs.timer_p99_ms"),
    ("kb_per_socket", "Real pace: memory a socket", (AT_MOST, 40), "pace.many.kb_per_socket"),
    ("growth_ratio", "Real pace: CPU an action, the most tables against few", (AT_MOST, 1.2),
     "pace.many.cpu_ms.server", "pace.few.cpu_ms.server"),
    ("reconnect_s", "All the busy sockets reconnect at once", (AT_MOST, 20), "daphne.reconnect_s"),
    ("engine_games_per_s", "Engine: whole City games a second", (AT_LEAST, 150), "engine.games_per_s"),
    ("page_kb", "A phone opens a table", (AT_MOST, 250), "phone.page_kb"),
    ("late_ratio", "CPU an action, late in a long game against day 1", None,
     "late.late.cpu_ms.server", "late.early.cpu_ms.server"),
    ("lobby_p99_ms", "Busy with the lobby watched: tap to the last socket, p99", (AT_MOST, 100),
     "daphne.with_lobby.p99_ms"),
    ("first_start_s", "serve is up, on an empty data folder", (AT_MOST, 3), "start.first_start_s"),
    ("start_s", "serve is up, from then on", (AT_MOST, 3), "start.start_s"),
    ("idle_percent", "serve when idle, % of a core", (AT_MOST, 3), "start.idle_percent"),
    ("slowest_page_ms", "The slowest list page, with 50,000 games stored", (AT_MOST, 100), "pages.slowest_ms"),
]  # fmt: skip
LOADS = [
    "daphne",
    "daphne.with_lobby",
    "uvicorn",
    "boardgame",
    "floor",
    "late.early",
    "late.late",
    "pace.few",
    "pace.many",
    "pace.with_jobs",
    "pace.too_many",
]


def find(figures, path):
    with suppress(KeyError):
        return reduce(operator.getitem, path.split("."), figures)
    return None


def median(values):
    """Of numbers, or key by key of dictionaries."""
    values = [value for value in values if value is not None]
    if values and isinstance(values[0], dict):
        keys = dict.fromkeys(key for value in values for key in value)
        return {key: median(value.get(key) for value in values) for key in keys}
    return round(statistics.median(values), 3) if values else None


def headline(run):
    figures = {}
    for key, _, _, *paths in ROWS:
        found = [find(run, path) for path in paths]
        if None not in found and all(found[1:]):
            figures[key] = reduce(operator.truediv, found)
    return figures


def summarise(runs):
    return median(map(headline, runs)) | {"workloads": median(runs), "runs": runs}


def _cell(value):
    return "" if value is None else f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.3g}"


def _table(rows):
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def draw(summary):
    targets = [("Measure", "Key", "Median", "Target", "")]
    for key, meaning, target, path, *_ in ROWS:
        if key in summary:
            sign, limit = target or ("", None)
            met = target and (summary[key] <= limit if sign == AT_MOST else summary[key] >= limit)
            verdict = "" if not target else "met" if met else "MISSED"
            if met and path.startswith("pace.") and summary["tables_held"] < PACED_TABLES:
                verdict = f"only at {_cell(summary['tables_held'])} tables"
            targets.append((meaning, key, _cell(summary[key]), f"{sign} {_cell(limit)}", verdict))
    columns = {
        "Tables": "tables", "Taps": "taps", "Timers": "timers", "p50 ms": "p50_ms", "p99 ms": "p99_ms",
        "KB an action": "kb_per_action", "CPU ms an action": "cpu_ms.server", "Server %": "core_percent.server",
        "PostgreSQL %": "core_percent.postgresql", "Redis %": "core_percent.redis", "Client %": "core_percent.client",
    }  # fmt: skip
    loads = [("Load", *columns, "Errors, all runs")]
    smaller = [f"pace.{key}" for key in summary["workloads"].get("pace", ()) if key.startswith("with_jobs_at_")]
    for name in LOADS + smaller:
        if figures := find(summary["workloads"], name):
            errors = sum(find(run, f"{name}.errors") or 0 for run in summary["runs"])
            loads.append((name, *(_cell(find(figures, path)) for path in columns.values()), str(errors)))
    return "\n\n".join(_table(rows) for rows in (targets, loads) if len(rows) > 1)
