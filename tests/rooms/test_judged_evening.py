"""A club's evening in the browser: announced, signed up for, and a whole game of Classic judged from a phone."""

from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Device
from tests.rooms.judging import JudgeConsole
from tests.support import browsers

SITE_ENV = ON_WIFI
CLUB = """
from accounts.models import User
from games.clubs.models import Season
from games.clubs.services import clubs, roster
club = clubs.found(User.objects.get(username="vera"), "Night Owls")
Season.objects.create(club=club, name="Winter")
clubs.add_players(club, "Ada Bob Cy Dee Eve Fay Gus Hal Ida Kim".split())
roster.link(roster.find(club, "Ada"), User.objects.get(username="ada"))
"""


def test_an_evening_from_its_announcement_to_the_extra_points(site, open_page):
    def far_east(*arguments, **options):
        return open_page(*arguments, timezone_id="Asia/Tokyo", **options)

    judge, ada = JudgeConsole(open_page, site, site.person("vera")), Device(far_east, site, site.person("ada"))
    site.run(CLUB)
    page = judge.page
    page.goto("/clubs/1/evenings/new/")
    page.get_by_label("Date").fill("2090-07-01")
    page.get_by_label("Time zone").select_option("Europe/Moscow")
    judge.press("Save the evening")
    page.get_by_text("Signed up: 0").wait_for()
    ada.page.goto(page.url)
    expect(ada.page.locator("time")).to_contain_text("2 July 2090 at 01:00")
    ada.press("I am coming")
    ada.page.get_by_text("Signed up: 1").wait_for()

    page.get_by_role("link", name="Open a room").click()
    for name in ["Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ida"]:
        page.get_by_label(name, exact=True).check()
    page.get_by_label("Newcomers").fill("Jo")
    page.get_by_label("Draw the seats by lot").uncheck()
    expect(page.locator("[data-lineup-count]")).to_have_text("10")
    browsers.check_page(page)
    judge.press("Open the room")
    judge.shows("11 people in the room")
    ada.page.reload()
    ada.press("Follow on my phone")
    ada.shows("11 people in the room")

    judge.deal_by_hand()
    assert judge.roles() == {"Civilian": [1, 2, 3, 4, 5, 6], "Sheriff": [7], "Don": [8], "Mafia": [9, 10]}
    judge.move_on_to("meeting")
    judge.shows("Awake: Hal (8), Ida (9)")
    ada.shows("Mask on, phone down")

    # Day 1: two ties, and a lift that fails.
    judge.move_on_to("speech")
    judge.nominate(9, 10)
    judge.foul(4)
    expect(judge.seat(4).get_by_label("1 foul")).to_be_visible()
    judge.move_on_to("ballot")
    judge.hands(5)
    judge.next("vote_review")
    judge.shows("They speak, and the table votes again.")
    judge.next("tie_speech")
    judge.move_on_to("ballot")
    judge.hands(4)
    judge.press("Undo")
    judge.is_told("The count of hands is taken back.")
    judge.hands(5)
    judge.check()
    judge.move_on_to("lift")
    judge.hands(5)
    judge.shows("The tied players all stay.")

    # Night 2: a miss put right, both checks, and the best move.
    judge.move_on_to("night", "shot")
    judge.press("Miss")
    judge.shows("A miss")
    judge.enter(2)
    judge.next("night", "don")
    judge.enter(3)
    judge.next("signal")
    judge.shows("Shake your head: no")
    judge.next("night", "sheriff")
    judge.enter(8)
    judge.next("signal")
    judge.shows("Nod: yes")
    judge.move_on_to("best_move")
    for seat in 8, 9, 3:
        judge.enter(seat)
    judge.next("last_word")
    ada.shows("Last word: Bob (2)")

    # Day 2: a lone nominee leaves. Then a night with no shot, and two removals end it.
    judge.next("speech")
    judge.nominate(8)
    judge.move_on_to("last_word")
    judge.shows("Hal (8) is the only nominee")
    judge.move_on_to("morning")
    judge.remove(9)
    judge.next("speech")
    expect(page.locator(".room-task")).to_contain_text("there is no vote today")
    judge.remove(10)
    ada.shows("The town wins")

    judge.give_points({7: "0.4"})
    lines = page.locator(".scoresheet > li .line-total")
    expect(lines).to_have_text(["1.00", "1.45", "1.00", "1.00", "1.00", "1.00", "1.40", "0.00", "−0.50", "−0.50"])
    page.get_by_role("link", name="Back to the console").click()
    judge.shows("Deal the next game")
