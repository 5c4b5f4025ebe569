"""The `words` part of a view."""

import json

import pytest

from games import engine
from games.texts.glossary import Deal, encoded
from tests.browser.staged import CITY, SLOW_CLOCK, Stage
from tests.engine.positions import Game
from tests.support.tables import Socket

SITE_ENV = SLOW_CLOCK


def deal(variant, cards=None):
    return Deal.planned(engine.VARIANTS[variant], {}, cards or engine.VARIANTS[variant].roles)


def words(game, coming=None, language="en"):
    return json.loads(encoded(language, game, coming or game, None))


def test_only_the_cards_in_play_and_those_of_the_next_deal_are_sent(client):
    sent = words(deal("classic"), deal("club", ["citizen", "doctor", "don"]))
    assert set(sent["cards"]) == {"civilian", "sheriff", "mafia", "don"}
    assert list(sent["next"]) == ["citizen", "don", "doctor"]
    assert client.get(sent["art"]).json().keys() == {f"cards/{key}.svg" for key in (*sent["cards"], *sent["next"])}
    assert (sent["cards"]["don"]["name"], sent["next"]["don"]["name"]) == ("Don", "Mafia Don")


@pytest.mark.parametrize(("variant", "sought"), [("classic", "Sheriff"), ("city", "Commissioner"), ("club", "Sheriff")])
def test_a_check_is_answered_in_the_words_of_the_card_that_it_seeks(variant, sought):
    assert words(deal(variant))["cards"]["don"]["powers"]["check"]["yes"] == f"%(player)s is the {sought}."


@pytest.mark.parametrize("variant", engine.VARIANTS)
def test_every_night_step_has_a_title_and_every_card_a_picture(variant, client):
    sent = words(deal(variant), language="ru")
    assert all(step["title"] and not step["title"].isascii() for step in sent["steps"].values())
    art = client.get(sent["art"] + ",unknown,../logo").json()
    assert len(art) == len(engine.VARIANTS[variant].roles)
    assert all(art[f"cards/{card}.svg"].startswith("<svg") for card in engine.VARIANTS[variant].roles)


def test_a_teams_chat_comes_with_its_side():
    sides = words(deal("city"))["sides"]
    assert {key: side["chat"] for key, side in sides.items() if "chat" in side} == {
        "mafia": {"channel": "black", "name": "Black team", "prompt": "Write to the black team"}
    }


def test_games_that_differ_in_who_holds_what_share_one_copy_a_language():
    one, other = (Deal.of(Game("city", cards).state) for cards in (CITY, CITY[::-1]))
    assert encoded("en", one, one, None) is encoded("en", other, other, None)
    assert encoded("ru", one, one, None) != encoded("en", one, one, None)


@pytest.mark.slow
def test_every_seat_and_a_spectator_get_the_same_words_once(site):
    with Stage(site, CITY, variant="city") as stage, Socket(site, stage.code) as spectator:
        stage.start()
        stage.deal()
        stage.go_to("morning")
        for socket in (*stage.sockets, spectator):
            socket.sync()
            assert [part for frame in socket.frames if (part := json.loads(frame).get("words"))] == [
                stage.host["words"]
            ]
        assert set(spectator["words"]["cards"]) == set(CITY)
