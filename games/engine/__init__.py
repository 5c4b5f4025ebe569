"""The rules of every variant: plain Python, with no Django, clock, I/O or global state."""

from .affected import seats_affected
from .chance import commitment, draw, shuffled
from .clock import due_at, ends_at
from .decks import fewest_players, filled_deck, first_night_could_decide, player_counts
from .endings import winners
from .events import Event, Readers, Readership, events_for, log_for, may_know, standing
from .floor import chat_audience, chat_channel, is_silenced, media_links, speaker
from .game import apply, choose_deck, legal_actions, new_game
from .play import Action
from .refusal import Refusal
from .roles import NIGHT_VERBS, ROLES, SIDES, power_of, side_of
from .rules import Preset, Rules, Variant
from .state import (
    MODERATOR,
    SYSTEM,
    Actor,
    Command,
    State,
    UnreadableStateError,
    Viewer,
    dump_state,
    load_state,
)
from .variants import DEFAULT_VARIANT, VARIANTS, choose_variant, every_way, rules_of, setup_for, variant_for
from .view import own_view, shared_view, view
from .view_types import View

__all__ = [
    "DEFAULT_VARIANT",
    "MODERATOR",
    "NIGHT_VERBS",
    "ROLES",
    "SIDES",
    "SYSTEM",
    "VARIANTS",
    "Action",
    "Actor",
    "Command",
    "Event",
    "Preset",
    "Readers",
    "Readership",
    "Refusal",
    "Rules",
    "State",
    "UnreadableStateError",
    "Variant",
    "View",
    "Viewer",
    "apply",
    "chat_audience",
    "chat_channel",
    "choose_deck",
    "choose_variant",
    "commitment",
    "draw",
    "due_at",
    "dump_state",
    "ends_at",
    "events_for",
    "every_way",
    "fewest_players",
    "filled_deck",
    "first_night_could_decide",
    "is_silenced",
    "legal_actions",
    "load_state",
    "log_for",
    "may_know",
    "media_links",
    "new_game",
    "own_view",
    "player_counts",
    "power_of",
    "rules_of",
    "seats_affected",
    "setup_for",
    "shared_view",
    "shuffled",
    "side_of",
    "speaker",
    "standing",
    "variant_for",
    "view",
    "winners",
]
