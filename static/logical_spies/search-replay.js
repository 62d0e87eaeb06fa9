/** Plays back a search that the server ran, as the viewer's seat saw it. */

import { button, h } from "../site/dom.js";
import { _, pgettext } from "../site/i18n.js";
import { SearchSteps } from "./search-steps.js";

/** @import { Table } from "../tables/types.js" */

const STEP = 900;
const QUICKEST_STEP = 380;
// A long search plays faster, to leave the first accuser time.
const WHOLE_SEARCH = 40_000;

export class SearchReplay {
  #play = button("", () => this.#setPlaying(!this.#playing), {
    "data-key": "go",
  });
  #done = button(_("Done"), () => this.close());
  #asText = button(_("Text"), () => this.#toggleText(), { "aria-pressed": "false" });
  #alert = h("p", { class: "banner", role: "status", hidden: true });
  #playing = false;
  /** @type {number | undefined} */
  #timer;
  #finish = () => {};
  /** @type {Promise<void>} */
  closed = new Promise((resolve) => {
    this.#finish = resolve;
  });

  /**
   * @param {Table} table
   * @param {boolean} unattended On a large screen it plays once at most, and closes.
   */
  constructor(table, unattended) {
    const { view } = table;
    this.round = view.round;
    this.unattended = unattended;
    /** @type {import("./text.js").Turn[]} */
    const turns = view.turns;
    const since = turns.flatMap((turn) => turn.accusations.filter((made) => made.true));
    /** @type {string[][]} As they were before this round's accusations. */
    const exposed = view.exposed.map((/** @type {string[]} */ cards) =>
      cards.filter((card) => !since.some((made) => made.card === card)),
    );
    this.search = new SearchSteps(table.players, table.seat, view.identity, exposed, view.replay);
    const lines = this.search.steps.map(({ sentence }) => h("li", {}, sentence));
    const label = _("The search, as text");
    this.text = h(
      "ol",
      { class: "paper", tabindex: "0", "aria-label": label, hidden: true },
      lines,
    );
    const controls = [
      button("‹", () => this.#stepByHand(-1), { "aria-label": _("Step back") }),
      this.#play,
      button("›", () => this.#stepByHand(1), { "aria-label": _("Step forward") }),
      this.#asText,
      this.#done,
    ];
    this.element = h(
      "section",
      { class: "ls-replay", "aria-label": _("The search"), tabindex: "-1" },
      this.#alert,
      this.search.seats.element,
      this.text,
      !unattended && h("div", { class: "ls-bar" }, controls),
    );
    this.#setPlaying(true);
  }

  /** @param {string} text What is waiting for the viewer meanwhile. */
  alert(text) {
    this.#alert.hidden = !text;
    this.#alert.textContent = text;
  }

  close() {
    clearTimeout(this.#timer);
    this.element.remove();
    this.#finish();
  }

  /** @param {boolean} playing */
  #setPlaying(playing) {
    clearTimeout(this.#timer);
    this.#playing = playing;
    if (playing && this.search.isOver) this.search.goTo(0);
    this.#play.textContent = playing ? _("Pause") : pgettext("replay", "Play");
    this.#play.classList.toggle("primary", !this.search.isOver);
    this.#done.classList.toggle("primary", this.search.isOver);
    // At full speed the sentences would only interrupt each other.
    this.search.caption.ariaLive = playing ? "off" : "polite";
    if (playing) this.#playOn();
  }

  #playOn() {
    const { search } = this;
    const usual = Math.max(QUICKEST_STEP, Math.min(STEP, WHOLE_SEARCH / search.steps.length));
    const wait = search.steps[search.at].card || search.isOver ? usual + STEP / 2 : usual;
    this.#timer = setTimeout(() => {
      if (search.isOver) return this.unattended ? this.close() : this.#setPlaying(false);
      search.goTo(search.at + 1);
      this.#playOn();
    }, wait);
  }

  /** @param {number} by */
  #stepByHand(by) {
    this.search.caption.ariaLive = "polite";
    this.search.goTo(this.search.at + by);
    this.#setPlaying(false);
  }

  #toggleText() {
    this.#setPlaying(false);
    this.text.hidden = !this.text.hidden;
    this.search.seats.element.hidden = !this.text.hidden;
    this.#asText.ariaPressed = String(!this.text.hidden);
  }
}
