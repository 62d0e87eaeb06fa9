/**
 * The shapes that the server sends, and what a game's `game.js` must export.
 *
 * @typedef {object} Player
 * @property {number} seat
 * @property {string} name
 * @property {boolean} bot
 * @property {string | null} level
 * @property {boolean} guest
 * @property {boolean} resigned
 *
 * @typedef {{key: string, type: string, choose: number, from: string[], limit?: string}} Prompt
 * @typedef {{ranks: (number | null)[], scores: number[] | null, reason: string}} Result
 * @typedef {{n: number, type: string} & Record<string, any>} GameEvent
 * @typedef {{number: number, scores: number[] | null} & Record<string, any>} Round
 * @typedef {{rounds: Round[], totals: number[] | null}} Scorepad
 *
 * @typedef {object} Message
 * @property {string} id
 * @property {number | null} seat
 * @property {string} name
 * @property {boolean} guest
 * @property {string} text
 * @property {string} channel
 * @property {string} at
 *
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {"open" | "playing" | "paused" | "finished" | "abandoned"} status
 * @property {number} seats
 * @property {Record<string, any>} options
 * @property {string | Record<string, number>} clock
 * @property {string} visibility
 * @property {string} bot_speed
 * @property {{name: string, seat: number | null}} host
 * @property {boolean} hosting
 * @property {Player[]} players
 * @property {number[]} asking
 * @property {number | null} seat
 * @property {number} cursor
 * @property {string | null} deadline
 * @property {{name: string, seconds: number} | null} timer
 * @property {Prompt[]} prompts
 * @property {any} view
 * @property {Result | null} result
 * @property {string | null} rematch
 * @property {{moves: number, minutes: number}} [estimate]
 *
 * @typedef {object} Listing
 * @property {string} title
 * @property {number[]} seat_counts
 * @property {string[]} levels
 * @property {{name: string, label: string, live: number}[]} timers
 * @property {{option: string, label: string, choices: [unknown, string][]}[]} menus
 *
 * @typedef {{link: string, reachable: boolean, qr: string | null}} Invitation
 *
 * @typedef {object} Boot
 * @property {Table} table
 * @property {GameEvent[]} opening
 * @property {string} now
 * @property {string} csrf
 * @property {Invitation} invitation
 * @property {Listing} game
 *
 * @typedef {{choice: string[], state: "sending" | "unsent" | "accepted"}} Answer
 *
 * @typedef {object} Moves
 * @property {(prompt: Prompt, choice: string[]) => void} answer
 * @property {(prompt: Prompt) => Answer | undefined} answerTo
 *
 * @typedef {object} Board
 * @property {(table: Table) => void} show Draws a state at once.
 * @property {(event: GameEvent, table: Table) => Promise<void>} animate Leads up to `table`.
 *
 * @typedef {object} Game
 * @property {(root: HTMLElement, moves: Moves) => Board} createBoard
 * @property {(event: GameEvent, table: Table) => string | null} describe A sentence for the log.
 * @property {(table: Table) => string} progress Such as "Deal 2 of 3".
 * @property {(table: Table) => string} goal
 * @property {(table: Table) => string} ending
 * @property {(round: Round) => string} roundName
 * @property {(table: Table) => number[] | null} runningScores Of the round under way.
 * @property {(events: GameEvent[], table: Table) => {title: string, draw: () => Node[]}[]} rounds
 */

export {};
