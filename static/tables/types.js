/**
 * The types that the pages and the games share. `Game` is what a game's `game.js` must export.
 *
 * The API's answers. scripts/api_types.py generates these from the OpenAPI description.
 * @typedef {import("./api-types.js").Event} GameEvent
 * @typedef {import("./api-types.js").Message} Message
 * @typedef {import("./api-types.js").Player} Player
 * @typedef {import("./api-types.js").Prompt} Prompt
 * @typedef {import("./api-types.js").Result} Result
 * @typedef {import("./api-types.js").Round} Round
 * @typedef {import("./api-types.js").Scorepad} Scorepad
 * @typedef {import("./api-types.js").Table} Table
 */

/**
 * @typedef {object} GameInfo What the catalog says of a game.
 * @property {string} title
 * @property {boolean} scored
 * @property {boolean} hints
 * @property {boolean} reviews
 * @property {string[]} levels
 * @property {{name: string, label: string, live: number}[]} timers
 * @property {{option: string, label: string, choices: [unknown, string][], rare: boolean}[]} menus
 *
 * @typedef {{link: string, reachable: boolean, qr: string | null}} Invitation
 *
 * @typedef {object} InitialData What the server embeds in a page, as JSON in `#boot`, for the
 *   first draw. See games/tables/views/initial_data.py.
 * @property {Table} table
 * @property {GameEvent[]} opening Events to animate on load, if the game has only just begun.
 * @property {GameEvent[]} missed Events for the recap of a player who has been away.
 * @property {string} now The server's time.
 * @property {string} csrf
 * @property {Invitation} invitation
 * @property {GameInfo} game
 * @property {boolean} guided Whether this is the viewer's tutorial game.
 *
 * @typedef {{choice: string[], state: "sending" | "unsent" | "accepted"}} Answer A sent move.
 *
 * @typedef {object} Moves Sends the viewer's moves. `Outbox` implements it.
 * @property {(prompt: Prompt, choice: string[]) => void} answer
 * @property {(prompt: Prompt) => Answer | undefined} answerTo
 *
 * @typedef {{moves: Moves, api: import("./api.js").Api}} SeatClient What a board uses to send its
 *   viewer's moves and requests.
 *
 * @typedef {object} Board Draws one game's table.
 * @property {(table: Table) => void} show Draws a state at once.
 * @property {(event: GameEvent, table: Table) => Promise<void>} animate Animates one of the events
 *   that lead up to `table`.
 * @property {(prompt: Prompt, choice: string[]) => void} [suggest] Highlights a hinted move,
 *   without playing it.
 * @property {() => boolean} [startQueuedMove] Lets the viewer pick a queued move on the board.
 *   False opens the dialog instead.
 * @property {(message: Message) => void} [onMessage] Gets each chat message, for a board that shows
 *   the chat itself.
 * @property {(table: Table) => void} [onUpdate] Gets each state as it arrives, ahead of any
 *   animations that are queued.
 *
 * @typedef {object} Scoring
 * @property {(table: Table) => string} goal
 * @property {(round: Round) => string} roundName
 * @property {(round: Round, table: Table) => string | null} [remark] Explains odd scores.
 * @property {(table: Table) => number[]} [runningScores] Of the round under way.
 * @property {(table: Table) => string} [stage] Changes when a round ends, if `progress` does not.
 *
 * @typedef {{title: string, draw: () => Node[]}} Section
 * @typedef {Section & {story: string}} Chapter
 *
 * @typedef {Record<string, any>[]} Secrets Where each seat's view differs from a spectator's.
 *
 * @typedef {object} Review How a game appears in a replay and in the results.
 * @property {(view: any, secrets?: Secrets | null) => any} [replayView] The view that a replay's
 *   board gets.
 * @property {(own: Secrets[0], seat: number, table: Table) => (Node | string)[]} [secretsOf]
 * @property {Game["describe"]} [describe] Replaces the game's own, if a replay tells more than the
 *   live log.
 * @property {(round: Round, table: Table) => string[]} [summary] For a game without scores.
 *
 * @typedef {object} Game
 * @property {Review} [review]
 * @property {() => Promise<import("../learning/types.js").Tutorial>} [tutorial] Imports the tips.
 * @property {(root: HTMLElement, seat: SeatClient | null) => Board} createBoard `seat` is null on a
 *   large screen and in a replay.
 * @property {(event: GameEvent, table: Table) => string | null} describe A sentence for the log.
 * @property {Pick<Set<string>, "has">} spoken The types of event that a large screen says aloud.
 * @property {(event: GameEvent) => number} [suspense] Milliseconds until the board reveals the
 *   event. A caption waits as long.
 * @property {Set<string>} [recapped] The types of event that the board soon stops showing, of which
 *   a returning player is therefore told.
 * @property {Set<string>} [audible] The types of event that play the sound of a move.
 * @property {(table: Table) => string} progress Such as "Deal 2 of 3".
 * @property {(table: Table) => string} [situation] A caption for a screen that joins part-way.
 * @property {(table: Table) => string} ending Says why the game ended.
 * @property {(events: GameEvent[], table: Table) => Section[]} rounds The sections of the history
 *   tab.
 * @property {Scoring} [scoring]
 * @property {(item: string, table: Table) => string} [nameChoice] Labels one item of a choice.
 * @property {(table: Table) => string} [advice] A remark on an open table's settings.
 * @property {(table: Table) => string | null} [chatNote] Who will hear this seat, if not everyone.
 * @property {(table: Table) => boolean} [isSecretPhase] True turns sounds off and, in a room, hides
 *   whose turn it is.
 * @property {(table: Table) => boolean} [hasOwnNarrator] True mutes the large screen, since a
 *   person narrates.
 * @property {(table: Table) => string} [verdict] With `sides`, replaces the ranking of a team game.
 * @property {(table: Table) => {seat: number, label: string, picture: Node}[]} [sides] Each
 *   seat's role, in the order that the results list them.
 * @property {(table: Table) => Chapter[]} [debrief] The secrets to reveal after the game.
 */

export {};
