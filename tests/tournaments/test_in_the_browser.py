"""A club's first weeks in Chromium: from its founding to a tournament's second round."""

from playwright.sync_api import expect

from tests.clubs.building import CARDS, NAMES
from tests.rooms.devices import ON_WIFI, Device
from tests.rooms.judging import JudgeConsole
from tests.support import browsers

SITE_ENV = ON_WIFI
NEWCOMERS = ["Kim", "Lev", "Mila", "Nora", "Oleg", "Pia", "Quentin the Very Quiet", "Rosa", "Sava", "Тимур"]
PAST_GAME = "game;player;role;winner;extra\n" + "".join(
    f"1;{name};{card};мафия;{'0,3' if name == 'Boris' else ''}\n" for name, card in zip(NAMES, CARDS, strict=True)
)


def follow(device, name):
    device.page.get_by_role("link", name=name, exact=True).first.click()


def judge_table(judge, number):
    judge.press(f"Judge table {number}")
    judge.shows("11 people in the room")
    judge.quick_town_win()
    judge.shows("Another will not count in the tournament.")
    judge.give_points({7: f"0.{number}"})
    follow(judge, "Back to the round")


def test_a_club_imports_a_season_judges_a_game_and_runs_a_tournament(site, open_page):
    olga, jan = (JudgeConsole(open_page, site, site.person(name)) for name in ("olga", "jan"))
    page = olga.page
    page.goto("/clubs/")
    follow(olga, "Found a club")
    page.get_by_label("The club's name").fill("Night Owls")
    olga.press("Found the club")
    follow(olga, "Start a season")
    page.get_by_label("The season's name").fill("Winter")
    olga.press("Save the season")
    follow(olga, "Import results")
    file = {"name": "autumn.csv", "mimeType": "text/csv", "buffer": PAST_GAME.encode("cp1251")}
    page.locator("[type=file]").set_input_files(file)
    olga.press("Show a preview")
    olga.press("Add 1 game")
    expect(page.locator(".league tbody tr").first).to_contain_text("Boris11+0.301.30")
    season = page.url

    follow(olga, "Evenings")
    follow(olga, "Open a room")
    for name in NAMES:
        page.get_by_label(name, exact=True).check()
    page.get_by_label("Draw the seats by lot").uncheck()
    olga.press("Open the room")
    olga.quick_town_win()
    olga.give_points({7: "0.5"})
    page.goto(season)
    expect(page.locator(".league tbody tr").first).to_contain_text("Boris22+0.302.30")

    follow(olga, "Settings")
    page.get_by_label("Their name on this site").fill("jan")
    olga.press("Appoint")
    follow(olga, "Tournaments")
    follow(olga, "New tournament")
    page.get_by_label("The tournament's name").fill("Winter Cup")
    page.get_by_label("Rounds before the final").fill("2")
    olga.press("Save the tournament")
    for name in NAMES:
        page.get_by_role("checkbox", name=name).check()
    page.get_by_label("Or type names").fill("\n".join(NEWCOMERS))
    olga.press("Add them")
    page.get_by_label("Keep this player").select_option(label="Ada")
    page.get_by_label("apart from this one").select_option(label="Lev")
    olga.press("Keep them apart")
    olga.press("Draw the seating")
    expect(page.get_by_label("Seating the rounds…")).to_be_visible()
    page.get_by_text("Meetings of pairs that are kept apart").wait_for()
    browsers.check_page(page)
    follow(olga, "Go to the tables")

    hall = Device(open_page, site, path=page.url + "projector/", size=browsers.LAPTOP)
    ada = Device(open_page, site, path=page.url)
    ada.page.get_by_label("Find your table and seat").select_option(label="Ada")
    ada.press("Find")
    jan.page.goto(page.url)
    for round in 1, 2:
        expect(ada.page.locator(".next-seat h2")).to_have_text(f"Ada · Round {round} of 2")
        expect(hall.page.locator("h1")).to_have_text(f"Round {round} of 2")
        table, seat = map(int, ada.page.locator(".next-seat dd").all_inner_texts())
        expect(hall.page.locator(".sitting").nth(table - 1).locator("li").nth(seat - 1)).to_contain_text("Ada")
        if round == 2:
            for device in hall, ada, jan:
                browsers.check_page(device.page)
        judge_table(olga, 1)
        judge_table(jan, 2)

    expect(hall.page.locator("h1")).to_have_text("Every round has been played.")
    expect(hall.page.locator(".hall-standings > li")).to_have_count(20)
    # Each of the four games has seven wins and three removals. The judges' extras, which come last, add 0.6.
    hall.page.wait_for_function(
        """() => [...document.querySelectorAll(".hall-standings .line-total")]
            .reduce((sum, total) => sum + Number(total.textContent.replace("−", "-")), 0).toFixed(2) === "22.60" """
    )
    expect(ada.page.locator(".line")).to_have_count(2)
    follow(olga, "Set the final")
    olga.press("Seat the final")
    expect(hall.page.locator("h1")).to_have_text("Final, game 1")
