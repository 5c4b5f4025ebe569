"""A role that is not shipped, to show that a second team needs only a file. It borrows its words."""

from games import engine
from games.engine.role import Role, Side
from games.engine.roles.common import TOWN
from games.engine.teams import Team

CULT = Side(Team("cult", knows_each_other=True, chat="cult"), TOWN.words)
CULTIST = Role(key="cultist", side=CULT, words=engine.ROLES["citizen"].words)


def install(monkeypatch):
    monkeypatch.setitem(engine.ROLES, CULTIST.key, CULTIST)
    monkeypatch.setitem(engine.SIDES, CULT.team.key, CULT)
