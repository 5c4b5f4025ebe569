"""Times the reading of a line in CPU time, and fails at 5 ms: `python -m tests.talk.measure`."""

import gc
import os
import statistics
import sys
import time
from random import Random

import django

from tests.talk.cases import cases

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
django.setup()

from games.talk.lexicon import stem  # noqa: E402
from games.texts.characters import NAMES  # noqa: E402
from games.texts.listeners import listener_for  # noqa: E402

LIMIT_MS = 5


def hostile(rng):
    """Full-length lines of unknown words, of lists and of the words that rules begin with."""
    for letters in ("abcdefghijklmnopqrstuvwxyz", "абвгдежзиклмнопрстуя"):
        for length in (3, 5, 9, 20, 400):
            yield " ".join("".join(rng.choices(letters, k=length)) for _ in range(100))
    for piece in (
        "2 ",
        "2,",
        "2 is ",
        "is ",
        "not ",
        "why ",
        "vote ",
        "i think ",
        "2 sus ",
        "you 2 ",
        "vote 2 ",
        "i thought ",
        "its weird that ",
        "?",
        "ﷺ",
    ):
        yield piece * 400
    words = [word for _, text, _ in cases() for word in text.split()]
    for _ in range(100):
        yield " ".join(rng.choices(words, k=100))


def cost(names, text):
    """The least of three tries, each with nothing remembered of the line."""
    listener, tries = listener_for(names), []
    for _ in range(3):
        stem.cache_clear()
        start = time.thread_time()
        listener.at_the_table(1, text[:400])
        tries.append((time.thread_time() - start) * 1000)
    return min(tries)


def main():
    gc.disable()
    twenty = [str(name) for name in NAMES.values()][:20]
    usual = [cost(names, text) for names, text, _ in cases()]
    worst = [cost(twenty, text) for text in hostile(Random(1))]
    for label, costs in (("labelled", usual), ("hostile", worst)):
        print(f"{len(costs)} {label} lines: median {statistics.median(costs):.2f} ms, slowest {max(costs):.2f} ms")
    return max(usual + worst) >= LIMIT_MS


if __name__ == "__main__":
    sys.exit(main())
