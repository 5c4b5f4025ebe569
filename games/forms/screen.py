from django import forms
from django.utils.translation import gettext_lazy as _

from games.models.codes import normalise_code


class ScreenKeyForm(forms.Form):
    key = forms.CharField(
        label=_("Projector key"),
        error_messages={"required": _("Type the key that your host gave you.")},
        widget=forms.TextInput(
            {
                "class": "room-code",
                "autocomplete": "off",
                "autocapitalize": "characters",
                "spellcheck": "false",
                "autofocus": True,
            }
        ),
    )

    def clean_key(self) -> str:
        return normalise_code(self.cleaned_data["key"])
