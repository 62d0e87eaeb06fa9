/** Plays updates one after another, so that the eye can follow moves that arrived together. */

/** @import { GameEvent, Table } from "./types.js" */

// With more than this waiting, a player would rather see the present than watch the past.
const MOST_EVENTS_BEHIND = 16;

/**
 * @typedef {object} Screen
 * @property {(event: GameEvent, table: Table) => void} tell
 * @property {(event: GameEvent, table: Table) => Promise<void>} animate
 * @property {(table: Table) => void} show
 */

export class Playback {
  /** @type {{table: Table, events: GameEvent[]}[]} */
  #queue = [];
  #playing = false;

  /** @param {Screen} screen */
  constructor(screen) {
    this.screen = screen;
  }

  get busy() {
    return this.#playing;
  }

  /**
   * @param {Table} table
   * @param {GameEvent[]} events
   */
  add(table, events) {
    this.#queue.push({ table, events: [...events] });
    if (!this.#playing) void this.#play();
  }

  async #play() {
    this.#playing = true;
    try {
      while (this.#queue.length > 0) {
        const { table, events } = this.#queue[0];
        for (let event = events.shift(); event; event = events.shift()) {
          this.screen.tell(event, table);
          if (this.#hurried()) events.splice(0, events.length - MOST_EVENTS_BEHIND);
          else await this.screen.animate(event, table).catch(reportError);
        }
        this.#queue.shift();
        this.screen.show(table);
      }
    } finally {
      this.#playing = false;
    }
  }

  #hurried() {
    const waiting = this.#queue.reduce((sum, update) => sum + update.events.length, 0);
    return document.hidden || waiting > MOST_EVENTS_BEHIND;
  }
}
