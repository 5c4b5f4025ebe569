"""A black person can follow the bots on their team, and lead them."""

import json
import shutil
import subprocess
from random import Random

import pytest

from games import bots
from games.bots.simulation import Simulation
from games.engine import SYSTEM, Command
from games.engine.steps.claims import REMARKS, TO_SUSPECT, TO_TRUST
from tests.bots.tables import Table, moves
from tests.support.processes import ROOT, missing


def shots(table, *seats):
    table.until("night", key="shot")
    return {table.bot(seat).commands[0].target for seat in seats}


def test_one_bot_proposes_a_plan_the_others_agree_once_and_all_shoot_it_in_order():
    table = Table("classic").until("meeting")
    (plan,) = table.bot(8).commands
    assert plan.verb == "plan" and not {8, 9, 10} & set(plan.targets)
    assert moves(table.bot(9)) == [("remark", "agree")]
    assert moves(table.bot(9)) == moves(table.bot(8)) == []
    for target in plan.targets[:2]:
        assert shots(table, 8, 9, 10) == {target}
        table.until("morning")


def test_a_persons_plan_replaces_the_bots_and_they_say_that_they_agree():
    table = Table("classic").until("meeting")
    table.bot(8)
    table.bot(9)
    table.do(10, "plan", targets=(3, 1))
    assert moves(table.bot(8)) == moves(table.bot(9)) == [("remark", "agree")]
    assert shots(table, 8, 9) == {3}


def test_a_plan_that_has_run_out_goes_on_round_the_table_past_the_team():
    table = Table("classic").until("meeting")
    table.do(10, "plan", targets=(7,))
    assert shots(table, 8, 9, 10) == {7}
    assert shots(table.until("morning"), 8, 9, 10) == {1}


@pytest.mark.parametrize(("rider", "victim"), [("claimant_first", 7), (None, 3)])
def test_a_claimed_sheriff_goes_first_only_if_the_plan_says_so(rider, victim):
    table = Table("classic").until("meeting")
    table.do(10, "plan", targets=(3, 1), option=rider)
    table.until("speech", seat=7).do(7, "claim_role", option="sheriff")
    assert shots(table, 8, 9) == {victim}


def test_in_city_bots_suggest_then_wait_and_the_don_follows_a_persons_pick():
    table = Table("city").until("night", key="mafia")
    suggestion = table.bot(12)
    assert [command.verb for command in suggestion.commands] == ["plan"]
    assert 8 < suggestion.again < 15
    other = 1 if suggestion.commands[0].targets != (1,) else 2
    table.do(10, "shoot", other)
    assert moves(table.bot(12)) == moves(table.bot(11)) == [("shoot", other)]


def test_in_city_a_plan_from_the_meeting_holds_on_the_next_night():
    table = Table("city", first_night_shot=False).until("meeting")
    table.do(10, "plan", targets=(4,))
    table.until("night", key="mafia").bot(12)
    assert moves(table.bot(12)) == [("shoot", 4)]


@pytest.mark.parametrize(("variant", "key"), [("club", "mafia"), ("party", "everyone")])
def test_in_a_room_a_bot_changes_its_pick_to_a_persons(variant, key):
    table = Table(variant).until("night", key=key)
    other = 1 if table.bot(8).commands[0].target != 1 else 2
    table.do(9, "shoot", other)
    assert bots.delay(table.knowledge(8)[0], table.rng) is not None
    assert moves(table.bot(8)) == [("shoot", other)]
    assert moves(table.bot(8)) == []


def in_node(folder, expression, data):
    """Evaluate an expression over `data` and `words`, the table's own module, with an English catalogue."""
    if not shutil.which("node"):
        missing("node", "nodejs")
    shutil.copytree(ROOT / "static/js", folder / "js")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "run.js").write_text(
        'import { readFileSync } from "node:fs";'
        "globalThis.django = { gettext: (text) => text, pgettext: (context, text) => text };"
        'const words = await import("./js/table/claim_words.js"), data = JSON.parse(readFileSync(0, "utf8"));'
        f"console.log(JSON.stringify({expression}));"
    )
    done = subprocess.run(["node", folder / "run.js"], input=json.dumps(data), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_table_shows_a_person_the_seat_that_the_bots_shoot():
    shown, expected = [], []

    def noting(view, log, rng):
        turn = bots.decide(view, log, rng)
        if view["step"]["key"] == "shot":
            alone = sum(not view["seats"][seat - 1]["out"] for seat, _ in view["mine"]["team"]) == 1
            shown.append(view["mine"]["planned"])
            expected.append(None if alone else turn.commands[0].target)
        return turn

    for seed in range(24):
        game, rng = Simulation("classic", seed, decide=noting), Random(seed)
        while game.state.step.kind != "meeting":
            game.play_step()
        if seed % 3 == 1:
            don = game.state.living_with(frozenset({"don"}))[0]
            game.apply(Command(don, "plan", targets=(rng.randint(1, 10),)))
        elif seed % 3 == 2:
            game.apply(Command(SYSTEM, "next"))
        game.play()
    assert None in expected and len(set(expected)) > 8
    assert shown == expected


def test_every_claim_has_a_label_and_several_sentences_of_its_own(tmp_path):
    kinds = [("suspect", reason, "day") for reason in (*TO_SUSPECT, None)]
    kinds += [("trust", reason, "day") for reason in (*TO_TRUST, None)]
    kinds += [("remark", remark, "day") for remark in REMARKS] + [("remark", "agree", "night")]
    kinds += [("claim_role", "sheriff", "day"), ("claim_black", None, "day"), ("claim_red", None, "day")]
    kinds += [("plan", None, "night"), ("plan", "claimant_first", "night")]
    claims = [
        {"seat": 1, "verb": verb, "option": option, "phase": phase, "targets": [4, 2], "round": 1}
        for verb, option, phase in kinds
    ]
    told = in_node(
        tmp_path,
        """data.map((claim) => ({
            label: claim.option && claim.verb !== "claim_role"
                ? words.claimOptionLabel(claim.verb, claim.option) : words.claimLabel(claim.verb),
            lines: [0, 1, 2, 3].map((at) =>
                words.claimSentence({ ...claim, at }, { name: (seat) => `Ann (${seat})`, role: () => "Sheriff" })),
        }))""",
        claims,
    )
    seen = set()
    for (verb, _, _), words in zip(kinds, told, strict=True):
        lines = set(words["lines"])
        assert words["label"] and len(lines) >= 2 and not lines & seen
        needs = {"remark": "", "claim_role": "Sheriff", "plan": "Ann (4), Ann (2)"}.get(verb, "Ann (4)")
        assert all(needs in line and "%" not in line for line in lines)
        seen |= lines
