"""What the asserted clauses of a line say: the speaker's card, their checks, and whom they suspect or trust."""

from __future__ import annotations

import re
from collections.abc import Callable

from games.engine import ROLES, SIDES, side_of

from .clauses import Clause, Mood, addressed
from .heard import Heard
from .lexicon import is_russian
from .tags import Tag, Token, rule

_LINK = "[BE WAS MAY SHOULD NOT THINK AS]"
_QUALITY = "[EVIL SUS GOOD CARD ODD FINE DISLIKE]"
_ACT = "[VOTE KILL DOUBT TRUST VOTED KILLED DOUBTED TRUSTED]"
_AUXILIARY = "[BE WAS MAY SHOULD DO NOT THINK PREP]"

_OWN_CARD = rule(
    "(?<! [PREP VOTE TRUST KILL] ) ME [BE WAS NOT]* (?: YOU | WORD (?<= BE WORD ) )?"
    " (?P<card> [CARD EVIL GOOD SUS]+ ) (?! BE WORD )"
    "| ^ AS (?P<as> [CARD GOOD] ) (?= ME | $ ) | ^ (?P<here> [CARD GOOD] ) (?: HERE | [IT BE]* ME $ )"
)
_DESCRIBED = rule(
    f"(?P<seat> SEAT ) (?: ME (?= DISLIKE | THINK ) )? (?: (?: IT? {_LINK}* | {_LINK}* BE {_LINK}* (?: WORD"
    f" | PREP ) {_LINK}* )"
    f" (?P<is> {_QUALITY} ) "
    " | (?: [BE WAS MAY NOT THINK WORD PREP IT AND ROLE VOTE VOTED HERE]{1,6} | BE [ME WE] WORD? ) (?P<loosely> SUS ) )"
)
_ANOTHERS_DOUBT = rule("[SEAT YOU HE THEY OTHERS] [BE WAS NOT]+ SUS PREP [SEAT ME]")
_NAMED = rule(
    f"(?<! [BY PREP] ) (?P<is> [EVIL SUS GOOD DISLIKE] | CARD (?= [BE IT] ) ) (?: {_LINK} | IT | HERE"
    " | ME )* PREP? (?P<seat> SEAT ) (?! BE WORD )"
)
_ACTED_ON = rule(f"(?P<verbs> {_ACT} (?: PREP? {_ACT} )* ) [PREP OUT]* (?P<seat> SEAT )")
_OBJECT_FIRST = rule(
    "(?: ^ | (?<= [VOTE KILL DOUBT TRUST] ) ) [THINK AND PREP VOTED SHOULD ME]* (?P<seat> SEAT )"
    " (?P<me> ME )? [SHOULD MAY NOT]* (?P<verbs> [VOTE KILL DOUBT TRUST] )"
    f" (?= $ | AND | BY | SEAT NOT? {_ACT} )"
)
_SENT_OUT = rule(
    "(?P<seat> SEAT ) (?: SHOULD NOT? (?: [BE KILL]? [VOTED KILLED] | OUT ) (?! PREP? SEAT | WORD ) | OUT $"
    " | BE ME [VOTE DOUBT THINK] $ )"
)
_SPARED = rule("OUT (?P<seat> SEAT ) ALONE")
_POINTED_AT = rule(
    f"(?: IT {_LINK}* | ^ [MAY SHOULD] {_LINK}* BE | THINK [BE PREP]? (?= SEAT (?: $ | THINK | ME | BE $ ) ) )"
    f" (?P<seat> SEAT ) (?! [BE WAS] . | HERE | {_ACT} )"
    "| (?P<lone> SEAT ) (?: [MAY SHOULD] NOT? THINK? BE IT? | BE NOT? IT | IT BE | ME? THINK ) (?: ME? THINK )? $"
)
_IS_TOO = rule("(?P<seat> SEAT ) BE NOT? $")
_KILLER = rule("(?P<seat> SEAT ) [BE MAY NOT THINK]* (?P<verb> KILLED ) [SEAT ME]")
_LIKEWISE = rule("(?: (?: ^ | USED ) AND? NOT | USED AND BE? ) PREP? (?P<seat> SEAT ) $")
_BARE = rule(f"(?: ^ | USED | CHECK ) [AND IT]* {_LINK}* (?P<is> [EVIL GOOD SUS] ) $")
# "I checked him on night 2", "that is my check", "я его проверял". Not "he checked", nor "I checked the chat".
_VOUCHES = rule(
    "AND? (?: IT? ME [MAY DO WAS]* [HE THEY IT]? | IT BE? )? (?: (?<= ME ) SEAT )? CHECK"
    " (?: PREP? SEAT | [HE THEY IT] )? ME? (?: PREP WORD{1,2} )?"
)

_DISBELIEF = rule("NOT [THINK TRUST]? (?: PREP | IT BE? )? $")
_BEFORE_A_VERB = rule(f"(?P<subject> [^ BE WAS MAY SHOULD DO NOT THINK PREP] )? (?P<between> {_AUXILIARY}* ) $")
_SOMEONE_ELSE = {Tag.SEAT, Tag.YOU, Tag.HE, Tag.THEY, Tag.OTHERS, Tag.EVIL, Tag.CARD}
_CALLS = {Tag.VOTE, Tag.KILL, Tag.DOUBT, Tag.TRUST}
_FAVOURS = {Tag.TRUST, Tag.TRUSTED}
_NO_HEDGE = {"i can say", "i can tell", "i can confirm", "i know", "im telling you", "i said", "знаю", "я говорю"}
_SUSPECT, _TRUST = -1, 1


def leaning(card: str) -> int:
    """What it says of a seat that it holds this card. One that plays for itself and harms nobody says nothing."""
    role = ROLES[card]
    return _TRUST if role.side is SIDES[side_of("")] else 0 if role.goal else _SUSPECT


def _vouched_for(clauses: list[Clause], at: int) -> bool:
    """Whether the speaker names a check after this clause's verdict, as in "3 is red, I checked"."""
    named = {seat for token in clauses[at].tokens for seat in token.seats}
    check, after = clauses[at + 1 : at + 2], clauses[at + 2 : at + 3]
    if not check or check[0].mood != Mood.ASSERTED or not _VOUCHES.fullmatch(check[0].tags):
        return False
    if checked := {seat for token in check[0].tokens for seat in token.seats}:
        return checked == named
    # "3 is red, my check: 6 black" opens a list, and says nothing of 3.
    opens_a_list = any(one.sentence == check[0].sentence and one.tags.startswith(Tag.SEAT) for one in after)
    return not opens_a_list or Tag.HE in check[0].tags


class Statements:
    def __init__(self, clauses: list[Clause], speaker: int, investigators: frozenset[str]) -> None:
        self.heard: list[Heard] = []
        self._speaker, self._investigators = speaker, investigators
        self._topic: tuple[int, ...] = ()
        """The seats that "he" would mean."""
        self._checked: set[int] = set()
        self._checks_in: int | None = None
        """The sentence in which the speaker gives checks."""
        self._investigates = False
        self._last_leaning = 0
        self._of_evil = False
        self._addressed = addressed(clauses)
        for at, clause in enumerate(clauses):
            self._vouched = _vouched_for(clauses, at)
            self._read(clause)

    def _read(self, clause: Clause) -> None:
        self._clause, tokens = clause, clause.tokens
        earlier = self._topic
        self._resolve_pronouns(tokens)
        if clause.mood != Mood.ASSERTED:
            return
        self._of_evil = self._of_evil or Tag.EVIL in clause.tags
        self._note_checks()
        self._apply(_OWN_CARD, self._own_card)
        self._apply(_ANOTHERS_DOUBT, lambda found: self._clause.tokens[found.end() - 2].word == "of")
        self._apply(_DESCRIBED, self._described)
        self._apply(_OBJECT_FIRST, self._object_first)
        self._apply(_KILLER, self._killer)
        self._apply(_ACTED_ON, self._acted_on)
        self._apply(_SENT_OUT, lambda found: self._opinion(found, _SUSPECT))
        self._apply(_SPARED, lambda found: self._opinion(found, _TRUST))
        self._apply(_NAMED, self._described)
        self._apply(_POINTED_AT, lambda found: self._opinion(found, _SUSPECT))
        self._apply(_IS_TOO, lambda found: self._of_evil and self._opinion(found, _SUSPECT))
        self._apply(_LIKEWISE, lambda found: self._opinion(found, self._last_leaning))
        if (bare := _BARE.search(clause.tags)) and not any(token.seats for token in tokens) and self._awaits(earlier):
            self._described(bare, earlier)
        if clause.tags in (Tag.AGREE, Tag.ME + Tag.AGREE) and not self._addressed:
            self.heard.append(Heard("remark", option="agree"))

    def _awaits(self, seats: tuple[int, ...]) -> bool:
        """Whether these were named with nothing said of them yet, as in "I checked 5: black"."""
        return bool(seats) and not any(heard.seats[:1] == seats[:1] for heard in self.heard)

    def _apply(self, pattern: re.Pattern[str], read: Callable[[re.Match[str]], bool]) -> None:
        for found in pattern.finditer(self._clause.tags):
            if read(found):
                for token in self._clause.tokens[found.start() : found.end()]:
                    token.tag = Tag.USED

    def _resolve_pronouns(self, tokens: list[Token]) -> None:
        for at, token in enumerate(tokens):
            before = tokens[at - 1].tag if at else None
            if token.tag == Tag.SEAT:
                # Of "3 voted for 5 and he is lying", the subject.
                if not any(other.tag == Tag.SEAT for other in tokens[:at]) or before == Tag.CHECK:
                    self._topic = token.seats
            elif token.tag in (Tag.HE, Tag.THEY) and self._topic:
                token.tag, token.seats = Tag.SEAT, self._topic
            elif token.tag == Tag.YOU and self._addressed:
                token.tag, token.seats = Tag.SEAT, self._addressed

    def _note_checks(self) -> None:
        tags = self._clause.tags
        if Tag.CHECK in tags and Tag.NOT + Tag.CHECK not in tags:
            self._checks_in = self._clause.sentence
        if self._checks_in == self._clause.sentence and (Tag.CHECK in tags or tags == Tag.SEAT):
            self._checked.update(seat for token in self._clause.tokens for seat in token.seats)

    def _own_card(self, found: re.Match[str]) -> bool:
        start, end = found.span(found.lastgroup or 0)
        named = self._clause.tokens[start:end]
        token = next((one for one in reversed(named) if one.card), named[-1])
        if token.inflected and not (Tag.BE in found[0] or Tag.WAS in found[0] or token.tag == Tag.GOOD):
            return False
        if token.tag == Tag.SUS and Tag.NOT not in found[0]:
            # "I am suspicious of Kai".
            return False
        denied = self._denied(found)
        if token.card and not denied:
            self.heard.append(Heard("claim_role", option=token.card))
            self._investigates = token.card in self._investigators
        elif token.tag == (Tag.EVIL if denied else Tag.GOOD):
            self.heard.append(Heard("remark", option="innocent"))
        return True

    def _denied(self, found: re.Match[str]) -> bool:
        return (found[0].count(Tag.NOT) + bool(_DISBELIEF.search(found.string, 0, found.start()))) % 2 == 1

    def _seats(self, found: re.Match[str]) -> tuple[int, ...]:
        return self._clause.tokens[found.start("seat" if found["seat"] else "lone")].seats

    def _opinion(self, found: re.Match[str], lean: int) -> bool:
        return self._say(self._seats(found), -lean if self._denied(found) else lean)

    def _say(self, seats: tuple[int, ...], lean: int, *, checked: bool = False) -> bool:
        if lean:
            verbs = ("claim_black", "claim_red") if checked else ("suspect", "trust")
            self.heard += [Heard(verbs[lean == _TRUST], (seat,)) for seat in seats if seat != self._speaker]
            self._last_leaning = lean
        return True

    def _described(self, found: re.Match[str], seats: tuple[int, ...] = ()) -> bool:
        at = found.start("is" if found["is"] else "loosely")
        quality, tags, denied = self._clause.tokens[at], found.string, self._denied(found)
        seats = seats or self._seats(found)
        following = tags[at + 1 : at + 2]
        if found.re is _DESCRIBED and not self._is_said_of_the_seat(found, quality, following):
            return False
        if found.re is _NAMED and Tag.PREP in found[0] and quality.tag != Tag.SUS:
            return False
        if quality.tag == Tag.CARD:
            lean = 0 if denied else leaning(quality.card or "")
        else:
            lean = _TRUST if quality.tag in (Tag.GOOD, Tag.FINE) else _SUSPECT
        if denied and quality.tag in (Tag.ODD, Tag.FINE):
            return True
        hedges = [token for token in self._clause.tokens[: found.end()] if token.tag in (Tag.THINK, Tag.MAY)]
        sure = all(token.word in _NO_HEDGE for token in hedges) and quality.tag in (Tag.EVIL, Tag.GOOD, Tag.CARD)
        in_checks = self._checks_in == self._clause.sentence or (self._checks_in is not None and not self._checked)
        checked = sure and (self._investigates or self._vouched or in_checks or self._checked.issuperset(seats))
        # "Kai was mafia" is old news of a card that was turned up.
        if Tag.WAS in found[0] and quality.tag == Tag.EVIL and sure and not checked and not denied:
            return True
        return self._say(seats, -lean if denied else lean, checked=checked)

    def _is_said_of_the_seat(self, found: re.Match[str], quality: Token, following: str) -> bool:
        linked = Tag.BE in found[0] or Tag.WAS in found[0]
        if quality.tag in (Tag.ODD, Tag.FINE):
            squarely = Tag.IT not in found[0] and (
                linked or is_russian(quality.word) or (quality.tag, following) == (Tag.ODD, "")
            )
            return squarely and (quality.tag == Tag.ODD or following not in (Tag.WORD, Tag.PREP))
        if quality.tag == Tag.SUS:
            return True
        # "Kai, the mafia is Noah", and "5 шерифа убил".
        return linked or following not in (Tag.BE, Tag.WAS, Tag.MAY, Tag.KILLED, Tag.VOTED, Tag.TRUSTED)

    def _object_first(self, found: re.Match[str]) -> bool:
        verb = self._clause.tokens[found.start("verbs")]
        follows_its_own_verb = found.start() and self._clause.tokens[found.start() - 1].tag != Tag.USED
        # "Андрей, голосуй" has no object: one votes for or against.
        lacks_a_preposition = "голос" in verb.word and not {Tag.PREP, Tag.VOTED} & set(found[0])
        if lacks_a_preposition or follows_its_own_verb or (not is_russian(verb.word) and not found["me"]):
            return False
        return self._opinion(found, _TRUST if verb.tag in _FAVOURS else _SUSPECT)

    def _killer(self, found: re.Match[str]) -> bool:
        """Only English puts the killer first."""
        return not is_russian(self._clause.tokens[found.start("verb")].word) and self._opinion(found, _SUSPECT)

    def _acted_on(self, found: re.Match[str]) -> bool:
        before = _BEFORE_A_VERB.search(found.string, 0, found.start())
        assert before is not None
        subject, between, verbs = before["subject"], before["between"], found["verbs"]
        denied = between.count(Tag.NOT) % 2 == 1
        first = self._clause.tokens[found.start()]
        if verbs[0] in _CALLS:
            # "Kai, vote Noah" and "you should vote Noah" are calls. "Kai will vote Noah" is not.
            own = subject not in _SOMEONE_ELSE or Tag.SHOULD in between or not between.replace(Tag.NOT, "")
            own = own and not (denied and self._clause.tokens[found.start() - 1].word in ("doesnt", "does not"))
            own = own and subject != Tag.OTHERS and not (Tag.DO in between and denied)
            own = own and (subject != Tag.EVIL or not is_russian(first.word))
        else:
            own = subject in (Tag.ME, None) or (subject == Tag.WE and first.word.endswith("ing"))
            own = own and Tag.KILLED not in verbs and not (subject is None and first.word.endswith(("ли", "ет", "ют")))
            own = own and (not denied or first.word.endswith("ing"))
            # "Voting Kai was a mistake".
            own = own and not (subject is None and found.string.startswith(Tag.WAS, found.end()))
        if not own or (found.string[found.end() : found.end() + 2] == Tag.BE + Tag.WORD and first.tag == Tag.KILL):
            return True
        lean = _TRUST if verbs[-1] in _FAVOURS else _SUSPECT
        return self._say(self._seats(found), -lean if denied else lean)
