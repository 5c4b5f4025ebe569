"""What bots hear in a typed line, and the command that prints it."""

import json
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from games import engine
from games.talk import Heard
from games.texts import words
from games.texts.listeners import listener_for
from tests.talk.cases import cases

NAMES = ["Ann", "Raven", "Will", "Mary Jane", "Ворона", "x_Sniper_99", "7", "Dan", "Dana", "Красный"]


def heard(text, deck=engine.ROLES):
    return listener_for(NAMES, deck).at_the_table(1, text)


@pytest.mark.slow
def test_every_labelled_line_is_read_as_labelled():
    read = [(text, want, set(listener_for(names).at_the_table(1, text))) for names, text, want in cases()]
    assert len(read) > 400
    assert [line for line in read if line[1] != line[2]] == []


@pytest.mark.slow
@pytest.mark.parametrize(("language", "claim", "denial"), [("en", "I am the", "I am not the"), ("ru", "я", "я не")])
def test_every_card_is_claimed_by_its_name(language, claim, denial):
    for key, name in words.ROLES.items():
        with translation.override(language):
            name = str(name)
        assert heard(f"{claim} {name}", {key, "mafia"}) == [Heard("claim_role", option=key)], name
        assert all(one.verb != "claim_role" for one in heard(f"{denial} {name}", {key, "mafia"})), name


def test_slang_names_the_card_of_this_deck_and_no_card_from_outside_it():
    assert heard("im the cop", {"commissioner", "mafia"}) == [Heard("claim_role", option="commissioner")]
    assert heard("im the doctor", {"sheriff", "mafia"}) == []


@pytest.mark.parametrize(
    ("text", "seats"),
    [
        *[("vote will", [3]), ("I will vote 2", [2]), ("mary jane is sus", [4]), ("vote mary", [4])],
        *[("vote sniper", [6]), ("Ворона мафия", [5]), ("рейвен мафия", [2]), ("vote dan", [8]), ("vote dans", [8])],
        *[("vote 5\b\x1b[D2", [2]), ("\x1b[31mvote raven\x1b[0m", [2]), ("5 is close", []), ("5 пытается", [])],
        *[
            ("vote danx", []),
            ("vote 11", []),
            ("vote 0", []),
            ("vote ann", []),
            ("vote me", []),
            ("vote " + "9" * 390, []),
        ],
    ],
)
def test_awkward_names(text, seats):
    assert heard(text) == [Heard("suspect", (seat,)) for seat in seats]


@pytest.mark.parametrize(
    ("text", "seats", "rider"),
    [
        ("shoot 5 then 3", (5, 3), None),
        ("lets kill raven first, then dana and 6", (2, 9, 6), None),
        ("5 -> 3 -> 2 -> 4 -> 6", (5, 3, 2, 4), None),
        ("shoot 5, not 3", (5,), None),
        ("kill 4, I will check 6", (4,), None),
        ("sheriff first, then shoot 4", (4,), "claimant_first"),
        ("стреляем пятого, потом 3", (5, 3), None),
        ("шестого убиваем", (6,), None),
        ("давайте 4", (4,), None),
        *[(text, (), None) for text in ("dont shoot 5", "shoot 5?", "5 is the sheriff", "hi raven", "не стреляем в 5")],
    ],
)
def test_a_teams_plan(text, seats, rider):
    assert listener_for(NAMES).in_a_team(text) == ([Heard("plan", seats, rider)] if seats else [])


@pytest.mark.slow
def test_any_jumble_of_words_and_signs_is_read_and_names_only_other_seats():
    pieces = [word for _, text, _ in cases() for word in text.split()] + [
        *",.?!:-()",
        "²",
        "٣",
        "\0",
        "ﷺ",
        "\ud83d",
        "if",
    ]
    rng, listener = Random(1), listener_for(NAMES)
    for _ in range(1500):
        text = " ".join(rng.choices(pieces, k=rng.choice((0, 1, 2, 4, 8, 90))))
        assert {seat for claim in listener.at_the_table(1, text) for seat in claim.seats} <= set(range(2, 11)), text
        assert len(listener.in_a_team(text)) <= 1


def lines(*texts, speaker=1):
    return "".join(json.dumps({"names": NAMES, "speaker": speaker, "text": text, "more": 1}) + "\r\n" for text in texts)


def test_the_command_prints_a_list_for_each_line(tmp_path, capsys):
    (file := tmp_path / "lines.jsonl").write_text(lines("я шериф, 4 чёрный", "2, why?") + "\n", encoding="utf-8-sig")
    call_command("read_claims", file)
    call_command("read_claims", file, "--all")
    claimed = '[["claim_role", "sheriff"], ["claim_black", 4]]'
    assert capsys.readouterr().out.splitlines() == [claimed, "[]", claimed, '[["ask", 2, "why"]]']


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lines("hi").encode() + b"vote 5", "line 2: JSON is malformed"),
        (lines("hi", speaker=11).encode(), "line 1: `speaker` is 11"),
        (b'{"names": ["a"], "speaker": 1}', "missing required field `text`"),
        ('{"text": "шериф"}'.encode("cp1251"), "not UTF-8"),
        (None, "cannot be opened"),
    ],
)
def test_the_command_says_what_is_wrong_and_prints_nothing(tmp_path, capsys, content, message):
    if content:
        (tmp_path / "lines").write_bytes(content)
    with pytest.raises(CommandError, match=message):
        call_command("read_claims", tmp_path / "lines")
    assert capsys.readouterr().out == ""
