"""Reads the message catalogues, and finds English where there should be none."""

import re

from babel.messages.pofile import read_po

from tests.support.processes import ROOT

DOMAINS = ("django", "djangojs")
FOLDER = "mafia_site/locale/ru/LC_MESSAGES"

# The other language's own name, names of standards, and the labels that the deal is drawn under.
SAME_IN_RUSSIAN = re.compile(
    r"\b(English|HMAC|SHA(256)?|UTF|QR|CSV|IP|HTTPS?|JavaScript|cookie|big-endian|mod|deck|god|(mafia|maniac)-shot)\b"
)


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def messages(domain, root=ROOT):
    """Every message but the header, by its context and English text."""
    with (root / FOLDER / f"{domain}.po").open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    return {(message.context, forms(message.id)[0]): message for message in catalogue if message.id}


def english_words(text, names=()):
    """The words in Latin letters, apart from these names and codes."""
    for name in sorted(names, key=len, reverse=True):
        text = text.replace(name, " ")
    return re.findall(r"\b[A-Za-z]{2,}\b", SAME_IN_RUSSIAN.sub(" ", text))
