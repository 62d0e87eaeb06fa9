/** Shows the time left. It goes by the server's clock, since a phone's may be minutes out. */

import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { announce } from "./toasts.js";

/** @import { Table } from "./types.js" */

export const URGENT_SECONDS = 10;

/** @param {number} seconds */
function timeText(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return _("%(days)s days", { days: Math.floor(hours / 24) });
  if (hours >= 1) return _("%(hours)s h %(minutes)s", { hours, minutes: twoDigits(minutes % 60) });
  return `${minutes}:${twoDigits(seconds % 60)}`;
}

/** @param {number} value */
function twoDigits(value) {
  return String(value).padStart(2, "0");
}

let clockOffset = 0;

/** @param {Table} table */
export function secondsLeft(table) {
  if (!table.deadline) return 0;
  return Math.max(0, (Date.parse(table.deadline) - performance.now() - clockOffset) / 1000);
}

export class Countdown {
  /** @type {Table | null} */
  #table = null;
  #mine = false;
  #warnedOf = "";

  /** @param {number} serverNow */
  constructor(serverNow) {
    this.setClock(serverNow);
    setInterval(() => this.#tick(), 200);
  }

  /** @param {number} serverNow */
  setClock(serverNow) {
    clockOffset = serverNow - performance.now();
  }

  /**
   * @param {Table} table
   * @param {boolean} mine Whether to show that this viewer is the one awaited.
   */
  show(table, mine) {
    this.#mine = mine;
    this.#table = table;
    this.#tick();
  }

  #tick() {
    const table = this.#table;
    const [clock, fuse] = [byId("clock"), byId("fuse")];
    fuse.hidden = !table?.deadline;
    // Hide the digits for the narrator's cues and the time to get ready, which hurry nobody.
    clock.hidden = fuse.hidden || ["cue", "countdown"].includes(table?.timer?.name ?? "");
    if (!table?.deadline || !table.timer) return;
    const left = secondsLeft(table);
    const mine = this.#mine;
    const urgent = mine && left <= URGENT_SECONDS;
    // Write the text only when it changes, since each repaint costs a phone's battery.
    const text = timeText(Math.ceil(left));
    if (clock.textContent !== text) clock.textContent = text;
    for (const element of [clock, fuse])
      element.dataset.mood = urgent ? "urgent" : mine ? "mine" : "";
    fuse.style.setProperty("--left", Math.min(1, left / table.timer.seconds).toFixed(3));
    if (urgent && table.timer.seconds > URGENT_SECONDS && this.#warnedOf !== table.deadline) {
      this.#warnedOf = table.deadline;
      announce(_("Your time is nearly up."));
    }
  }
}
