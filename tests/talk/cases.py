"""The labelled lines of lines.txt."""

import re
from pathlib import Path

from games.talk import Heard

LINES = Path(__file__).with_name("lines.txt")
VERBS = {
    "s": "suspect",
    "t": "trust",
    "b": "claim_black",
    "r": "claim_red",
    "=": "claim_role",
    "?": "ask",
    "!": "remark",
}


def _claim(label):
    sign, option, seat = re.fullmatch(r"(.)([a-z]*)(\d*)", label).groups()
    return Heard(VERBS[sign], (int(seat),) if seat else (), option or None)


def cases(path=LINES):
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        if line.startswith("@ "):
            names = line[2:].split(", ")
        elif line and not line.startswith("# "):
            text, _, labels = line.rpartition(" |")
            yield names, text, set(map(_claim, labels.split()))
