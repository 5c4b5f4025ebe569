"""Getting into a table: by its code, its invitation or its QR code."""

import io

import segno
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.identity import person
from games.engine import Refusal
from games.forms.entry import CodeForm, GuestForm
from games.models import Table
from games.models.codes import normalise_code
from games.selectors.lobby import listing
from games.selectors.lobby_html import describe
from games.selectors.snapshots import Person, table_info
from games.services import tables
from games.services.permissions import Asker, movable_places
from games.texts.guides import guide_for
from games.texts.refusals import sentence

from .access import find_table, invitation_url, with_table


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect("table_join", find_table(request, form.cleaned_data["code"]).code)
        except Refusal as refusal:
            form.add_error("code", sentence(refusal))
    form.fields["code"].widget.attrs["autofocus"] = True
    return render(request, "tables/join.html", {"form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@with_table
def invitation(request: HttpRequest, table: Table) -> HttpResponse:
    """Opening the link seats nobody, since link previews open it too. Posting to it does."""
    info, user = table_info(table.pk), person(request)
    asker = Asker(info, None, Person.of(user) if user else None)
    if asker.member:
        return redirect(table)
    obstacle = asker.objection("sit")
    if obstacle and obstacle.reason == "name_needed":
        obstacle = None
    places = [] if obstacle and obstacle.reason == "barred" else movable_places(info)
    place = next((member for member in places if str(member.id) == request.POST.get("place")), None)

    form, namesake = GuestForm(request, place.name if place else ""), None
    if (place or not obstacle) and (user := form.identify()):
        try:
            if place:
                tables.request_place(table, user, place.id)
            else:
                tables.join(table, user)
            return redirect(table)
        except Refusal as refusal:
            form.add_error(None, sentence(refusal))
            namesake = next((member for member in places if member.id == refusal.details.get("member")), None)

    context = {
        **describe(listing(table)),
        "form": form,
        "invitation": invitation_url(request, table),
        "places": places,
        "namesake": namesake,
        "needs_account": obstacle and obstacle.reason == "account_needed",
        "obstacle": obstacle and sentence(obstacle),
    }
    return render(request, "tables/invitation.html", context)


@require_safe
@with_table
def table_page(request: HttpRequest, table: Table) -> HttpResponse:
    if not table.spectators and not _belongs(request, table):
        return redirect("table_join", table.code)
    context = {"table": table, "guide": guide_for(table.rules), "invitation": invitation_url(request, table)}
    return render(request, "games/table.html", context)


def _belongs(request: HttpRequest, table: Table) -> bool:
    user = person(request)
    if user is None:
        return False
    return table.seats.filter(user=user, left=False).exists() or table.seats.filter(requests__user=user).exists()


@require_POST
def nearby(request: HttpRequest, code: str) -> HttpResponse:
    """A page of the table that has no socket is still open. The answer is the same for any code."""
    if user := person(request):
        tables.note_nearby(normalise_code(code), user)
    return HttpResponse(status=204)


@require_safe
@with_table
def qr_code(request: HttpRequest, table: Table) -> HttpResponse:
    return qr_picture(invitation_url(request, table))


def qr_picture(url: str) -> HttpResponse:
    picture = io.BytesIO()
    segno.make(url, error="m", micro=False).save(picture, kind="svg", dark="#17130c", light="#fff", omitsize=True)
    return HttpResponse(picture.getvalue(), content_type="image/svg+xml")
