"""What every admin page here shares."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, TypeVar, cast
from urllib.parse import urlencode

from django.contrib import admin, messages
from django.core.paginator import Page, Paginator
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext

from accounts.models import User
from games.models import Sanction
from games.services.moderation import sanctions

M = TypeVar("M", bound=Model)
MOST_AT_ONCE = 100


class Button(NamedTuple):
    kind: str
    label: str
    url: str


def staff_of(request: HttpRequest) -> User:
    return cast(User, request.user)


def action_url(kind: str, ids: Iterable[object], back: str, report: object = None) -> str:
    query = {"id": list(ids), "next": back} | ({"report": report} if report else {})
    return f"{reverse('admin:act', args=[kind])}?{urlencode(query, doseq=True)}"


def buttons(request: HttpRequest, offers: Iterable[tuple[str, object]], report: object = None) -> list[Button]:
    """Of (action, target's id) pairs, those that this member of staff has the right to."""
    return [
        Button(kind, str(Sanction.Kind(kind).label), action_url(kind, [pk], request.get_full_path(), report))
        for kind, pk in offers
        if sanctions.may(staff_of(request), kind)
    ]


def link(row: Model | None, text: object = None) -> str:
    if row is None:
        return "-"
    url = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}">{}</a>', url, text or row)


def search_term(typed: str) -> str:
    """PostgreSQL takes no NUL."""
    return typed.replace("\0", "").strip()[:200]


def named(name: str) -> list[int]:
    people = User.objects.filter(Q(username__iexact=name) | Q(guest_name__iexact=name))
    return list(people.order_by("-pk").values_list("pk", flat=True)[:MOST_AT_ONCE])


def choice_filter(field: str, heading: object, words: Mapping[str, Any]) -> type[admin.SimpleListFilter]:
    """A filter with fixed choices. Django's own would read every row to find them, and show the stored keys."""

    class Filter(admin.SimpleListFilter):
        title = cast(str, heading)
        parameter_name = field

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(key or "none", label) for key, label in words.items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            if (value := self.value()) is None:
                return queryset
            key = "" if value == "none" else value
            return queryset.filter(**{field: key}) if key in words else queryset.none()

    return Filter


class KeysFirst(Paginator):  # type: ignore[type-arg]
    """Sorts the keys alone, which an index holds, and then reads one page of rows. A game's row is kilobytes wide."""

    def __init__(self, unfiltered: QuerySet[Any], *args: Any, **kwargs: Any) -> None:
        """The rows come from `unfiltered`, so that the database finds them by key and not by searching again."""
        super().__init__(*args, **kwargs)
        self._unfiltered = unfiltered

    def page(self, number: int | str) -> Page[Any]:
        page = super().page(number)
        keys = list(cast(QuerySet[Any], page.object_list).values_list("pk", flat=True))
        rows = self._unfiltered.order_by().in_bulk(keys)
        page.object_list = [rows[key] for key in keys if key in rows]
        return page


class Desk(admin.ModelAdmin[M]):
    """A list that takes only the filters it offers, and a page with buttons for the moderator's actions."""

    change_form_template = "admin/moderation/change_form.html"
    list_per_page = 25
    list_max_show_all = 100
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    panels: str | None = None
    """A template that is drawn under the fields, with the context from `details`."""
    lookups: tuple[str, ...] = ()
    """Filters that links use, beside those in `list_filter`."""
    bulk: tuple[str, ...] = ()
    """Actions offered for the rows ticked in the list."""

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Django would filter on any column named in the address, so `?state__contains=` would read a game."""
        offered = [f"{name}__exact" for name in self.list_filter if isinstance(name, str)]
        own = [getattr(item, "parameter_name", None) for item in self.list_filter]
        return lookup in (*offered, *own, *self.lookups) and "\0" not in value

    def get_paginator(self, request: HttpRequest, queryset: QuerySet[Any], *args: Any, **kwargs: Any) -> Paginator[Any]:
        if queryset.model is not self.model:  # A row's history.
            return super().get_paginator(request, queryset, *args, **kwargs)
        rows = self.get_queryset(request)
        if isinstance(related := self.list_select_related, list):
            rows = rows.select_related(*related)
        return KeysFirst(rows, queryset, *args, **kwargs)

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def get_search_results(self, request: HttpRequest, queryset: QuerySet[M], term: str) -> tuple[QuerySet[M], bool]:
        return super().get_search_results(request, queryset, search_term(term))

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        allowed = [kind for kind in self.bulk if sanctions.may(staff_of(request), kind)]
        return {kind: (_ask_for_reason, kind, Sanction.Kind(kind).label) for kind in allowed}

    def details(self, request: HttpRequest, row: M) -> dict[str, Any]:
        return {}

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if row := context["original"]:
            context |= {"title": str(row), "subtitle": None, "panels": self.panels, **self.details(request, row)}
        return super().render_change_form(request, context, *args, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        title = str(self.opts.verbose_name_plural)
        return super().changelist_view(request, {"title": title[:1].upper() + title[1:], **(extra_context or {})})


class ReadOnlyAdmin(Desk[M]):
    """Nothing is saved from here, even by a superuser: that would go round the one write path."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False


def _ask_for_reason(desk: Desk[Any], request: HttpRequest, rows: QuerySet[Any]) -> HttpResponse | None:
    ids = list(rows.values_list("pk", flat=True)[: MOST_AT_ONCE + 1])
    if len(ids) > MOST_AT_ONCE:
        text = gettext("Select fewer rows. The limit is %(most)d.") % {"most": MOST_AT_ONCE}
        desk.message_user(request, text, messages.ERROR)
        return None
    return HttpResponseRedirect(action_url(request.POST["action"], ids, request.get_full_path()))
