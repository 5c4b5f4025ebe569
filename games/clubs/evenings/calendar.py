"""An evening as an iCalendar file."""

from __future__ import annotations

import datetime

import icalendar
from django.utils import timezone

from .models import Evening

_ESCAPES = str.maketrans({"\\": r"\\", ";": r"\;", ",": r"\,", "\n": r"\n"})


class _Text(icalendar.vText):
    """The library takes a typed backslash before a capital N for a line break."""

    def to_ical(self) -> bytes:
        return self.translate(_ESCAPES).encode()


def calendar_file(evening: Evening, url: str) -> bytes:
    """Its times are UTC, which every calendar shows in its owner's zone."""
    event = icalendar.Event()
    properties = {
        "uid": str(evening.uid),
        "sequence": evening.revision,
        "dtstamp": timezone.now(),
        "dtstart": evening.starts.astimezone(datetime.UTC),
        "dtend": evening.ends.astimezone(datetime.UTC),
        "summary": _Text(f"{evening.club}: {evening}"),
        "location": _Text(evening.place),
        "description": _Text(f"{evening.about}\n\n{url}".strip()),
        "url": url,
        "status": "CANCELLED" if evening.cancelled else "CONFIRMED",
    }
    for name, value in properties.items():
        if value != "":
            event.add(name, value)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Mafia//Club evenings//EN")
    calendar.add("version", "2.0")
    calendar.add_component(event)
    content: bytes = calendar.to_ical()
    return content
