import csv
import io

from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Console, Device
from tests.support.browsers import LAPTOP

SITE_ENV = ON_WIFI
NAMES = [
    "Ann",
    "Maximiliana Featherstone",
    "Bo",
    "Екатерина Вячеславовна",
    "Dee",
    "<b>Eli</b>",
    "Fay",
    "=1+1",
    "Hal",
    "Io",
]


def name(seat):
    return f"{NAMES[seat - 1]} ({seat})"


def nominate(master, seat):
    master.tap(seat)
    master.choose("Nominate this player")
    expect(master.page.locator(".room-nominees")).to_contain_text(name(seat))


def foul(master, seat, reason, count):
    master.tap(seat)
    master.choose(reason)
    expect(master.seat(seat).locator(".room-fouls i")).to_have_count(count)


def remove(master, seat):
    master.tap(seat)
    master.choose("Remove")
    master.shows("They are out of this game at once")
    master.page.locator("[data-do=confirm]").click()
    master.shows(f"{name(seat)} was removed from the game.")


def open_the_room(master):
    master.page.goto("/new/club/")
    master.press("Open the room")
    names = master.page.get_by_label("Add players with no phone")
    names.click()
    assert not master.page.evaluate("isSecureContext")
    for typed in (*NAMES[:3], ", ".join(NAMES[3:])):
        master.page.keyboard.insert_text(typed)
        master.page.keyboard.press("Enter")
    master.shows("11 people in the room")
    master.check()
    master.press("Explain the game and deal")
    master.shows("The Don is one of the Mafia")
    expect(master.dialog).not_to_contain_text("The Lover visits")
    master.check()
    master.choose("Deal the cards")


def show_the_cards(master, roles):
    master.press("Show the cards one by one")
    for seat in range(1, 11):
        expect(master.room.locator("h1")).to_have_text(name(seat))
        master.press("Tap to see your card")
        role = next(role for role, seats in roles.items() if seat in seats)
        expect(master.room.locator("h2 [lang=en]")).to_have_text(role)
        expect(master.room.locator("h2 [lang=ru]")).to_be_visible()
        expect(master.room.get_by_text("With you")).to_have_count(2 if "Mafia" in role else 0)
        expect(master.page.locator(".room-seat")).to_have_count(0)
        if role == "Mafia Don":
            master.check()
        master.press("Seen it")
    master.shows("The console is hidden")
    master.page.reload()
    master.shows("The console is hidden")
    master.check()
    master.press("Show the console")


def first_game(master, wall):
    roles = master.roles()
    (don,), (sheriff,), (doctor,) = roles["Mafia Don"], roles["Sheriff"], roles["Doctor"]
    mafia, citizens = roles["Mafia"], roles["Citizen"]
    master.check()
    show_the_cards(master, roles)

    master.next("dusk")
    master.check()
    master.next("night", "mafia")
    master.shows("Mafia, wake up")
    master.tap(max(don, *mafia))
    master.is_told("A member of the black team cannot be chosen")
    master.enter(citizens[0])
    master.check()
    master.next("night", "don")
    master.enter(sheriff)
    master.next("signal")
    master.shows("Nod: yes")
    master.check()
    master.next("night", "doctor")
    master.enter(citizens[1])
    master.next("night", "sheriff")
    master.enter(doctor)
    master.next("signal")
    master.shows("Shake your head: no")
    master.next("night_review")
    master.shows(f"{name(citizens[0])} dies.")
    master.press("Change The Mafia together")
    master.check()
    master.pick(sheriff)
    master.shows(f"{name(sheriff)} dies.")
    master.shows("The moderator changed a choice.")
    master.check()
    wall.at("night_review")
    expect(wall.room.locator(".is-gone, .room-role")).to_have_count(0)

    master.next("morning")
    for screen in (master, wall):
        screen.shows(f"{name(sheriff)} was killed in the night.")
        screen.check()
    master.next("speech")
    nominate(master, don)
    for count, reason in enumerate(("Interrupted", "Wrong name", "A hundred percent"), 1):
        foul(master, mafia[1], reason, count)
    master.tap(mafia[1])
    master.check()
    master.choose("Showed a card")
    master.shows("Give a fourth foul?")
    master.choose("Give the foul")
    expect(wall.seat(mafia[1])).to_contain_text("Four fouls")
    master.shows("is out with four fouls")
    master.press("Undo")
    master.shows("have already been shown")
    master.choose("Undo")
    for screen in (master, wall):
        expect(screen.seat(mafia[1]).locator(".room-fouls i")).to_have_count(3)
    master.next("speech")
    nominate(master, citizens[0])
    master.check()
    expect(wall.page.locator(".room-nominees")).to_contain_text(name(don))
    expect(wall.page.get_by_role("timer")).to_be_visible()
    wall.check()

    master.move_on_to("ballot")
    master.page.get_by_label(f"Hands for {NAMES[don - 1]}").fill("9")
    master.press(f"One hand more for {NAMES[citizens[0] - 1]}")
    master.page.reload()
    master.shows("Hands: 10 of 9.")
    master.press("Close the vote")
    master.is_told("more hands than players: 10 counted, 9 alive")
    master.press(f"One hand fewer for {NAMES[don - 1]}")
    master.check()
    master.next("vote_review")
    master.shows(f"{name(don)} leaves.")
    master.check()
    master.next("dusk")
    expect(wall.page.locator(".room-turned")).to_contain_text("Mafia Don")
    wall.check()

    master.move_on_to("night", "don")
    master.shows("This card is out. Call it all the same")
    master.press("Foul")
    master.pick(mafia[1])
    master.choose("Give the foul")
    master.shows(f"Foul 4 for {name(mafia[1])}: speaking at night.")
    remove(master, mafia[0])
    for screen in (master, wall):
        screen.shows("The town wins")
        screen.check()
    return sheriff


def second_game(master, first_victim):
    master.press("Deal the next game")
    roles = master.roles()
    town = [seat for role in ("Citizen", "Doctor", "Sheriff") for seat in roles[role] if seat != first_victim]
    expect(master.page.locator(".room-choice", has_text="Died first last game")).to_contain_text(name(first_victim))
    master.check()
    master.press("Give immunity")
    master.press("Immunity")
    master.pick(town[0])
    expect(master.dialog.locator("[aria-pressed=true]")).to_have_count(2)
    master.pick(town[1])
    master.is_told("Two players have an immunity card already")
    master.check()
    master.choose("Done")

    master.move_on_to("night", "mafia")
    master.enter(town[0])
    master.move_on_to("night_review")
    master.shows(f"An immunity card saves {name(town[0])}")
    master.next("morning")
    master.shows("Nobody died in the night.")
    for seat in town[:4]:
        remove(master, seat)
    master.shows("The Mafia win")


def test_a_game_master_runs_two_games_for_ten_players_with_no_phones(site, open_page):
    host = site.person("master")
    master = Console(open_page, site, host)
    open_the_room(master)
    master.at("deal")
    table = "/t/" + master.page.locator(".room-bar .room-code").inner_text()
    wall = Device(open_page, site, host, f"{table}/screen/", size=LAPTOP)

    first_victim = first_game(master, wall)
    wall.page.close()
    second_game(master, first_victim)

    master.page.get_by_role("link", name="Standings").click()
    expect(master.page.locator("tbody tr")).to_have_count(10)
    master.check()
    with master.page.expect_download() as download:
        master.page.get_by_role("link", name="Download as CSV").click()
    rows = list(csv.DictReader(io.StringIO(download.value.path().read_text("utf-8-sig"))))
    assert {row["Player"].removeprefix("'") for row in rows} == set(NAMES)
    totals = [sum(int(row[column]) for row in rows) for column in ("Wins for the town", "Wins for the Mafia", "Fouls")]
    assert totals == [7, 3, 4]
