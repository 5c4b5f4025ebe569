"""Who the bots are. A character is chosen with the bot's name, before any deal, and never sees a card."""

from __future__ import annotations

from dataclasses import dataclass

from games.engine.wording import Text
from games.engine.wording import gettext_noop as _


@dataclass(frozen=True, slots=True)
class Temperament:
    pace: float
    """What its waits before speaking are multiplied by."""
    curiosity: float
    """How often it ends a speech with a question to another seat."""


HASTY = Temperament(pace=0.7, curiosity=0.1)
NOSY = Temperament(pace=0.9, curiosity=0.45)
STEADY = Temperament(pace=1.0, curiosity=0.2)
RESERVED = Temperament(pace=1.15, curiosity=0.0)

VOICES = ("blunt", "courtly", "noir", "joker", "anxious", "scholar", "folksy", "dramatic")
"""The ways of talking. Each has lines of its own in every language."""


@dataclass(frozen=True, slots=True)
class Character:
    key: str
    """Permanent. It also names the portrait."""
    name: Text
    voice: str
    temperament: Temperament
    pitch: float
    """For speaking aloud. 1 is a voice's own."""
    look: str


CAST = {
    character.key: character
    for character in (
        Character("badger", _("Badger"), "blunt", STEADY, 0.75, "a scowling foreman in a flat cap and braces"),
        Character("bison", _("Bison"), "blunt", RESERVED, 0.5, "a huge, shaggy docker in a roll-neck"),
        Character("puma", _("Puma"), "blunt", HASTY, 1.05, "a tawny boxer with a plaster on her nose"),
        Character("crane", _("Crane"), "courtly", RESERVED, 1.1, "a tall, red-crowned diplomat in a wing collar"),
        Character("sable", _("Sable"), "courtly", NOSY, 0.95, "a sleek, dark aristocrat with a monocle and cravat"),
        Character("cobra", _("Cobra"), "courtly", STEADY, 1.25, "a hooded hostess in pearls, with half-shut eyes"),
        Character("raven", _("Raven"), "noir", RESERVED, 0.6, "a private eye in a fedora, with his collar up"),
        Character("lynx", _("Lynx"), "noir", NOSY, 1.0, "a tuft-eared reporter in a trench coat"),
        Character("jackal", _("Jackal"), "noir", HASTY, 0.85, "a lean card player with a notched ear and a toothpick"),
        Character("fox", _("Fox"), "joker", NOSY, 1.15, "a winking dandy in a bow tie"),
        Character("otter", _("Otter"), "joker", STEADY, 1.4, "a grinning sailor in a striped jersey"),
        Character("magpie", _("Magpie"), "joker", HASTY, 1.6, "a black-and-white gossip with a glittering earring"),
        Character("moth", _("Moth"), "anxious", RESERVED, 1.7, "a wide-eyed clerk with feathery feelers and a scarf"),
        Character("gecko", _("Gecko"), "anxious", HASTY, 1.45, "a green, goggle-eyed bellhop in a pillbox hat"),
        Character("ferret", _("Ferret"), "anxious", NOSY, 1.3, "a twitchy, masked bookkeeper in a green visor"),
        Character("owl", _("Owl"), "scholar", NOSY, 0.9, "a professor in round spectacles and tweed"),
        Character("heron", _("Heron"), "scholar", RESERVED, 1.2, "a grey librarian with pince-nez on a long bill"),
        Character("marten", _("Marten"), "scholar", HASTY, 1.35, "a cream-throated student, a pencil behind her ear"),
        Character("moose", _("Moose"), "folksy", STEADY, 0.65, "a broad-antlered farmer in a checked shirt"),
        Character("walrus", _("Walrus"), "folksy", NOSY, 0.55, "an old, tusked skipper in a peaked cap"),
        Character("panda", _("Panda"), "folksy", RESERVED, 1.08, "a sleepy grandmother in a knitted shawl"),
        Character("falcon", _("Falcon"), "dramatic", HASTY, 0.8, "a proud airman in goggles and a white scarf"),
        Character("viper", _("Viper"), "dramatic", NOSY, 1.28, "a zigzag-marked diva in a feathered headband"),
        Character("robin", _("Robin"), "dramatic", STEADY, 1.5, "a red-breasted tenor in a beret"),
    )
}
