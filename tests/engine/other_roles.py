"""Roles that are not shipped, to show what a role's file can say. They borrow their words."""

from games import engine
from games.engine.abilities import Ability, Limits
from games.engine.effects import Block, Frame, Guard, Inspect, Protect, Shoot, Track, Watch
from games.engine.role import Power, Role, Side
from games.engine.roles.common import CHECKING, MAFIA, TOWN
from games.engine.teams import Team

ALONE = Side(Team("alone"), TOWN.words)
NOT_TWICE = Limits(own_seat=0, twice_running=False)
NOT_THE_TEAM = Limits(own_seat=0, teammates=False)


def role(key, side, *abilities, **traits):
    powers = tuple(Power(ability, CHECKING) for ability in abilities)
    return Role(key=key, side=side, words=engine.ROLES["citizen"].words, powers=powers, **traits)


OTHER_ROLES = [
    role("jailer", TOWN, Ability("jail", (Block(), Protect()), "suspect", NOT_TWICE)),
    role("guardian", TOWN, Ability("guard", (Guard(),), "trusted")),
    role("vigilante", TOWN, Ability("shoot", (Shoot(),), "certain", Limits(own_seat=0, nights=2))),
    role("tracker", TOWN, Ability("track", (Track(),), "suspect")),
    role("watcher", TOWN, Ability("watch", (Watch(),), "trusted")),
    role("bulletproof", TOWN, vests=1),
    role("mason", TOWN, knows_own_kind=True, most=None, fewest=2),
    role("miller", TOWN, reads_as="mafia"),
    role("consort", MAFIA, Ability("block", (Block(),), "threat", NOT_TWICE.tightened(NOT_THE_TEAM))),
    role("framer", MAFIA, Ability("frame", (Frame("mafia"),), "suspect", NOT_THE_TEAM)),
    role("consigliere", MAFIA, Ability("inspect", (Inspect(),), "unchecked", NOT_THE_TEAM)),
    role("jester", ALONE, goal="voted_out"),
    role("survivor", ALONE, goal="alive"),
    role("cultist", Side(Team("cult", knows_each_other=True, chat="cult"), TOWN.words)),
]


def install(monkeypatch):
    for one in OTHER_ROLES:
        monkeypatch.setitem(engine.ROLES, one.key, one)
        monkeypatch.setitem(engine.SIDES, one.side.team.key, one.side)
