"""Who gets a debrief, and when."""

import pytest

from games.engine import SYSTEM, Command
from games.models import Game, Participation
from games.services import writer
from tests.progress.games import take_cards, vote_out_black
from tests.services.desk import Desk, account

pytestmark = [pytest.mark.django_db, pytest.mark.slow]
CHART = "How black each seat looked"


def test_a_debrief_comes_with_the_end_and_only_for_those_who_may_open_the_replay(client):
    desk = take_cards(Desk(people=10, public=False).start()).go_to("speech")
    game, don, civilian = desk.game, desk.holding("don")[0], desk.holding("civilian")[0]
    pages = [f"/t/{desk.table.code}/result/", f"/games/{game.pk}/"]
    while (speaker := desk.at(desk.state.step.seat)) != don:
        desk.act(speaker, "pass")
    desk.act(don, "claim_black", target=desk.member(civilian).seat)

    client.force_login(civilian)
    assert not any("debrief" in client.get(page).text for page in pages)
    vote_out_black(desk)
    Participation.objects.filter(user=civilian).update(name="<i>Bo</i>")
    Game.objects.update(state="")
    for text in (client.get(page).text for page in pages[1:]):
        assert CHART in text
        assert "Your votes and suspicions" in text
        assert "Made up a check: said that &lt;i&gt;Bo&lt;/i&gt;" in text
        assert "<i>Bo" not in text
    Game.objects.update(state=game.state)
    assert "Where the game turned" in client.get(pages[0]).text
    assert f"Votes and suspicions of {don.name}" in client.get(pages[1], {"as": desk.member(don).seat}).text

    for outsider in (account(), account(is_staff=True), None):
        client.force_login(outsider) if outsider else client.logout()
        assert not any("debrief" in client.get(page).text for page in pages)


def test_a_game_that_was_voided_in_the_deal_opens_without_a_debrief(client):
    desk = Desk(people=10).start()
    writer.run(desk.table.pk, lambda change: change.apply(Command(SYSTEM, "void")))
    client.force_login(desk.host)
    page = client.get(f"/t/{desk.table.code}/result/")
    assert "Open the replay" in page.text
    assert CHART not in page.text
