"""The words of both languages, found as they are written, by their stems, or past a slip of the finger."""

from __future__ import annotations

import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from .tags import Tag

_LANGUAGES = ("english", "russian")
_DECLINED = {Tag.EVIL, Tag.SUS, Tag.GOOD, Tag.ODD, Tag.SEAT, Tag.CARD}
_WORTH_GUESSING = {*_DECLINED, Tag.VOTE, Tag.VOTED, Tag.DOUBT, Tag.TRUST, Tag.CHECK, Tag.THINK, Tag.FILLER} - {Tag.SEAT}
_SHORTEST_GUESS = 5
_CYRILLIC = re.compile("[а-я]")
_MARKS = re.compile("(?<=[a-z])[\u0300-\u036f]+|[\u0301'’‘`´ʼ\u200b-\u200f\ufeff]")


@dataclass(frozen=True, slots=True)
class Entry:
    tags: tuple[Tag, ...]
    seat: int | None = None
    card: str | None = None


def fold(text: str) -> str:
    """Without capitals, accents or apostrophes. A possessive's s stands alone."""
    text = unicodedata.normalize("NFKD", text).casefold()
    text = re.sub(r"(?<!\bit)(?<!\bhe)(?<!\bshe)(?<!\blet)(?<!\bthat)(?<!\bthere)['’`]s\b", " s", text)
    return unicodedata.normalize("NFC", _MARKS.sub("", text)).replace("ё", "е")


def is_russian(word: str) -> bool:
    return bool(_CYRILLIC.match(word))


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    # A stemmer keeps its word in itself, so threads cannot share one.
    return str(snowballstemmer.stemmer("russian").stemWord(word))


def slips_allowed(word: str) -> int:
    return 2 if len(word) >= 8 else 1


def _listed(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",")]


@cache
def _words_of(language: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"{language}.toml").read_text(encoding="utf-8"))


class Lexicon:
    def __init__(self, cards: Mapping[str, Iterable[str]]) -> None:
        """`cards` has the names of each card in play, by its key."""
        self.exact: dict[str, Entry] = {}
        self.after_amounts: set[str] = set()
        self.before_amounts: set[str] = set()
        self._rewordings: list[tuple[re.Pattern[str], str]] = []
        named: dict[str, str] = {}
        for key, names in cards.items():
            for name in names:
                named.setdefault(" ".join(re.findall(r"\w+", fold(name))), key)
        called = dict(named)
        for data in map(_words_of, _LANGUAGES):
            self._rewordings += [(re.compile(pattern), plain) for pattern, plain in data["rewordings"].items()]
            self.after_amounts.update(_listed(data["after_amounts"]))
            self.before_amounts.update(_listed(data["before_amounts"]))
            for tags, phrases in data["tags"].items():
                entry = Entry(tuple(Tag[tag] for tag in tags.split()))
                for phrase in _listed(phrases):
                    self.exact.setdefault(phrase, entry)
            for seat, phrases in enumerate(data["numbers"], 1):
                self.exact |= dict.fromkeys(_listed(phrases), Entry((Tag.SEAT,), seat=seat))
            for kind in map(_listed, data["cards"]):
                if card := next((named[name] for name in kind if name in named), None):
                    called = dict.fromkeys(kind, card) | called
        for name, key in called.items():
            known = self.exact.get(name)
            self.exact[name] = Entry(known.tags if known and known.tags[0] in _DECLINED else (Tag.CARD,), card=key)

        self.longest: dict[str, int] = {}
        """By a word: how many the longest phrase that starts with it has."""
        for first, *rest in map(str.split, self.exact):
            self.longest[first] = max(self.longest.get(first, 0), 1 + len(rest))
        words = {word: entry for word, entry in self.exact.items() if " " not in word}
        self._stems: dict[str, Entry] = {}
        for word, entry in words.items():
            if is_russian(word) and entry.tags[0] in _DECLINED:
                self._stems.setdefault(stem(word), entry)
        self._guessable: dict[str, list[str]] = {}
        for word, entry in words.items():
            if len(word) >= _SHORTEST_GUESS and entry.tags[0] in _WORTH_GUESSING:
                self._guessable.setdefault(word[0], []).append(word)

    def reworded(self, text: str) -> str:
        for pattern, plain in self._rewordings:
            text = pattern.sub(plain, text)
        return text

    def inflected(self, word: str) -> Entry | None:
        return self._stems.get(stem(word)) if is_russian(word) else None

    def misspelt(self, word: str) -> Entry | None:
        """People seldom miss the first letter, and they stretch words for stress."""
        for squeezed in (re.sub(r"(.)\1+", r"\1\1", word), re.sub(r"(.)\1+", r"\1", word)):
            if squeezed in self.exact:
                return self.exact[squeezed]
        if len(word) < _SHORTEST_GUESS - 1:
            return None
        choices = self._guessable.get(word[0], [])
        if found := process.extractOne(word, choices, scorer=OSA.distance, score_cutoff=slips_allowed(word)):
            return self.exact[found[0]]
        if is_russian(word) and len(stem(word)) > _SHORTEST_GUESS:
            found = process.extractOne(stem(word), list(self._stems), scorer=OSA.distance, score_cutoff=1)
        return self._stems[found[0]] if found else None


@lru_cache(maxsize=64)
def lexicon_for(cards: tuple[tuple[str, tuple[str, ...]], ...]) -> Lexicon:
    return Lexicon(dict(cards))
