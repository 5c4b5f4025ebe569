"""An organiser's pages."""

from __future__ import annotations

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games import jobs
from games.clubs.tournaments import drawing, planning, withdrawals
from games.clubs.tournaments.forms import ApartForm, EntrantsForm, FinalForm, HidingForm, TournamentForm, WithdrawalForm
from games.clubs.tournaments.models import Tournament
from games.clubs.views.access import Visit, errors_as_messages, errors_on, for_organisers

from .access import schedule_of, show

USUAL_ROUNDS = 10


def _back(tournament: Tournament) -> HttpResponse:
    return redirect("tournaments:manage", tournament.club_id, tournament.pk)


@for_organisers
def create(visit: Visit) -> HttpResponse:
    tournament = Tournament(club=visit.club, date=timezone.localdate(), rounds=USUAL_ROUNDS)
    form = TournamentForm(visit.posted, instance=tournament)
    if form.is_valid():
        with errors_on(form):
            return _back(planning.create(tournament))
    return visit.render("clubs/tournaments/form.html", {"tab": "tournaments", "form": form})


@for_organisers
def edit(visit: Visit, tournament_id: int) -> HttpResponse:
    schedule = schedule_of(visit, tournament_id)
    form = TournamentForm(visit.posted, instance=schedule_of(visit, tournament_id).tournament)
    if form.is_valid():
        with errors_on(form):
            planning.change(form.instance, form.values())
            return _back(form.instance)
    return show(visit, schedule, "form", form=form)


@require_POST
@for_organisers
def delete(visit: Visit, tournament_id: int) -> HttpResponse:
    tournament = schedule_of(visit, tournament_id).tournament
    with errors_as_messages(visit.request):
        planning.delete(tournament)
        return redirect("tournaments:index", visit.club.pk)
    return _back(tournament)


@for_organisers
def manage(visit: Visit, tournament_id: int) -> HttpResponse:
    """Three forms share the page. The button that was pressed names its own."""
    schedule = schedule_of(visit, tournament_id)
    tournament, sent = schedule.tournament, visit.request.POST.get("form")
    entrants = EntrantsForm(schedule, visit.posted if sent == "entrants" else None)
    apart = ApartForm(schedule, visit.posted if sent == "apart" else None)
    hiding = HidingForm(schedule, visit.posted if sent == "hiding" else None)
    if entrants.is_valid():
        with errors_on(entrants):
            planning.enter(tournament, entrants.cleaned_data["players"], entrants.cleaned_data["names"])
            return _back(tournament)
    if apart.is_valid():
        with errors_on(apart):
            planning.keep_apart(tournament, apart.cleaned_data["one"], apart.cleaned_data["other"])
            return _back(tournament)
    if hiding.is_valid():
        planning.hide_from(tournament, hiding.cleaned_data["hidden_from"])
        hidden = tournament.hidden_from is not None
        messages.success(
            visit.request,
            gettext("Results are hidden from that round on.") if hidden else gettext("Everyone sees every result."),
        )
        return _back(tournament)
    forms = {"entrants_form": entrants, "apart_form": apart, "hiding_form": hiding}
    return show(visit, schedule, "manage", job=jobs.get(tournament.job), fairness=schedule.fairness(), **forms)


@require_POST
@for_organisers
def let_meet(visit: Visit, tournament_id: int, pair_id: int) -> HttpResponse:
    tournament = schedule_of(visit, tournament_id).tournament
    planning.let_meet(tournament, pair_id)
    return _back(tournament)


@require_POST
@for_organisers
def seat(visit: Visit, tournament_id: int) -> HttpResponse:
    tournament = schedule_of(visit, tournament_id).tournament
    with errors_as_messages(visit.request):
        drawing.start_seating(tournament)
    return _back(tournament)


@for_organisers
def withdraw(visit: Visit, tournament_id: int, entrant_id: int) -> HttpResponse:
    schedule = schedule_of(visit, tournament_id)
    entrant = schedule.entrants.get(entrant_id)
    if entrant is None or entrant.withdrawn:
        return _back(schedule.tournament)
    turns = withdrawals.turns_left(schedule, entrant)
    form = WithdrawalForm(visit.posted)
    if form.is_valid():
        with errors_on(form):
            if form.cleaned_data["way"] == form.REPLACE:
                withdrawals.replace(entrant, form.cleaned_data["name"])
            else:
                withdrawals.reseat_without(entrant)
            return _back(schedule.tournament)
    names = visit.club.players.filter(active=True).values_list("name", flat=True)
    return show(visit, schedule, "withdraw", form=form, entrant=entrant, turns=turns, names=names)


@for_organisers
def final(visit: Visit, tournament_id: int) -> HttpResponse:
    schedule = schedule_of(visit, tournament_id)
    form = FinalForm(schedule, visit.posted)
    if form.is_valid():
        with errors_on(form):
            drawing.set_final(schedule.tournament, form.cleaned_data["finalists"], form.cleaned_data["games"])
            return redirect(schedule.tournament)
    return show(visit, schedule, "final", form=form)


@require_POST
@for_organisers
def drop_final(visit: Visit, tournament_id: int) -> HttpResponse:
    tournament = schedule_of(visit, tournament_id).tournament
    with errors_as_messages(visit.request):
        drawing.set_final(tournament, [], 0)
    return _back(tournament)
