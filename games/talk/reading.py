"""The one way in: a listener for a table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from .clauses import Clause, clauses_of
from .heard import Heard
from .lexicon import lexicon_for
from .names import Names
from .plans import plan
from .questions import questions
from .statements import Statements
from .tokens import tokens_of

MOST_IN_A_LINE = 8
_OPPOSITE = {"suspect": "trust", "trust": "suspect", "claim_black": "claim_red", "claim_red": "claim_black"}
_IMPLIED_BY = {"suspect": "claim_black", "trust": "claim_red"}


class Listener:
    def __init__(
        self, names: Sequence[Sequence[str]], cards: Mapping[str, Iterable[str]], investigators: Iterable[str]
    ) -> None:
        """`names` is what each seat from 1 is called, and `cards` what each card in play is, by its key."""
        self._names = Names(names)
        self._lexicon = lexicon_for(tuple((key, tuple(called)) for key, called in cards.items()))
        self._investigators = frozenset(investigators)

    def _clauses(self, text: str) -> list[Clause]:
        return clauses_of(tokens_of(text, self._lexicon, self._names))

    def at_the_table(self, speaker: int, text: str) -> list[Heard]:
        clauses = self._clauses(text)
        asked = questions(clauses, speaker)
        return [*_settled(Statements(clauses, speaker, self._investigators).heard), *asked][:MOST_IN_A_LINE]

    def in_a_team(self, text: str) -> list[Heard]:
        return plan(self._clauses(text), self._investigators)


def _settled(heard: list[Heard]) -> list[Heard]:
    """Each claim once. Of two that contradict each other the later stands, and a check says its opinion already."""
    kept: list[Heard] = []
    for claim in heard:
        overruled = (claim, claim._replace(verb=_OPPOSITE.get(claim.verb, claim.verb)))
        kept = [one for one in kept if one not in overruled and not one.verb == claim.verb == "claim_role"] + [claim]
    has_a_card = any(claim.verb == "claim_role" for claim in kept)
    return [
        claim
        for claim in kept
        if claim._replace(verb=_IMPLIED_BY.get(claim.verb, "")) not in kept
        and not (has_a_card and claim.verb == "remark")
    ]
