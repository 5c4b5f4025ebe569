"""On small and low screens nothing covers the chat box, and names that begin alike stay apart."""

import secrets

import pytest
from playwright.sync_api import expect

from tests.browser.staged import CITY, SLOW_CLOCK, Stage
from tests.support.browsers import LAPTOP, PHONE, check_page
from tests.support.slow_link import SlowLink
from tests.support.tables import Socket, accepted, open_table, start_with_bots

SITE_ENV = SLOW_CLOCK
NARROW = {"width": 320, "height": 568}
LOW = {"width": 740, "height": 340}
SMALL_WINDOW = {"width": 900, "height": 640}
CLUB_NAMES = {
    "citizen": "Citizen/Мирный",
    "sheriff": "Sheriff/Шериф",
    "doctor": "Doctor/Доктор",
    "lover": "Lover/Любовница",
    "mafia": "Mafia/Мафия",
    "don": "Mafia Don/Дон",
    "maniac": "Maniac/Маньяк",
}
NOTICE = ("The site stops tonight at ten for an update, so finish your games by then. " * 4)[:270]
# The letters of a name that lie wholly inside every box that clips them, with room left for an ellipsis.
LETTERS_SEEN = """name => {
  const pen = document.createElement("canvas").getContext("2d");
  const parts = [...name.querySelectorAll("[data-text]")];
  return (parts.length ? parts : [name]).map((part) => {
    const style = getComputedStyle(part);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    const box = part.getBoundingClientRect();
    const room = Math.min(box.right, name.getBoundingClientRect().right) - box.left + 0.5;
    let text = part.dataset.text ?? part.textContent;
    if (pen.measureText(text).width <= room) return text;
    while (text && pen.measureText(`${text}…`).width > room) text = text.slice(0, -1);
    return `${text}…`;
  }).join("");
}"""


def box(page, selector):
    found = page.locator(selector).first.bounding_box()
    return found | {"bottom": found["y"] + found["height"], "right": found["x"] + found["width"]}


@pytest.fixture
def notice(site):
    with site.client(site.person(f"boss{secrets.token_hex(2)}", is_staff=True, is_superuser=True)) as boss:
        boss.post("/admin/games/sanction/new/switch/", {"reason": "An update", "notice": NOTICE})
        yield
        boss.post("/admin/games/sanction/new/switch/", {"reason": "Done"})


def test_the_dock_never_covers_citys_chat_box_and_every_seat_can_be_reached(site, open_page):
    with Stage(site, CITY, variant="city", settings={"first_night_shot": False}) as stage:
        page = stage.player(open_page(site, stage.people[0], locale="ru")).page

        def measure():
            for size in (NARROW, LOW, SMALL_WINDOW, PHONE):
                page.set_viewport_size(size)
                field, side, dock = (box(page, selector) for selector in ("#message", ".side", ".dock"))
                assert side["y"] <= field["y"] and field["bottom"] <= dock["y"], size
                assert dock["bottom"] <= size["height"] + 0.5, size
                page.locator(".seat").last.scroll_into_view_if_needed()
                expect(page.locator(".seat").last).to_be_in_viewport(ratio=0.95)
                page.locator(".stage").evaluate("stage => stage.scrollTo(0, 0)")

        measure()
        stage.start()
        stage.deal()
        stage.go_to("speech")
        measure()
        page.locator("[data-do=choose-nominee]").click()
        measure()
        for size in (NARROW, LOW):
            page.set_viewport_size(size)
            check_page(page)


@pytest.mark.usefixtures("notice")
@pytest.mark.parametrize(("variant", "dock"), [("city", ".dock"), ("party", ".room-dock")])
def test_a_long_notice_takes_one_line_of_a_table_and_opens_at_a_tap(site, open_page, variant, dock):
    host = site.person(f"host_{variant}")
    page = open_page(site, host, size=PHONE)
    page.goto(f"/t/{open_table(site, host, variant=variant)}/")
    expect(page.locator(dock)).to_be_visible()
    for size in (PHONE, NARROW):
        page.set_viewport_size(size)
        assert box(page, ".site-notice")["height"] <= 32
        assert box(page, dock)["bottom"] <= size["height"] + 0.5
    check_page(page)
    page.locator(".site-notice").click()
    words = page.get_by_text(NOTICE)
    expect(words).to_be_in_viewport(ratio=1)
    assert words.evaluate("words => words.scrollWidth <= words.clientWidth")
    assert box(page, dock)["bottom"] <= NARROW["height"] + 0.5


@pytest.mark.usefixtures("notice")
@pytest.mark.parametrize(("variant", "path"), [("city", ""), ("party", ""), ("party", "screen/")])
def test_the_strip_for_a_slow_link_is_read_whole_and_pushes_nothing_off_the_screen(site, open_page, variant, path):
    host = site.person(f"slow{secrets.token_hex(2)}")
    with SlowLink(site) as link:
        page = open_page(site, host, size=LAPTOP if path else NARROW, locale="ru", base_url=link.url)
        page.goto(f"/t/{open_table(site, host, variant=variant)}/{path}")
        expect(page.locator(".live, .room")).to_be_visible()
        link.up = 1.5
        page.evaluate("dispatchEvent(new Event('online'))")
        strip = page.locator(".connection .is-slow")
        expect(strip).to_be_in_viewport(ratio=1)
        assert strip.evaluate("strip => strip.scrollHeight <= strip.clientHeight")
        assert page.evaluate("document.documentElement.scrollHeight - innerHeight") <= 0


@pytest.mark.parametrize("name", [None, "Александра_Щербакова"])
def test_the_header_in_russian_takes_two_rows_at_320_px(site, open_page, name):
    page = open_page(site, name and site.person(name), size=NARROW, locale="ru")
    page.goto("/")
    links = page.locator(".site-header :is(a, summary)").filter(visible=True).all()
    boxes = [link.bounding_box() for link in links]
    assert len({round((found["y"] + found["height"] / 2) / 10) for found in boxes}) == 2
    assert box(page, ".site-header")["height"] <= 100
    assert all(found["x"] + found["width"] <= NARROW["width"] for found in boxes)
    check_page(page)


@pytest.fixture(scope="module")
def namesakes(site):
    return [site.person(name) for name in ("Александр", "Александра", "Anna Maria Smith", "Anna Marta Smith")]


def assert_told_apart(page, selector):
    for size in (NARROW, PHONE, LAPTOP):
        page.set_viewport_size(size)
        seen = [name.evaluate(LETTERS_SEEN) for name in page.locator(selector).all()[:4]]
        assert len({text.replace("…", "") for text in seen}) == 4, (size, seen)
        assert all(text.startswith(("А", "A")) for text in seen), (size, seen)
        assert seen[0].endswith("р") and seen[1].endswith("ра"), (size, seen)


def test_names_that_begin_alike_are_told_apart_at_an_online_table(site, open_page, namesakes):
    with Stage(site, CITY[:4], people=namesakes) as stage:
        page = stage.player(open_page(site, namesakes[0], locale="ru")).page
        assert_told_apart(page, ".seat-name bdi")
        stage.start()
        stage.go_to("speech")
        stage.act(1, "nominate", target=1)
        for seat in (2, 3, 4):
            stage.go_to("speech", seat=seat)
            stage.act(seat, "nominate", target=seat)
        stage.go_to("ballot")
        assert_told_apart(page, ".dock .chip bdi")
        assert_told_apart(page, ".seat-name bdi")
        expect(page.locator(".dock .chip").nth(1)).to_have_accessible_name("2 Александра")


def test_a_club_phone_tells_names_apart_and_its_card_carries_both_names(site, open_page, namesakes):
    master = site.person("master")
    code = open_table(site, master, *namesakes, variant="club")
    with Socket(site, code, master) as console:
        accepted(console.table("fill_bots"))
        start_with_bots(console)
        console.until(lambda: console["console"])
        role = console["console"]["roles"][0]
        page = open_page(site, namesakes[0], size=NARROW, locale="ru")
        page.goto(f"/t/{code}/")
        page.locator(".own-card").focus()
        page.keyboard.down("Space")
        names = page.locator(".reveal h2")
        expect(names).to_have_text(CLUB_NAMES[role])
        assert names.evaluate("names => names.scrollWidth <= names.clientWidth")
        page.set_viewport_size(NARROW)
        page.keyboard.up("Space")
        while console["step"]["kind"] != "speech":
            accepted(console.act("next"))
        expect(page.locator(".room")).to_have_attribute("data-step", "speech")
        assert_told_apart(page, ".room-seat-name")
