"""Whole games in Chromium, moved on by the real timers."""

import json

from playwright.sync_api import expect

from tests.browser.player import Player, play
from tests.support.browsers import LAPTOP, PHONE
from tests.support.tables import open_table

TIME_SCALE = 15
"""Any faster, and on a crowded machine a step can end before its page has been drawn."""
SITE_ENV = {"MAFIA_TIME_SCALE": TIME_SCALE, "MAFIA_CITY_UNLOCK_HOURS": 0}
PASSWORD = "a quiet night in town"


def sign_up(page, name):
    page.goto("/accounts/signup/")
    for field, value in {
        "username": name,
        "email": f"{name}@example.org",
        "password1": PASSWORD,
        "password2": PASSWORD,
    }.items():
        page.fill(f"[name={field}]", value)
    page.press("[name=password2]", "Enter")
    expect(page.locator(".account-name")).to_have_text(name)
    return Player(page)


def open_in_the_lobby(host, variant):
    host.page.goto("/")
    host.press("a[href='/new/']")
    host.press("main .button-primary")
    host.wait_for(mode="waiting")
    if variant != "classic":
        host.page.get_by_role("link", name="Settings").click()
        host.page.check(f"[name=variant][value={variant}]")
        host.page.get_by_role("button", name="Save").click()
        host.wait_for(mode="waiting")
    return host.page.locator("#table").get_attribute("data-code")


def play_together(site, code, host, friend):
    """From the waiting room to the result, with a reload in the middle. Gives the seats that the page shows as out."""
    friend.open(code).do("sit")
    friend.do("ready")
    host.do("fill_bots")
    host.do("start")
    friend.wait_for(mode="game")

    play(host, friend, until=lambda: friend.chat.get_by_role("heading", name="Day 1").count())
    seat = friend.seat
    friend.page.reload()
    assert friend.seat == seat

    play(host, friend)
    assert host.result() == friend.result() != "void"
    expect(host.page.locator(".seat:not(:has(.role-badge))")).to_have_count(0)
    assert {"pick", "pass", "vote", "nominate"} & {*host.taken, *friend.taken}, (host.sent, friend.sent)
    return sorted(int(tile.get_attribute("data-seat")) for tile in host.page.locator(".seat.is-out").all())


def check_export(site, code, winner, out):
    client = site.client()
    (table,) = [table for table in client.get("/api/tables/").json()["tables"] if table["code"] == code]
    sheet = client.get(f"/api/games/{table['games'][0]}/scoresheet/").json()
    path = site.folder / f"{code}.jsonl"
    path.write_text(json.dumps(sheet) + "\n")
    replayed = json.loads(site.manage("replay", "--json", path))
    assert sheet["winner"] == replayed["winner"] == winner
    assert sorted(seat for phase in replayed["phases"] for seat in phase["out"]) == out


def signed_up_game(site, open_page, variant):
    host = sign_up(open_page(site, size=LAPTOP), f"ann_{variant}")
    friend = sign_up(open_page(site, size=PHONE), f"bo_{variant}")
    code = open_in_the_lobby(host, variant)
    out = play_together(site, code, host, friend)
    expect(host.page.locator(".seat")).to_have_count({"classic": 10, "city": 12}[variant])
    check_export(site, code, host.result(), out)


def test_two_people_who_signed_up_play_classic_with_bots(site, open_page):
    signed_up_game(site, open_page, "classic")


def test_two_people_who_signed_up_play_city_with_bots(site, open_page):
    signed_up_game(site, open_page, "city")


def test_a_game_runs_on_redis_and_postgresql(deploy, open_page):
    site = deploy(webs=1, workers=1, MAFIA_TIME_SCALE=TIME_SCALE)
    ann, bo = site.person("ann"), site.person("bo")
    code = open_table(site, ann)
    host, friend = Player(open_page(site, ann)).open(code), Player(open_page(site, bo, size=PHONE))
    out = play_together(site, code, host, friend)
    check_export(site, code, host.result(), out)
