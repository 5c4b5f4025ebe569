"""Which seat a word names: as written, in a Russian case, in the other alphabet, cut short or mistyped."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .lexicon import fold, is_russian, slips_allowed

WORDS = re.compile(r"[^\W\d_]+|\d+")

_ENDINGS = ("", "а", "я", "у", "ю", "е", "и", "ы", "ь", "й", "ом", "ем", "ой", "ей", "ью", "ым", "ого", "ому", "ую")
_LATIN = "a,b,v,g,d,e,j,z,i,i,k,l,m,n,o,p,r,s,t,u,f,h,ts,ch,sh,sh,,i,,e,iu,ia"
_TO_LATIN = str.maketrans({chr(ord("а") + n): letters for n, letters in enumerate(_LATIN.split(","))})
_SPELLINGS = {
    "dj": "j",
    "zh": "j",
    "ph": "f",
    "th": "t",
    "kh": "h",
    "ck": "k",
    "qu": "kv",
    "x": "ks",
    "ee": "i",
    "oo": "u",
    "ch": "ch",
    "sh": "sh",
    "ce": "se",
    "ci": "si",
    "cy": "si",
    "c": "k",
    "ge": "je",
    "w": "v",
    "y": "i",
    "z": "s",
}
_SPELLING = re.compile("|".join(_SPELLINGS))


def _sound(word: str) -> str:
    """A spelling that a name has in both alphabets, nearly."""
    latin = re.sub(r"^у(?=[аеиоэ])", "в", word).translate(_TO_LATIN)
    latin = _SPELLING.sub(lambda found: _SPELLINGS[found[0]], latin)
    return re.sub(r"(.)\1+", r"\1", re.sub(r"(?<=[aeiou])h\b|(?<=o)h(?=n)", "", latin))


def _outline(sound: str) -> str:
    """English vowels are not written as they are said, so only where they stand is kept."""
    outline = re.sub("[aeiou]+", "a", sound).rstrip("a")
    return outline if len(outline) >= 3 else sound


def _bases(name: str) -> set[str]:
    """What a Russian name's endings are put on. Some lose a vowel: Мотылёк, Мотылька."""
    base = re.sub(r"(?:[ыо]й|ая|[аяьй])$", "", name)
    return {name, base, re.sub(r"[ео](?=[кцл]$)", "", base), re.sub(r"е(?=[кцв]$)", "ь", base)}


def _without_endings(word: str) -> list[str]:
    return [word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending) and len(word) > len(ending) + 1]


def _only(seats: Iterable[int]) -> int | None:
    """A word that fits two players names neither."""
    found = set(seats)
    return found.pop() if len(found) == 1 else None


class Names:
    def __init__(self, names: Sequence[Sequence[str]]) -> None:
        """For each seat from 1, what it is called."""
        self.count = len(names)
        self.longest = 1
        self._whole: dict[str, set[int]] = {}
        self._parts: dict[str, set[int]] = {}
        self._bases: dict[str, set[int]] = {}
        self._outlines: dict[tuple[bool, str], set[int]] = {}
        for seat, called in enumerate(names, 1):
            for words in (WORDS.findall(fold(name)) for name in called):
                # A number is a seat's, whatever anyone is called.
                if not all(word.isdecimal() for word in words):
                    self._add(seat, words)

    def _add(self, seat: int, words: list[str]) -> None:
        self._whole.setdefault(" ".join(words), set()).add(seat)
        self.longest = max(self.longest, len(words))
        for word in words:
            if word.isdecimal() or (len(word) < 3 and len(words) > 1):
                continue
            self._parts.setdefault(word, set()).add(seat)
            self._outlines.setdefault((is_russian(word), _outline(_sound(word))), set()).add(seat)
            for base in _bases(word) if is_russian(word) else ():
                self._bases.setdefault(base, set()).add(seat)

    def whole(self, phrase: str) -> int | None:
        return _only(self._whole.get(phrase, ()))

    def declined(self, word: str) -> int | None:
        if word in self._parts:
            return _only(self._parts[word])
        if not is_russian(word):
            return _only(self._parts.get(word.removesuffix("s"), ()))
        return _only(seat for base in _without_endings(word) for seat in self._bases.get(base, ()))

    def guessed(self, word: str) -> int | None:
        if word in self._parts:
            return None
        return self._mistyped(word) or self._cut_short(word) or self._in_other_letters(word)

    def _mistyped(self, word: str) -> int | None:
        word = re.sub(r"(.)\1{2,}", r"\1", word)
        slips = slips_allowed(word) if len(word) >= 4 else 0
        near = process.extract(word, list(self._parts), scorer=OSA.distance, score_cutoff=slips, limit=None)
        near = [found for found in near if found[0][0] == word[0] or len(word) >= 5]
        return _only(seat for name, distance, _ in near if distance == near[0][1] for seat in self._parts[name])

    def _cut_short(self, word: str) -> int | None:
        fitting = (seats for name, seats in self._parts.items() if len(word) >= 3 and name.startswith(word))
        return _only(seat for seats in fitting for seat in seats)

    def _in_other_letters(self, word: str) -> int | None:
        russian = is_russian(word)
        forms = [word, *_without_endings(word), re.sub("[яюе]$", "й", word)] if russian else [word]
        outlines = {_outline(_sound(form)) for form in set(forms)}
        return _only(seat for outline in outlines for seat in self._outlines.get((not russian, outline), ()))
