"""A newcomer whose browser speaks Russian, and who has no pointer."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player, play
from tests.browser.staged import SLOW_CLOCK
from tests.languages.catalogues import english_words
from tests.support.browsers import PHONE, check_page

# The game moves only when a key is pressed, so no step can end while it is being checked.
SITE_ENV = SLOW_CLOCK
RESULTS = {"town": "Победа города", "mafia": "Победа мафии", "draw": "Ничья"}

WATCH = """
window.heard = [];
window.pointed = false;
addEventListener("pointerdown", () => (window.pointed = true), true);
new MutationObserver((changes) => {
  const spoken = changes.filter((change) => change.target.matches?.("#announcements[aria-live=polite]"));
  heard.push(...spoken.flatMap((change) => [...change.addedNodes].map((node) => node.textContent)));
}).observe(document, { childList: true, subtree: true });
"""
WORDS = """() => [
  document.body.innerText,
  ...[...document.querySelectorAll("[aria-label], [title], [alt], [placeholder]")].flatMap((node) =>
    ["aria-label", "title", "alt", "placeholder"].map((name) => node.getAttribute(name) ?? "")),
].join(" ")"""


def start_practice(site, open_page, address="/", button="[formaction='/practice/']"):
    page = open_page(site, size=PHONE, locale="ru-RU")
    page.add_init_script(WATCH)
    player = Player(page, keyboard=True)
    page.goto(address)
    player.press(button)
    player.wait_for(mode="game")
    return player


def test_a_whole_game_is_played_by_keyboard_in_russian(site, open_page):
    player = start_practice(site, open_page)
    page = player.page
    code = page.locator("#table").get_attribute("data-code")
    checked = set()

    def check_screen():
        check_page(page)
        assert english_words(page.evaluate(WORDS), [code]) == []

    def check_each_kind_of_step():
        if (step := player.table.get_attribute("data-step")) and step not in checked:
            checked.add(step)
            check_screen()

    def has_the_floor():
        check_each_kind_of_step()
        return page.locator(".live[data-step=speech] [data-do=pass]").count()

    play(player, until=has_the_floor)
    with player.holding() as card:
        expect(card).to_contain_text(re.compile("Мирный|Шериф|Мафия|Дон"))
    player.say("Доброе утро, я за город")
    expect(player.chat).to_contain_text("Доброе утро, я за город")
    play(player, until=check_each_kind_of_step)

    result = RESULTS[player.result()]
    expect(page.locator(".centre .headline")).to_contain_text(result)
    check_screen()
    assert {"say", "pass"} <= set(player.taken)
    assert {"dusk", "morning", "speech", "last_word"} <= checked
    assert not page.evaluate("pointed")

    heard = page.evaluate("heard")
    assert {"Город засыпает", "День 1", "Ночь 2", result} <= set(heard)
    assert any(line.startswith("Говорит Гость") for line in heard)
    assert english_words(" ".join(heard), [code]) == []


def test_the_language_is_switched_at_the_table_without_losing_the_seat(site, open_page):
    player = start_practice(site, open_page, "/practice/", "main form .button-primary")
    seat = player.seat
    expect(player.prompt).to_have_text("Возьмите карту")
    player.do("menu")
    player.press("dialog [name=language][value=en]")
    expect(player.prompt).to_have_text("Take a card")
    assert player.seat == seat
    player.press(".dock [data-target]:enabled")
    expect(player.prompt).to_contain_text("You have your card")
