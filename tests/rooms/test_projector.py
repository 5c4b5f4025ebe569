"""The projector of a room with no spectators."""

from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Device
from tests.support.browsers import LAPTOP
from tests.support.tables import Socket, accepted, open_table, start_with_bots

SITE_ENV = ON_WIFI


def test_a_projector_gets_in_with_the_hosts_key_and_invites_people_between_games(site, open_page):
    master, friend = site.person("Master"), site.person("Friend")
    code = open_table(site, master, friend, variant="club", public=False)
    with Socket(site, code, master) as host, Socket(site, code, friend) as player:
        accepted(host.table("spectators", value=False))
        player.until(lambda: not player["table"]["spectators"])
        assert player["you"]["screen_key"] is None
        phone = Device(open_page, site, master, f"/t/{code}/")
        phone.press("Projector")
        phone.check()
        key = phone.page.locator("[data-screen-key]").inner_text()

        wall = Device(open_page, site, path=f"/t/{code}/screen/", size=LAPTOP)
        for typed in ("AAA", key.lower()):
            wall.page.get_by_label("Projector key").fill(typed)
            wall.page.keyboard.press("Enter")
            if typed == "AAA":
                expect(wall.page.get_by_text("That is not this room's projector key")).to_be_visible()
        wall.shows("Friend")
        with Socket(site, code, query="?screen=1&key=AAA") as guesser:
            assert guesser.bye["reason"] == "no_spectators"

        start_with_bots(host, player)
        wall.at("deal")
        accepted(host.act("end"))
        wall.at("over")
        expect(wall.page.get_by_alt_text("A QR code that opens this table")).to_be_in_viewport(ratio=1)
        wall.check()

        phone.page.reload()
        phone.press("Menu")
        phone.choose("Leave the room")
        phone.dialog.get_by_role("button", name="Leave", exact=True).click()
        expect(wall.room).to_have_count(0)
