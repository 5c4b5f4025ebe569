"""`make bench`: run the workloads on loopback, print their medians and write build/bench.json."""

import argparse
import json
import platform
import resource
import sys
import tempfile
import time
import traceback
from dataclasses import asdict, fields
from pathlib import Path

import psutil
import pytest

from tests.benchmarks import report
from tests.benchmarks.meters import UnfinishedError
from tests.benchmarks.workloads import ONCE, WORKLOADS, Size
from tests.support.processes import ROOT


def parse():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("workloads", nargs="*", help=f"any of {', '.join(WORKLOADS)} (default: all)")
    parser.add_argument("--output", type=Path, default=ROOT / "build/bench.json")
    for option in fields(Size):
        meaning = f"{option.metadata['help']} (default: {option.default:g})"
        parser.add_argument(
            f"--{option.name.replace('_', '-')}", type=option.type, default=option.default, help=meaning
        )
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(WORKLOADS):
        parser.error(f"there is no workload {unknown.pop()}: choose from {', '.join(WORKLOADS)}")
    for name, most in ((option.name, option.metadata["most"]) for option in fields(Size)):
        if not 0 < getattr(options, name) <= most:
            parser.error(f"--{name.replace('_', '-')} must be above 0 and at most {most}")
    return options, Size(**{option.name: getattr(options, option.name) for option in fields(Size)})


def allow_sockets(size):
    """The servers inherit this limit."""
    wanted = 12 * max(size.tables, size.paced_tables // 2 + 50) + size.watchers + 500
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    try:
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    except ValueError:
        sys.exit(f"This needs {wanted} open files and may have {hard}. Raise `ulimit -Hn`, or ask for fewer tables.")


def machine():
    facts = Path("/proc/cpuinfo").read_text() if Path("/proc/cpuinfo").exists() else ""
    names = [line.partition(": ")[2] for line in facts.splitlines() if line.startswith("model name")]
    return {
        "processor": names[0] if names else platform.processor(),
        "cores": psutil.cpu_count(),
        "memory_gb": round(psutil.virtual_memory().total / 2**30),
        "python": platform.python_version(),
    }


def main():
    options, size = parse()
    allow_sockets(size)
    options.output.parent.mkdir(parents=True, exist_ok=True)
    runs, failed, began = [{} for _ in range(size.runs)], [], time.monotonic()
    for number in range(1, size.runs + 1):
        for name in options.workloads or WORKLOADS:
            if name in ONCE and number > 1:
                continue
            print(f"[{time.monotonic() - began:4.0f} s] Run {number} of {size.runs}: {name}", flush=True)
            # Not in /tmp, which may be memory, where a commit would cost nothing.
            with tempfile.TemporaryDirectory(dir=options.output.parent.resolve(), prefix="bench-") as folder:
                try:
                    figures = WORKLOADS[name](Path(folder), size)
                except (Exception, pytest.skip.Exception, pytest.fail.Exception) as error:
                    traceback.print_exc()
                    failed.append(name)
                    figures = error.figures if isinstance(error, UnfinishedError) else []
            for place, one in enumerate(figures if isinstance(figures, list) else [figures], number - 1):
                runs[place][name] = one
            summary = report.summarise(runs) | {"size": asdict(size), "machine": machine(), "failed": failed}
            options.output.write_text(json.dumps(summary, indent=2) + "\n")
    print(f"\n{report.draw(summary)}\n\nTook {time.monotonic() - began:.0f} s. The figures are in {options.output}.")
    if failed:
        sys.exit(f"These did not run to their end: {', '.join(dict.fromkeys(failed))}.")


if __name__ == "__main__":
    main()
