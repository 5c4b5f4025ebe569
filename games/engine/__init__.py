"""The rules of all four variants: plain Python, with no Django, clock, I/O or global state."""

from .chance import commitment, draw, shuffled
from .clock import due_at, ends_at
from .events import Event, Readers, Readership, events_for, log_for, may_know, standing
from .floor import chat_audience, chat_channel, is_silenced, media_links, speaker
from .game import apply, choose_deck, legal_actions, new_game
from .play import Action
from .refusal import Refusal
from .rules import Variant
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
    side_of,
)
from .variants import DEFAULT_VARIANT, VARIANTS, rules_of
from .view import View, own_view, shared_view, view

__all__ = [
    "DEFAULT_VARIANT",
    "MODERATOR",
    "SYSTEM",
    "VARIANTS",
    "Action",
    "Actor",
    "Command",
    "Event",
    "Readers",
    "Readership",
    "Refusal",
    "State",
    "UnreadableStateError",
    "Variant",
    "View",
    "Viewer",
    "apply",
    "chat_audience",
    "chat_channel",
    "choose_deck",
    "commitment",
    "draw",
    "due_at",
    "dump_state",
    "ends_at",
    "events_for",
    "is_silenced",
    "legal_actions",
    "load_state",
    "log_for",
    "may_know",
    "media_links",
    "new_game",
    "own_view",
    "rules_of",
    "shared_view",
    "shuffled",
    "side_of",
    "speaker",
    "standing",
    "view",
]
