"""Django code for `freeze`: a club with a season, an evening, a judged room and a tournament, and a saved setup."""

from datetime import UTC, date, datetime

from django.test import Client

from games.clubs.evenings import announcements, rooms
from games.clubs.evenings.models import Evening
from games.clubs.services import clubs, games
from games.clubs.tournaments import drawing, planning
from games.clubs.tournaments.models import Tournament
from games.selectors.setups import Setup
from games.services import dealing, setups, writer
from tests.clubs.building import players_of, sheet
from tests.compatibility.playing import play


def fill(organiser):
    """Gives the table of a judged game that is still running, files that must stay the same, and words on pages."""
    club = clubs.found(organiser, "Ночные совы")
    season, players = club.seasons.create(name="Winter"), players_of(club)
    on_paper = sheet(players, label="Paper", date=date(2026, 1, 9), seat5={"extra": "0.3"})
    games.record(club, on_paper, by=organiser, season=season)

    evening = Evening(club=club, name="Friday", variant="classic", starts=datetime(2026, 1, 16, 19, tzinfo=UTC))
    announcements.save(evening, organiser)
    table = rooms.open_room(club, organiser, players, season=season).table
    for until in (None, "ballot"):
        writer.run(table.pk, dealing.start)
        play(table.pk, until)

    cup = planning.create(Tournament(club=club, name="Winter Cup", rounds=2))
    planning.enter(cup, players)
    drawing.seat(lambda done, whole: None, cup.pk, 1)
    setup = setups.keep(organiser, "With a Jester", Setup.of(7, ["mafia", "jester"]))

    home, visitor = club.get_absolute_url(), Client(headers={"host": "localhost"})
    files = [f"{home}games.csv", f"{home}seasons/{season.pk}/standings.csv"]
    pages = {
        home: club.name,
        f"{home}evenings/{evening.pk}/": evening.name,
        f"{cup.get_absolute_url()}seating/": players[0].name,
        setup.get_absolute_url(): setup.name,
    }
    return table, {path: visitor.get(path).text for path in files}, pages
