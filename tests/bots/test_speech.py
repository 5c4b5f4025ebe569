"""What the characters say, over many games and in the words that are shown."""

import re
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random
from string import Formatter

import pytest
from django.conf import settings

from games import bots, engine
from games.bots.cast import CAST, VOICES
from games.bots.lines import ANYONE, LINES
from games.bots.simulation import Simulation
from games.bots.strengths import STRENGTHS
from games.engine import VARIANTS, Command
from tests.bots.facts import Public
from tests.bots.tables import CLASSIC, Table
from tests.bots.transcripts import LINES as FOLDER
from tests.bots.transcripts import book, seated, words

LANGUAGES = [code for code, _ in settings.LANGUAGES]
PERSON = 3
CUSTOM = ["mafia", "don", "silencer", "sheriff", "tracker", "watcher", "mayor", "mason", "mason", "hunter", "civilian"]
TABLES = [
    *[("classic", None, {})] * 5,
    ("city", None, {}),
    ("city", None, {"reveal_roles": True}),
    ("club", VARIANTS["club"].deck(12, 12), {}),
    ("party", VARIANTS["party"].deck(20, 20), {}),
    ("custom", CUSTOM, {}),
    ("custom", CUSTOM, {"day": "speeches"}),
]


def sentences(text):
    return re.split(r"(?<=[.!?…]) ", text)


def heckle(game, rng):
    """A person who asks everyone everything, and claims anything."""
    for _ in range(2):
        verbs = ("ask", "ask", "suspect", "trust", "claim_black", "claim_red", "claim_role")
        verb = rng.choice(verbs if rng.random() < 0.5 else verbs[:3])
        for action in engine.legal_actions(game.state, PERSON):
            if action.verb == verb and game.state.claims.count(PERSON) < 2:
                target = rng.choice([*(action.targets or ()), *[None] * (3 * action.no_one)] or [None])
                game.apply(Command(PERSON, verb, target, option=rng.choice(action.options or [None])))


def play(number):
    variant, cards, chosen = TABLES[number % len(TABLES)]
    cast, rng, strength = seated(number), Random(number), STRENGTHS[number % len(STRENGTHS)]
    if heckled := number % 4 < 2:
        del cast[PERSON]
    game = Simulation(variant, number, town=strength, mafia=strength, cards=cards, settings=chosen, characters=cast)
    while not game.state.result:
        if heckled:
            heckle(game, rng)
        game.play_step()
    return game


@pytest.fixture(scope="module")
def games():
    return [play(number) for number in range(40)]


def said(game):
    return [event.told() for event in game.events if "lines" in event.data]


def untrue(game, seen):
    rules = engine.variants.rules_of(game.state)
    public = Public(
        {
            "cards": game.state.deck,
            "enemies": {card for card in game.state.deck if engine.side_of(card) != "town"},
            "investigator": min(rules.investigators),
            "first_night": 1 + rules.night.meeting_first,
        }
    )
    for event in engine.log_for(None, game.events, over=False):
        for kind in [line.split(":")[0] for line in event.get("lines", ())]:
            seen[kind] += 1
            if not public.bears_out(kind, event):
                yield event
        public.take(event)


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_line_once_with_the_same_blanks(language):
    def blanks(line):
        return {name for _, name, _, _ in Formatter().parse(line) if name}

    lines = book(language)
    assert {kind: {voice: len(stock) for voice, stock in voices.items()} for kind, voices in lines.items()} == {
        kind: dict.fromkeys(VOICES if own else (), own) | {ANYONE: shared} for kind, (own, shared) in LINES.items()
    }
    heard = Counter()
    for kind, voices in lines.items():
        for line in [line for stock in voices.values() for line in stock]:
            assert blanks(line) == blanks(book("en")[kind][ANYONE][0]), line
            heard.update(re.sub(r"\{\w+\}", "X", sentence) for sentence in sentences(line))
    assert [sentence for sentence, times in heard.items() if times > 1] == []


def test_no_russian_line_gives_a_player_a_gender():
    """A verb in the past tense would, where a player or the speaker is its subject."""
    lines = [line for voices in book("ru").values() for stock in voices.values() for line in stock]
    gendered = (
        r"игрок \{|этот игрок |(?<!игрока )\{(player|about|to)\} \w+[аеёия]л(ся)?\b|\}, котор|\bя \w+[аеёия]ла?\b"
    )
    assert [line for line in lines if re.search(gendered, line, re.IGNORECASE)] == []


def test_every_character_has_a_pitch_of_its_own():
    script = (FOLDER.parent / "js/table/bot_voices.js").read_text()
    pitches = dict(re.findall(r"^  (\w+): \[([\d.]+), ", script, re.MULTILINE))
    assert pitches.keys() == CAST.keys() and len(set(pitches.values())) == len(CAST) >= 20


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_is_said_twice_in_a_day(games, language):
    for game in games:
        heard = Counter()
        for claim in said(game):
            text = words(claim, language, name=lambda seat: f"<{seat}>")
            assert text and "None" not in text and "  " not in text and " ," not in text
            heard.update((claim["round"], sentence) for sentence in sentences(text))
        assert max(heard.values()) == 1, heard.most_common(1)


@pytest.mark.slow
def test_every_reason_is_true_of_the_public_log(games):
    seen = Counter()
    assert [claim for game in games for claim in untrue(game, seen)] == []
    reasons = {kind for kind in LINES if kind.startswith(("suspect.", "trust.", "deny"))}
    assert len(reasons & seen.keys()) >= len(reasons) - 4 and seen.total() > 3000


def test_the_check_of_reasons_catches_a_dead_bot_that_cites_its_own_guess():
    public = Public({"cards": CLASSIC, "enemies": (), "investigator": "sheriff", "first_night": 2})
    public.take({"kind": "morning", "round": 2, "news": [[4, "killed"]]})
    public.take({"kind": "best_move", "round": 2, "seat": 4, "targets": [7]})
    assert public.bears_out("suspect.death", {"seat": 1, "targets": [7], "about": 4})
    assert not public.bears_out("suspect.death", {"seat": 1, "targets": [6], "about": 4})
    assert not public.bears_out("suspect.death", {"seat": 4, "targets": [7], "about": 4})


@pytest.mark.slow
def test_red_bots_claim_only_what_is_so_and_black_ones_keep_to_one_story(games):
    lies = 0
    for game in games:
        cards, checks = {}, {}
        for claim in said(game):
            seat, verb, role = claim["seat"], claim["verb"], game.state.player(claim["seat"]).role
            if verb == "claim_role":
                assert cards.setdefault(seat, claim["option"]) == claim["option"]
                assert claim["option"] == role or engine.side_of(role) != "town"
                lies += claim["option"] != role
            elif verb in ("claim_black", "claim_red"):
                assert seat in cards and checks.setdefault((seat, *claim["targets"]), verb) == verb
            elif verb in ("suspect", "trust") and game.state.variant == "classic":
                opposite = "claim_red" if verb == "suspect" else "claim_black"
                assert checks.get((seat, *claim["targets"])) != opposite, claim
    assert lies > 10


def test_with_any_card_a_character_waits_as_long_and_puts_a_claim_in_the_same_words():
    for character in list(CAST.values())[::3]:
        manners = set()
        for card in (0, 6, 7, 9):
            cards = list(CLASSIC)
            cards[1], cards[card] = cards[card], cards[1]
            table = Table("classic", cards=cards).until("speech", seat=1)
            table.do(1, "ask", 2, option="role")
            table.do(1, "ask", 2, option="vote")
            view, log = table.next().knowledge(2)
            turn = bots.decide(view, log, Random(1), character=character)
            answers = tuple(command.detail.lines for command in turn.commands if command.verb == "remark")
            manners.add((bots.delay(view, Random(1), character), turn.again, answers))
        assert len(manners) == 1


def guessed_right(speeches):
    """How often a black speech outscores a red one, for a naive Bayes reader trained on the other half of the games."""
    scores = {True: [], False: []}
    for half in (0, 1):
        counts = {black: Counter() for black in scores}
        for number, black, marks in speeches:
            if number % 2 != half:
                counts[black].update(marks)
        share = counts[True].total() / (counts[True].total() + counts[False].total())
        for number, black, marks in speeches:
            if number % 2 == half:
                shares = [(counts[True][m] + 5 * share) / (counts[True][m] + counts[False][m] + 5) for m in marks]
                scores[black].append(sum(one - share for one in shares))
    pairs = [(black > red) + (black == red) / 2 for black in scores[True] for red in scores[False]]
    return sum(pairs) / len(pairs)


def manner_of_speeches(games):
    """For each speech: whether it was a black seat's, and its wait, pace, length and choice of words."""
    speeches = []
    for number, game in enumerate(games):
        turns = defaultdict(list)
        opened = [event for event in game.events if event.kind == "speech"]
        for event in game.events:
            if event.kind == "claim" and "lines" in event.data and event.phase == "day":
                turns[event.data["seat"], event.round].append(event)
        for start, following in pairwise(opened):
            claims = [c for c in turns[start.data["seat"], start.round] if start.at <= c.at < following.at]
            if claims and following.round == start.round:
                lines = [line for claim in claims for line in claim.data["lines"]]
                marks = [("wait", (claims[0].at - start.at) // 250), ("pause", (following.at - claims[0].at) // 500)]
                marks += [("length", len(lines)), *(line.split(":", 1)[1] for line in lines)]
                black = engine.side_of(game.state.player(start.data["seat"]).role) == "mafia"
                speeches.append((number, black, marks))
    return speeches


@pytest.mark.slow
def test_wording_and_timing_do_not_give_a_side_away(games):
    speeches = manner_of_speeches(games)
    assert len(speeches) > 500
    for part in (slice(None), slice(0, 1), slice(1, 2), slice(2, 3), slice(3, None)):
        assert guessed_right([(number, black, marks[part]) for number, black, marks in speeches]) < 0.56, part
    # The same reader does find a tell: here, black seats that take half a second longer to begin.
    slower = [(number, black, [marks[0][1] + 2 * black]) for number, black, marks in speeches]
    assert guessed_right(slower) > 0.6
