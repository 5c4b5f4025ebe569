"""Cuts a line into clauses, and tells those that the speaker asserts from questions, conditions and hearsay."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from .lexicon import is_russian
from .tags import Tag, Token, rule, spell


class Mood(Enum):
    ASSERTED = auto()
    ASKED = auto()
    SUPPOSED = auto()
    REPORTED = auto()


@dataclass(slots=True)
class Clause:
    tokens: list[Token]
    mood: Mood
    sentence: int

    @property
    def tags(self) -> str:
        return spell(self.tokens)


_SENTENCE = rule("[^ END QUERY]+ [END QUERY]?")
# People type without commas, so some words open a clause by themselves.
_CUT = rule(
    "[COMMA STOP BUT THEN END QUERY]"
    "| (?<! [WHO WHY WHAT UNSURE IF] ) (?<! [WHO WHY WHAT] PREP ) (?= [WHO WHY WHAT IF UNSURE] )"
    "| (?<! [WHO WHY WHAT IF UNSURE DO MAY SHOULD SAY BE] ) (?= ME NOT? THINK [^ COMMA STOP BUT END QUERY] )"
    "| AND (?= [ME WE HE YOU THEY SHOULD] | IT BE | SEAT [BE WAS MAY] )"
)
_ASKS = rule(
    "[WHO WHY WHAT] | .* WHETHER | SEAT? DO NOT? [YOU WE SEAT HE THEY OTHERS] | SEAT? [BE WAS] NOT? (?: YOU"
    " | IT [^ THINK] ) "
    "| BE ME | [BE WAS MAY] NOT? [SEAT HE] [^ BE] | MAY [YOU IT]"
)
_OPEN_A_QUESTION = {"am", "is", "are", "r", "was", "were", "isnt", "arent", "could", "can", "would", "will"}
_SOMEONE = "[SEAT YOU HE THEY OTHERS CARD EVIL]"
_REPORTS = rule(
    "(?<! ME ) (?<! NOT ) SAY"
    f"| (?! (?<= ME ) CARD | (?<= ME BE ) CARD ) {_SOMEONE} [BE WAS MAY DO NOT]*"
    " (?: THINK (?= .* SEAT ) | CHECK PREP? SEAT )"
)
_HEDGE = rule("SEAT [BE WAS MAY DO NOT]* THINK [BE NOT SHOULD]* [EVIL SUS GOOD CARD ODD]")
_OWN_VIEW = rule("ME NOT? [THINK DOUBT TRUST VOTE] | ME BE [THINK VOTED]")
_CONSEQUENCE = rule("[WORD OUT BY KILLED VOTED EVIL GOOD] (?= [VOTE KILL SHOULD] | IT BE | ME MAY )")
_AFTERTHOUGHT = rule("(?<= . ) (?<! NOT ) (?= THINK SEAT | SHOULD [VOTE KILL] )")
# "Maybe Kai?" and "we vote Kai, right?"
_ONLY_SOUNDS_ASKED = rule(
    "^ ME? THINK (?! .* [YOU OTHERS] ) | ^ SEAT THINK $ | ^ WE? SHOULD VOTE PREP? SEAT $ | RIGHT $"
    "| (?: ^ | VOTE PREP? SEAT ) FINE $"
)
_CALLED = rule(
    "^ [WORD FINE]? (?P<first> SEAT ) (?: $ | [ME WE YOU] | [BE DO] YOU )"
    "| YOU [^ SEAT]* [^ PREP VOTE VOTED KILL KILLED TRUST DOUBT THINK AND SEAT] (?P<last> SEAT ) $"
    "| (?: IT BE NOT? | [VOTE VOTED TRUST DOUBT DOUBTED] PREP? ) YOU (?P<you> SEAT ) $"
)


def clauses_of(tokens: list[Token]) -> list[Clause]:
    clauses = []
    for number, found in enumerate(_SENTENCE.finditer(spell(tokens))):
        clauses += _sentence(tokens[found.start() : found.end()], number)
    return clauses


def _pieces(tokens: list[Token]) -> list[tuple[Tag | None, list[Token]]]:
    """Each with the sign or word that parts it from the one before."""
    pieces: list[tuple[Tag | None, list[Token]]] = []
    start, parting = 0, None
    for cut in _CUT.finditer(spell(tokens)):
        if cut.start() > start:
            pieces.append((parting, tokens[start : cut.start()]))
            parting = None
        if cut[0] and parting in (None, Tag.COMMA):
            parting = tokens[cut.start()].tag
        start = cut.end()
    return [*pieces, (parting, tokens[start:])] if tokens[start:] else pieces


def _sentence(tokens: list[Token], number: int) -> list[Clause]:
    pieces = _pieces(tokens)
    clauses: list[Clause] = []
    carried = Mood.ASSERTED
    for parting, piece in pieces:
        tags = spell(piece)
        if parting in (Tag.BUT, Tag.STOP) or _OWN_VIEW.match(tags):
            carried = Mood.ASSERTED
        if carried != Mood.ASSERTED:
            clauses.append(Clause(piece, carried, number))
        elif tags[0] in (Tag.IF, Tag.UNSURE):
            # "If I die, vote 5" accuses 5. "If 3 is red, 5 is black" accuses nobody.
            about_a_seat = tags[0] == Tag.IF and Tag.SEAT in tags
            then = (_CONSEQUENCE if tags[0] == Tag.IF else _AFTERTHOUGHT).search(tags)
            end = then.end() if then and Tag.SEAT not in tags[: then.end()] else len(tags)
            clauses += [Clause(piece[:end], Mood.SUPPOSED, number), Clause(piece[end:], Mood.ASSERTED, number)]
            if end == len(tags) and (about_a_seat or (len(tags) <= 2 and is_russian(piece[0].word))):
                carried = Mood.SUPPOSED
        elif _ASKS.match(tags) and not (tags[0] in (Tag.BE, Tag.WAS, Tag.MAY) and _drops_its_subject(piece[0])):
            clauses.append(Clause(piece, Mood.ASKED, number))
        elif (report := _REPORTS.search(tags)) and not _HEDGE.match(tags, report.start()):
            end = report.start() + (tags[report.start()] == Tag.SEAT)
            clauses += [Clause(piece[:end], Mood.ASSERTED, number), Clause(piece[end:], Mood.REPORTED, number)]
            # Russian puts a comma before what was said.
            if is_russian(piece[-1].word) or tags[-1] == Tag.SAY or Tag.CHECK in tags or piece[0].tag == Tag.SAY:
                carried = Mood.REPORTED
        else:
            clauses.append(Clause(piece, Mood.ASSERTED, number))
    clauses = [clause for clause in clauses if clause.tokens]
    if tokens[-1].tag == Tag.QUERY:
        _mark_the_question(clauses)
    return clauses


def _drops_its_subject(verb: Token) -> bool:
    """As in "looks like Kai did it" or "might be Kai", which ask nothing."""
    return verb.word not in _OPEN_A_QUESTION


def _mark_the_question(clauses: list[Clause]) -> None:
    """A question mark covers the last clause that is more than a name, and all from the first question word on."""
    asked = [at for at, clause in enumerate(clauses) if clause.mood == Mood.ASKED]
    if not clauses or (not asked and _ONLY_SOUNDS_ASKED.search(clauses[-1].tags)):
        return
    full = [at for at, clause in enumerate(clauses) if clause.tags != Tag.SEAT]
    for clause in clauses[asked[0] if asked else full[-1] if full else 0 :]:
        clause.mood = Mood.ASKED


def addressed(clauses: list[Clause]) -> tuple[int, ...]:
    """The seats that the line speaks to."""
    for clause in clauses:
        if found := _CALLED.search(clause.tags):
            return clause.tokens[found.start(found.lastgroup or 0)].seats
    return ()
