from playwright.sync_api import expect

from tests.support.browsers import LAPTOP, PHONE, check_page

PLAY_RATED_GAMES = """
    from games.services import dealing, tables, writer
    from tests.compatibility.playing import play
    host, *others = [User.objects.get(pk=pk) for pk in ids]
    table = tables.create_table(host)
    for user in others:
        tables.join(table, user)
    for _ in range(count):
        writer.run(table.pk, dealing.start)
        play(table.pk)
    game = Game.objects.latest("pk")
    result = [table.code, game.participations.get(role="sheriff").number, game.participations.get(role="don").number]
"""


def test_a_player_reads_the_result_buys_a_card_back_and_steps_through_a_replay(site, open_page):
    people = [site.person(name) for name in ("Wolfgang_Amadeus_Mozart1", *(f"player{n}" for n in range(9)))]
    code, sheriff, don = site.run(PLAY_RATED_GAMES, count=4, ids=[person.id for person in people])
    page = open_page(site, people[0], size=PHONE)

    def look():
        for size in (LAPTOP, PHONE):
            page.set_viewport_size(size)
            check_page(page)

    page.goto(f"/t/{code}/")
    expect(page.locator(".game-summary")).to_contain_text("20 XP and 5 coins for playing")
    look()
    for path in ("/leaderboard/", "/accounts/settings/", "/shop/"):
        page.goto(path)
        look()
    page.get_by_role("button", name="Buy for 20 coins").click()
    expect(page.get_by_role("listitem").filter(has_text="Pinstripe")).to_contain_text("In use")

    page.goto(f"/players/{people[0].id}/")
    look()
    page.locator(".game-list a").first.click()
    page.get_by_role("button", name="Night 2").click()
    story = page.locator(".replay-story")
    expect(story).to_contain_text(f"({don}) aimed at")
    page.get_by_text("Check the deal").click()
    expect(page.get_by_text("every seat held the card")).to_be_visible()
    look()

    page.get_by_label("Watch as").select_option(str(sheriff))
    page.get_by_role("button", name="Show", exact=True).click()
    expect(story).not_to_contain_text("aimed at")
    expect(story).to_contain_text(f"({sheriff}) checked")
    page.get_by_role("button", name="Later").click()
    expect(story.get_by_role("heading")).to_have_text("Day 2")


def test_a_player_at_the_table_sees_the_game_turn_void_and_is_told_why(site, open_page):
    people = [site.person(f"voided{n}") for n in range(10)]
    code, *_ = site.run(PLAY_RATED_GAMES, count=1, ids=[person.id for person in people])
    game = site.run("result = Table.objects.get(code=room).game_id", room=code)
    page = open_page(site, people[0], size=PHONE)
    page.goto(f"/t/{code}/")
    expect(page.locator(".game-summary")).to_contain_text("20 XP and 5 coins for playing")

    with site.client(site.person("boss", is_staff=True, is_superuser=True)) as boss:
        boss.post(f"/admin/games/sanction/new/void_game/?id={game}", {"reason": "Two seats shared their cards"})
    expect(page.locator(".headline")).to_have_text("The game does not count")
    for path in (None, f"/games/{game}/", "/"):
        if path:
            page.goto(path)
        told = page.locator(".alert").filter(has_text="Two seats shared their cards")
        expect(told).to_contain_text("has been taken back")
        expect(told).to_be_in_viewport()
        for size in (LAPTOP, PHONE):
            page.set_viewport_size(size)
        check_page(page)
    page.get_by_role("button", name="I have read this").click()
    expect(told).to_have_count(0)
