"""Where the site's chance comes from: each game's seed, the bots' whims and their names.

It is always the operating system's generator. No setting or variable changes that, since a deal that can be repeated
can be foretold. The tests replace `source` from code that is not installed with the site.
"""

from __future__ import annotations

from random import Random, SystemRandom

_system = SystemRandom()


def source(*purpose: object) -> Random:
    """`purpose` tells one use from another, by things that would be the same if the same games were played again."""
    return _system
