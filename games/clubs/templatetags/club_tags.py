"""Template filters for a club's pages."""

from decimal import Decimal

from django import template
from django.utils.formats import number_format

from games.clubs.points import shown
from games.texts import words

register = template.Library()


@register.filter
def points(value: Decimal) -> str:
    return number_format(shown(value), 2).replace("-", "−")


@register.filter
def signed(value: Decimal) -> str:
    """A part of a total. Nothing, if it is zero."""
    return f"+{points(value)}" if value > 0 else points(value) if value else ""


@register.filter
def result_name(winner: str) -> str:
    return str(words.RESULTS[winner])
