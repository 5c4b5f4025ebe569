"""How a superuser makes an account, and changes its logins and rights."""

from __future__ import annotations

from typing import Any

from allauth.account.admin import EmailAddressAdmin
from allauth.account.models import EmailAddress
from django import forms
from django.contrib import admin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from accounts.text import clean_name
from games.services import logins
from games.services.personal_data import is_last_superuser


class NewPersonForm(AdminUserCreationForm):  # type: ignore[type-arg]
    """A superuser may give out a reserved name."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"].help_text = _("A name can have letters, digits, dots, hyphens and underscores.")

    def clean_username(self) -> str:
        name = clean_name(self.cleaned_data["username"])
        names.check_characters(name)
        names.check_free(name)
        return name


class PersonForm(UserChangeForm):  # type: ignore[type-arg]
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if "email" in self.fields:
            self.fields["email"].help_text = _("A new address replaces all of this person's addresses.")

    def clean_email(self) -> str:
        email: str = self.cleaned_data["email"].lower()
        others = EmailAddress.objects.filter(email=email, verified=True).exclude(user=self.instance)
        if "email" in self.changed_data and others.exists():
            raise forms.ValidationError(gettext("Another account has confirmed that address."))
        return email

    def clean(self) -> dict[str, Any] | None:
        person: User = self.instance
        stays = all(self.cleaned_data.get(right) for right in ("is_active", "is_staff", "is_superuser"))
        if not stays and is_last_superuser(person):
            raise forms.ValidationError(gettext("This is the site's only superuser. Make another first."))
        return super().clean()


admin.site.unregister(EmailAddress)


@admin.register(EmailAddress)
class AddressAdmin(EmailAddressAdmin):  # type: ignore[misc]
    """allauth's page, which alone would leave an account's own copy of a changed address in place."""

    def save_model(self, request: HttpRequest, obj: EmailAddress, form: Any, change: bool) -> None:
        holders = [address.user for address in EmailAddress.objects.filter(pk=obj.pk)]
        super().save_model(request, obj, form, change)
        for user in holders:
            logins.drop_lost_address(user)

    def delete_model(self, request: HttpRequest, obj: EmailAddress) -> None:
        self.delete_queryset(request, EmailAddress.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        holders = [address.user for address in queryset]
        super().delete_queryset(request, queryset)
        for user in holders:
            logins.drop_lost_address(user)
