"""Fields that a club's forms share."""

from __future__ import annotations

from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator

from accounts.text import clean_text
from games.clubs.checks import EARLIEST, LATEST


class LineField(forms.CharField):
    """One tidy line of text."""

    def to_python(self, value: Any) -> str:
        return clean_text(super().to_python(value) or "", self.max_length or 0)


class DayField(forms.DateField):
    default_validators = [MinValueValidator(EARLIEST), MaxValueValidator(LATEST)]
    widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")


class PointsField(forms.DecimalField):
    """Takes a decimal comma too, in either language."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"max_digits": 4, "decimal_places": 2, **options})

    def to_python(self, value: Any) -> Any:
        return super().to_python(value.replace(",", ".").replace("−", "-") if isinstance(value, str) else value)
