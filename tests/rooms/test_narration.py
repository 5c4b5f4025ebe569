"""What a host's phone says aloud and shows on a lock screen. Headless Chromium has no voices, so both are imitated."""

from playwright.sync_api import expect

from tests.browser.staged import NEXT, SLOW_CLOCK
from tests.rooms.devices import ON_WIFI, Device
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = SLOW_CLOCK | ON_WIFI

IMITATIONS = """
    Object.assign(window, { spoken: [], notified: [], throwing: true });
    window.voices = [
        { name: "remote", lang: "en-GB", localService: false, default: true },
        { name: "foreign", lang: "de-DE", localService: true, default: false },
    ];
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ voice, text, onend }) => (spoken.push([voice.name, text]), setTimeout(onend));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    window.isSecureContext || Object.defineProperty(window, "isSecureContext", { value: true });
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title, { body }) {
            if (throwing) throw new TypeError("Illegal constructor");
            notified.push(body);
        }
        close() {}
    };
"""
INSTALL_A_VOICE = """() => {
    voices.push({ name: "local", lang: "en_US", localService: true, default: false });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""
CHANGE_RULES = """
from games.services import tables
tables.change_rules(Table.objects.get(code=table_code), User.objects.get(pk=host), variant, settings)
"""


def test_a_host_who_holds_a_card_narrates_and_is_notified_of_public_things_alone(site, open_page):
    person = site.person("Hosting Ann")
    code = open_table(site, person, variant="party", settings={"god": "automatic"}, public=False)
    phone = Device(open_page, site, person)
    page = phone.page
    page.add_init_script(IMITATIONS)
    page.goto(f"/t/{code}/")

    phone.press("Narrate aloud")
    phone.is_told("This device has no voice for this language")
    page.evaluate(INSTALL_A_VOICE)
    phone.press("Narrate aloud")

    # An online table has no button to stop the narrator with.
    for variant, settings, screen in (("classic", {}, ".live"), ("party", {"god": "automatic"}, ".room")):
        site.run(CHANGE_RULES, table_code=code, host=person.id, variant=variant, settings=settings)
        expect(page.locator(screen)).to_be_visible()
    expect(phone.button("Narrate aloud")).to_have_attribute("aria-pressed", "false")
    page.evaluate("spoken = []")
    phone.press("Narrate aloud")
    phone.press("Menu")
    phone.choose("Notify me")
    phone.is_told("This browser cannot show notifications")
    page.evaluate("throwing = false")
    phone.choose("Notify me")
    phone.dialog.locator("[data-do=notify][aria-pressed=true]").wait_for()
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")

    def hears(words):
        page.wait_for_function("words => spoken.some(([, text]) => text.includes(words))", arg=words, polling=50)

    with Socket(site, code, person) as host:

        def move_on_to(kind):
            while host["step"]["kind"] != kind:
                token = host["step"]["token"]
                site.run(NEXT, table_code=code)
                host.table("answer", request=1, value=False)
                host.until(lambda token=token: host["step"]["token"] != token)
                phone.at(host["step"]["kind"])

        accepted(host.table("fill_bots"))
        accepted(host.table("start"))
        hears("Hold the card")
        move_on_to("night")
        hears("Night 1")
        before = page.evaluate("[spoken, notified]")
        (action, *_) = host["mine"]["actions"]
        phone.tap(action["targets"][0])
        phone.shows("Your choice is in")
        assert page.evaluate("[spoken, notified]") == before
        move_on_to("morning")
        hears("Morning has come.")
        hears("Hold your card to see what the night told you.")

        # The discussion is not notified, once that is no longer asked for.
        phone.press("Menu")
        phone.choose("Notify me")
        move_on_to("discussion")

    spoken, notified = page.evaluate("[spoken, notified]")
    assert {voice for voice, _ in spoken} == {"local"}
    assert [text for _, text in spoken[:2]] == [
        "I will narrate this game.",
        "Hold the card on your phone to see it, and let nobody else look.",
    ]
    assert not [text for _, text in spoken if "drew" in text or "learned" in text or "chose" in text]
    assert notified[1:] == ["There are enough players to start.", "The game has begun.", "Night falls."]
