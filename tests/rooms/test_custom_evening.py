"""A moderator runs a game of Custom for twelve. Three of them are on pages, and the rest on sockets."""

from contextlib import ExitStack

from playwright.sync_api import expect

from tests.rooms.devices import ON_WIFI, Console, Device
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = ON_WIFI
DECK = ["don", "consort", "silencer", "sheriff", "watcher", "vigilante", "hunter", "mayor", "mason", "mason"]
NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Finn", "Gus", "Hal", "Ivy", "Jo", "Kim", "Lee"]


def test_a_moderator_runs_twelve_people_with_a_hunter_a_mayor_and_an_undo(site, open_page):
    host, *people = [site.person(name, guest=True) for name in ["Moderating Mo", *NAMES]]
    code = open_table(site, host, *people, variant="custom", mode="moderated", deck=DECK, public=False)
    path = f"/t/{code}/"
    console = Console(open_page, site, host, path)
    with ExitStack() as stack:
        sockets = [stack.enter_context(Socket(site, code, person)) for person in people]
        console.page.locator("[data-do=start]").click()
        seat = {name: seats[0] for name, seats in console.roles().items()}
        named = {card: f"{NAMES[number - 1]}\u00a0({number})" for card, number in seat.items()}
        hunter, mayor, don = phones = [
            Device(open_page, site, people[seat[card] - 1], path) for card in ("Hunter", "Mayor", "Don")
        ]

        def act(card, verb, target=None):
            socket = sockets[seat[card] - 1]
            token = int(console.room.get_attribute("data-token"))
            socket.until(lambda: socket["step"] and socket["step"]["token"] == token)
            accepted(socket.act(verb, target=seat.get(target)))

        # The Don has two actions and the Mayor none, and their phones ask for the same taps in the same words.
        console.move_on_to("night")
        mayor.press("Close this hint")
        expect(mayor.page.locator(".room-hint")).to_have_count(0)
        for words, target in (("Tap 1 of 2", "Hunter"), ("Tap 2 of 2", "Sheriff"), ("Your choices are in", None)):
            for phone in (don, mayor):
                phone.shows(words)
            assert don.page.locator(".room-turn").inner_text() == mayor.page.locator(".room-turn").inner_text()
            for phone in (don, mayor) if target else ():
                phone.tap(seat[target])
        act("Silencer", "silence", "Sheriff")
        act("Watcher", "watch", "Hunter")
        with don.holding_card() as card:
            expect(card).to_contain_text(f"{named['Don']} will shoot {named['Hunter']}.")
            expect(card).to_contain_text(f"Silences {named['Sheriff']}")
            don.check()
        console.check()

        console.next("night_review")
        console.shows(f"{named['Hunter']} dies.")
        console.shows(f"Visitors of {named['Hunter']}: {named['Don']}.")
        console.shows("is the Hunter, and may take one player along")
        console.check()
        console.next("morning")
        mayor.shows(f"{named['Sheriff']} is silenced today")

        # The moderator mishears the Hunter, and takes it back.
        console.next("revenge")
        console.check()
        console.tap(seat["Mayor"])
        console.choose("Take")
        mayor.shows("You are out")
        console.press("Undo")
        console.dialog.locator("[data-do=confirm]").click()
        hunter.shows("Whom do you take with you?")
        hunter.check()
        hunter.tap(seat["Consort"])
        hunter.choose("Take")
        console.shows(f"{named['Hunter']} took {named['Consort']} along.")

        # Every phone has the Mayor's button, and it works on one.
        console.next("discussion")
        expect(mayor.page.locator(".room-hint")).to_contain_text("Talk freely")
        for phone in (don, mayor):
            phone.press("Reveal yourself as Mayor")
            phone.choose("Turn it up")
        don.is_told("Nothing was turned up.")
        console.shows(f"{named['Mayor']} is the Mayor, whose vote now counts twice.")
        expect(don.button("Reveal yourself as Mayor")).to_have_count(0)
        don.press("Ready to vote")
        console.shows("Ready to vote: 1 of 6 needed")
        mayor.check()

        console.next("ballot")
        mayor.tap(seat["Don"])
        don.press("No one")
        don.shows("You vote for no one")
        console.shows("Votes cast: 2 of 10")
        don.check()
        console.next("vote_review")
        console.shows(f"{named['Don']} leaves.")
        console.check()

        console.move_on_to("night")
        act("Vigilante", "shoot", "Silencer")
        console.next("night_review")
        console.shows("This ends the game.")
        console.next("over")
        for device in (console, *phones):
            expect(device.page.locator(".headline")).to_have_attribute("data-result", "town")
        hunter.shows("You won as Hunter")
        hunter.shows("The Masons:")
        hunter.check()

        call_a_night_aloud(console)


def call_a_night_aloud(console):
    """Someone with no phone joins. The Watcher's answer holds a visit that was entered after the Watcher's own."""
    console.page.get_by_label("Add players with no phone").fill("Max")
    console.page.keyboard.press("Enter")
    console.shows("Max")
    console.page.locator("[data-do=start]").click()
    seat = {name: seats[0] for name, seats in console.roles().items()}
    console.move_on_to("night")
    console.press("Call the cards aloud")
    say, onward = console.page.locator(".room-say"), console.page.locator("[data-do=next]")
    called = []
    for _ in range(7):
        called.append(say.inner_text().split(",")[0])
        if called[-1] in ("Watcher", "Silencer"):
            console.enter(seat["Mayor"])
            console.page.reload()
            console.shows(f"{called[-1]}, wake up.")
        onward.click()
        expect(say.filter(has_text=f"{called[-1]}, wake up.")).to_have_count(0)
    assert called == ["Mafia", "Sheriff", "Vigilante", "Watcher", "Don", "Consort", "Silencer"]
    console.at("night_review")
    console.shows("Sheriff, wake up for your answer.")
    onward.click()
    console.shows("Watcher, wake up for your answer.")
    expect(console.page.locator(".room-signal")).to_contain_text(f"({seat['Silencer']}).")
    console.check()
    onward.click()
    console.shows("Don, wake up for your answer.")
    onward.click()
    console.shows("Nobody dies.")
    console.move_on_to("ballot")
    console.shows("Raise your hand for one player, or for no one.")
    console.shows("Hands: 0 of 13.")
