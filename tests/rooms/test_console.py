"""What the console keeps, and what it asks before anything is lost."""

from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Console, Device

SITE_ENV = ON_WIFI


def test_dealing_again_keeps_immunity_and_an_undo_names_what_was_done_by_phone(site, open_page):
    master = Console(open_page, site, site.person("master"), "/new/club/")
    master.press("Open the room")
    code = master.page.locator(".room-code").first.inner_text()
    phone = Device(open_page, site).join(code, "Ann")
    master.shows("2 people in the room")
    master.page.get_by_label("Add players with no phone").fill("Bo, Cy, Dee, Eli, Fay, Gus")
    master.page.keyboard.press("Enter")
    master.shows("8 people in the room")
    site.run("from games.models import Table; Table.objects.filter(code=room).update(games_played=1)", room=code)
    master.press("Explain the game and deal")
    master.choose("Deal the cards")

    master.press("Immunity")
    master.pick(3)
    master.choose("Done")
    master.shows("Immunity for this game: Cy (3).")
    expect(master.button("Undo")).to_have_attribute("aria-disabled", "false")
    master.press("Deal again")
    expect(master.button("Undo")).to_have_attribute("aria-disabled", "true")
    master.shows("Immunity for this game: Cy (3).")

    master.move_on_to("speech")
    phone.at("speech")
    phone.page.locator("[data-do=pass]").click()
    master.shows("Bo (2) speaks")
    master.press("Undo")
    master.shows("This also erases what was done by phone since: the speech of Ann (1).")
    master.check()
    master.choose("Cancel")
    master.shows("Bo (2) speaks")
    master.press("Undo")
    master.choose("Undo")
    master.at("morning")
