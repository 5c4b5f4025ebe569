from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Console
from tests.support.processes import wait_until

SITE_ENV = ON_WIFI
NAMES = ["Maximiliana Featherstone", "Bo", "Екатерина Вячеславовна", "Dee", "Eli", "Fay"]

COUNT_NOISES = """
    window.noises = 0;
    navigator.vibrate = () => ++window.noises;
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) { window.noises++; start.apply(this, when); };
"""
# Every element's place and colours, and all the words but the caption that marks the owner's seat.
AT_A_GLANCE = """() => {
    const room = document.querySelector(".room").cloneNode(true);
    room.querySelectorAll(".room-seat-caption").forEach((caption) => caption.remove());
    const boxes = [...document.querySelectorAll(".room :is(button, h2, h3, p, img), .toast")].map((element) => {
        const { x, width, height } = element.getBoundingClientRect();
        const { color, backgroundColor } = getComputedStyle(element);
        const classes = element.className.replace(" is-bare", "");
        return [element.tagName, classes, x, width, height, color, backgroundColor].join();
    });
    return [room.textContent, ...boxes];
}"""


def assert_alike(phones, words):
    for phone in phones:
        phone.shows(words)
        expect(phone.room.locator(".room-seat[aria-pressed=true], [data-do=no-one][aria-pressed=true]")).to_have_count(
            0
        )
    wait_until(lambda: len({tuple(phone.page.evaluate(AT_A_GLANCE)) for phone in phones}) == 1, "phones to look alike")


def card_of(phone):
    phone.at("deal")
    with phone.holding_card() as card:
        return card.get_attribute("data-role")


def seat_of(phone):
    return int(phone.room.locator(".room-seat:has(.room-seat-caption:text-is('You'))").get_attribute("data-seat"))


def vote_out(god, voters, seat):
    god.move_on_to("ballot")
    for phone in voters:
        phone.at("ballot")
        phone.tap(seat)
        phone.shows("You vote for")
    god.shows(f"Votes cast: {len(voters)} of")


def test_six_guests_join_by_code_and_play_to_the_end_with_a_human_god(site, open_page):
    host = Console(open_page, site, path="/new/party/")
    host.page.get_by_label("Your name").fill("Ann")
    host.press("Open the room")
    code = host.page.locator(".room-bar .room-code").inner_text()
    assert not host.page.evaluate("isSecureContext")
    typed = " ".join(code.lower().translate(str.maketrans("acepxy", "асерху")))
    devices = [host, *(Console(open_page, site).join(typed, name) for name in NAMES)]
    host.shows("7 people in the room")
    devices[1].shows("Wait for the host to deal")
    devices[1].check()
    host.press("Deal the cards")

    for device in devices:
        device.at("deal")
        device.page.evaluate(f"() => {{{COUNT_NOISES}}}")
    god = next(device for device in devices if device.page.locator(".room-console").count())
    phones = sorted((device for device in devices if device is not god), key=card_of)
    citizen, doctor, mafia, partner, police, terrorist = phones
    seats = {phone: seat_of(phone) for phone in phones}
    assert god.roles()["Mafia"] == sorted([seats[mafia], seats[partner]])
    citizen.check()

    god.move_on_to("night")
    assert_alike(phones, "Tap a player")
    mafia.tap(seats[partner])
    citizen.tap(seats[citizen])
    assert_alike([mafia, citizen], "Tap someone else")
    choices = {mafia: citizen, partner: citizen, doctor: citizen, police: mafia, terrorist: police, citizen: doctor}
    for phone, target in choices.items():
        phone.tap(seats[target])
    assert_alike(phones, "Your choice is in")
    mafia.tap(seats[partner])
    citizen.tap(seats[citizen])
    assert_alike([mafia, citizen], "Your earlier choice stands")
    mafia.check()
    with mafia.holding_card() as card:
        expect(card.get_by_text("→")).to_contain_text(f"({seats[citizen]})")
        mafia.check()
    god.shows("Choices made: 6 of 6")
    god.check()
    god.next("night_review")
    god.shows(f"({seats[police]}) dies.")
    god.check()
    god.press("Strike out: Terrorist")
    god.shows("Nobody dies.")
    expect(god.room).not_to_contain_text("bombed")
    assert [phone.page.evaluate("noises") for phone in phones] == [0] * 6

    god.next("morning")
    assert_alike(phones, "Nobody died in the night.")
    assert len({phone.page.evaluate("noises") for phone in phones} - {0}) == 1, "Dawn sounds the same on every phone."
    for phone, answer in ((doctor, "saved a life"), (police, f"({seats[mafia]}) is Mafia.")):
        expect(phone.room).not_to_contain_text(answer)
        with phone.holding_card() as card:
            expect(card).to_contain_text(answer)
    doctor.check()
    god.next("discussion")
    doctor.at("discussion")
    doctor.check()
    vote_out(god, [citizen, doctor, police], seats[mafia])
    police.check()
    god.check()
    god.next("vote_review")
    god.check()
    god.next("dusk")
    expect(citizen.page.locator(".room-turned")).to_contain_text("Mafia")
    citizen.check()

    god.next("night")
    mafia.shows("You are out")
    expect(mafia.room.locator("button.room-seat")).to_have_count(0)
    partner.page.reload()
    partner.tap(seats[citizen])
    partner.shows("Your choice is in")
    god.move_on_to("morning")
    citizen.shows("You are out")
    expect(citizen.seat(seats[partner])).not_to_contain_text("Mafia")
    citizen.check()
    vote_out(god, [doctor, terrorist], seats[partner])
    god.next("vote_review")
    god.shows("This ends the game.")
    god.press("Announce the verdict")
    for device in devices:
        device.shows("The town wins")
    mafia.shows("You lost as Mafia. The table voted you out on day")
    citizen.check()
