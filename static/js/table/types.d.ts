// The parts of a view, as docs/protocol.md describes them.

export type Pair = [number, number];

export interface Table {
  code: string;
  name: string;
  variant: string;
  online: boolean;
  settings: Record<string, string | number | boolean>;
  deck: string[];
  cards: string[] | null;
  kind: string;
  status: string;
  public: boolean;
  spectators: boolean;
  spectator_media: boolean;
  moderator: "creator" | "random" | null;
  home: string;
  round_page: string;
  own_deck: boolean;
  rewarded: boolean;
  least: number;
  most: number;
  game: number | null;
  games_played: number;
  unrated: string | null;
  first_out: number[];
  starts_at: number | null;
  bot_strength: string;
  waits_for: Pair | null;
  bot_gives_way: boolean;
  requests: { id: number; member: number; name: string }[];
}

export interface Member {
  id: number;
  name: string;
  kind: "account" | "guest" | "bot" | "no_device";
  user: number | null;
  creator: boolean;
  ready: boolean;
  present: boolean;
  seat: number | null;
  moderates: boolean;
  left: boolean;
  wants_automatic: boolean;
  card_back: string;
  seat_frame: string;
  portrait: string;
  character: string | null;
}

export interface You {
  member: number | null;
  name: string | null;
  account: boolean;
  host: boolean;
  screen_key: string | null;
  can: string[];
  cannot_start: string | null;
  requests: number[];
  asked: number | null;
  polls: { request: number; own: boolean; agreed: number; needed: number; voids: boolean }[];
  idle: boolean;
  may_comment: boolean;
}

export interface Game {
  variant: string;
  settings: Table["settings"];
  cards: string[];
  moderated: boolean;
  commitment: string;
  result: string | null;
  seed: string | null;
  online: boolean;
  winners: number[];
  setup: Setup;
}

/** As much of a game's setup as pages read. A field that has its default is left out. */
export interface Setup {
  night: {
    steps: { key: string; signalled?: boolean; decoy?: boolean; team_sees_all?: boolean }[];
    immunity_cards?: number;
    changeable?: boolean;
    pick_rule?: string;
  };
  day: { seconds: number; speeches?: boolean; last_words?: boolean; short_speech_from?: number };
  vote: { changeable?: boolean; for_no_one?: boolean; compulsory?: boolean; by_hands?: boolean };
}

export interface Step {
  token: number;
  round: number;
  phase: "deal" | "night" | "day";
  kind: string;
  key: string;
  seat: number | null;
  silent: boolean;
  candidates: number[];
  started: number;
  deadline: number | null;
  paused_at: number | null;
  vote: "coming" | "decided" | "none";
  nominations: Pair[];
  shouts: Pair[];
  taken: number[];
  taps: number;
  asked: number[];
  needed: number | null;
  avengers: number[];
}

export interface Seat {
  seat: number;
  out: string | null;
  role: string | null;
  fouls: number;
  next_foul: "silences" | "removes" | null;
  owes_speech: boolean;
  immunity: boolean;
  silenced: boolean;
  votes: number;
}

export interface Action {
  verb: string;
  targets?: number[] | null;
  no_one?: boolean;
  several?: Pair | null;
  options?: string[];
  plain?: boolean;
  seat?: number | null;
}

export interface Answer {
  round: number;
  verb: string;
  target: number;
  result: boolean | string | number[] | null;
}

export interface Mine {
  seat: number;
  role: string | null;
  side: string | null;
  team: [number, string][];
  picks: [number, number | null][];
  answers: Answer[];
  choice: { verb: string; target?: number | null; option?: string } | null;
  actions: Action[];
  chat: string | null;
  choices: NonNullable<Mine["choice"]>[];
  planned: number | null;
  team_moves: Move[];
  team_shot: { shooter: number; target: number } | null;
}

export interface Tally {
  candidate: number;
  count: number;
  voters: number[];
}

export interface Move {
  seat: number;
  verb: string;
  target: number | null;
}

export interface Shot {
  side: string;
  target: number;
  blind: boolean;
  source: number | null;
}

export interface SeatAnswer extends Answer {
  seat: number;
}

export interface Preview {
  out: number[];
  avengers: number[];
  result: string | null;
}

export interface NightPreview extends Preview {
  dead: number[];
  news: [number, string][];
  shots: Shot[];
  blocked: number[];
  saved: number[];
  immune: number[];
  vested: number[];
  silenced: number[];
  fired: { source: number | null; verb: string; target: number }[];
  answers: SeatAnswer[];
  worked: { source: number; verb: string; target: number }[];
}

export interface BallotPreview extends Preview {
  tally: Tally[];
  no_one?: Omit<Tally, "candidate">;
  then?: "revote" | "lift";
}

export interface Command {
  actor: number | string;
  verb: string;
  target?: number;
  targets?: number[];
  option?: string;
  counts?: Pair[];
  seat?: number;
  step?: number;
}

export interface Call {
  verb: string;
  team: string | null;
  cards: string[];
  seat: number | null;
  awake: number[];
}

export interface Console {
  roles: string[];
  immunity: ("held" | "spent" | null)[];
  moves: Move[];
  votes: Pair[];
  hands: Pair[];
  answers: SeatAnswer[];
  preview: NightPreview | BallotPreview | null;
  undo: { command: Command; shown: boolean; erases: Command[] } | null;
  actions: Action[];
  calls: Call[];
  circles: number[][];
  next_speaker: number | null;
}

/** games/engine/wording.py says what each text is for. */
export interface Power {
  icon: string;
  team: string | null;
  asks: boolean;
  silences?: boolean;
  ask: string;
  button: string;
  done: string;
  tap: string;
  deed: string;
  log: string;
  log_no_one: string;
  entry?: string;
  worked?: string;
  announced?: string;
  yes?: string;
  no?: string;
  answer?: string;
  no_result?: string;
  shot?: string;
  blind_shot?: string;
}

export interface Act {
  icon: string;
  ask: string;
  button: string;
  entry: string;
  title: string;
  notice: string;
  log: string;
  log_no_one?: string;
}

export interface Card extends Face {
  description: string;
  side: string;
  plain: boolean;
  powers: Record<string, Power>;
  acts?: Record<string, Act>;
  members?: string;
  aim?: string;
  won?: string;
}

export interface Face {
  name: string;
  names?: Record<string, string>;
  introduction?: string;
}

export interface Side {
  name: string;
  icon: string;
  colour: string;
  aim: string;
  members?: string;
  together?: string;
  chat?: { channel: string; name: string; prompt?: string };
}

export interface Words {
  table: {
    name: string;
    masks: boolean;
    hints: Record<string, string>;
    moderator?: string;
    run_by?: string;
    explanation?: { opening: string; rules: string[] };
  };
  cards: Record<string, Card>;
  next: Record<string, Face>;
  sides: Record<string, Side>;
  steps: Record<string, { title?: string; hint?: string; wake?: string; sleep?: string }>;
  calls?: Record<string, { wake?: string; sleep?: string }>;
  verbs: string[];
  results: Record<string, string>;
  art: string;
}

/** A view, or a replay. */
export interface Worded {
  words: Words;
}

export interface GameEvent {
  kind: string;
  round: number;
  phase: string;
  at: number;
  [key: string]: any;
}

export interface Message {
  id: string;
  at: number;
  member: number | null;
  name: string;
  seat: number | null;
  channel: string;
  text: string;
  removed: boolean;
  notice: string | null;
  spectator: number | null;
}

export interface View {
  table: Table;
  roster: Member[];
  you: You;
  game: Game | null;
  step: Step | null;
  seats: Seat[] | null;
  mine: Mine | null;
  console: Console | null;
  words: Words;
  log: GameEvent[];
  chat: Message[];
  media: any;
}

/** A view while there is a game, running or just finished. */
export interface GameView extends View {
  game: Game;
  step: Step;
  seats: Seat[];
}

/** The moderator's view of a game. */
export interface ConsoleView extends GameView {
  console: Console;
}

export interface Reply {
  ok: boolean;
  reason?: string;
  text?: string;
}
