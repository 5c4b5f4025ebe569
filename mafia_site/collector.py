"""Garbage collection for a process that holds thousands of sockets. While a collection runs, its tables stand still.

Python collects when objects have grown in number. At a steady load they are replaced instead, so the young ones pile up
unseen, and the collection that comes at last is long. A full one walks every socket, and mostly finds nothing.
"""

import gc
import sys
import threading
import time

YOUNG_SECONDS = 0.25
GROWTH = 1.5
"""A full collection waits until the process holds this many times what the last one left."""
NEVER = 2**30


def take_over() -> None:
    """Call once everything is imported: what exists by then is never walked again."""
    gc.freeze()
    gc.set_threshold(2000, 10, NEVER)
    threading.Thread(target=_collect, name="collector", daemon=True).start()


def _collect() -> None:
    kept = sys.getallocatedblocks()
    while True:
        time.sleep(YOUNG_SECONDS)
        if sys.getallocatedblocks() > GROWTH * kept:
            gc.collect()
            kept = sys.getallocatedblocks()
        else:
            gc.collect(1)
