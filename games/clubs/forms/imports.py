from __future__ import annotations

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from games.clubs.files.cells import MOST_BYTES, too_large
from games.clubs.models import Club, Season


class ImportForm(forms.Form):
    file = forms.FileField(label=_("A CSV or .xlsx file"), widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}))
    season = forms.ModelChoiceField(
        Season.objects.none(), label=_("Season"), required=False, empty_label=_("No season")
    )
    month_first = forms.BooleanField(label=_("Dates have the month first: 03/04 is March 4"), required=False)

    def __init__(self, club: Club, data: Any, files: Any, season: Season | None) -> None:
        super().__init__(data, files, initial={"season": season})
        self.fields["season"].queryset = club.seasons.all()  # type: ignore[attr-defined]

    def clean_file(self) -> UploadedFile[bytes]:
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        if (file.size or 0) > MOST_BYTES:
            raise forms.ValidationError(str(too_large()))
        return file
