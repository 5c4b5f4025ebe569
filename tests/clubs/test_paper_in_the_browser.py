"""A judge enters a paper game on a phone, and the club's pages are fit to read in both languages."""

from playwright.sync_api import expect

from tests.clubs.building import CARDS, NAMES
from tests.support.browsers import PHONE, check_page

FOUND = """
from games.clubs.services import clubs
club = clubs.found(User.objects.get(pk=user), "W" * 60, "Tbilisi", "Fridays at seven.")
clubs.add_players(club, names)
club.seasons.create(name="Spring")
result = club.get_absolute_url()
"""


def test_a_paper_game_is_entered_on_a_phone_and_explained_in_the_table(site, open_page):
    olga, names = site.person("olga"), [*NAMES[:9], "Ж" * 60]
    home = site.run(FOUND, user=olga.id, names=names[1:])
    phone = open_page(site, olga, size=PHONE)
    phone.goto(f"{home}games/new/")
    for seat, name in enumerate(names, 1):
        phone.get_by_label(f"Seat {seat}: Player").fill(name)
    for seat, card in enumerate(CARDS[:4], 1):
        phone.get_by_label(f"Seat {seat}: Card").select_option(card)
    expect(phone.get_by_label("Seat 5: Best move")).to_be_hidden()
    phone.get_by_label("Seat 5: Killed first").check()
    phone.get_by_label("Seat 5: Best move").fill("1 2 3")
    phone.get_by_label("Seat 5: Extra points").fill("0.25")
    phone.get_by_label("The Mafia win").check()
    phone.get_by_role("button", name="Save the game").click()
    expect(phone.get_by_role("alert")).to_contain_text("will be added: Ada.")
    check_page(phone)
    phone.get_by_role("button", name="That is right").click()
    expect(phone.get_by_role("heading", name="Game 1")).to_be_visible()
    check_page(phone)

    reader = open_page(site, size=PHONE, locale="ru-RU")
    reader.goto(f"{home}standings/")
    expect(reader.locator("tbody tr").first).to_have_text("1Eve10+0,75+0,401,15")
    check_page(reader)
    reader.get_by_role("link", name="Eve").click()
    expect(reader.locator(".sums-total")).to_contain_text("1,15")
    check_page(reader)
