/** Plays updates one after another, so that the eye can follow moves that arrived together. */

/** @import { GameEvent, Table } from "./types.js" */

// With more events than this queued, animations are skipped, so that the page catches up.
const MAX_EVENTS_BEHIND = 16;

/**
 * @typedef {object} Renderer What draws the updates: a table's page, or a large screen.
 * @property {(event: GameEvent, table: Table) => void} tell Puts an event into words.
 * @property {(event: GameEvent, table: Table) => Promise<void>} animate
 * @property {(table: Table) => void} show
 */

/**
 * Reports an error as uncaught, without stopping the caller.
 * @param {unknown} error
 */
function reportLater(error) {
  setTimeout(() => {
    throw error;
  });
}

export class Playback {
  /** @type {{table: Table, events: GameEvent[]}[]} */
  #queue = [];
  #playing = false;

  /** @param {Renderer} renderer */
  constructor(renderer) {
    this.renderer = renderer;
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
          this.renderer.tell(event, table);
          if (this.#shouldSkipAnimations()) events.splice(0, events.length - MAX_EVENTS_BEHIND);
          else await this.renderer.animate(event, table).catch(reportLater);
        }
        this.#queue.shift();
        this.renderer.show(table);
      }
    } finally {
      this.#playing = false;
    }
  }

  #shouldSkipAnimations() {
    const waiting = this.#queue.reduce((sum, update) => sum + update.events.length, 0);
    return document.hidden || waiting > MAX_EVENTS_BEHIND;
  }
}
