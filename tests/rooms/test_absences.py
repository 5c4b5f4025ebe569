"""A room in which a phone dies, or the host goes."""

from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Console, Device
from tests.support.browsers import LAPTOP
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = ON_WIFI | {"MAFIA_TIME_SCALE": 0.05}
AWAY_LONGER = """
from django.db.models import F
from games.models import WebProcess
from games.services import writer
WebProcess.objects.update(recovered_at=0)
table = Table.objects.get(code=table_code)
table.seats.update(away_at=F("away_at") - seconds * 1000)
writer.run(table.pk, lambda change: change.touch())
"""


def new_phone(open_page, site, code, name):
    phone = Device(open_page, site, path=f"/join/{code}/")
    phone.page.get_by_text("Already on the list").click()
    phone.press(name)
    return phone


def party(site, names, god):
    people = [site.person(name, guest=True) for name in names]
    return people, open_table(site, *people, variant="party", settings={"god": god}, public=False)


def test_the_room_moves_gods_console_to_a_new_phone(site, open_page):
    (god, *others), code = party(site, ["Gia", "Bo", "Cy", "Dee"], "creator")
    bo, cy = (Device(open_page, site, person, f"/t/{code}/") for person in others[:2])
    with Socket(site, code, others[2]) as dee:
        with Socket(site, code, god) as console:
            accepted(console.table("fill_bots"))
            accepted(console.table("start"))
        bo.shows("God's phone is gone")

        phone = new_phone(open_page, site, code, "Gia")
        phone.shows("The room decides. Agreed: 0 of the 2 needed.")
        bo.shows("A new device asks for the place of Gia.")
        bo.check()
        bo.press("Refuse")
        cy.press("Refuse")
        phone.is_told("The place was not moved to this device.")

        phone.press("I am on the list")
        phone.choose("Gia")
        bo.press("Allow")
        phone.shows("Agreed: 1 of the 2 needed.")
        phone.check()
        expect(bo.button("Allow")).to_have_count(0)
        cy.press("Allow")
        expect(phone.page.locator("[data-do=next]")).to_be_visible()
        bo.is_told("The place of Gia moved to another device.")
        dee.until(lambda: dee.member("Gia")["present"])


def test_a_room_passes_on_from_an_absent_host_comes_back_and_is_handed_over(site, open_page):
    (ann, bo, _), code = party(site, ["Ann", "Bob", "Cyd"], "random")
    friend = Device(open_page, site, bo, f"/t/{code}/")
    friend.shows("The host is not connected.")
    friend.check()
    site.run(AWAY_LONGER, table_code=code, seconds=300)
    friend.is_told("Bob is now the host.")

    phone = new_phone(open_page, site, code, "Cyd")
    friend.press("Allow")
    phone.shows("You are in.")

    host = Device(open_page, site, ann, f"/t/{code}/", size=LAPTOP)
    friend.is_told("Ann is now the host.")
    host.page.locator(".room-person", has_text="Cyd").click()
    host.check()
    host.choose("Make host")
    host.page.locator("[data-do=confirm]").click()
    expect(phone.button("Deal the cards")).to_be_visible()


def test_a_game_master_who_leaves_is_told_the_way_back_and_finds_the_list(site, open_page):
    host = site.person("master")
    code = open_table(site, host, variant="club", public=False)
    with Socket(site, code, host) as socket:
        accepted(socket.table("add_player", name="No phone"))
    master = Console(open_page, site, host, f"/t/{code}/")
    master.press("Menu")
    master.choose("Leave the room")
    master.shows(f"Come back with the code {code}.")
    master.check()
    with master.page.expect_navigation(url="**/"):
        master.page.locator("[data-do=confirm]").click()
    master.page.goto(f"/join/{code}/")
    master.press("Take a seat")
    master.shows("2 people in the room")
    expect(master.button("Deal the cards")).to_be_visible()
