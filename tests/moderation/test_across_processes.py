import pytest
from websockets import ConnectionClosed

from tests.support.sites import Client
from tests.support.tables import Socket, accepted, open_table


def test_a_ban_a_new_password_and_a_notice_reach_another_web_process(deploy):
    site = deploy(webs=2)
    here, there = (web.url for web in site.webs)
    ann, bob, boss = site.person("Ann"), site.person("Bob"), site.person("Boss", is_staff=True, is_superuser=True)
    code, desk, visitor = open_table(site, ann, bob), Client(here, boss), Client(there)

    assert "Back at noon" not in visitor.get("/").text
    desk.post("/admin/games/sanction/new/switch/", {"notice": "Back at noon", "reason": "An upgrade"})
    assert "Back at noon" in visitor.get("/").text

    with Socket(site, code, ann, url=there) as socket:
        accepted(socket.say("before"))
        password = {"usable_password": "true", "password1": "quite another", "password2": "quite another"}
        desk.post(f"/admin/accounts/user/{ann.id}/password/", password)
        with pytest.raises(ConnectionClosed):
            socket.until(lambda: False)

    with Socket(site, code, bob, url=there) as socket:
        desk.post(f"/admin/games/sanction/new/ban/?id={bob.id}", {"length": "always", "reason": "Threats"})
        socket.until(lambda: socket.bye)
        assert socket.bye["text"] == "You are banned for good. Reason: Threats"
    with Socket(site, code, bob, url=there) as again:
        assert again.bye["reason"] == "banned"
