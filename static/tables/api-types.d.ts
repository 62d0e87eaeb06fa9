// Generated from the API by scripts/api_types.py. Do not edit.

export type ApiAnswer = Event | Frame | Hint | Message | Review | Scorepad | SeatMove | Table;

export interface Event {
  n: number;
  type: string;
  [k: string]: any;
}
export interface Frame {
  /**
   * Numbered 1, 2, 3 for each view.
   */
  move: number;
  /**
   * Once the game has ended: the record's step.
   */
  step?: number | null;
  cursor: number;
  events: Event[];
  view: any;
  /**
   * In the view `all`: where each seat's view differs from a spectator's.
   */
  secrets?: any[] | null;
  resigned: number[];
  /**
   * The seats for which a bot was standing in.
   */
  away: number[];
  result: Result | null;
}
export interface Result {
  ranks: (number | null)[];
  scores: number[] | null;
  reason: string;
}
export interface Hint {
  /**
   * The key of the prompt that it answers.
   */
  prompt: string;
  choice: string[];
  reason: string;
}
export interface Message {
  id: string;
  seat: number | null;
  name: string;
  portrait: string;
  guest: boolean;
  text: string;
  channel: string;
  at: string;
}
export interface Review {
  /**
   * How many free choices you made.
   */
  choices: number;
  /**
   * How many of the latest were looked at.
   */
  judged: number;
  mistakes: Mistake[];
}
export interface Mistake {
  /**
   * Its number in your own view of the replay.
   */
  move: number;
  /**
   * What you saw as you chose.
   */
  view: any;
  chosen: string;
  better: string;
  /**
   * In expected points.
   */
  cost: number;
}
export interface Scorepad {
  rounds: Round[];
  totals: number[] | null;
}
export interface Round {
  number: number;
  scores: number[] | null;
  [k: string]: any;
}
export interface SeatMove {
  /**
   * Works once, for ten minutes.
   */
  link: string;
  /**
   * The link's QR code, as a data URL.
   */
  qr: string;
}
export interface Table {
  id: string;
  game: string;
  status: "open" | "playing" | "paused" | "finished" | "abandoned";
  seats: number;
  options: any;
  clock:
    | string
    | {
        [k: string]: number;
      };
  visibility: "link" | "public" | "private";
  rated: boolean;
  /**
   * Played in one room: phones hide secrets until held.
   */
  room: boolean;
  campaign: string | null;
  bot_speed: string;
  /**
   * By a moderator. A running game is frozen, as if paused.
   */
  closed: boolean;
  /**
   * Paused by a fault in the game. Resuming tries again.
   */
  faulty: boolean;
  /**
   * Rises when a message is hidden, restored or renamed.
   */
  chat_edits: number;
  host: Host;
  /**
   * The caller is the host.
   */
  hosting: boolean;
  players: Player[];
  /**
   * Seats that ask to pause or, while paused, to resume.
   */
  asking: number[];
  /**
   * The caller's; null for a spectator.
   */
  seat: number | null;
  /**
   * How many events this viewer has been shown.
   */
  cursor: number;
  deadline: string | null;
  timer: Timer | null;
  /**
   * The players come and go: it is untimed, or has slow timers.
   */
  slow: boolean;
  /**
   * Proposed, for the end of a pause.
   */
  meet_at: string | null;
  prompts: Prompt[];
  /**
   * A later question, whose answer you can queue.
   */
  coming: Prompt | null;
  queued: Queued | null;
  /**
   * Played if time runs out. By prompt key.
   */
  drafts: {
    [k: string]: string[];
  };
  plays_forced: boolean;
  view: any;
  commitment: string;
  result: Result | null;
  /**
   * The id of the table that follows this one.
   */
  rematch: string | null;
  /**
   * Given while the table is open.
   */
  estimate?: Estimate | null;
  /**
   * While open: the game's own facts.
   */
  preview?: any | null;
  /**
   * While open: what the options allow.
   */
  seat_counts?: number[] | null;
  /**
   * While open: whether one more can sit.
   */
  has_space?: boolean | null;
}
export interface Host {
  name: string;
  seat: number | null;
}
export interface Player {
  seat: number;
  name: string;
  /**
   * Unique here, and drawn at /api/v1/portraits/{code}.svg.
   */
  portrait: string;
  /**
   * A bot plays the seat now.
   */
  bot: boolean;
  level: string | null;
  wants_clock: string | null;
  /**
   * Why a bot stands in for them, if one does.
   */
  away: string | null;
  guest: boolean;
  resigned: boolean;
}
export interface Timer {
  name: string;
  /**
   * Its whole length.
   */
  seconds: number;
}
export interface Prompt {
  key: string;
  type: string;
  choose: number;
  from: string[];
  /**
   * A code for the rule that narrows the offer.
   */
  limit?: string | null;
}
export interface Queued {
  type: string;
  choice: string[];
}
export interface Estimate {
  moves: number;
  minutes: number;
}
