"""Results in from a file, and out as CSV."""

from __future__ import annotations

import base64
from collections.abc import Callable
from typing import Any
from uuid import UUID

import msgspec
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext
from django.views.decorators.http import require_POST, require_safe

from accounts import limits
from accounts.text import clean_text
from games import jobs
from games.clubs import selectors
from games.clubs.files import cells, writing
from games.clubs.forms.imports import ImportForm
from games.clubs.models.imports import FILE_NAME_LENGTH
from games.clubs.services import importing
from games.models import Job

from .access import Visit, errors_as_messages, errors_on, for_anyone, for_organisers

IMPORTS_SHOWN = 20


def csv_response(content: bytes, *name: object) -> HttpResponse:
    disposition = content_disposition_header(True, f"{slugify(' '.join(map(str, name)), allow_unicode=True)}.csv")
    return HttpResponse(content, "text/csv; charset=utf-8", headers={"Content-Disposition": disposition})


@require_safe
@for_anyone
def standings_csv(visit: Visit, season_id: int) -> HttpResponse:
    season = get_object_or_404(visit.club.seasons, pk=season_id)
    return csv_response(writing.standings_csv(selectors.season_table(season)), "standings", visit.club, season)


@require_safe
@for_anyone
def games_csv(visit: Visit) -> HttpResponse:
    games, season = selectors.games_seen(visit.club, visit.rights), visit.asked_season()
    sheets = selectors.sheets_of(games.filter(season=season) if season else games)
    return csv_response(writing.games_csv(sheets, selectors.names_of(visit.club)), "games", visit.club, season or "")


def _start(visit: Visit, function: Callable[..., Any], **arguments: Any) -> HttpResponse:
    if not limits.allow("import", visit.user.pk):
        raise ValidationError(gettext("You have sent many files. Try again in ten minutes."))
    try:
        job = jobs.start(function, {"club_id": visit.club.pk, **arguments})
    except jobs.JobError as error:
        raise ValidationError(str(error)) from None
    return redirect("clubs:import_job", visit.club.pk, job.pk)


@for_organisers
def choose(visit: Visit) -> HttpResponse:
    club = visit.club
    season = visit.asked_season() or selectors.current_season(club)
    form = ImportForm(club, visit.posted, None if visit.posted is None else visit.request.FILES, season)
    if form.is_valid():
        file, season = form.cleaned_data["file"], form.cleaned_data["season"]
        with errors_on(form):
            return _start(
                visit,
                importing.preview,
                season_id=season and season.pk,
                file_name=clean_text(file.name[-FILE_NAME_LENGTH // 2 :], FILE_NAME_LENGTH),
                data=base64.b64encode(file.read()).decode(),
                month_first=form.cleaned_data["month_first"],
            )
    context = {
        "tab": "games",
        "form": form,
        "has_season": club.seasons.exists(),
        "imports": club.imports.annotate(count=Count("games")).filter(count__gt=0).order_by("-pk")[:IMPORTS_SHOWN],
        "most": {
            "mb": cells.MOST_BYTES // cells.MB,
            "unpacked": cells.MOST_UNPACKED // cells.MB,
            "rows": cells.MOST_ROWS,
        },
    }
    return visit.render("clubs/import.html", context)


def _is(job: Job, function: Callable[..., Any]) -> bool:
    return job.function == f"{function.__module__}.{function.__name__}"


@for_organisers
def follow(visit: Visit, job_id: UUID) -> HttpResponse:
    """A job's progress, and then its preview, its fault or its outcome. Posting to a preview stores it."""
    club, job = visit.club, jobs.get(job_id)
    kinds = (importing.preview, importing.store, importing.undo)
    if job is None or not any(_is(job, kind) for kind in kinds) or job.arguments["club_id"] != club.pk:
        messages.error(visit.request, gettext("The preview is too old. Choose the file again."))
        return redirect("clubs:import", club.pk)
    reading = _is(job, importing.preview)
    if not job.done:
        return visit.render("clubs/import_job.html", {"tab": "games", "job": job, "reading": reading})
    if _is(job, importing.undo):
        messages.success(visit.request, gettext("Games taken out: %(count)d.") % {"count": job.result})
        return redirect("clubs:import", club.pk)
    season = club.seasons.filter(pk=job.arguments["season_id"] or 0).first()
    if not reading:
        messages.success(visit.request, gettext("Games added: %(count)d.") % {"count": job.result})
        return redirect(season) if season else redirect("clubs:games", club.pk)
    if visit.posted is not None:
        with errors_as_messages(visit.request):
            season_id = job.arguments["season_id"]
            return _start(visit, importing.store, season_id=season_id, preview_id=str(job.pk), user_id=visit.user.pk)
    preview = msgspec.convert((job.result or {})["preview"], importing.Preview)
    context = {
        "tab": "games",
        "preview": preview,
        "season": season,
        "file_name": job.arguments["file_name"],
    }
    return visit.render("clubs/import_preview.html", context)


@require_POST
@for_organisers
def undo(visit: Visit, import_id: int) -> HttpResponse:
    with errors_as_messages(visit.request):
        return _start(visit, importing.undo, import_id=get_object_or_404(visit.club.imports, pk=import_id).pk)
    return redirect("clubs:import", visit.club.pk)
