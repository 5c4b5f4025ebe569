"""Whole games over real sockets, moved on by the real timers."""

import pytest

from tests.support.tables import Socket, open_table, play_to_the_end, start_with_bots

pytestmark = pytest.mark.slow

SITE_ENV = {"MAFIA_TIME_SCALE": 100}


def play(site, variant, urls=(None, None), settings=None):
    ann, bob = site.person(f"ann-{variant}"), site.person(f"bob-{variant}")
    code = open_table(site, ann, bob, variant=variant, settings=settings)
    with Socket(site, code, ann, url=urls[0]) as host, Socket(site, code, bob, url=urls[1]) as other:
        start_with_bots(host, other)
        play_to_the_end(host, other)
        assert host.result == other.result != "void"
        assert host["log"] == other["log"]
        assert all(seat["role"] for seat in host["seats"])
        assert host["table"]["status"] == "waiting"
        assert host["table"]["games_played"] == 1
    assert "Traceback" not in site.log
    stored = site.run(
        "result = [(g.result, g.participations.count()) for g in Game.objects.filter(table__code=c)]", c=code
    )
    assert stored == [[host.result, len(host["seats"])]]


@pytest.mark.parametrize("variant", ["classic", "city"])
def test_two_people_and_bots_play_to_the_end(site, variant):
    play(site, variant)


def test_the_site_runs_a_party_by_itself(site):
    play(site, "party", settings={"god": "automatic"})


def test_players_on_two_web_processes_share_a_game(deploy):
    site = deploy(**SITE_ENV)
    play(site, "city", urls=[web.url for web in site.webs])
