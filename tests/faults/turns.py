"""Counting lost turns. The database itself notes each step, so a turn counts even if no page ever showed it."""

import psycopg

from games import engine
from tests.support.tables import next_move

_WATCH = """
CREATE TABLE watched_step (game_id bigint, token int, state text, PRIMARY KEY (game_id, token));
CREATE FUNCTION watch_step() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO watched_step VALUES (NEW.id, (NEW.state::json ->> 'token')::int, NEW.state) ON CONFLICT DO NOTHING;
    RETURN NULL;
END $$;
CREATE TRIGGER watch_step AFTER INSERT OR UPDATE OF state ON games_game
    FOR EACH ROW WHEN (NEW.state <> '') EXECUTE FUNCTION watch_step();
"""
_ENDED = """
SELECT w.game_id, w.state FROM watched_step w JOIN games_game g ON g.id = w.game_id
WHERE g.result <> '' OR w.token < (g.state::json ->> 'token')::int
"""
_BLIND = """
CREATE FUNCTION hide_outages() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    NEW.seen_at := 9e15; NEW.recovered_at := 0; NEW.stalled_at := 0;
    RETURN NEW;
END $$;
CREATE TRIGGER hide_outages BEFORE INSERT OR UPDATE ON games_webprocess FOR EACH ROW EXECUTE FUNCTION hide_outages();
"""


def database(site, **options):
    return psycopg.connect(site.settings["DATABASE_URL"], **options)


def watch_steps(site):
    with database(site) as connection:
        connection.execute(_WATCH)


def blind_to_outages(site):
    """A planted fault: every web process seems always well, so no step is given again."""
    with database(site) as connection:
        connection.execute(_BLIND)


def ended_steps(site):
    """(game, the state as the step began) for each step that is over."""
    with database(site) as connection:
        return [(game, engine.load_state(state)) for game, state in connection.execute(_ENDED)]


def count_turns(steps, seats, players):
    """All turns and the lost ones, each as (game, step, seat, kind). `seats` maps (game, person's id) to a seat.

    A turn is a step that opens with a decision for a player. It is lost if none of their actions in it was taken.
    """
    taken = {(move["game"], move["step"], seat) for player in players for move, _, seat in player.acknowledged}
    turns = [
        (game, state.token, seat, state.step.kind)
        for game, state in steps
        for player in players
        if (seat := seats.get((game, player.person.id))) and next_move(engine.view(state, seat))
    ]
    return turns, [turn for turn in turns if turn[:3] not in taken]
