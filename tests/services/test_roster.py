import pytest

from games.models import ChatMessage, Seat, Table
from games.models.codes import new_code, normalise_code
from games.services import entry_checks, tables
from tests.services.desk import Desk, account, guest, refused


def test_a_new_table_is_classic_with_its_creator_seated():
    user = account()
    table = tables.create_table(user)
    assert (table.variant, table.settings) == ("classic", {"first_day": "no_lone_vote"})
    assert [seat.user for seat in table.seats.all()] == [user]


@pytest.mark.parametrize("typed", ["kex 47m", " KEX-47M ", "кех 47м", "ＫＥＸ４７Ｍ"])
def test_a_code_reads_the_same_in_any_case_spacing_and_alphabet(typed):
    assert normalise_code(typed) == "KEX47M"


def test_a_new_code_is_already_normal():
    assert all(normalise_code(code) == code for code in (new_code() for _ in range(200)))


def test_joining_twice_gives_one_seat():
    desk = Desk(people=2)
    tables.join(desk.table, desk.people[1])
    assert len(desk.info.seated) == 2


def test_a_full_table_and_a_running_game_take_nobody():
    desk = Desk()
    desk.do(desk.host, "fill_bots")
    tables.change_rules(desk.table, desk.host, "classic", {}, bots_make_way=False)
    with refused("table_full"):
        tables.join(desk.table, account())
    desk.start()
    with refused("game_running"):
        tables.join(desk.table, account())


def test_a_guest_sits_in_a_room_and_not_online():
    with refused("account_needed"):
        tables.join(Desk().table, guest())
    with refused("account_needed"):
        tables.create_table(guest(), "club")
    party = tables.create_table(guest("Ann"), "party")
    with refused("name_taken"):
        tables.join(party, guest("ANN"))


def test_only_the_host_manages_the_table():
    desk = Desk(people=2)
    for verb in ("start", "add_bot", "fill_bots", "remove", "move", "spectators"):
        with refused("not_host"):
            desk.do(desk.people[1], verb, member=desk.member(desk.host).id)
    with refused("not_host"):
        tables.change_rules(desk.table, desk.people[1], "classic", {})


def test_a_game_starts_only_when_full_and_ready():
    desk = Desk(people=2)
    with refused("too_few_people"):
        desk.do(desk.host, "start")
    desk.do(desk.host, "fill_bots")
    with refused("not_ready"):
        desk.do(desk.host, "start")
    assert desk.start().state.step.kind == "deal"


def test_a_removed_player_cannot_come_back():
    desk = Desk(people=2)
    desk.do(desk.host, "remove", member=desk.member(desk.people[1]).id)
    with refused("barred"):
        tables.join(desk.table, desk.people[1])


def test_changing_the_rules_clears_ready_marks_and_nothing_changes_in_a_game():
    desk = Desk(people=2)
    desk.do(desk.people[1], "ready")
    tables.change_rules(desk.table, desk.host, "classic", {}, name="Friday")
    assert desk.member(desk.people[1]).ready
    tables.change_rules(desk.table, desk.host, "classic", {"first_day": "no_vote"})
    assert not desk.member(desk.people[1]).ready
    desk.start(bots=True)
    with refused("game_running"):
        tables.change_rules(desk.table, desk.host, "classic", {})
    for verb in ("remove", "spectators", "move"):
        with refused("game_running"):
            desk.do(desk.host, verb, member=desk.member(desk.people[1]).id)


def test_city_needs_three_hours_or_a_grant_to_choose_and_nothing_to_join():
    user = account(seconds_played=3 * 3600 - 1)
    table = tables.create_table(user)
    with refused("locked"):
        tables.change_rules(table, user, "city", {})
    with refused("locked"):
        tables.create_table(user, "city")
    user.seconds_played += 1
    tables.change_rules(table, user, "city", {})
    tables.join(table, account())
    assert Table.objects.get(pk=table.pk).variant == "city"


def test_bots_make_way_when_the_table_gets_smaller():
    desk = Desk("city", people=2)
    desk.do(desk.host, "fill_bots")
    tables.change_rules(desk.table, desk.host, "classic", {})
    assert [member.kind for member in desk.info.seated] == ["account"] * 2 + ["bot"] * 8


def test_a_table_with_guests_cannot_go_online():
    desk = Desk("party", people=2, make=guest)
    with refused("guests_seated"):
        tables.change_rules(desk.table, desk.host, "classic", {})


def test_the_table_passes_on_when_its_creator_leaves_and_closes_when_all_have():
    desk = Desk(people=3)
    desk.connect(desk.host, desk.people[2])
    desk.do(desk.host, "leave")
    assert desk.info.creator_id == desk.people[2].pk
    assert ChatMessage.objects.get(notice="creator").name == desk.people[2].name
    for user in desk.people[1:]:
        desk.do(user, "leave")
    desk.look()
    assert desk.status() == "closed"


def test_an_absent_creator_hands_on_after_a_minute_and_loses_a_public_seat_after_five(clock):
    desk = Desk(people=2)
    desk.connect(desk.people[1])
    clock.wait(59)
    desk.look()
    assert desk.info.creator_id == desk.host.pk
    clock.wait(1)
    desk.look()
    assert desk.info.creator_id == desk.people[1].pk
    clock.wait(240)
    desk.look()
    assert desk.member(desk.host).left


def test_a_lone_creator_who_steps_away_finds_the_table_there_within_the_hour(clock):
    desk = Desk()
    desk.connect()
    clock.wait(3599)
    desk.look()
    assert desk.status() == "waiting"
    clock.wait(1)
    desk.look()
    assert desk.status() == "closed"


def test_a_repeated_message_counts_once():
    desk = Desk()
    for _ in range(2):
        desk.do(desk.host, "add_bot", id="same")
    assert Seat.objects.filter(bot=True).count() == 1


def test_a_refused_message_may_be_sent_again():
    desk = Desk()
    with refused("too_few_people"):
        desk.do(desk.host, "start", id="same")
    desk.do(desk.host, "fill_bots")
    desk.do(desk.host, "start", id="same")
    assert desk.info.playing


def test_one_person_holds_a_limited_number_of_tables():
    user = account()
    for _ in range(entry_checks.MOST_TABLES_A_PERSON):
        tables.create_table(user)
    with refused("too_many_tables"):
        tables.create_table(user)
    assert Table.objects.count() == entry_checks.MOST_TABLES_A_PERSON


def test_a_guest_is_dealt_into_a_practice_game_and_goes_back_to_it():
    visitor = guest()
    table = tables.create_practice(visitor)
    assert Table.objects.get(pk=table.pk).status == "playing"
    assert tables.create_practice(visitor) == table
