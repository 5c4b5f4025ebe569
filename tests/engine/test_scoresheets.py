"""The cases, the reader and the `replay` command."""

import io
import json
from pathlib import Path

import pytest
from django.core.management import call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from games import engine
from games.scoresheets.export import export_sheet
from games.scoresheets.replay import Replay
from games.scoresheets.sheet import MAX_BYTES, UnreadableSheetError, read_sheet
from games.scoresheets.telling import tell
from tests.engine.positions import DECKS
from tests.engine.random_games import played

FILES = sorted(Path(__file__).with_name("cases").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text().splitlines()]
SHEET = {
    "format": 1,
    "variant": "city",
    "names": ["Мария"],
    "roles": DECKS["city"],
    "phases": [{"phase": "night", "moves": [[9, "shoot", 1], [12, "shoot", 2]]}],
}


def unordered(phase, keys):
    lists = {key for key in keys if key != "speeches" and isinstance(phase[key], list)}
    return {key: sorted(phase[key], key=json.dumps) if key in lists else phase[key] for key in keys}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['sheet']['variant']}: {case['name']}")
def test_a_case_gives_its_report(case):
    report, expected = Replay(read_sheet(json.dumps(case["sheet"]).encode())[0]).report(), case["report"]
    assert report["winner"] == expected["winner"]
    for got, wanted in zip(report["phases"], expected["phases"], strict=True):
        assert unordered(got, wanted) == unordered(wanted, wanted)


@pytest.fixture
def replay(tmp_path):
    """replay(content, ...) runs the command on files 1.json, 2.json... and gives (status, output, errors)."""

    def run(*contents, words=False):
        paths = [tmp_path / f"{number}.json" for number in range(1, len(contents) + 1)]
        for path, content in zip(paths, contents, strict=True):
            if content is not None:
                path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        out, errors, status = io.StringIO(), io.StringIO(), 0
        try:
            call_command("replay", *paths, json=not words, stdout=out, stderr=errors)
        except SystemExit as stop:
            status = stop.code
        return status, out.getvalue(), errors.getvalue().replace(f"{tmp_path}/", "")

    return run


def with_night(**keys):
    return SHEET | {"phases": [{"phase": "night", **keys}]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_sheet_reads_the_same_however_it_was_saved(replay, encoding, newline):
    text = json.dumps(SHEET, indent=2, ensure_ascii=False).replace("\n", newline)
    status, output, errors = replay(text.encode(encoding))
    assert (status, json.loads(output)["phases"][0]["out"], errors) == (0, [1, 2], "")


BROKEN = [
    (None, "cannot be opened: No such file"),
    (b"", "whole file: it is empty"),
    (b'{"format": 1,\n "variant": }', "line 2, column 13: not JSON"),
    ('{"names": ["Мария"]}'.encode("cp1251"), "byte 12: not UTF-8 or UTF-16 text"),
    (b"[" * 100_000, "whole file: nested too deeply"),
    (b" " * (MAX_BYTES + 1), "whole file: a scoresheet has at most 1,000,000 bytes"),
    (b"1" * 5000, "whole file: holds a number"),
    (b'{"format": 1, "format": 1}', "key 'format': written twice"),
    ([], "top level: Expected `object`"),
    ({"format": 1}, "top level: Object missing required field `variant`"),
    (SHEET | {"format": 2}, "format: "),
    (SHEET | {"variant": "x" * 5000}, "variant: 'xxx"),
    (SHEET | {"variant": "chess"}, "variant: 'chess' is not one of classic, city, club, party"),
    (SHEET | {"seed": "abc"}, "seed: needs 64 hexadecimal digits"),
    (SHEET | {"settings": {"speech_seconds": 10}}, "settings.speech_seconds: must be one of 30, 45, 60, 90"),
    (SHEET | {"settings": {"reveal_roles": 1}}, "settings.reveal_roles: must be one of true, false"),
    (SHEET | {"settings": {"god": "random"}}, "settings.god: city has no such setting"),
    (SHEET | {"roles": ["civilian", "Boss"]}, "roles[1]: 'boss' is not one of civilian, commissioner"),
    (SHEET | {"roles": ["don"]}, "roles: city has 12 cards, not 1"),
    (SHEET | {"roles": ["don"] * 12}, "roles: the deck must be 5 civilian, 1 commissioner"),
    (SHEET | {"variant": "party", "roles": []}, "roles: party has 5 to 20 cards, not 0"),
    (SHEET | {"variant": "club", "roles": ["don"] * 7}, "roles: a deck has at most one don"),
    (SHEET | {"variant": "club", "roles": ["citizen"] * 7}, "roles: a deck needs a black card"),
    (SHEET | {"variant": "club", "roles": ["mafia"] * 7}, "roles: a deck needs fewer black cards than others, not 7"),
    (SHEET | {"immunity": [1]}, "immunity: city has no immunity cards"),
    (SHEET | {"phases": [{"phase": "day"}]}, "phases[0]: a night is due here"),
    (with_night(moves=[[9, "stab", 1]]), "phases[0].moves[0][1]: "),
    (with_night(moves=[["nine", "shoot", 1]]), "phases[0].moves[0][0]: Expected `int`"),
    (with_night(ballots=[{"one": [2]}]), "phases[0].ballots[0]: each key must be a seat's number"),
]


@pytest.mark.parametrize(("content", "message"), BROKEN, ids=[message for _, message in BROKEN])
def test_a_broken_file_gets_its_name_the_place_and_the_cause(replay, content, message):
    status, output, errors = replay(content)
    assert (status, output) == (2, "")
    assert errors.startswith(f"1.json: {message}") and len(errors) < 400


def test_a_refused_move_exits_with_1_and_the_game_goes_on(replay):
    status, output, _ = replay(with_night(moves=[[99, "shoot", 1], [9, "shoot", 0], [9, "shoot", 1]], leaves=[12, 13]))
    night = json.loads(output)["phases"][0]
    assert (status, night["out"]) == (1, [12, 1])
    assert night["refused"] == [[13, "leave", None], [9, "shoot", 0], [99, "shoot", 1]]


def test_a_broken_file_does_not_stop_the_others(replay):
    status, output, errors = replay(SHEET, b"{", with_night(leaves=[99]))
    assert (status, len(output.splitlines()), errors[:7]) == (2, 2, "2.json:")


@pytest.mark.parametrize(
    ("phases", "warning"),
    [
        ([{"phase": "night", "move": []}], "'phases[0].move' is not known"),
        ([{"phase": "night"}, {"phase": "day", "ballots": [{"1": [2]}]}], "day 1: a ballot was never held"),
        ([{"phase": "night", "leaves": [9, 10, 11, 12]}, {"phase": "day"}], "the game was over before day 1"),
        ([{"phase": "night", "leaves": [9, 10, 11, 12], "moves": [[7, "heal", 1]]}], "follow the game's end"),
    ],
)
def test_what_is_passed_over_gets_a_warning_and_is_no_refusal(replay, phases, warning):
    status, _, errors = replay(SHEET | {"phases": phases})
    assert status == 0 and warning in errors


def test_without_json_the_game_is_told_in_words(replay):
    _, output, _ = replay(SHEET, words=True)
    assert "Night 1\n  9 (Don) aims at 1 (Civilian).\n" in output
    assert output.endswith("  2 (Civilian) is killed.\nThe sheet ends before the game does.\n")


def test_the_example_in_the_docs_replays_cleanly(replay):
    page = (Path(__file__).parents[2] / "docs" / "scoresheets.md").read_text()
    sheet, report = [block.split("```")[0] for block in page.split("```json")[1:3]]
    status, output, errors = replay(sheet.encode())
    assert (status, json.loads(output), errors) == (0, json.loads(report), "")


def read_and_play(content):
    try:
        sheet, _ = read_sheet(content)
    except UnreadableSheetError as error:
        assert ": " in str(error)
        return
    replay = Replay(sheet)
    assert len(replay.report()["phases"]) <= len(sheet.phases)
    assert json.dumps(replay.report()) and list(tell(replay))


WORDS = st.sampled_from(
    ["night", "day", "shoot", "check", "foul", "leave", "void", "speech", "mafia", "club", "\ud800"]
)
VALUES = st.recursive(
    st.integers(-1, 13) | WORDS | st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS | st.sampled_from("0129"), inner, max_size=3),
    max_leaves=6,
)


def places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


@pytest.mark.slow
@settings(max_examples=180)
@given(st.data())
def test_no_change_to_a_real_sheet_gives_a_traceback(data):
    change_and_play(data, list(engine.VARIANTS))


@settings(max_examples=25)
@given(st.data())
def test_no_change_to_a_custom_sheet_gives_a_traceback(data):
    change_and_play(data, ["custom"])


def change_and_play(data, variants):
    game = played(data.draw(st.sampled_from(variants)), data.draw(st.integers(0, 4)))
    sheet = json.loads(json.dumps(export_sheet(game.events)))
    for _ in range(data.draw(st.integers(1, 4))):
        spots = list(places(sheet))
        holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
        holder[key] = data.draw(st.integers(-1, 21) if isinstance(holder[key], int) else VALUES)
    read_and_play(json.dumps(sheet).encode())


@settings(max_examples=200)
@given(st.integers(0, 300), st.integers(0, 20), st.binary(max_size=8), st.sampled_from(["utf-8", "utf-16"]))
def test_no_damage_to_a_files_bytes_gives_a_traceback(start, length, patch, encoding):
    content = json.dumps(SHEET).encode(encoding)
    read_and_play(content[:start] + patch + content[start + length :])
