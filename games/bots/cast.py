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
    look: str


CAST = {
    character.key: character
    for character in (
        Character("badger", _("Badger"), "blunt", STEADY, "a scowling foreman in a flat cap and braces"),
        Character("bison", _("Bison"), "blunt", RESERVED, "a huge, shaggy docker in a roll-neck"),
        Character("puma", _("Puma"), "blunt", HASTY, "a tawny boxer with a plaster on her nose"),
        Character("crane", _("Crane"), "courtly", RESERVED, "a tall, red-crowned diplomat in a wing collar"),
        Character("sable", _("Sable"), "courtly", NOSY, "a sleek, dark aristocrat with a monocle and cravat"),
        Character("cobra", _("Cobra"), "courtly", STEADY, "a hooded hostess in pearls, with half-shut eyes"),
        Character("raven", _("Raven"), "noir", RESERVED, "a private eye in a fedora, with his collar up"),
        Character("lynx", _("Lynx"), "noir", NOSY, "a tuft-eared reporter in a trench coat"),
        Character("jackal", _("Jackal"), "noir", HASTY, "a lean card player with a notched ear and a toothpick"),
        Character("fox", _("Fox"), "joker", NOSY, "a winking dandy in a bow tie"),
        Character("otter", _("Otter"), "joker", STEADY, "a grinning sailor in a striped jersey"),
        Character("magpie", _("Magpie"), "joker", HASTY, "a black-and-white gossip with a glittering earring"),
        Character("moth", _("Moth"), "anxious", RESERVED, "a wide-eyed clerk with feathery feelers and a scarf"),
        Character("gecko", _("Gecko"), "anxious", HASTY, "a green, goggle-eyed bellhop in a pillbox hat"),
        Character("ferret", _("Ferret"), "anxious", NOSY, "a twitchy, masked bookkeeper in a green visor"),
        Character("owl", _("Owl"), "scholar", NOSY, "a professor in round spectacles and tweed"),
        Character("heron", _("Heron"), "scholar", RESERVED, "a grey librarian with pince-nez on a long bill"),
        Character("marten", _("Marten"), "scholar", HASTY, "a cream-throated student, a pencil behind her ear"),
        Character("moose", _("Moose"), "folksy", STEADY, "a broad-antlered farmer in a checked shirt"),
        Character("walrus", _("Walrus"), "folksy", NOSY, "an old, tusked skipper in a peaked cap"),
        Character("panda", _("Panda"), "folksy", RESERVED, "a sleepy grandmother in a knitted shawl"),
        Character("falcon", _("Falcon"), "dramatic", HASTY, "a proud airman in goggles and a white scarf"),
        Character("viper", _("Viper"), "dramatic", NOSY, "a zigzag-marked diva in a feathered headband"),
        Character("robin", _("Robin"), "dramatic", STEADY, "a red-breasted tenor in a beret"),
    )
}
