"""From text to tagged tokens, with no fillers, and with each list of seats as one token."""

from __future__ import annotations

import re

from .lexicon import Entry, Lexicon, fold, is_russian
from .names import Names
from .tags import Tag, Token, rule, spell

MOST_CHARACTERS = 400
MOST_WORDS = 100
MOST_GUESSES = 20
"""Stemming and fuzzy matching are the slow part, so a line gets this many unknown words looked into."""

_ESCAPES = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_NOT_SEATS = re.compile(r"https?://\S+|\d+ ?%|\d+[:.]\d\d\b|\d+ ?/ ?10\b|\+\d+|<3|:3|\b\d+(?:v| against )\d+\b")
_ORDINAL = re.compile(r"(?<=\d)-?(?:st|nd|rd|th|[ыо]?й|о?го|о?му|а?я|у?ю|[ыо]?м|к[аеиу]|кой)\b|\b[ps](?=\d)")
_PIECES = re.compile(r"[^\W\d_]+|\d+|[.!?;\n]*\?[.!?]*|\.{2,}|[.!;\n]+|[,:()&/=+]|->|[>→]|(?<!\w)[-–—]|[–—]")
_SIGNS = {"&": Tag.AND, "/": Tag.AND, "+": Tag.AND, "=": Tag.BE, "->": Tag.THEN, ">": Tag.THEN, "→": Tag.THEN}
_PLURAL = re.compile(r"are|r|were|arent|seem|look|.*(?:ые|ие|ы|ут|ят|ии)")

_PLACE_OF_A_NAME = {Tag.VOTE, Tag.KILL, Tag.DOUBT, Tag.TRUST, Tag.VOTED, Tag.CHECK}
_EMPHASIS = rule(
    "(?<! [^ COMMA STOP BUT END] ) (?: (?P<before> SURE ) SEAT | SEAT (?P<after> SURE ) ) (?! [^ COMMA STOP END] )"
)
_A_SUSPECT = rule("BE [NOT SURE ME WE WORD]{0,3} [DOUBT DOUBTED] (?! PREP? [SEAT YOU HE THEY ME IT] )")
_COMMA_AFTER_THINK = rule("THINK COMMA")
_LIST = rule("SEAT (?: (?: COMMA? AND | COMMA )? SEAT )+")
_OBJECT = rule(
    "[VOTE KILL DOUBT TRUST VOTED DOUBTED TRUSTED CHECK EVIL GOOD] PREP? $ | IT BE NOT? $ | [AGREE WORD] PREP $"
)
_SUBJECT = rule("[BE WAS MAY NOT THINK]* [EVIL GOOD SUS ODD FINE CARD DISLIKE] | [BE WAS] | ME? NOT [TRUST DOUBT]")


def tokens_of(text: str, lexicon: Lexicon, names: Names) -> list[Token]:
    text = lexicon.reworded(fold(_as_shown(text[:MOST_CHARACTERS]))[:MOST_CHARACTERS])
    text = _ORDINAL.sub("", _NOT_SEATS.sub(" ", text))
    tokens = _Tagger(_PIECES.findall(text)[:MOST_WORDS], lexicon, names).run()
    tokens = [token for token in tokens if token.tag != Tag.FILLER]
    tags = spell(tokens)
    for found in _EMPHASIS.finditer(tags):
        tokens[found.start(found.lastgroup or 0)].tag = Tag.THINK
    for found in _A_SUSPECT.finditer(tags):
        if tokens[found.end() - 1].word in ("suspect", "suspects", "suspected"):
            tokens[found.end() - 1].tag = Tag.SUS
    for found in _COMMA_AFTER_THINK.finditer(tags):
        if is_russian(tokens[found.start()].word):
            tokens[found.end() - 1].tag = Tag.FILLER
    return _with_lists_joined([token for token in tokens if token.tag not in (Tag.FILLER, Tag.SURE)])


def _as_shown(text: str) -> str:
    """A line from a terminal can hold colours, arrow keys and backspaces."""
    shown, *rest = _ESCAPES.sub("", text).split("\b")
    for piece in rest:
        shown = shown[:-1] + piece
    return shown


class _Tagger:
    def __init__(self, words: list[str], lexicon: Lexicon, names: Names) -> None:
        self.words, self.lexicon, self.names = words, lexicon, names
        self.tokens: list[Token] = []
        self.guesses = 0

    def run(self) -> list[Token]:
        at = 0
        while at < len(self.words):
            length, entry, inflected = self._next(at)
            word = " ".join(self.words[at : at + length])
            seats = (entry.seat,) if entry.seat else ()
            self.tokens += [Token(tag, word, seats, entry.card, inflected) for tag in entry.tags]
            at += length
        return self.tokens

    def _next(self, at: int) -> tuple[int, Entry, bool]:
        word = self.words[at]
        if not word[0].isalnum():
            return 1, Entry((_sign(word),)), False
        for length in range(
            min(max(self.lexicon.longest.get(word, 1), self.names.longest), len(self.words) - at), 0, -1
        ):
            phrase = " ".join(self.words[at : at + length])
            entry, seat = self.lexicon.exact.get(phrase), self.names.whole(phrase)
            if seat and (not entry or entry.tags == (Tag.WORD,) or self._stands_as_a_name(at, length, entry)):
                return length, Entry((Tag.SEAT,), seat), False
            if entry:
                return length, self._unless_an_amount(entry, at, length), False
        if word.isdecimal():
            return 1, self._unless_an_amount(Entry((Tag.SEAT,), int(word)), at, 1), False
        return 1, *self._unknown(at)

    def _stands_as_a_name(self, at: int, length: int, entry: Entry) -> bool:
        """For a player who is called Will or Red."""
        if entry.tags[0] in (Tag.ME, Tag.YOU, Tag.NOT, Tag.PREP, Tag.SEAT, Tag.IT):
            return False
        following = self.lexicon.exact.get("".join(self.words[at + length : at + length + 1]))
        before = next((token.tag for token in reversed(self.tokens) if token.tag != Tag.PREP), None)
        return before in _PLACE_OF_A_NAME or (following is not None and following.tags[0] == Tag.BE)

    def _unknown(self, at: int) -> tuple[Entry, bool]:
        word = self.words[at]
        if seat := self.names.declined(word):
            return Entry((Tag.SEAT,), seat), False
        self.guesses += 1
        if self.guesses > MOST_GUESSES or len(word) > 24:
            return Entry((Tag.WORD,)), False
        if entry := self.lexicon.inflected(word):
            return self._unless_an_amount(entry, at, 1), True
        if seat := self.names.guessed(word):
            return Entry((Tag.SEAT,), seat), False
        return self.lexicon.misspelt(word) or Entry((Tag.WORD,)), False

    def _unless_an_amount(self, entry: Entry, at: int, length: int) -> Entry:
        if entry.tags != (Tag.SEAT,):
            return entry
        before, after = self.words[max(0, at - 2) : at], self.words[at + length : at + length + 2]
        counts = {" ".join(after), *after[:1]} & self.lexicon.after_amounts
        counted = {" ".join(before), *before[-1:]} & self.lexicon.before_amounts
        # "5 of course", and "the mafia are 3 and 5".
        listed = (after[:1] in (["and"], ["и"], [","]) and after[-1].isdecimal()) or after == ["of", "course"]
        # "Vote 4 Kai".
        shorthand = self.words[at] in ("2", "4") and after and self.names.whole(after[0]) not in (None, entry.seat)
        if shorthand:
            return Entry((Tag.PREP,))
        if ((counts or counted) and not listed) or not 0 < (entry.seat or 0) <= self.names.count:
            # "Night 1", "2 mafia" and "the first night" say nothing of a seat, and need not part what is round them.
            return Entry((Tag.WORD,))
        return entry


def _sign(sign: str) -> Tag:
    if "?" in sign:
        return Tag.QUERY
    if sign[0] in ".!;\n" and not sign.startswith(".."):
        return Tag.END
    return _SIGNS.get(sign, Tag.COMMA)


def _with_lists_joined(tokens: list[Token]) -> list[Token]:
    tags = spell(tokens)
    for found in reversed(list(_LIST.finditer(tags))):
        start, end = found.span()
        if _SUBJECT.match(tags, end) and _ends_with_a_new_subject(tokens, tags, start, end):
            end = tags.rindex(Tag.SEAT, start, end - 1) + 1
        seats = tuple(dict.fromkeys(seat for token in tokens[start:end] for seat in token.seats))
        tokens[start:end] = [Token(Tag.SEAT, tokens[start].word, seats)]
    return tokens


def _ends_with_a_new_subject(tokens: list[Token], tags: str, start: int, end: int) -> bool:
    """As in "I trust 3 and 5 is black", or "Kai, Noah is lying"."""
    if _PLURAL.fullmatch(tokens[end].word):
        return tags[end - 2] == Tag.COMMA and bool(_OBJECT.search(tags, 0, start))
    a_list = Tag.AND in tags[start:end] or tags.endswith(Tag.SEAT * 3, start, end)
    return bool(_OBJECT.search(tags, 0, start)) or (not a_list and tokens[start].seats != tokens[end - 1].seats)
