"""Every phase of an online game shows the right thing to do, passes axe and fits a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.staged import CITY, CLASSIC, SLOW_CLOCK, Stage
from tests.support.browsers import LAPTOP, PHONE, check_page
from tests.support.tables import accepted

SITE_ENV = SLOW_CLOCK


@pytest.fixture
def look():
    """Checks a player's page, at phone and laptop size by turns unless `sizes` says which."""
    turns = [LAPTOP, PHONE]

    def look(player, prompt, *sizes):
        expect(player.prompt).to_contain_text(prompt)
        turns.reverse()
        for size in sizes or turns[:1]:
            player.page.set_viewport_size(size)
            check_page(player.page)
            expect(player.page.locator(".dock")).to_be_in_viewport(ratio=0.99)

    return look


def vote_into_a_tie(stage, player):
    player.choose(5)
    expect(player.prompt).to_contain_text("You voted for")
    for seat in range(2, 11):
        stage.act(seat, "vote", target=5 if seat <= 5 else 6)


def test_a_classic_game_from_the_waiting_room_to_playing_again(site, open_page, look):
    with Stage(site, CLASSIC) as stage:
        don = stage.player(open_page(site, stage.people[0]))
        look(don, "The table is full", PHONE, LAPTOP)
        don.page.locator(".seat").first.evaluate("tile => tile.kept = true")

        stage.start()
        look(don, "Take a card", PHONE, LAPTOP)
        don.choose(stage.card_for(1))
        expect(don.prompt).to_have_text("You have your card")
        stage.deal()
        stage.go_to("dusk")
        look(don, "You are asleep")

        stage.go_to("meeting")
        look(don, "Agree on your shots")
        don.do("choose-plan")
        don.choose(4)
        don.choose(7)
        look(don, "Plan the shots")
        don.do("plan")
        don.say("Four first")
        expect(don.chat).to_contain_text("Four first")

        stage.go_to("morning")
        expect(don.page.locator(".moment")).to_contain_text("Nobody died")
        look(don, "Morning")
        stage.go_to("speech")
        look(don, "You have the floor", PHONE, LAPTOP)
        don.do("phrases")
        don.press("dialog .chip >> nth=3")
        look(don, "You have the floor", PHONE)
        don.do("suspect")
        expect(don.chat.locator(".message").last).to_contain_text("(5)")
        don.do("choose-nominee")
        don.choose(5)
        look(don, "Whom do you nominate?")
        don.do("nominate")
        expect(don.page.locator(".nominees .pip")).to_have_text(["5"])
        stage.next()
        stage.act(2, "nominate", target=6)
        stage.act(8, "shout")
        look(don, "Listen", PHONE, LAPTOP)

        stage.go_to("ballot")
        look(don, "Who should leave?", PHONE, LAPTOP)
        vote_into_a_tie(stage, don)
        expect(don.page.locator(".moment")).to_contain_text("A tie between")
        look(don, "Listen")
        stage.go_to("ballot")
        vote_into_a_tie(stage, don)
        look(don, "Should they all leave?")
        don.do("lift-no")
        expect(don.prompt).to_have_text("You voted for all to stay")

        stage.go_to("night", key="shot")
        expect(don.page.locator(".dock")).to_contain_text("shoot seat 4")
        look(don, "Whom do you shoot?", PHONE, LAPTOP)
        don.press(".seat[data-seat='4'] .seat-target")
        look(don, "You aimed at")
        stage.act(2, "shoot", target=4)
        stage.act(3, "shoot", target=4)
        stage.next()
        sheriff = stage.player(open_page(site, stage.people[3]))
        sheriff.choose(1)
        expect(sheriff.prompt).to_contain_text("You checked")

        stage.go_to("morning")
        expect(don.page.locator("#announcements")).to_contain_text("(4) was killed in the night.")
        with sheriff.holding() as card:
            expect(card).to_contain_text("(1) is Mafia.")
            look(sheriff, "You are out", PHONE)
        stage.go_to("best_move")
        for seat in (1, 2, 3):
            sheriff.choose(seat)
        look(sheriff, "Your best move")
        sheriff.do("best_move")
        look(sheriff, "Your last word")
        stage.go_to("speech")
        sheriff.press("[data-tab=votes]")
        expect(sheriff.page.locator(".side .ballot")).to_have_count(2)
        look(sheriff, "You are out of the game")

        for socket in stage.sockets[7:]:
            accepted(socket.table("leave"))
        assert don.result() == "mafia"
        expect(don.page.locator(".seat .role-badge")).to_have_text([role.title() for role in CLASSIC])
        look(don, "The game is over", PHONE, LAPTOP)

        sheriff.do("again")
        look(sheriff, "You are ready")
        don.do("again")
        expect(don.prompt).to_have_text("3 more players are needed")
        assert don.page.locator(".seat").first.evaluate("tile => tile.kept"), "A camera tile was rebuilt"


def test_each_city_role_is_asked_for_its_own_action(site, open_page, look):
    turns = [
        ("seductress", "Whom do you block?", 12, "You blocked"),
        ("mafia", "Whom do you shoot?", 8, "You aimed at"),
        ("maniac", "Whom do you shoot?", 9, "You aimed at"),
        ("doctor", "Whom do you protect?", 9, "You protected"),
        ("commissioner", "Whom do you check?", 6, "You checked"),
    ]
    with Stage(site, CITY, variant="city", settings={"reveal_roles": True}) as stage:
        stage.start()
        stage.deal()
        for person, (key, prompt, target, acknowledgement) in zip(stage.people, turns, strict=False):
            stage.players.clear()
            stage.go_to("night", key=key)
            player = stage.player(open_page(site, person))
            if key == "mafia":
                stage.act(6, "shoot", target=8)
                expect(player.page.locator(".dock")).to_contain_text("Seat 6 aims at 8.")
            look(player, prompt)
            player.choose(target)
            expect(player.prompt).to_contain_text(acknowledgement)
            player.page.close()

        stage.players.clear()
        spectator = stage.player(open_page(site))
        stage.go_to("morning")
        expect(spectator.page.locator(".moment p")).to_contain_text(["(8) was killed", "(9) was shot at, and saved"])
        expect(spectator.page.locator(".seat .role-badge")).to_have_text(["Civilian"])
        look(spectator, "You are watching", PHONE, LAPTOP)


OPEN_DAY = """
from msgspec.structs import replace
from games.services import writer
def work(change):
    setup = change.state.setup
    change.state = replace(change.state, setup=replace(setup, day=replace(setup.day, speeches=False)))
writer.run(Table.objects.get(code=table_code).pk, work)
"""


def test_an_open_discussion_online_has_a_prompt_and_phrases(site, open_page, look):
    with Stage(site, CLASSIC[:2]) as stage:
        player = stage.player(open_page(site, stage.people[0]))
        stage.start()
        stage.deal()
        site.run(OPEN_DAY, table_code=stage.code)
        stage.go_to("discussion")
        look(player, "Talk it over", PHONE)
        player.page.get_by_role("button", name="Phrases").click()
        player.page.get_by_role("button", name="I am red").click()
        listener = stage.sockets[1]
        listener.until(
            lambda: any(event.get("option") == "innocent" and event["seat"] == 1 for event in listener["log"])
        )
