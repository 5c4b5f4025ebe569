"""Django code for `site.run`: a plain way to play any game, through the services."""

from games import engine
from games.engine import MODERATOR, SYSTEM, Command
from games.services import writer


def moves(state):
    """Moves that kill every night, and split the first day's votes so that it goes through a tie."""
    for seat in state.living():
        for action in engine.legal_actions(state, seat):
            red = [
                target
                for target in action.targets or ()
                if state.dealt and engine.side_of(state.player(target).role) != "mafia"
            ]
            if action.verb in ("shoot", "check") and red:
                yield Command(seat, action.verb, red[0])
            elif action.verb in ("heal", "block", "hunch"):
                yield Command(seat, action.verb, action.targets[-1])
            elif action.verb == "pick" and seat in action.targets:
                yield Command(seat, "pick", seat)
            elif action.verb == "nominate" and len(state.nominations) < 2:
                yield Command(seat, "nominate", action.targets[0])
            elif action.verb == "vote" and action.targets:
                yield Command(seat, "vote", action.targets[seat % 2 % len(action.targets) if state.round == 1 else 0])


def play(table_id, until=None):
    """To the end, or to the first move of a step of the kind `until`."""

    def work(change):
        while state := change.running:
            for command in moves(state):
                if change.state.token == state.token:
                    change.apply(command)
                if state.step.kind == until:
                    break
            if state.step.kind == until:
                return
            if change.state.token == state.token:
                change.apply(Command(MODERATOR if state.moderated else SYSTEM, "next"))

    writer.run(table_id, work)
