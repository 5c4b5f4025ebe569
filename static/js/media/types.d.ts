export type Kind = "audio" | "video";
export type Tracks = Record<Kind, MediaStreamTrack | null>;
export type Health = "connecting" | "connected" | "failing";
/** Why a connection to one person is failing. */
export type Fault = "rejected" | "unanswered" | "no_relay" | "relay_unreachable" | "lost";

/** Someone else in the call. docs/media.md describes the keys. */
export interface Peer {
  id: string;
  member: number | null;
  dial: boolean;
  send: Kind[];
  receive: Kind[];
  off: Kind[];
}

export interface You {
  id: string;
  ice: RTCConfiguration;
  open: Kind[];
  ends: Record<Kind, number | null>;
  featured: boolean;
  muted: boolean;
}

export interface Part {
  mode: "mesh" | "janus";
  closed: "log_in" | "players_only" | "full" | null;
  sends: boolean;
  direct: boolean;
  cameras: number | null;
  members: number[];
  you?: You;
  peers?: Peer[];
}

/** What this browser should be sending at this moment. */
export interface Outgoing {
  you: You;
  peers: Peer[];
  sends: boolean;
  tracks: Tracks;
  /** The kinds whose time has not run out. */
  current: Kind[];
}

export interface Host {
  signal(to: string, data: object): void;
  changed(): void;
}

/** The mesh and Janus both look like this to the rest of the page. */
export interface Transport {
  update(outgoing: Outgoing): void;
  hear(from: string, data: any): void;
  track(peer: string, kind: Kind): MediaStreamTrack | null;
  health(peer: string): Health;
  fault(peer: string): Fault | null;
  /** True when the call as a whole is out of reach. */
  readonly down: boolean;
  close(): void;
}
