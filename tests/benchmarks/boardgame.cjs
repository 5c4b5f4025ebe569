// A day of City's speeches on boardgame.io, with its in-memory store. A player's view has the site's parts.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const DECK = [...Array(5).fill("civilian"), "commissioner", "doctor", "seductress", "mafia", "mafia", "don", "maniac"];
const TO_TRUST = ["check", "claim", "vote", "nomination", "defence", "hunch"];
const TO_SUSPECT = [...TO_TRUST, "counterclaim", "death", "accused_me", "table", "quiet"];
const SPEECH_MS = 90_000;
const FIRST_TOKEN = Number(process.argv[3]);

const isBlack = (role) => role === "mafia" || role === "don";
const living = (G) => G.seats.filter((seat) => !seat.out).map((seat) => seat.seat);

function setup({ random }) {
  const now = Date.now();
  const settings = {
    first_night_shot: true, speech_seconds: 90, reveal_roles: false,
    announce_blind_shot: false, audio_meeting: true, keep_night_steps: false,
  };
  return {
    roles: random.Shuffle(DECK),
    game: {
      variant: "city", settings, cards: [...DECK].sort(), moderated: false,
      commitment: "0".repeat(64), result: null, seed: null,
    },
    step: {
      token: FIRST_TOKEN, round: 1, phase: "day", kind: "speech", key: null, seat: 1, silent: false, candidates: [],
      started: now, deadline: now + SPEECH_MS, paused_at: null, vote: "coming", nominations: [], shouts: [], taken: [],
    },
    seats: DECK.map((_, n) => ({ seat: n + 1, out: null, role: null, fouls: 0, owes_speech: false, immunity: false })),
  };
}

function actions(G, seat) {
  if (G.step.seat !== seat) return [{ verb: "shout" }];
  const others = living(G).filter((other) => other !== seat);
  const nominate = { verb: "nominate", targets: living(G).filter((n) => !G.step.nominations.some(([, to]) => to === n)) };
  return [
    ...(G.step.nominations.some(([by]) => by === seat) ? [] : [nominate]),
    { verb: "pass" },
    { verb: "claim_role", options: [...new Set(DECK)] },
    { verb: "claim_black", targets: others },
    { verb: "claim_red", targets: others },
    { verb: "suspect", targets: others, options: TO_SUSPECT, plain: true },
    { verb: "trust", targets: others, options: TO_TRUST, plain: true },
    { verb: "remark", options: ["greeting", "unsure", "innocent", "agree", "farewell"] },
  ];
}

function playerView({ G, playerID }) {
  const seat = Number(playerID) + 1;
  const role = G.roles[seat - 1];
  const mine = {
    seat, role, side: isBlack(role) ? "mafia" : role === "maniac" ? "maniac" : "town",
    team: isBlack(role) ? G.roles.map((card, n) => [n + 1, card]).filter(([, card]) => isBlack(card)) : [],
    picks: [], answers: [], choice: null, actions: actions(G, seat), chat: G.step.seat === seat ? "table" : null,
  };
  return { game: G.game, step: G.step, seats: G.seats, mine };
}

// What was said travels in boardgame.io's own log of moves.
const move = (verb, perform) => ({ G, playerID, events }, step, target) => {
  const action = actions(G, Number(playerID) + 1).find((offered) => offered.verb === verb);
  if (step !== G.step.token || !action || (action.targets && !action.targets.includes(target))) return INVALID_MOVE;
  perform(G.step, target, events);
};

const moves = {
  nominate: move("nominate", (step, target) => step.nominations.push([step.seat, target])),
  suspect: move("suspect", () => {}),
  pass: move("pass", (step, _, events) => {
    const started = Date.now();
    Object.assign(step, { token: step.token + 1, seat: (step.seat % 12) + 1, started, deadline: started + SPEECH_MS });
    events.endTurn();
  }),
};

const game = { name: "mafia", disableUndo: true, setup, moves, playerView };
Server({ games: [game], origins: [] }).app.listen(Number(process.argv[2]), "127.0.0.1", 4096);
