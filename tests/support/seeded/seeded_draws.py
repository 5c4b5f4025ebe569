"""A stand-in for `games.system.randomness.source` that gives the same draws in every run and process of a test.

They share one file. Its first line is the test's seed, and each draw appends its purpose, so the third deal of a test
is the third whichever process makes it. There is no lock, which a process that a test has frozen could hold.
"""

import os
from pathlib import Path
from random import Random


class Draws:
    def __init__(self, path):
        self.path = Path(path)

    def begin(self, seed):
        fresh = self.path.with_suffix(".new")
        fresh.write_text(f"{seed!a}\n")
        fresh.replace(self.path)

    def __call__(self, *purpose):
        line = f"{purpose!a}\n".encode()
        with self.path.open("a+b", buffering=0) as file:
            file.write(line)
            so_far = os.pread(file.fileno(), file.tell(), 0)
        return Random(b"%b %b %d" % (so_far[: so_far.index(b"\n")], line, so_far.count(line)))
