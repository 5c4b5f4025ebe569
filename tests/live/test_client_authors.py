"""docs/protocol.md is complete, and the client that it shows works."""

import json
import re
import sys
import time
from typing import get_args, get_type_hints

import msgspec
import pytest

from games import engine
from games.engine.steps import STEPS
from games.live import media, messages
from games.texts.refusals import SENTENCES
from tests.engine.random_games import games
from tests.support.processes import ROOT, Process, wait_until
from tests.support.sites import site_environment
from tests.support.tables import Socket, accepted, open_table

SITE_ENV = {"MAFIA_TIME_SCALE": 100}
PROTOCOL = (ROOT / "docs/protocol.md").read_text()


def rows(heading):
    """The keys in each cell of each row of the first table under a heading."""
    table = re.search(r"(?:^\|.*\n)+", PROTOCOL.partition(f"# {heading}\n")[2], re.M)[0]
    return [[re.findall(r"`(\w+)`", cell) for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


def test_every_reason_for_a_refusal_is_listed_once():
    source = "".join(path.read_text() for folder in ("live", "services") for path in ROOT.glob(f"games/{folder}/*.py"))
    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    known = raised | SENTENCES.keys() | {f"media_{why}" for why in media._WHY_CLOSED}
    assert sorted(reason for reasons, *_ in rows("Refusals") for reason in reasons) == sorted(known)


def test_every_table_verb_is_listed():
    verbs = get_args(get_type_hints(messages.TableMessage)["verb"])
    assert {verb for listed, *_ in rows("`table`") for verb in listed} == set(verbs)


@pytest.mark.slow
def test_every_action_is_listed_with_the_keys_that_it_is_offered_with():
    offered = {verb: set() for kind in STEPS.values() for verb in kind.verbs}
    for variant in engine.VARIANTS:
        for state in (turn.after for game in games(variant, 6) for turn in game.turns):
            for actor in (*state.seats(), engine.MODERATOR):
                for action in msgspec.to_builtins(engine.legal_actions(state, actor)):
                    offered.setdefault(action["verb"], set()).update(action.keys() - {"verb", "seat"})
    listed = {verb: set(keys) for verbs, keys, _ in rows("Verbs") for verb in verbs}
    assert {verb: keys for verb, keys in offered.items() if verb not in listed or keys - listed[verb]} == {}


def test_the_messages_shown_are_well_formed():
    shown = re.findall(r'^\{"type": "(?:act|say|table)".*', PROTOCOL, re.M)
    assert {type(messages.typed(messages.parse(text), len(text))) for text in shown} == set(messages._KINDS.values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "reason"),
    [("x" * 5000, "too_large"), ("x" * 210_000, "too_large"), ("\ud83d", "malformed"), (float("nan"), "malformed")],
    ids=["long", "huge", "half an emoji", "not a number"],
)
def test_a_message_that_can_never_be_taken_is_refused_by_its_id_for_good(site, text, reason):
    ann = site.person("ann")
    with Socket(site, open_table(site, ann), ann) as host:
        host.connection.send(json.dumps({"type": "say", "text": text, "id": "mine"}))
        host.until(lambda: host.answers)
        assert [(a["id"], a["reason"], a["retry"]) for a in host.answers.values()] == [("mine", reason, False)]


@pytest.mark.slow
def test_a_message_that_came_too_fast_is_to_be_sent_again_and_is_then_taken(serve):
    site = serve(migrated=True)
    ann = site.person("ann")
    with Socket(site, open_table(site, ann), ann) as host:
        answers = (host.say("Hello") for _ in range(300))
        refusal = next(answer for answer in answers if answer["type"] == "refused")
        assert (refusal["reason"], refusal["retry"]) == ("too_fast", True)
        wait_until(lambda: host.say("Hello", id=refusal["id"])["type"] == "ack" or time.sleep(0.3))
        accepted(host.table("fill_bots"))


def example(site, folder, *account):
    command = [sys.executable, ROOT / "docs/examples/play.py", site.url, *account]
    return Process(command, folder / "example.log", env=site_environment(no_proxy="*")).start(wait=False)


@pytest.mark.slow
@pytest.mark.parametrize("account", [(), ("bob", "a long password")], ids=["guest", "account"])
def test_the_example_client_plays_a_game_through_a_restart(site, tmp_path, account):
    if account:
        site.person(account[0], password=account[1])
    client = example(site, tmp_path, *account)
    try:
        wait_until(lambda: re.search("done (pick|nominate|pass|vote)", client.log) or not client.running, "a move")
        site.process.restart()
        assert client.popen.wait(180) == 0, client.log
    finally:
        client.kill()
    stored = site.run("result = Game.objects.latest('pk').result")
    assert stored in ("town", "mafia", "draw")
    assert client.log.endswith(f"Result: {stored}\n")
    assert "done " in client.log


@pytest.mark.slow
def test_the_example_client_says_when_the_password_is_wrong(site, tmp_path):
    client = example(site, tmp_path, "nobody", "wrong")
    assert (client.popen.wait(60), client.log) == (1, "The site refused /accounts/login/.\n")
