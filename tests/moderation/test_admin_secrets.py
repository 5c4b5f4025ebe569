"""Every admin page of a running game, as a superuser sees it."""

import re

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.db.models import F

from games import engine
from games.admin.actions import ACTIONS
from games.admin.tables import GameAdmin
from games.engine import Command
from games.models import ChatMessage, Event, Game, Report
from games.texts import words
from tests.moderation.helpers import Evening, act, browser_of, done, superuser, without_tokens

pytestmark = pytest.mark.usefixtures("site_db")

BLACK_WORDS, OUT_WORDS, NOTE = "whisper-of-the-team", "whisper-of-the-dead", "note-naming-a-role"


def addresses(evening):
    """Each model's list, sorted and searched, and each kind of page of each row that the evening made."""
    yield from ("/admin/", "/admin/games/", "/admin/accounts/")
    people = [evening.people[0].pk, *(user.pk for user in evening.with_role("don"))]
    for model in admin.site._registry:
        home = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        yield home
        if model._meta.app_label not in ("games", "accounts"):
            continue
        yield from (f"{home}?{query}" for query in ("o=1", "o=-3", "_facets=1", "q=whisper", "q=naming"))
        rows = people if model._meta.model_name == "user" else model.objects.values_list("pk", flat=True)[:3]
        yield from (f"{home}{pk}/{page}/" for pk in rows for page in ("change", "history", "delete"))
    yield "/admin/games/report/?status=all"
    for model, field in (("report", "game"), ("report", "user"), ("sanction", "report"), ("chatmessage", "game")):
        yield f"/admin/autocomplete/?app_label=games&model_name={model}&field_name={field}"
    targets = {"remove_message": ChatMessage.objects.values_list("key"), "dismiss": Report.objects.values_list("pk")}
    for kind in ACTIONS:
        ids = targets.get(kind, [[evening.game.pk if kind == "void_game" else evening.table.pk]])
        yield from (f"/admin/games/sanction/new/{kind}/?id={pk}" for (pk,) in ids)


def read(client, paths):
    pages = {path: client.get(path, follow=True) for path in paths}
    assert all(page.status_code < 500 for page in pages.values())
    return {path: f"{page.status_code} {without_tokens(page)}" for path, page in pages.items()}


def leaks(pages, state):
    """The site's own name and the filter by result, which every page of its kind has, are no leak."""
    roles = {player.role for player in state.players} - {"mafia"}
    names = [rf"(?<!result=)\b{role}\b|\b{words.ROLES[role]}\b(?! wins)" for role in roles]
    secrets = re.compile("|".join([state.seed, BLACK_WORDS, OUT_WORDS, NOTE, "Black team", *names]))
    return {(path, found) for path, page in pages.items() for found in secrets.findall(page)}


def staged(variant):
    """Night, with a player out, and a report that staff may see."""
    evening = Evening(variant=variant).start()
    dead = evening.foul_out()
    speaker = evening.people[evening.state.step.seat - 1]
    assert evening.report(dead, message=evening.say(speaker, "said aloud").key, note=NOTE)["ok"]
    return evening, dead


@pytest.mark.slow
def test_no_admin_page_shows_or_betrays_a_running_games_secrets():
    (evening, dead), boss = staged("city"), superuser()
    while not engine.floor.meetings(evening.state):
        evening.run(lambda change: change.apply(Command(engine.SYSTEM, "next")))
    done(act(boss, "warn", dead.pk, report=Report.objects.get()))
    client, paths = browser_of(boss), list(addresses(evening))
    before, events = read(client, paths), Event.objects.count()

    don, mafia = evening.with_role("don")[0], evening.with_role("mafia")[0]
    assert evening.report(mafia, message=evening.say(don, BLACK_WORDS).key)["ok"]
    assert evening.report(don, member=evening.member(mafia))["ok"]
    evening.say(dead, OUT_WORDS)
    state, seat = evening.state, evening.people.index(don) + 1
    shot = next(action for action in engine.view(state, seat)["mine"]["actions"] if action["verb"] == "shoot")
    evening.run(lambda change: change.apply(Command(seat, "shoot", shot["targets"][0], step=state.token)), don)
    # No page may depend on who holds which card.
    redealt, roles = evening.state, [player.role for player in state.players]
    for number, role in enumerate([*roles[1:], roles[0]], 1):
        redealt.update(number, role=role)
    Game.objects.update(state=engine.dump_state(redealt), due_at=F("due_at") + 1234, bot_turns='{"1": 5}')
    assert Event.objects.count() > events and Report.objects.count() == 3

    after = read(client, {*paths, *addresses(evening)})
    assert [path for path in paths if before[path] != after[path]] == []
    assert leaks(after, state) == set()
    for report in Report.objects.filter(secret=True):
        assert "doesn’t exist" in after[f"/admin/games/report/{report.pk}/change/"]

    # The same search finds them all once they are no secret.
    Game.objects.update(bot_turns="{}")
    found = {text for _, text in leaks(read(client, addresses(evening.finish())), state)}
    assert {BLACK_WORDS, OUT_WORDS, NOTE, "Don", "Doctor"} <= found


def test_the_search_finds_a_state_that_is_put_on_a_page(monkeypatch):
    evening, _ = staged("classic")
    monkeypatch.setattr(GameAdmin, "fields", [*GameAdmin.fields, "state"])
    pages = read(browser_of(superuser()), [f"/admin/games/game/{evening.game.pk}/change/"])
    assert {evening.state.seed, "sheriff"} <= {text for _, text in leaks(pages, evening.state)}


def test_a_list_cannot_be_filtered_by_a_secret_column():
    client = browser_of(superuser())
    for path in [
        "game/?state__contains=don",
        "game/?state__regex=don",
        "game/?due_at__gt=1",
        "game/?bot_turns__contains=3",
        "game/?events__number=40",
        "game/?messages__channel=black",
        "game/?table__version__gt=1",
        "game/?_popup=1&_to_field=state",
        "table/?version__gt=1",
        "table/?active_at__gt=1",
        "table/?game__state__contains=don",
        "report/?note__contains=don",
        "report/?game__state__contains=don",
        "sanction/?report__note__contains=don",
    ]:
        assert client.get(f"/admin/games/{path}").status_code == 400, path


def test_the_view_on_site_address_does_not_count_messages():
    evening = Evening().start().go_to("meeting")
    message = evening.say(evening.with_role("don")[0], BLACK_WORDS)
    client, kind = browser_of(superuser()), ContentType.objects.get_for_model(ChatMessage)
    pages = [without_tokens(client.get(f"/admin/r/{kind.pk}/{pk}/")) for pk in (message.pk, message.pk + 1)]
    assert len({re.sub(r"/r/\d+/\d+/", "", page) for page in pages}) == 1
