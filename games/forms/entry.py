"""Opening a table and getting into one."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.identity import become_guest, person
from accounts.models import User
from accounts.text import NAME_LENGTH, clean_name, clean_text
from games.models.tables import TABLE_NAME_LENGTH


class TableNameField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Table name"),
            help_text=_("Optional. It tells others what to expect, such as “Beginners welcome”."),
            required=False,
            widget=forms.TextInput({"maxlength": TABLE_NAME_LENGTH, "autocomplete": "off", "dir": "auto"}),
        )

    def to_python(self, value: Any) -> str:
        return clean_text(super().to_python(value) or "", TABLE_NAME_LENGTH)


class NewTableForm(forms.Form):
    name = TableNameField()
    public = forms.TypedChoiceField(
        label=_("Who can find it"),
        choices=[
            ("yes", _("Public: listed in the lobby, and can be rated")),
            ("no", _("Private: for those who have the link or code, with or without an account")),
        ],
        coerce=lambda answer: answer == "yes",
        initial="yes",
        widget=forms.RadioSelect,
    )


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Room code"),
        error_messages={"required": _("Type the code that your host gave you.")},
        widget=forms.TextInput(
            {"class": "room-code", "autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}
        ),
    )


class GuestForm(forms.Form):
    """Asks for a name, unless an account is logged in."""

    name = forms.CharField(
        label=_("Your name"),
        help_text=_("What the others call you. You need no account."),
        error_messages={"required": _("Type a name.")},
        widget=forms.TextInput({"maxlength": NAME_LENGTH, "autocomplete": "nickname", "dir": "auto"}),
    )

    def __init__(self, request: HttpRequest, untyped_name: str = "") -> None:
        known = person(request)
        # A practice game names its guest for them, and that is no name to bring into a room.
        name = known.name if known and known.name != unnamed_guest() else ""
        data = {"name": request.POST.get("name") or untyped_name} if request.method == "POST" else None
        super().__init__(data, initial={"name": name})
        self.request = request
        if known and not known.is_guest:
            del self.fields["name"]

    def clean_name(self) -> str:
        return clean_name(self.cleaned_data["name"])

    def identify(self) -> User | None:
        """The account or the named guest, or None with the cause among the form's errors."""
        if not self.is_valid():
            return None
        try:
            return become_guest(self.request, self.cleaned_data.get("name", ""))
        except forms.ValidationError as error:
            self.add_error(None, error)
            return None


def unnamed_guest() -> str:
    return gettext("Guest")
