from playwright.sync_api import expect

from tests.support.browsers import PHONE
from tests.support.tables import Socket, open_table, start_with_bots

WHY = "The site was restored from a backup, and this game's cards may have been seen since."


def test_a_player_is_told_why_a_restored_game_is_void_and_not_told_so_of_the_next(site, open_page):
    ann = site.person("ann")
    code = open_table(site, ann)
    with Socket(site, code, ann) as socket:
        start_with_bots(socket)
    site.manage("after_restore")

    page = open_page(site, ann, size=PHONE)
    page.goto(f"{site.url}/t/{code}/")
    expect(page.get_by_text(WHY)).to_be_visible()
    expect(page.locator(".alert", has_text="restored from a backup")).to_have_count(1)

    page.get_by_role("button", name="Play again").click()
    expect(page.get_by_text(WHY)).to_be_hidden()
    site.run("from games.services import tables; tables.void_game(Table.objects.get(code=room).pk)", room=code)
    expect(page.get_by_role("heading", name="The game does not count")).to_be_visible()
    expect(page.get_by_text(WHY)).to_be_hidden()
