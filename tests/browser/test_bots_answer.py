"""A person types to nine bots, and reads and hears what they say."""

import re

import pytest
from playwright.sync_api import expect

from tests.bots.transcripts import words
from tests.browser.staged import SLOW_CLOCK, Stage
from tests.browser.test_table_comforts import MOST_BYTES

SITE_ENV = SLOW_CLOCK

VOICES = """
    window.spoken = [];
    speechSynthesis.getVoices = () => ["en-GB", "ru-RU"].map((lang) => ({ lang, localService: true, default: false }));
    speechSynthesis.speak = ({ text, pitch, onend }) => (spoken.push([text, pitch]), setTimeout(onend));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
"""
# The clock all but stands, so the bots are given their turns.
PLAY_UNTIL = """
from games import engine
from games.engine import SYSTEM, Command
from games.services import bot_turns, writer
table = Table.objects.get(code=table_code)
def state():
    return engine.load_state(Table.objects.get(pk=table.pk).game.state)
while [(now := state()).round, now.step.kind, now.step.seat] != until:
    if thinking:
        writer.run(table.pk, lambda change: bot_turns.play(change, until=float("inf")))
    if state().token == now.token:
        writer.run(table.pk, lambda change: change.apply(Command(SYSTEM, "next")))
"""
VOTES = """
from games.services import bot_turns, writer
table = Table.objects.get(code=table_code)
writer.run(table.pk, lambda change: bot_turns.play(change, until=float("inf")))
from games import engine
state = engine.load_state(Table.objects.get(pk=table.pk).game.state)
result = [target for seat, target in state.votes if state.player(seat).role == "civilian" and seat != target]
"""
NOMINATE = """
from games import engine
from games.services import writer
table = Table.objects.get(code=table_code)
result = engine.load_state(table.game.state).living_with(frozenset({"civilian"}))[-2:]
writer.run(table.pk, lambda change: change.apply(engine.Command(2, "nominate", result[1])))
"""
TYPED = {
    "en-GB": ("Seat 4, who do you suspect and why?", "I am the Sheriff. I checked {} and {} is black"),
    "ru-RU": ("Четвёртый, кого подозреваешь и почему?", "Я шериф. Проверил {}, {} чёрный"),
}


@pytest.mark.parametrize("locale", TYPED)
def test_a_typed_question_is_answered_aloud_and_a_typed_check_turns_the_vote(site, open_page, locale):
    question, check = TYPED[locale]
    with Stage(site, ["sheriff"], people=[site.person(f"Ann {locale[:2]}")]) as stage:
        stage.start()
        stage.deal()

        def play_until(*until, thinking=False):
            site.run(PLAY_UNTIL, table_code=stage.code, until=list(until), thinking=thinking)

        def write(text):
            expect(player.page.locator("[data-do=pass]")).to_be_visible()
            player.draft.fill(text)
            player.draft.press("Enter")
            expect(player.chat).to_contain_text(text)

        play_until(1, "speech", 1)
        page, requests = open_page(site, stage.people[0], locale=locale), []
        page.add_init_script(VOICES)
        page.on("requestfinished", lambda request: requests.append(request))
        player = stage.player(page)
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in list(requests)]
        assert sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes) < MOST_BYTES
        assert [request.url[-7:] for request in requests if "/lines/" in request.url] == [f"{locale[:2]}.json"]

        write(question)
        play_until(1, "speech", 3, thinking=True)
        expect(player.chat.locator(".message .pip", has_text="2").first).to_be_attached()
        assert page.evaluate("spoken") == []
        player.press("[data-do=menu]")
        page.get_by_label(re.compile("Bots speak aloud|Боты говорят вслух")).check()
        page.keyboard.press("Escape")
        play_until(1, "speech", 5, thinking=True)

        stage.host.until(lambda: any(event.get("to") == 1 and event["seat"] == 4 for event in stage.host["log"]))
        answer = next(e for e in stage.host["log"] if (e.get("to"), e.get("seat"), e.get("verb")) == (1, 4, "suspect"))
        names = {member["seat"]: member["name"] for member in stage.host["roster"]}
        shown = words(answer, locale[:2], lambda seat: f"{names[seat]}\u00a0({seat})")
        assert answer["lines"][1].startswith("suspect.")
        expect(player.chat).to_contain_text(shown)
        aloud = words(answer, locale[:2], names.get)
        page.wait_for_function("(aloud) => spoken.some(([text]) => text === aloud)", arg=aloud)
        assert len({pitch for _, pitch in page.evaluate("spoken")}) == 2

        # The bots have had no say on day 2. Seat 1 speaks last, against a Civilian that nobody else has put up.
        play_until(2, "speech", 2)
        target, other = site.run(NOMINATE, table_code=stage.code)
        play_until(2, "speech", 1)
        write(check.format(target, target))
        stage.act(1, "nominate", target=target)
        play_until(2, "ballot", None)
        votes = site.run(VOTES, table_code=stage.code)
        assert votes.count(target) >= 4 > votes.count(other)
