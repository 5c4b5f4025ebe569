from functools import partial
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from accounts.models import User
from games.engine import Refusal
from games.services import seats, tables
from tests.accounts.forms import account, errors, log_in, sign_up
from tests.moderation.helpers import Evening, act, browser_of, done, moderator, person, refusal, superuser

pytestmark = pytest.mark.usefixtures("site_db")
FAKE_MARAT = "M\u0430rat"


def test_no_account_takes_a_name_that_looks_like_anothers():
    account("Marat")
    for name in (FAKE_MARAT, "MARAT", "\u041carat", "rnarat", "Marat\ufe0f"):
        assert "looks like it" in errors(sign_up(name).answer)
    assert "looks like it" in refusal(act(moderator(), "rename", person().pk, name=FAKE_MARAT))
    form = {"username": FAKE_MARAT, "usable_password": "false"}
    assert "looks like it" in browser_of(superuser()).post("/admin/accounts/user/add/", form).text


def test_a_rename_frees_the_old_name_and_guards_the_new():
    user, _ = account("Rude")
    done(act(moderator(), "rename", user.pk, name="Marat"))
    for name in (FAKE_MARAT, "\u041carat"):
        assert "looks like it" in errors(sign_up(name).answer)
    account("Rude")


@pytest.mark.parametrize("name", ["admin", "_Adm1n_", "\u0430dmin", "Модератор", "Mодератор"])
def test_the_sites_own_names_are_reserved_for_accounts_and_guests(name):
    assert "kept for the site" in errors(sign_up(name).answer)
    assert "kept for the site" in Client().post("/new/party/", {"name": name}).text
    assert not User.objects.exists()


def test_an_account_can_be_named_in_any_script():
    for name in ("Марат", "李明", "محمد", "रीमा", "น้ำ", "Zoë_2.0", "badminton"):
        account(name)


def test_names_that_differ_in_an_i_and_an_l_sign_up_and_share_a_table():
    people = [account(name)[0] for name in ("Lisa", "Ilsa")]
    room = Evening(*people, variant="club", size=2)
    for name in ("Ian", "Lan"):
        room.run(partial(seats.add_player, name=name))
    assert room.table.seats.count() == 4


@pytest.mark.parametrize("name", ["a!b", "a@b", "a b"])
def test_a_refused_name_is_told_only_the_characters_that_are_allowed(name):
    assert errors(sign_up(name).answer) == "A name can have letters, digits, dots, hyphens and underscores."


def test_older_accounts_that_look_alike_keep_their_names_and_can_share_a_table():
    first, second = (User.objects.create_user(name, password="old one") for name in ("Marat", FAKE_MARAT))
    User.objects.update(username_key="", username_shape="")
    import_module("accounts.migrations.0006_fill_name_shapes").fill(apps, None)
    for name in ("rnarat", "\u041carat"):
        assert "looks like it" in errors(sign_up(name).answer)
    assert log_in(FAKE_MARAT, "old one").status_code == 302
    assert Evening(first, second, size=2).table.seats.count() == 2


def test_nobody_in_a_room_has_a_name_that_looks_like_anothers():
    room = Evening(person(is_guest=False), person(is_guest=True, guest_name="Anna"), variant="club", size=2)
    with pytest.raises(Refusal, match="name_taken"):
        tables.join(room.table, person(is_guest=True, guest_name="An\u200dna"))
    with pytest.raises(Refusal, match="name_taken"):
        room.run(lambda change: seats.add_player(change, "\u0410nna"))
