"""Every workload by name, and how large each is."""

from dataclasses import dataclass, field

from tests.benchmarks import busy, city, pace, pages, solo

WORKLOADS = {
    "daphne": busy.daphne,
    "uvicorn": busy.uvicorn,
    "boardgame": busy.boardgame,
    "floor": busy.floor,
    "late": busy.late,
    "pace": pace.measure,
    "engine": city.measure,
    "start": solo.start,
    "phone": solo.phone,
    "pages": lambda folder, size: {"slowest_ms": max((times := pages.measure()).values()), "ms": times},
}
ONCE = {"pages", "phone", "pace"}
"""Page times are medians already, a page's weight does not vary, and `pace` gives a list of all its runs."""


def _option(default, meaning, most):
    return field(default=default, metadata={"help": meaning, "most": most})


@dataclass(frozen=True)
class Size:
    """The targets are set for the defaults."""

    runs: int = _option(3, "runs to take the median of", 25)
    tables: int = _option(300, "busy tables", 1500)
    period: float = _option(2.0, "seconds between two actions of a busy table", 10)
    moves: int = _option(9, "measured actions of each busy table", 15)
    watchers: int = _option(1000, "people who watch the lobby", 5000)
    paced_from: int = _option(500, "tables at real pace to begin with", 5000)
    paced_step: int = _option(250, "tables added after each load that holds", 5000)
    paced_tables: int = _option(2000, "the most tables to try at real pace", 5000)
    paced_seconds: float = _option(120.0, "seconds measured at real pace", 600)
    engine_seconds: float = _option(2.0, "seconds of engine games", 60)
    idle_seconds: float = _option(5.0, "seconds of idling", 600)
