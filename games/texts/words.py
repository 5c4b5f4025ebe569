"""What people read in place of the permanent keys."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrPromise

from games import engine
from games.engine.wording import Text


def lazily(text: Text) -> StrPromise:
    """One of the engine's marked words, in the language of whoever comes to read it."""
    return pgettext_lazy(text.context, text.message) if text.context else _(text.message)


VARIANTS = {key: lazily(variant.words.name) for key, variant in engine.VARIANTS.items()}

VARIANT_DESCRIPTIONS = {key: lazily(variant.words.description) for key, variant in engine.VARIANTS.items()}

ROLES = {key: lazily(role.words.name) for key, role in engine.ROLES.items()}

VARIANT_ROLES = {
    key: ROLES | {role: lazily(name) for role, name in variant.words.other_names.items()}
    for key, variant in engine.VARIANTS.items()
}
CARD_LANGUAGES = {
    key: variant.words.card_languages for key, variant in engine.VARIANTS.items() if variant.words.card_languages
}

ROLE_DESCRIPTIONS = {key: lazily(role.words.description) for key, role in engine.ROLES.items()}

VARIANT_ROLE_DESCRIPTIONS = {
    key: ROLE_DESCRIPTIONS | {role: lazily(text) for role, text in variant.words.other_descriptions.items()}
    for key, variant in engine.VARIANTS.items()
}

FIRST_NIGHT_WARNING = _(
    "With these cards the first night could decide the game, before anyone has spoken. "
    "Add players, take out a card that kills, or turn off shooting on the first night."
)

SIDES = {key: lazily(side.words.name) for key, side in engine.SIDES.items()}

TEAM_CHANNELS = {
    side.team.chat: lazily(side.words.chat or side.words.name) for side in engine.SIDES.values() if side.team.chat
}

RESULTS = {
    **{key: lazily(side.words.wins) for key, side in engine.SIDES.items() if side.team.win},
    "draw": _("A draw"),
    "void": _("The game does not count"),
}

STATUSES = {
    "waiting": pgettext_lazy("table status", "Waiting for players"),
    "playing": pgettext_lazy("table status", "Playing"),
    "closed": pgettext_lazy("table status", "Closed"),
}

SETTINGS = {
    "first_day": _("First-day protection"),
    "first_night_shot": _("Shooting on the first night"),
    "speech_seconds": _("Length of a speech"),
    "reveal_roles": _("Show the cards of players who are out"),
    "announce_blind_shot": _("Announce blind shots"),
    "audio_meeting": _("The Mafia can talk at night"),
    "keep_night_steps": _("Keep the night steps of roles that are out"),
    "god": _("Who is God"),
    "deck": _("Deck"),
    "night_seconds": _("Length of the night"),
    "day": _("How the day goes"),
    "discussion_seconds": _("Length of the discussion"),
    "tie": _("A tied vote after a discussion"),
}

SETTING_DESCRIPTIONS = {
    "first_day": _("How hard it is to vote someone out on day 1, when nobody knows anything yet."),
    "first_night_shot": _("On: the first night is a full one. Off: the Mafia only meet, and nobody acts."),
    "speech_seconds": _("How long each player has the floor in their turn of the day."),
    "reveal_roles": _("A player's card is turned face up as soon as they are out."),
    "announce_blind_shot": _("The morning says if a shot was fired at random, but never whose it was or whom it hit."),
    "audio_meeting": _(
        "The black team hear and write to each other at night. With this off, they only see each other and their picks."
    ),
    "keep_night_steps": _("Every night is equally long, so a skipped step cannot give away which role is out."),
    "god": _("God runs the game, sees every card and does not play."),
    "deck": _("The cards that are dealt, one for each player."),
    "night_seconds": _("How long everyone has to choose. A night always runs its full time."),
    "day": _("Everyone talks at once and then votes, or each player speaks in turn and may nominate."),
    "discussion_seconds": _("It ends sooner once more than half of the living ask for the vote."),
    "tie": _("What happens when several players have most votes. With speeches there is a revote instead."),
}

SETTING_VALUES: dict[str, dict[object, StrPromise]] = {
    "first_day": {
        "no_lone_vote": _("A lone nominee stays on day 1"),
        "lift_only": _("Only a vote to lift everyone counts on day 1"),
        "no_vote": _("No vote on day 1"),
    },
    "speech_seconds": {
        30: _("30 seconds"),
        45: _("45 seconds"),
        60: _("60 seconds"),
        90: _("90 seconds"),
    },
    "night_seconds": {20: _("20 seconds"), 30: _("30 seconds"), 45: _("45 seconds"), 60: _("60 seconds")},
    "day": {"discussion": _("Open discussion"), "speeches": _("Speeches in turn")},
    "discussion_seconds": {
        60: _("1 minute"),
        120: _("2 minutes"),
        180: _("3 minutes"),
        300: _("5 minutes"),
        600: _("10 minutes"),
    },
    "tie": {"nobody": _("Nobody is out"), "all": _("All the tied are out")},
    "god": {
        "random": _("Someone drawn by lot"),
        "creator": _("Whoever made the room"),
        "automatic": _("Nobody: the site runs the game, and everyone plays"),
    },
}

MODES = {
    "online": _("Online"),
    "room": _("In one room"),
    "moderated": _("In one room, with a moderator"),
}

MODE_DESCRIPTIONS = {
    "online": _("With voice, video and chat."),
    "room": _("A phone each. The site runs the game."),
    "moderated": _("You run it from a console. Players need no phones."),
}

CARD_BACKS = {
    "default": pgettext_lazy("card back", "House red"),
    "deco": pgettext_lazy("card back", "Gilded fan"),
    "midnight": pgettext_lazy("card back", "Midnight"),
    "rose": pgettext_lazy("card back", "The Don's rose"),
    "pinstripe": pgettext_lazy("card back", "Pinstripe"),
}

SEAT_FRAMES = {
    "brass": pgettext_lazy("seat frame", "Polished brass"),
    "silver": pgettext_lazy("seat frame", "Silver braid"),
    "ruby": pgettext_lazy("seat frame", "Ruby chip"),
    "emerald": pgettext_lazy("seat frame", "Emerald inlay"),
}

# Each departure from the defaults, short enough for a line of the lobby.
SETTINGS_IN_BRIEF: dict[tuple[str, object], StrPromise] = {
    ("first_day", "lift_only"): _("Only a lift on day 1"),
    ("first_day", "no_vote"): _("No vote on day 1"),
    ("first_night_shot", False): _("No shooting on night 1"),
    ("speech_seconds", 30): _("30-second speeches"),
    ("speech_seconds", 45): _("45-second speeches"),
    ("speech_seconds", 90): _("90-second speeches"),
    ("reveal_roles", True): _("Cards shown when out"),
    ("reveal_roles", False): _("Cards stay hidden"),
    ("night_seconds", 20): _("20-second nights"),
    ("night_seconds", 45): _("45-second nights"),
    ("night_seconds", 60): _("60-second nights"),
    ("day", "speeches"): _("Speeches in turn"),
    ("discussion_seconds", 60): _("1-minute discussion"),
    ("discussion_seconds", 120): _("2-minute discussion"),
    ("discussion_seconds", 300): _("5-minute discussion"),
    ("discussion_seconds", 600): _("10-minute discussion"),
    ("tie", "all"): _("All the tied are out"),
    ("announce_blind_shot", True): _("Blind shots announced"),
    ("audio_meeting", False): _("Silent Mafia"),
    ("keep_night_steps", True): _("No skipped night steps"),
    ("god", "creator"): _("The host is God"),
    ("god", "automatic"): _("Run by the site"),
}

WHY_UNRATED = {
    "variant": _("Unrated: not Classic"),
    "private": _("Unrated: private table"),
    "first_day": _("Unrated: changed rules"),
    "bots": _("Unrated: bots are playing"),
}
