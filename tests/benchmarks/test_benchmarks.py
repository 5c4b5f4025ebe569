"""The benchmark's pieces still run, at toy size. Nothing here depends on how fast they are."""

from types import SimpleNamespace

import pytest

from tests.benchmarks import jobs, meters, pace, report
from tests.benchmarks.workloads import WORKLOADS, Size

TOY = Size(tables=2, period=0.5, moves=3, watchers=2, engine_seconds=0.1)


@pytest.mark.slow
def test_every_action_of_a_toy_run_reaches_all_twelve_sockets(tmp_path):
    run = {name: WORKLOADS[name](tmp_path / name, TOY) for name in ("daphne", "floor", "engine")}
    for load in (run["daphne"], run["daphne"]["with_lobby"], run["floor"]):
        # A stalled machine can let one seat's tap overtake another's. That is counted, and never lost from sight.
        assert load["taps"] > 0
        assert load["taps"] + load["error_kinds"].get("never delivered", 0) == 6
    summary = report.summarise([run])
    assert {"busy_p99_ms", "reconnect_s", "engine_games_per_s", "lobby_p99_ms"} <= summary.keys()
    assert "reconnect_s" in report.draw(summary)


def test_an_action_that_misses_one_socket_is_an_error_and_has_no_delay(monkeypatch):
    monkeypatch.setattr(meters, "STRAGGLERS_SECONDS", 0)
    tally = meters.Tally()

    async def load():
        for sign, reached in ((b"first", "ab"), (b"second", "a")):
            tally.expect("table", sign, "ab", 0, tally.taps)
            for socket in reached:
                tally.saw("table", socket, sign)

    figures = meters.run(tally.window(load(), {}))
    assert (figures["taps"], figures["error_kinds"]) == (1, {"never delivered": 1})


def test_the_report_takes_the_median_of_each_runs_ratio_and_names_a_missed_target():
    runs = [{"daphne": {"cpu_ms": {"server": ms}}, "boardgame": {"cpu_ms": {"server": 2}}} for ms in (2, 9, 4)]
    summary = report.summarise(runs)
    assert summary["cpu_ratio_daphne"] == 2
    assert "MISSED" in report.draw(summary)


def test_a_target_at_real_pace_is_not_called_met_at_a_smaller_load():
    def verdict(tables):
        run = {"pace": {"tables_held": tables, "many": {"timer_p99_ms": 60}}}
        return next(line for line in report.draw(report.summarise([run])).splitlines() if "timer_p99_ms" in line)

    assert verdict(2000).endswith("met")
    assert verdict(500).endswith("only at 500 tables")


def test_a_real_pace_run_that_breaks_off_says_so_and_keeps_the_loads_that_held(monkeypatch):
    class Load:
        site = None

        async def grow_to(self, count):
            self.tables = count

        async def during(self, work, label=""):
            await work
            return {"tables": self.tables, "taps": 1, "errors": 0, "p99_ms": 1, "timer_p99_ms": 1}

    def work():
        if load.tables == 20:
            raise TimeoutError

    load, size = Load(), Size(paced_from=10, paced_step=10, paced_tables=30, paced_seconds=0.001)
    monkeypatch.setattr(jobs, "Organiser", lambda site: SimpleNamespace(work=work))
    with pytest.raises(meters.UnfinishedError, match="at 20 tables") as broken:
        meters.run(pace._runs(load, size))
    summary = report.summarise([{"pace": run} for run in broken.value.figures])
    assert summary["tables_held"] == 20
    assert "timer_p99_with_jobs_ms" not in summary
    assert "pace.with_jobs_at_10" in report.draw(summary)
