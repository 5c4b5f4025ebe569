"""Rated Classic games with a chosen ending."""

from accounts.models import User
from games.engine import Command
from games.services import writer
from tests.services.desk import Desk


def take_cards(desk, *, but=()):
    """Everyone acts once, which is what it takes to be paid."""
    for card, user in enumerate(desk.people, 1):
        if user not in but:
            desk.act(user, "pick", target=card)
    return desk


def rated_game(town=1000, mafia=1000):
    """Ten accounts at the first speech. Each side's players have the rating given."""
    desk = take_cards(Desk(people=10).start()).go_to("speech")
    desk.black = desk.holding("mafia", "don")
    desk.red = desk.holding("civilian", "sheriff")
    for users, rating in ((desk.red, town), (desk.black, mafia)):
        User.objects.filter(pk__in=[user.pk for user in users]).update(rating=rating)
    return desk


def seat(desk, user):
    return desk.member(user).seat


def next_step(desk):
    desk.next_step()


def vote_out_black(desk):
    """From day 2 on, each day's first speaker names a lone nominee."""
    while desk.info.playing:
        state = desk.state
        if state.step.kind == "speech" and state.round > 1 and state.vote == "coming" and not state.nominations:
            nomination = Command(state.step.seat, "nominate", state.living_with(frozenset({"mafia", "don"}))[0])
            writer.run(desk.table.pk, lambda change, nomination=nomination: change.apply(nomination))
        next_step(desk)
    return desk


def gains(user):
    entry = user.ledger.get(kind="game")
    return entry.rating, entry.xp, entry.coins
