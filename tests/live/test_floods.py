"""One person's flood is held to a rate, and fills only its own channel."""

import json
from contextlib import ExitStack

import pytest
from django.db.models import F

from games.engine import Refusal
from games.live import consumers, messages, scrollback
from games.live.room import Room, read_snapshot
from games.live.shared_parts import chat_item
from games.models import ChatMessage, Evidence, Game, Table
from games.selectors.snapshots import ChatLine
from games.services import chat, chat_limits, writer
from games.services.moderation import reports
from games.system.times import from_ms
from tests.services.desk import Desk, account, refused
from tests.support.tables import Socket, accepted, open_table, start_with_bots

BURST, RATE = consumers.CHAT_MESSAGES
LONG = "Ж" * 400


def test_a_person_writes_a_burst_and_then_one_a_second_and_slows_nobody_else(clock):
    desk = Desk(people=2)
    for number in range(BURST):
        desk.say(desk.host, "Hello", id=f"s{number}")
    for _ in range(3):
        with refused("too_fast"):
            desk.say(desk.host, "Hello")
        desk.say(desk.host, "Hello", id="s0")
        desk.say(desk.people[1], "Hello")
        clock.wait(1 / RATE)
        desk.say(desk.host, "Hello")
    assert ChatMessage.objects.filter(author=desk.host).count() == BURST + 3


def test_tabs_reconnects_and_web_processes_share_a_persons_chat_rate(deploy):
    site = deploy()
    ann = site.person("ann")
    code = open_table(site, ann)
    for web in site.webs * 3:
        with Socket(site, code, ann, url=web.url) as tab:
            answers = {tab.say("Hello").get("reason") for _ in range(BURST)}
    assert "too_fast" in answers
    times = site.run("result = [m.created.timestamp() for m in ChatMessage.objects.order_by('pk')]")
    assert BURST <= len(times) <= BURST + (times[-1] - times[0]) * RATE + 0.01


def test_a_persons_commands_are_counted_together_and_the_count_is_dropped_once_it_has_refilled(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(messages.time, "monotonic", lambda: now[0])
    allowances = messages.Allowances()
    for who in ("ann", "ann", "bob"):
        allowances.spend(who, 2, 1)
    with pytest.raises(Refusal):
        allowances.spend("ann", 2, 1)
    now[0] += 3
    allowances.spend("cat", 2, 1)
    assert list(allowances) == ["cat"]


@pytest.mark.slow
def test_new_tabs_bring_no_new_commands(serve):
    site = serve(migrated=True)
    ann = site.person("ann")
    code, burst = open_table(site, ann), consumers.MESSAGES[0]
    with ExitStack() as stack:
        tabs = [stack.enter_context(Socket(site, code, ann)) for _ in range(8)]
        for tab in tabs:
            for number in range(burst - 1):
                tab.connection.send(json.dumps({"type": "table", "id": f"m{number}", "verb": "skip"}))
        for tab in tabs:
            tab.until(lambda tab=tab: len(tab.answers) == burst - 1)
        assert "too_fast" in {answer.get("reason") for tab in tabs for answer in tab.answers.values()}


def line(pk, channel="table", audience=()):
    return ChatLine(pk, f"k{pk}", 0, 1, 1, "Ann", 1, channel, list(audience), LONG, None, False)


STRANDS = [("table", ()), ("out", ()), ("black", (1, 2, 3)), ("black", (1, 2))]


@pytest.mark.parametrize("flooded", STRANDS)
def test_a_flood_scrolls_only_the_lines_with_its_own_readers(flooded):
    before = [line(pk, *strand) for pk, strand in enumerate(STRANDS * 5, 1)]
    flood = [line(pk, *flooded) for pk in range(100, 600)]
    held = scrollback.Scrollback(0)
    for each in before + flood:
        held.add(each)
    lines = [each for each, _ in held.lines]
    others = [each for each in before if (each.channel, tuple(each.audience)) != flooded]
    assert lines == others + flood[len(others) - len(lines) :]
    assert 20_000 < sum(len(text) for _, text in held.lines[len(others) :]) <= scrollback.TABLE_BYTES

    # The stored lines are cut at another place, and the table is read again.
    held.replace(others + flood[7:])
    assert [each for each, _ in held.lines] == lines


@pytest.mark.parametrize("flooded", STRANDS)
def test_a_channel_stores_only_its_newest_lines(clock, flooded):
    desk = Desk().start(bots=True)
    place = {"table": desk.table, "game": desk.game, "text": "Old"}
    old = STRANDS + [flooded] * (chat_limits.MOST_STORED - 1)
    ChatMessage.objects.bulk_create(
        ChatMessage(key=f"k{n}", channel=channel, audience=list(audience), **place)
        for n, (channel, audience) in enumerate(old)
    )
    count_changes(desk, len(old))
    keys = set(ChatMessage.objects.values_list("key", flat=True))
    columns = {"key": "new", "channel": flooded[0], "audience": list(flooded[1])}
    writer.run(desk.table.pk, lambda change: chat._write(change, None, **columns))
    assert keys - set(ChatMessage.objects.values_list("key", flat=True)) == {f"k{STRANDS.index(flooded)}"}
    assert len(Room(read_snapshot(desk.table.pk)).chat) < 500


def count_changes(desk, lines):
    """As if each stored line had been written at the table."""
    Table.objects.filter(pk=desk.table.pk).update(version=F("version") + lines)


def store(desk, prefix, count, **columns):
    lines = (ChatMessage(key=f"{prefix}{n}", table=desk.table, text="Old", **columns) for n in range(count))
    ChatMessage.objects.bulk_create(lines)
    count_changes(desk, count)


def lost_by_saying(desk, user):
    keys = set(ChatMessage.objects.values_list("key", flat=True))
    desk.say(user, "Hello")
    return keys - set(ChatMessage.objects.values_list("key", flat=True))


@pytest.mark.slow
def test_a_long_evening_keeps_the_talk_of_its_earlier_games(clock):
    desk = Desk()
    for prefix in "abc":
        game = Game.objects.create(table=desk.table, public=True, result="town")
        store(desk, prefix, chat_limits.MOST_STORED // 2, game=game)
    assert lost_by_saying(desk, desk.host) == set()


@pytest.mark.slow
def test_a_flood_erases_only_the_flooders_own_lines(clock):
    desk = Desk(people=2)
    victim, flooder = desk.people
    long_ago = from_ms(clock.now - 3_600_000)
    store(desk, "victim", 300, author=victim, created=long_ago)
    store(desk, "flood", chat_limits.MOST_STORED - 300, author=flooder, created=long_ago)
    assert lost_by_saying(desk, flooder) == {"flood0"}
    assert lost_by_saying(desk, victim) == {"flood1"}


@pytest.mark.slow
def test_every_line_on_screen_can_be_reported_with_what_led_up_to_it(clock):
    desk = Desk(people=2)
    long_ago = from_ms(clock.now - 3_600_000)
    for number in range(20):
        store(desk, f"talk{number}-", 80, author=account(), created=long_ago)
    store(desk, "abuse", chat_limits.MOST_STORED - 1600, author=desk.people[1], created=long_ago)
    assert [key[:4] for key in lost_by_saying(desk, desk.people[1])] == ["talk"]
    reports.report_message(desk.host, desk.info, "abuse0", "abuse", "")
    assert Evidence.objects.count() == reports.LINES_BEFORE + 1 + reports.LINES_AFTER

    shortest = ChatLine(1, "k" * 24, clock.now, None, 1, "A", 1, "out", [], "a", None, False)
    on_screen = scrollback.TABLE_BYTES // len(chat_item(shortest))
    assert on_screen + reports.LINES_BEFORE <= chat_limits.ALWAYS_STORED


@pytest.mark.slow
def test_after_a_flood_among_the_dead_a_visitors_first_frame_is_small_and_has_the_tables_talk(serve):
    site = serve(migrated=True, MAFIA_TIME_SCALE=0.01)
    ann = site.person("ann")
    code = open_table(site, ann)
    with Socket(site, code, ann) as host:
        accepted(host.say("Good evening"))
        start_with_bots(host)
        site.run(
            """
            from games.engine import SYSTEM, Command
            from games.services import writer
            table = Table.objects.get()
            lines = (ChatMessage(key=n, table=table, game=table.game, channel="out", text=text) for n in range(1500))
            ChatMessage.objects.bulk_create(lines)

            def end(change):
                change.apply(Command(SYSTEM, "void"))
                change.reload = True

            writer.run(table.pk, end)
            """,
            text=LONG,
        )
        host.until(lambda: host.result)
        with Socket(site, code) as visitor:
            assert len(visitor.frames[0].encode()) < 50_000
            assert {item["text"] for item in visitor["chat"]} >= {"Good evening", LONG}


def test_a_flood_that_is_written_line_by_line_never_outgrows_its_channel(clock, monkeypatch):
    monkeypatch.setattr(chat_limits, "MOST_STORED", 12)
    monkeypatch.setattr(chat_limits, "ALWAYS_STORED", 4)
    desk = Desk()
    for count in range(1, 21):
        desk.say(desk.host, "Hello")
        clock.wait(1 / RATE)
        assert ChatMessage.objects.filter(author=desk.host).count() == min(count, 12)
