"""Who may do what at a table. The same answers refuse a command and tell a page which buttons to show."""

from __future__ import annotations

from collections.abc import Callable

from games import engine
from games.engine import Refusal, State
from games.models import Table
from games.selectors.snapshots import Member, Person, Request, TableInfo


def cards_for(info: TableInfo) -> tuple[str, ...]:
    """The deck for those who are seated now, or a refusal that says why they cannot play."""
    variant, people = info.rules, len(info.seated)
    players = people - (variant.moderator(info.settings) is not None)
    plain = [variant.roles[0]] * (players - len(info.deck))
    return engine.choose_deck(variant, players, people, info.deck and [*info.deck, *plain])


def moderator_of(info: TableInfo, state: State | None) -> Member | None:
    """Who holds the console of the running game."""
    if state is None or state.result or not state.moderated:
        return None
    return next((member for member in info.seated if member.moderates), None)


def may_answer(info: TableInfo, state: State | None, user_id: int, request: Request) -> bool:
    """A place moves with the consent of its holder or the moderator. The creator may be an ordinary player."""
    place = next((member for member in info.seated if member.id == request.member), None)
    if place is None or request.user_id == user_id:
        return False
    if place.user_id == user_id:
        return True
    if moderator := moderator_of(info, state):
        return moderator.user_id == user_id
    holds_no_secret = place.user_id is None and not (info.playing and place.in_game)
    runs_the_evening = not info.playing and info.rules.moderator(info.settings) == "creator"
    return info.creator_id == user_id and (holds_no_secret or runs_the_evening)


class Asker:
    """One person's standing at a table. Each method raises a refusal unless the verb of its name is open to them."""

    def __init__(self, info: TableInfo, state: State | None, person: Person | None) -> None:
        self.info, self.person = info, person
        self.state = state if info.playing else None
        self.member = info.member_of(person.id if person else None)

    def check(self, verb: str) -> None:
        _CHECKS[verb](self)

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
        if len(self.info.seated) >= self.info.rules.people[-1]:
            raise Refusal("table_full")

    def welcome(self) -> None:
        info, person = self.info, self.person
        if person and (place := info.holder(person.id)) and place.barred:
            raise Refusal("barred")
        own_practice = person is not None and info.kind == Table.Kind.PRACTICE and info.creator_id == person.id
        if info.rules.online and not (person and person.account) and not own_practice:
            raise Refusal("account_needed")
        if person is None:
            raise Refusal("name_needed")

    def sit(self) -> None:
        if self.member:
            raise Refusal("already_seated")
        self.roster_open()
        self.has_space()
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
        cards_for(self.info)
        others = [m for m in self.info.people if m != self.member and not m.ready]
        if self.info.rules.online and others:
            raise Refusal("not_ready", names=", ".join(member.name for member in others))

    def add_bot(self) -> None:
        self.host()
        self.waiting()
        self.has_space()

    def add_player(self) -> None:
        self.host()
        self.in_room()
        self.has_space()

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
}
TABLE_VERBS = tuple(_CHECKS)
