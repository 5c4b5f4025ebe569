import re

from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE, check_page, forgive

AT_A_TABLE = re.compile(r"/t/\w+/$")


def code_of(page):
    expect(page).to_have_url(AT_A_TABLE)
    return page.url.split("/")[-2]


def test_the_lobby_follows_a_table_live_and_keeps_the_keyboards_place(site, open_page):
    watcher = open_page(site, site.person("bob"), size=PHONE)
    watcher.goto("/")
    expect(watcher.get_by_text("The first table could be yours")).to_be_visible()
    check_page(watcher)

    host = open_page(site, site.person("ann", city_granted=True), size=LAPTOP)
    host.goto("/new/")
    host.get_by_label("Table name").fill("W" * 40)
    host.get_by_role("button", name="Open the table").click()
    code = code_of(host)
    row = watcher.locator(f"#table-{code}")
    expect(row).to_contain_text("Seats taken: 1 of 10")
    join = row.get_by_role("button", name="Join")
    join.focus()

    host.goto(f"/t/{code}/settings/")
    host.get_by_role("radio", name="City").check()
    host.get_by_label("45 seconds").check()
    check_page(host)
    host.get_by_role("button", name="Save").click()
    expect(row).to_contain_text("45-second speeches")
    expect(join).to_be_focused()
    check_page(watcher)
    watcher.keyboard.press("Enter")
    assert code_of(watcher) == code


def test_a_game_master_builds_a_deck_and_a_guest_comes_in_by_code(site, open_page):
    master = open_page(site, site.person("gm"), size=PHONE)
    master.goto("/new/club/")
    master.get_by_role("button", name="Open the room").click()
    code = code_of(master)
    master.goto(f"/t/{code}/settings/")
    master.get_by_role("button", name="Edit the deck").click()
    expect(master.get_by_label("Citizen")).to_have_text("5")
    master.get_by_role("button", name="All seven cards").click()
    expect(master.get_by_label("Citizen")).to_have_text("3")
    master.get_by_role("button", name="One more: Mafia", exact=True).click()
    expect(master.get_by_label("Citizen")).to_have_text("2")
    check_page(master)
    master.get_by_label("Players expected", exact=True).press("Enter")
    assert code_of(master) == code
    assert site.run("result = Table.objects.get(code=room).deck", room=code).count("mafia") == 3

    guest = open_page(site, size=PHONE)
    guest.goto("/join/")
    guest.get_by_label("Room code").fill(" ".join(code.lower()))
    guest.get_by_role("button", name="Continue").click()
    guest.get_by_label("Your name").fill("Zoë")
    check_page(guest)
    guest.get_by_role("button", name="Take a seat").click()
    assert code_of(guest) == code


def test_the_pages_around_the_game_are_accessible_on_a_phone(site, open_page):
    page = open_page(site, size=PHONE)
    for path in ("/rules/", "/rules/classic/", "/join/", "/accounts/signup/", "/accounts/login/", "/nowhere/"):
        page.goto(path)
        check_page(page)
    forgive(page, "/nowhere/")


def test_one_tap_takes_a_visitor_with_no_account_to_a_running_game(site, open_page):
    page = open_page(site, size=PHONE)
    page.goto("/")
    page.get_by_role("button", name="Practise with bots").click()
    assert site.run("result = Table.objects.get(code=room).status", room=code_of(page)) == "playing"
