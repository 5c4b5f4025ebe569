"""Four to twenty players, and a deck that the table's creator builds."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from ..abilities import Limits
from ..refusal import Refusal
from ..roles import SIDES, role_of
from ..rules import Day, Night, NightStep, Rules, Setting, Settings, Variant, Vote, switch
from ..teams import Win
from ..wording import StepWords, VariantWords, pgettext
from ..wording import gettext_noop as _
from .custom_decks import PRESETS, suggested_deck
from .parts import ANY_WAY_OUT, NOT_AT_THE_TEAM, abilities, check_deck, team_abilities, with_roles

ROLES = (
    *("civilian", "sheriff", "doctor", "seductress", "jailer", "bodyguard", "vigilante", "terrorist", "tracker"),
    *("watcher", "bulletproof", "hunter", "mayor", "mason", "miller"),
    *("mafia", "don", "consort", "framer", "consigliere", "silencer"),
    *("maniac", "jester", "survivor"),
)


def _night(settings: Settings) -> Night:
    seconds = int(settings["night_seconds"])
    # Every other card joins this step with the limits of its own file.
    tightened = (
        *team_abilities("mafia", NOT_AT_THE_TEAM),
        *abilities("doctor", Limits(own_seat=1, twice_running=False)),
    )
    step = NightStep(
        "everyone", seconds, tightened, team_sees_picks=True, team_meets=True, decoy=True, team_sees_all=True
    )
    return Night(
        (step,), "most_picks", meeting_first=not settings["first_night_shot"], meeting_seconds=seconds, changeable=True
    )


def _day(settings: Settings) -> tuple[Day, Vote]:
    if settings["day"] == "speeches":
        day = Day(
            int(settings["speech_seconds"]), last_words=True, shouts=True, short_speech_from=4, own_nomination=False
        )
        return day, Vote("revote", 15, compulsory=True, by_hands=True, cancelled_by_removal=True)
    day = Day(int(settings["discussion_seconds"]), speeches=False, ends_on_request=True)
    return day, Vote(
        "all" if settings["tie"] == "all" else "nobody",
        30,
        changeable=True,
        own_seat=False,
        by_hands=True,
        for_no_one=True,
        closes_when_full=True,
        all_tied_stay=True,
    )


def rules(settings: Settings) -> Rules:
    table = Rules(
        _night(settings),
        *_day(settings),
        cards=(replace(role_of("don").card, reads_as="town"),),
        teams=(replace(SIDES["mafia"].team, win=Win(outlasts=("maniac",), parity=True)),),
        reveals=ANY_WAY_OUT if settings["reveal_roles"] else frozenset(),
        draw_after=3,
    )
    return with_roles(table, ROLES)


def check_own_deck(deck: Sequence[str]) -> None:
    for role in deck:
        if role not in ROLES and CUSTOM.key not in role_of(role).joins:
            raise Refusal("unknown_card", role=role)
    check_deck(deck, or_else="maniac")


WORDS = VariantWords(
    name=pgettext("variant", "Custom"),
    description=_("Any group of friends, online or in a room, with the roles that you choose."),
    cover=("jester", "hunter", "framer"),
    other_descriptions={
        "sheriff": _("Checks one player a night and learns whether they show up as Mafia. The Don does not."),
        "doctor": _(
            "Saves one player a night from every shot: never the same twice running, and themselves only once."
        ),
        "don": _("One of the Mafia, who passes the Sheriff's check and looks for the Sheriff each night."),
    },
    steps={
        "everyone": StepWords(
            _("Everyone makes a choice"), _("Every role acts at once, and may change its choice until the night ends.")
        )
    },
    hints={
        "deal": _("The town must find the Mafia, who know each other. Never show your card."),
        "night": _("Everyone taps, even with nothing to do, so that nobody stands out."),
        "discussion": _("Talk freely: accuse, defend, bluff. The vote starts early once most of you ask for it."),
        "speech": _("Players speak in turn, and may each nominate one other player."),
    },
    moderator=_("Moderator"),
    run_by={
        "creator": _("The host runs the game as its moderator, and takes no card."),
        None: _("The site runs the game on timers, and everyone gets a card."),
    },
)

CUSTOM = Variant(
    key="custom",
    words=WORDS,
    online=True,
    people=range(4, 21),
    roles=ROLES,
    deck=lambda players, people: suggested_deck(players),
    check_own_deck=check_own_deck,
    presets=PRESETS,
    rules=rules,
    settings=(
        switch("first_night_shot", default=True),
        Setting("night_seconds", (20, 30, 45, 60), 30),
        Setting("day", ("discussion", "speeches"), "discussion"),
        Setting("discussion_seconds", (60, 120, 180, 300, 600), 180),
        Setting("speech_seconds", (30, 45, 60, 90), 60),
        Setting("tie", ("nobody", "all"), "nobody"),
        switch("reveal_roles", default=True),
    ),
    guests_create=True,
    modes=("room", "moderated"),
)
