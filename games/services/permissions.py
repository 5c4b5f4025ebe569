"""Who may do what at a table. The same answers refuse a command and tell a page which buttons to show."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from games import engine
from games.engine import Refusal, State
from games.selectors.snapshots import Member, Person, Request, TableInfo

from . import entry_checks

MOST_PUT_OFFS = 2


def cards_for(info: TableInfo) -> tuple[str, ...]:
    """The deck for those who are seated now, or a refusal that says why they cannot play."""
    variant, people = info.rules, len(info.seated)
    moderated = variant.moderator(info.settings) is not None
    if not moderated and any(member.kind == "no_device" for member in info.seated):
        raise Refusal("device_needed")
    players = people - moderated
    if info.deck and variant.presets:
        return engine.filled_deck(variant, info.deck, players)
    plain = [variant.roles[0]] * (players - len(info.deck))
    return engine.choose_deck(variant, players, people, info.deck and [*info.deck, *plain])


def moderator_of(info: TableInfo, state: State | None) -> Member | None:
    """Who holds the console of the running game."""
    if state is None or state.result or not state.moderated:
        return None
    return next((member for member in info.seated if member.moderates), None)


def movable_places(info: TableInfo) -> list[Member]:
    """Those that someone may ask to take over on another device. Online an account has only to sign in there."""
    if info.rules.online:
        return [member for member in info.seated if member.kind == "guest"]
    return [member for member in info.seated if member.kind != "bot"]


def _deciders(info: TableInfo, state: State | None, request: Request) -> list[Member]:
    """Those whose word alone moves a place. A host who plays is none of them: the place's cards are a secret."""
    place = next((member for member in info.seated if member.id == request.member), None)
    if place is None:
        return []
    host = info.member_of(info.creator_id)
    if moderator := moderator_of(info, state):
        overseer: Member | None = moderator
    elif info.playing:
        overseer = host if place.user_id is None and not place.in_game else None
    else:
        runs_the_evening = info.rules.moderator(info.settings) == "creator"
        overseer = host if runs_the_evening or place not in info.connected else None
    return [member for member in (place, overseer) if member and member.user_id not in (None, request.user_id)]


def may_answer(info: TableInfo, state: State | None, user_id: int, request: Request) -> bool:
    """Whether this person's answer settles a request by itself."""
    return any(member.user_id == user_id for member in _deciders(info, state, request))


@dataclass(frozen=True)
class Poll:
    """The room's vote on a request. Each set holds people's ids."""

    voters: frozenset[int]
    agreed: frozenset[int]
    refused: frozenset[int]
    voids: bool = False
    """Nobody in the game can vouch for the asker, so the console moves without the game and its cards."""

    @property
    def needed(self) -> int:
        return len(self.voters) // 2 + 1

    @property
    def outcome(self) -> bool | None:
        if len(self.agreed) >= self.needed:
            return True
        return False if self.refused and len(self.voters - self.refused) < self.needed else None


def poll_on(info: TableInfo, state: State | None, request: Request) -> Poll | None:
    """The room decides only while nobody who could do so alone is connected.

    Anyone with the code can sit down during a game, under any number of names. So a place in the game, which comes with
    its secrets, is for those who were dealt in to give.
    """
    if any(member.present for member in _deciders(info, state, request)):
        return None
    agreed = frozenset(user_id for user_id, answer in request.votes.items() if answer)
    refused = frozenset(request.votes) - agreed
    # A refusal stands when its phone locks, or an asker would only have to wait.
    people = [m for m in info.people if m.user_id != request.user_id and (m.present or m.user_id in refused)]
    voids = False
    if info.playing and any(member.id == request.member and member.in_game for member in info.seated):
        dealt_in = [member for member in people if member.in_game]
        moderator = moderator_of(info, state)
        # With no moderator such a game would never end, and the next could not be dealt.
        voids = not dealt_in and moderator is not None and moderator.id == request.member
        people = people if voids else dealt_in
    voters = frozenset(member.user_id for member in people if member.user_id)
    return Poll(voters, voters & agreed, voters & refused, voids)


def may_vote(info: TableInfo, state: State | None, user_id: int, request: Request) -> bool:
    poll = poll_on(info, state, request)
    return poll is not None and user_id in poll.voters and user_id not in request.votes


class Asker:
    """One person's standing at a table. Each method raises a refusal unless the verb of its name is open to them."""

    def __init__(self, info: TableInfo, state: State | None, person: Person | None) -> None:
        self.info, self.person = info, person
        self.state = state if info.playing else None
        self.member = info.member_of(person.id if person else None)

    def check(self, verb: str) -> None:
        _CHECKS[verb](self)

    @property
    def may_comment(self) -> bool:
        try:
            self.comment()
        except Refusal:
            return False
        return True

    def objection(self, verb: str) -> Refusal | None:
        try:
            self.check(verb)
        except Refusal as refusal:
            return refusal
        return None

    @property
    def is_host(self) -> bool:
        return self.member is not None and (self.member.user_id == self.info.creator_id or self.member.moderates)

    def seated(self) -> Member:
        if self.member is None:
            raise Refusal("not_seated")
        return self.member

    def host(self) -> None:
        if not self.is_host:
            raise Refusal("not_host")

    def waiting(self) -> None:
        if self.info.playing:
            raise Refusal("game_running")

    def in_room(self) -> None:
        if self.info.rules.online:
            raise Refusal("rooms_only")

    def roster_open(self) -> None:
        """A room's roster can change during a game, for the next one. An online table's cannot."""
        if self.info.rules.online:
            self.waiting()

    def has_space(self) -> None:
        if self.info.full:
            raise Refusal("table_full")

    def has_space_for_a_person(self) -> None:
        if self.info.spare_bot is None:
            self.has_space()

    def welcome(self) -> None:
        info, person = self.info, self.person
        if person and (place := info.holder(person.id)) and place.barred:
            raise Refusal("barred")
        if info.rules.online and info.public and not (person and person.account):
            raise Refusal("account_needed")
        if person is None:
            raise Refusal("name_needed")

    def sit(self) -> None:
        if self.member:
            raise Refusal("already_seated")
        self.roster_open()
        self.has_space_for_a_person()
        self.welcome()

    def leave(self) -> None:
        member = self.seated()
        if self.state and member == moderator_of(self.info, self.state) and not self._can_run_itself():
            raise Refusal("moderator_needed")

    def ready(self) -> None:
        self.seated()
        self.waiting()

    def start(self) -> None:
        self.host()
        self.waiting()
        entry_checks.check_not_stopped(self.info)
        cards_for(self.info)
        others = [m for m in self.info.people if m != self.member and not m.ready]
        if self.info.rules.online and others:
            raise Refusal("not_ready", names=", ".join(member.name for member in others))

    def put_off(self) -> None:
        self.host()
        if self.info.starts_at is None:
            raise Refusal("not_now")
        if self.info.times_put_off >= MOST_PUT_OFFS:
            raise Refusal("put_off_enough")

    def make_host(self) -> None:
        if self.seated().user_id != self.info.creator_id:
            raise Refusal("not_host")
        self.waiting()

    def comment(self) -> None:
        """Write at the table with no place at it."""
        info, person = self.info, self.person
        if self.member or info.playing or not (person and person.account and info.spectators):
            raise Refusal("not_seated")
        self.welcome()
        if not info.spectator_chat:
            raise Refusal("spectators_silent")

    def add_bot(self) -> None:
        self.host()
        self.waiting()
        self.has_space()

    def add_player(self) -> None:
        self.host()
        self.in_room()
        self.has_space_for_a_person()

    def remove(self) -> None:
        self.host()
        self.roster_open()

    def dismiss(self) -> None:
        self.host()
        self.in_room()

    def arrange(self) -> None:
        self.host()
        self.waiting()

    def redeal(self) -> None:
        self.in_room()
        self.host()
        if not self.state:
            raise Refusal("game_over")
        if moderator_of(self.info, self.state) not in (None, self.member):
            raise Refusal("not_moderator")

    def request(self) -> None:
        if not movable_places(self.info):
            self.in_room()
        self.welcome()
        place = self.info.holder(self.person.id if self.person else None)
        if self.state and place and place.in_game:
            raise Refusal("already_playing")

    def automate(self) -> None:
        member, moderator = self.seated(), moderator_of(self.info, self.state)
        if moderator is None or member.seat is None or not self._can_run_itself():
            raise Refusal("not_now")
        if moderator.present:
            raise Refusal("moderator_present")

    def skip(self) -> None:
        if not self.state or self.state.moderated or self.seated().seat is None:
            raise Refusal("not_now")
        if any(member.kind != "bot" and member != self.member for member in self.info.seated):
            raise Refusal("not_alone")

    def _can_run_itself(self) -> bool:
        return self.state is not None and engine.rules_of(self.state).vote.seconds is not None


_CHECKS: dict[str, Callable[[Asker], object]] = {
    "sit": Asker.sit,
    "leave": Asker.leave,
    "ready": Asker.ready,
    "start": Asker.start,
    "add_bot": Asker.add_bot,
    "fill_bots": Asker.add_bot,
    "add_player": Asker.add_player,
    "remove": Asker.remove,
    "dismiss": Asker.dismiss,
    "move": Asker.arrange,
    "spectators": Asker.arrange,
    "redeal": Asker.redeal,
    "request": Asker.request,
    "answer": Asker.seated,
    "automate": Asker.automate,
    "skip": Asker.skip,
    "put_off": Asker.put_off,
    "make_host": Asker.make_host,
    "here": Asker.seated,
}
TABLE_VERBS = tuple(_CHECKS)
