"""A City game that stands still until the test moves it, with the cards where the test wants them."""

import json
import re

from games.engine import VARIANTS
from tests.support.tables import open_table

SITE_ENV = {"MAFIA_TIME_SCALE": 0.01, "MAFIA_CITY_UNLOCK_HOURS": 0}

_CHANGE = """
from games.engine import SYSTEM, Command, legal_actions
from games.services import dealing, seats, writer

def work(change):
    global result
    apply = lambda verb, actor=SYSTEM, **keys: change.apply(Command(actor, verb, **keys))
{body}
    result = change.state and {{"step": [change.game_id, change.state.token], "now": change.now}}

writer.run(Table.objects.get(code=table).pk, work)
"""

# A shot that nobody takes is fired blind, so each is aimed at a bot.
_GO_TO = """
while True:
    state = change.state
    victim = next(m.seat for m in change.info.seated if m.kind == "bot" and state.is_alive(m.seat))
    for seat in state.living():
        if any(action.verb == "shoot" for action in legal_actions(state, seat)):
            apply("shoot", seat, target=victim)
    step = apply("next").step
    if step.kind == kind and which in (None, step.seat or step.key):
        break
"""


class Game:
    """The people sit in the first seats, in their order, and bots that never move in the rest."""

    def __init__(self, site, people, **columns):
        self.site = site
        self.code = open_table(site, *people, variant="city")
        self._change(
            "seats.fill_with_bots(change); change.set(**columns)", columns={"spectator_media": False} | columns
        )

    def _change(self, body, **variables):
        lines = "\n".join(f"    {line}" for line in body.splitlines())
        return self.site.run(_CHANGE.format(body=lines), table=self.code, **variables)

    def deal(self, *roles):
        """Start a new game, in which the first seats will get these cards."""
        rest = list(VARIANTS["city"].deck(12, 12))
        for role in roles:
            rest.remove(role)
        self.end()
        body = "dealing.start(change); change.state.deck = tuple(deck); change.bot_turns = {}"
        return self._change(body, deck=[*roles, *rest])

    def end(self):
        return self._change("change.running and apply('void')")

    def go_to(self, kind, which=None):
        """On to the next step of a kind. `which` is its speaker's seat or its night key."""
        return self._change(_GO_TO, kind=kind, which=which)

    def act(self, seat, verb, **keys):
        return self._change("apply(verb, seat, **keys)", seat=seat, verb=verb, keys=keys)

    def foul_out(self, seat):
        return self._change("while change.state.is_alive(seat):\n    apply('foul', target=seat)", seat=seat)

    def stall(self):
        """Let the step's time run out with no timer coming to end it, as in an outage."""
        self._change("change.state.deadline = change.now + 500; change.game_due_at = lambda: None")

    def set(self, **columns):
        self._change("change.set(**columns)", columns=columns)

    def mute(self, person):
        body = (
            "from datetime import timedelta; from django.utils import timezone\n"
            "User.objects.filter(pk=user).update(muted_until=timezone.now() + timedelta(hours=1)); change.touch()"
        )
        self._change(body, user=person.id)


def comparable(frames):
    """Frames with what is random or read from the clock replaced: ids by their order of appearance."""
    text = json.dumps([frame for frame in frames if frame["type"] not in ("pong", "alive", "ack")], sort_keys=True)
    text = re.sub(r"\b\d{13}\b", "0", text)
    ids = {}
    return json.loads(re.sub(r'"[0-9a-f]{12}"', lambda found: f'"peer {ids.setdefault(found[0], len(ids))}"', text))
