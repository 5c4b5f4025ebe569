"""Bots hear what is typed: a check moves their votes, a question is answered, and a line can be taken back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.staged import CLASSIC, SLOW_CLOCK, Stage
from tests.support.browsers import PHONE, check_page

SITE_ENV = SLOW_CLOCK
BOTS_MOVE = """
import math
from games.services import bot_turns, writer
from games.selectors.snapshots import game_events
table = Table.objects.get(code=table_code)
writer.run(table.pk, lambda change: bot_turns.play(change, until=math.inf))
result = [event.told() for event in game_events(table.game_id)]
"""
HAD_NOTHING_BEEN_TYPED = """
from random import Random
from games import bots, engine
from games.selectors.snapshots import game_events
game = Table.objects.get(code=table_code).game
state = engine.load_state(game.state)
events = [e for e in game_events(game.pk) if not (e.kind == "claim" and e.data["seat"] >= 4)]
known = [(engine.view(state, seat), engine.log_for(seat, events, over=False)) for seat in range(5, 11)]
result = [bots.decide(view, log, Random(n)).commands[0].target for n, (view, log) in enumerate(known * 20)]
"""
WORDS = {
    "en-GB": (
        ("nice weather", "use Phrases"),
        ("I trust 3", "Bots heard: you trust 3"),
        ("I am the Sheriff. I checked 3 and 3 is black", "Bots heard: your card is Sheriff; you checked 3: black"),
        ("Seat 5, who do you suspect and why?", "Bots heard: you ask 5 whom they suspect"),
    ),
    "ru-RU": (
        ("хорошая погода", "«Фразы»"),
        ("верю третьему", "Боты поняли: вы доверяете 3"),
        ("я шериф, проверил третьего, он чёрный", "Боты поняли: ваша карта — Шериф; вы проверили 3: чёрный"),
        ("пятый, кого подозреваешь и почему?", "Боты поняли: вопрос о подозрениях (кому: 5)"),
    ),
}


@pytest.mark.parametrize("locale", WORDS)
def test_a_typed_check_turns_the_vote_and_a_typed_question_is_answered(site, open_page, locale):
    small_talk, slip, check, question = WORDS[locale]
    with Stage(site, CLASSIC[:4]) as stage:
        stage.start()
        stage.deal()
        stage.go_to("speech", round=2, seat=2)
        stage.act(2, "suspect", target=1)
        stage.act(2, "nominate", target=1)
        stage.go_to("speech", seat=4)
        sheriff = stage.player(open_page(site, stage.people[3], size=PHONE, locale=locale))
        page, notes = sheriff.page, sheriff.page.locator(".heard")
        expect(page.locator(".dock")).to_contain_text(re.compile("Bots cannot hear voices|Боты не слышат голос"))

        def writes(text, note=None):
            sheriff.say(text)
            expect(sheriff.draft).to_have_value("")
            if note:
                expect(notes.last).to_contain_text(note)

        writes(*small_talk)
        writes(small_talk[0])
        writes(*slip)
        sheriff.do("take_back")
        expect(notes.last).to_contain_text(re.compile("Taken back|Отменено"))
        writes(*check)
        writes(*question)
        expect(notes).to_have_count(4)
        expect(sheriff.chat.locator(".message", has=page.locator(".pip:text-is('4')"))).to_have_count(5)
        check_page(page)
        stage.act(4, "nominate", target=3)

        stage.go_to("speech", seat=5)
        log = site.run(BOTS_MOVE, table_code=stage.code)
        answer = next(event for event in log if event.get("to") == 4 and event["seat"] == 5)
        assert (answer["verb"], answer["targets"], answer["option"]) == ("suspect", [3], "check")
        accused = re.escape(stage.people[2].name)
        fifth = sheriff.chat.locator(".message", has=page.locator(".pip:text-is('5')"))
        expect(fifth.filter(has_text=re.compile(accused)).first).to_be_attached()

        stage.go_to("ballot")
        otherwise = site.run(HAD_NOTHING_BEEN_TYPED, table_code=stage.code)
        site.run(BOTS_MOVE, table_code=stage.code)
        stage.next()
        ballot = next(event for event in site.run(BOTS_MOVE, table_code=stage.code) if event["kind"] == "ballot")
        against = next(set(line["voters"]) for line in ballot["tally"] if line["candidate"] == 3)
        share = len(against - set(ballot["not_cast"])) / 6
        assert share >= 5 / 6 and otherwise.count(3) / len(otherwise) <= share - 0.2
