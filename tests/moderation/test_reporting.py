from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from games.engine import Refusal
from games.models import Block, ChatMessage, Evidence, Report, Sanction
from games.services import housekeeping, tables
from games.services.moderation import personal_data, reports
from tests.moderation.helpers import Evening, act, browser_of, done, moderator, person, superuser

pytestmark = pytest.mark.usefixtures("site_db")


def test_a_report_keeps_its_chat_after_the_chat_is_cleaned_up():
    evening = Evening(size=2)
    ann, bob = evening.people
    evening.say(ann, "good evening")
    rude = evening.say(bob, "<b>you fool</b>")
    assert evening.report(ann, message=rude.key, note="Again!")["ok"]
    ChatMessage.objects.update(created=timezone.now() - timedelta(days=31))
    housekeeping.clean_up()
    assert not ChatMessage.objects.exists()

    page = browser_of(moderator()).get(f"/admin/games/report/{Report.objects.get().pk}/change/").text
    assert "good evening" in page and "Again!" in page
    assert "&lt;b&gt;you fool" in page and "<b>you fool" not in page


def test_sending_the_same_report_again_counts_once():
    evening = Evening(size=2)
    ann, bob = evening.people
    assert all(evening.report(ann, member=evening.member(bob))["ok"] for _ in range(2))
    assert Report.objects.count() == 1


def test_reports_are_limited_for_each_person(settings):
    settings.MAFIA_LIMITS = settings.MAFIA_LIMITS | {"report": (2, 3600)}
    evening = Evening(size=2)
    ann, bob = evening.people
    answers = [evening.report(ann, member=evening.member(bob), note=str(n))["ok"] for n in range(3)]
    assert answers == [True, True, False]


def test_a_bad_report_gets_a_sentence_and_files_nothing():
    evening, elsewhere = Evening(size=2), Evening(size=1)
    ann, bob = evening.people
    good = {"member": evening.member(bob)}
    for fields in [
        {},
        {"member": "9" * 40},
        {"member": "²"},
        {"member": evening.member(ann)},
        {"member": elsewhere.member(elsewhere.people[0])},
        {"message": "\0"},
        {"message": elsewhere.say(elsewhere.people[0], "hello").key},
        good | {"category": "rude"},
        good | {"note": "x" * 501},
    ]:
        answer = evening.report(ann, **fields)
        assert not answer["ok"] and answer["text"], fields
    assert not Client().post(f"/social/t/{evening.table.code}/report/", good | {"category": "abuse"}).json()["ok"]
    assert not Report.objects.exists()


def test_a_message_that_one_could_not_read_is_answered_like_one_that_does_not_exist():
    evening = Evening().start().go_to("meeting")
    don, red = evening.with_role("don")[0], evening.with_role(evening.plain)[0]
    black = evening.say(don, "shoot seat three")
    out = evening.say(evening.foul_out(), "I knew it")
    assert (black.channel, out.channel) == ("black", "out")
    living_red = next(user for user in evening.with_role(evening.plain) if user != out.author)
    for user, message in [(red, black), (person(), black), (living_red, out), (don, out), (person(), out)]:
        assert evening.report(user, message=message.key) == evening.report(user, message="0" * 24)
    assert not Report.objects.exists()


def test_nobody_reports_the_chat_of_a_table_that_they_may_not_watch():
    evening = Evening(size=1)
    message = evening.say(evening.people[0], "hello")
    evening.run(lambda change: change.set(spectators=False))
    assert not evening.report(person(), message=message.key)["ok"]
    assert not evening.report(person(), member=evening.member(evening.people[0]))["ok"]


def test_a_report_on_a_secret_chat_reaches_staff_when_the_game_ends():
    evening, boss = Evening().start().go_to("meeting"), superuser()
    don, mafia = evening.with_role("don")[0], evening.with_role("mafia")[0]
    assert evening.report(mafia, message=evening.say(don, "you idiot").key)["ok"]
    assert evening.report(mafia, member=evening.member(don))["ok"]
    assert not reports.visible_to(boss).exists()
    evening.finish()
    assert [report.evidence.get().text for report in reports.visible_to(boss)] == ["you idiot"] * 2


def test_a_report_that_staff_see_during_a_game_holds_no_secret_chat():
    evening = Evening().start().go_to("meeting")
    don, mafia = evening.with_role("don")[0], evening.with_role("mafia")[0]
    evening.say(don, "shoot seat three")
    speaker = evening.people[evening.go_to("speech").state.step.seat - 1]
    reporter = mafia if speaker == don else don
    assert evening.report(reporter, message=evening.say(speaker, "fools").key)["ok"]
    assert evening.report(reporter, member=evening.member(speaker))["ok"]
    assert reports.visible_to(superuser()).count() == 2
    assert set(Evidence.objects.values_list("text", flat=True)) == {"fools"}


def test_the_queue_shows_waiting_reports_and_can_be_filtered_and_searched():
    evening, staff = Evening(size=3), moderator()
    ann, bob, cy = evening.people
    evening.report(ann, message=evening.say(bob, "buy gold").key, category="spam")
    evening.report(ann, member=evening.member(cy))

    def listed(**query):
        page = browser_of(staff).get("/admin/games/report/", query)
        return {report.user for report in page.context["cl"].result_list}

    assert listed() == listed(q=evening.table.code) == {bob, cy}
    assert listed(category__exact="spam") == listed(q="gold") == listed(user=bob.pk) == {bob}
    done(act(staff, "dismiss", Report.objects.get(user=cy).pk))
    done(act(staff, "warn", bob.pk, report=Report.objects.get(user=bob)))
    assert (listed(), listed(status="dismissed"), listed(status="handled")) == (set(), {cy}, {bob})


def test_a_moderator_does_not_see_reports_on_themselves():
    staff = moderator()
    evening = Evening(staff, size=2)
    evening.report(evening.people[1], member=evening.member(staff))
    assert not reports.visible_to(staff).exists()
    assert reports.visible_to(superuser()).exists()


def test_a_block_keeps_someone_from_the_tables_that_one_hosts_and_a_mute_does_not():
    evening = Evening(size=3)
    ann, bob, cy = evening.people
    evening.call(ann, "block", member=evening.member(bob), level="blocked")
    evening.call(ann, "block", member=evening.member(cy), level="muted")
    later = Evening(ann, cy, size=2)
    with pytest.raises(Refusal, match="blocked"):
        tables.join(later.table, bob)
    assert browser_of(ann).get(f"/social/t/{later.table.code}/").json()["levels"] == {str(later.member(cy)): "muted"}

    assert bob.name in browser_of(ann).get("/social/blocked/").text
    browser_of(ann).post("/social/blocked/", {"person": bob.pk})
    tables.join(later.table, bob)


def test_a_persons_export_and_deletion_cover_what_moderation_holds():
    evening, staff = Evening(size=2), moderator()
    ann, bob = evening.people
    evening.say(ann, "my own words")
    evening.report(ann, message=evening.say(bob, "rude").key, note="my note")
    evening.report(bob, member=evening.member(ann), note="their note")
    evening.call(ann, "block", member=evening.member(bob), level="blocked")
    done(act(staff, "warn", ann.pk, reason="my warning"))

    exported = str(personal_data.export(ann))
    assert all(part in exported for part in ("my note", "my warning", bob.name))
    assert "their note" not in exported and staff.name not in exported

    personal_data.erase(ann)
    kept = str([list(model.objects.values()) for model in (Report, Evidence, Sanction, Block)])
    assert not any(part in kept for part in ("my own words", "my note", "my warning", ann.name))
    assert Report.objects.get().text == "rude"


def test_a_guest_who_signs_up_keeps_their_blocks_and_their_warning():
    guest, account, other = person(is_guest=True, guest_name="Gus"), person(), person()
    Block.objects.bulk_create([Block(owner=guest, other=other), Block(owner=other, other=guest, bars=True)])
    done(act(moderator(), "warn", guest.pk, reason="Mind your words"))
    client = Client()
    session = client.session
    session["guest_id"] = guest.pk
    session.save()
    client.force_login(account)
    assert set(Block.objects.values_list("owner", "other")) == {(account.pk, other.pk), (other.pk, account.pk)}
    assert "Mind your words" in client.get("/").text
