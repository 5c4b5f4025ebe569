"""Things that happen twice, late or all at once, on PostgreSQL with two web processes, two workers and two beats."""

import asyncio

import pytest

from tests.faults.players import Player
from tests.faults.scenes import finish, in_site, run_clock, scene, twelve_people
from tests.support.sites import Deployment
from tests.support.tables import open_table

pytestmark = pytest.mark.services


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Deployment(tmp_path_factory.mktemp("races"), workers=2) as site:
        site.add("mafia-beat.service").start()
        yield site


def send_looks(site, code, count):
    look = "current_app.send_task('games.tasks.look', [Table.objects.get(code=room).pk])"
    script = f"from celery import current_app\nfor _ in range({count}): {look}"
    return asyncio.to_thread(site.run, script, room=code)


async def test_two_beats_and_repeated_tasks_end_each_step_once_and_never_early(site):
    async with scene(site, "night") as players:
        watcher, steps = players[0], {}
        first = watcher["step"]["token"]
        await send_looks(site, watcher.code, 20)
        await run_clock(site, players, step_seconds=1.5)
        while watcher["step"]["token"] < first + 3:
            token = watcher["step"]["token"]
            await send_looks(site, watcher.code, 10)
            await watcher.until(lambda token=token: watcher["step"]["token"] > token)
            steps[watcher["step"]["token"]] = watcher["step"]
        following = [(step, steps[token + 1]) for token, step in steps.items() if token + 1 in steps]
        assert following
        assert all(after["started"] >= step["deadline"] for step, after in following)
        await finish(site, players)


async def test_twelve_votes_in_one_instant_all_count(site):
    async with scene(site, "ballot") as players:
        answers = await asyncio.gather(*(player.play(player.next_move()) for player in players))
        assert {answer["type"] for answer in answers} == {"ack"}
        await players[0].until(lambda: players[0]["step"]["kind"] != "ballot")
        [ballot] = [event for event in players[0]["log"] if event["kind"] == "ballot"]
        assert (ballot["not_cast"], [line["count"] for line in ballot["tally"]]) == ([], [0, 12])


async def test_two_tabs_on_two_processes_have_one_vote(site):
    async with scene(site, "ballot") as players:
        first = players[0]
        second = Player(site.webs[1].url, first.code, first.person)
        await second.until(lambda: second["mine"])
        answers = await asyncio.gather(first.play(first.next_move()), second.play(second.next_move() | {"target": 1}))
        assert sorted(answer.get("reason", "ack") for answer in answers) == ["ack", "already_chosen"]
        await first.until(lambda: first["mine"]["choice"])
        await second.until(lambda: second["mine"]["choice"] == first["mine"]["choice"])
        await second.close()


async def test_racing_joins_give_the_last_seat_to_one_person_once(site):
    people = await asyncio.to_thread(twelve_people, site)
    code = await asyncio.to_thread(open_table, site, *people[:9])
    tabs = [Player(web.url, code, person) for person in people[9:] for web in site.webs]
    for tab in tabs:
        await tab.until(lambda tab=tab: tab["table"])
    answers = await asyncio.gather(*(tab.send({"type": "table", "verb": "sit"}) for tab in tabs))
    assert sorted(answer.get("reason", "ack") for answer in answers) == ["ack", "already_seated", *["table_full"] * 4]
    assert await in_site(site, "Seat.objects.filter(table__code=room).count()", room=code) == 10
    await asyncio.gather(*(tab.close() for tab in tabs))


async def test_racing_purchases_cannot_overspend(site):
    buyer = await asyncio.to_thread(site.person, "buyer", coins=60)
    clients = [site.client(buyer, url=web.url) for web in site.webs * 3]
    await asyncio.gather(*(asyncio.to_thread(client.get, "/shop/") for client in clients))
    # Any two of these cost more than the purse holds, and so does the same one twice.
    items = ["card_back:midnight", "seat_frame:brass"] * 3
    posts = (
        asyncio.to_thread(client.post, "/shop/", {"item": item}) for client, item in zip(clients, items, strict=True)
    )
    assert {answer.status_code for answer in await asyncio.gather(*posts)} == {200}
    left = "[(entry.coins, entry.user.coins) for entry in LedgerEntry.objects.all()]"
    assert await in_site(site, left) in ([[-60, 0]], [[-40, 20]])


async def test_two_rated_tables_that_start_at_once_cannot_both_deal_one_person_in(site):
    shared, *others = [person.id for _ in range(2) for person in await asyncio.to_thread(twelve_people, site)]
    rosters = [[*others[:9], shared], [*others[9:18], shared]]
    assert await in_site(site, "deal_together(*rosters)", rosters=rosters) == "in_rated_game"
    dealt = "Table.objects.filter(seats__user=shared, status='playing', game__rated=True).count()"
    assert await in_site(site, dealt, shared=shared) == 1
