from accounts.identity import guest_adopted
from accounts.models import User
from games import engine
from games.models import ChatMessage, Game
from games.services import tables
from tests.services.desk import Desk, account, guest, refused


def party(people=8, god="creator"):
    return Desk("party", people, {"god": god}, make=guest)


def club(players=10):
    desk = Desk("club")
    for number in range(players):
        desk.do(desk.host, "add_player", name=f"Chair {number + 1}")
    return desk


def party_whose_creator_plays():
    while (desk := party(god="random").start()).member(desk.host).moderates:
        pass
    return desk, User.objects.get(seats__table=desk.table, seats__moderates=True)


def test_god_is_drawn_from_the_seed_among_those_with_a_device():
    desk = party(3, god="random")
    desk.do(desk.host, "add_player", name="No phone")
    desk.start(bots=True)
    assert engine.draw(desk.state.seed, "god", desk.info.people).moderates
    assert [member.seat for member in desk.info.seated if not member.moderates] == list(range(1, 11))


def test_seats_follow_the_chairs():
    desk = club(7)
    desk.do(desk.host, "move", member=desk.info.seated[-1].id, position=2)
    desk.start()
    assert [member.name for member in desk.info.seated if member.seat][:2] == ["Chair 7", "Chair 1"]


def test_citizens_fill_the_game_masters_deck_to_the_head_count():
    desk = club(7)
    tables.change_rules(desk.table, desk.host, "club", {}, ["don", "mafia", "mafia", "mafia", "citizen"])
    with refused("too_many_black"):
        desk.do(desk.host, "start")
    for name in ("Late", "Later"):
        desk.do(desk.host, "add_player", name=name)
    assert sorted(desk.start().state.deck) == ["citizen"] * 5 + ["don"] + ["mafia"] * 3


def test_an_impossible_deck_is_refused_when_it_is_set():
    desk = club()
    with refused("no_black_card"):
        tables.change_rules(desk.table, desk.host, "club", {}, ["sheriff"])
    with refused("one_of_each"):
        tables.change_rules(desk.table, desk.host, "club", {}, ["don", "don"])


def test_a_late_arrival_waits_for_the_next_deal_and_a_redeal_takes_them_in():
    desk = party().start()
    first, late = desk.game, guest()
    tables.join(desk.table, late)
    assert desk.member(late).seat is None
    with refused("not_playing"):
        desk.act(late, "hunch", target=1)
    for _ in range(2):
        desk.do(desk.host, "redeal", id="tap")
    assert (Game.objects.count(), Game.objects.get(pk=first.pk).result) == (2, "void")
    assert desk.member(late).seat == 8
    assert desk.state.first_game


def test_a_redeal_that_cannot_be_dealt_leaves_the_game_running():
    desk = party(6).start()
    desk.do(desk.holding("citizen")[0], "leave")
    with refused("too_few_people"):
        desk.do(desk.host, "redeal")
    assert desk.state.result is None


def test_an_early_leaver_is_removed_and_may_come_back():
    desk = party().start()
    leaver = desk.holding("citizen")[0]
    desk.do(desk.host, "dismiss", member=desk.member(leaver).id)
    assert desk.state.player(desk.member(leaver).seat).out == "left"
    tables.join(desk.table, leaver)
    assert not desk.member(leaver).left


def test_a_creator_who_plays_has_none_of_gods_powers():
    desk, god = party_whose_creator_plays()
    victim = next(user for user in desk.people if user not in (god, desk.host))
    with refused("not_moderator"):
        desk.do(desk.host, "redeal")
    for target in (god, victim):
        with refused("not_moderator"):
            desk.do(desk.host, "dismiss", member=desk.member(target).id)
    with refused("not_now"):
        desk.act(desk.host, "next")

    second_phone = guest()
    tables.request_place(desk.table, second_phone, desk.member(victim).id)
    with refused("not_yours_to_give"):
        desk.do(desk.host, "answer", request=desk.info.requests[0].id)


def test_a_seat_moves_with_its_holders_or_the_moderators_consent_and_the_room_is_told():
    desk = party().start()
    holder = desk.people[1]
    place = desk.member(holder)
    for approver in (holder, desk.host):
        phone = guest()
        tables.request_place(desk.table, phone, place.id)
        desk.do(approver, "answer", request=desk.info.requests[0].id)
        assert (desk.member(phone).seat, desk.member(phone).name) == (place.seat, place.name)
    assert desk.member(holder) is None
    assert ChatMessage.objects.filter(notice="moved", name=place.name).count() == 2


def test_the_console_moves_only_with_its_holders_consent():
    desk = club().start()
    laptop = guest()
    tables.request_place(desk.table, laptop, desk.member(desk.host).id)
    desk.do(desk.host, "answer", request=desk.info.requests[0].id, value=False)
    assert (desk.member(laptop), desk.info.requests) == (None, ())
    tables.request_place(desk.table, laptop, desk.member(desk.host).id)
    desk.do(desk.host, "answer", request=desk.info.requests[0].id)
    desk.act(laptop, "next")
    with refused("not_playing"):
        desk.act(desk.host, "next")


def test_a_player_cannot_ask_for_a_second_place():
    desk = party().start()
    with refused("already_playing"):
        tables.request_place(desk.table, desk.people[1], desk.member(desk.host).id)


def test_a_guest_who_signs_up_keeps_the_seat():
    desk = party().start()
    visitor, user = desk.people[1], account()
    place = desk.member(visitor)
    guest_adopted.send(User, guest=visitor, user=user)
    assert (desk.member(user).id, desk.member(user).seat) == (place.id, place.seat)


def test_most_of_the_room_can_hand_the_game_to_the_site_once_gods_phone_is_gone():
    desk = party().start().go_to("night")
    players = desk.people[1:]
    with refused("moderator_present"):
        desk.do(players[0], "automate")
    desk.connect(*players)
    for user in players[:3]:
        desk.do(user, "automate")
    assert desk.state.moderated
    desk.do(players[3], "automate")
    assert not desk.state.moderated
    assert desk.game.due_at == desk.state.started + 45_000


def test_a_game_master_cannot_walk_out_of_a_game_and_god_leaves_it_to_the_site():
    desk = club().start()
    with refused("moderator_needed"):
        desk.do(desk.host, "leave")
    desk = party().start()
    desk.do(desk.host, "leave")
    assert (desk.state.moderated, desk.state.result) == (False, None)


def test_a_room_game_outlives_every_connection_and_is_void_after_twelve_idle_hours(clock):
    desk = club().start()
    desk.connect()
    clock.wait(11 * 3600)
    desk.act(desk.host, "next")
    clock.wait(12 * 3600 - 1)
    desk.look()
    assert desk.game.result == ""
    clock.wait(1)
    desk.look()
    assert desk.game.result == "void"


def test_the_second_game_allows_immunity_and_knows_who_was_killed_first():
    desk = club().start().go_to("night")
    state = desk.state
    victim = next(seat for seat in state.seats() if state.player(seat).role == "citizen")
    desk.act(desk.host, "shoot", target=victim)
    desk.go_to("morning")
    for seat in state.living_with(frozenset({"mafia", "don"})):
        desk.act(desk.host, "remove", target=seat)
    assert desk.info.first_out == [member.id for member in desk.info.seated if member.seat == victim]
    desk.start().act(desk.host, "immunity", target=victim)
    assert desk.state.player(victim).immunity == "held"
