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
  least: number;
  most: number;
  game: number | null;
  games_played: number;
  unrated: string | null;
  first_out: number[];
  starts_at: number | null;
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
  setup: Record<string, any>;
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
}

export interface Seat {
  seat: number;
  out: string | null;
  role: string | null;
  fouls: number;
  owes_speech: boolean;
  immunity: boolean;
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
  result: boolean | null;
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
}

export interface Tally {
  candidate: number;
  count: number;
  voters: number[];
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
  console: any;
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

export interface Reply {
  ok: boolean;
  reason?: string;
  text?: string;
}
