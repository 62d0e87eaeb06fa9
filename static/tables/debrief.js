/** The pager that reveals a finished game's secrets, a chapter at a time. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";

/** @import { Chapter, Game, Table } from "./types.js" */

const CHAPTER_MILLISECONDS = 11_000;

export class Debrief {
  #title = h("h2", { "aria-live": "polite" });
  #body = h("div");
  #back = button("‹", () => this.#turnPage(-1), { "aria-label": _("Earlier") });
  #forward = button("›", () => this.#turnPage(1), { "aria-label": _("Later"), class: "primary" });
  element = h(
    "section",
    {
      class: "paper debrief",
      hidden: true,
      tabindex: "0",
      "aria-label": _("What really happened"),
    },
    h("header", {}, this.#back, this.#title, this.#forward),
    this.#body,
  );
  /** @type {Chapter[]} */
  #chapters = [];
  #at = 0;
  /** @type {number | undefined} */
  #autoplayTimer;

  /**
   * @param {Game} game
   * @param {(chapter: Chapter) => void} [onChapter] Told of each chapter once, as it is revealed.
   */
  constructor(game, onChapter) {
    this.game = game;
    this.onChapter = onChapter;
  }

  /** @param {Table} table */
  show(table) {
    if (this.#chapters.length > 0 || table.cursor === 0) return;
    this.#chapters = this.game.debrief?.(table) ?? [];
    this.element.hidden = this.#chapters.length === 0;
    this.#back.hidden = this.#forward.hidden = this.#chapters.length === 1;
    if (!this.element.hidden) this.#draw();
  }

  /** Reads each chapter out in turn, and stops at the last. */
  autoplay() {
    let next = 0;
    this.#autoplayTimer = setInterval(() => {
      if (next >= this.#chapters.length) return clearInterval(this.#autoplayTimer);
      this.#at = next++;
      this.#draw();
      this.onChapter?.(this.#chapters[this.#at]);
    }, CHAPTER_MILLISECONDS);
  }

  /** @param {number} by */
  #turnPage(by) {
    clearInterval(this.#autoplayTimer);
    const count = this.#chapters.length;
    this.#at = (this.#at + by + count) % count;
    this.#draw();
    this.onChapter?.(this.#chapters[this.#at]);
  }

  #draw() {
    const { title, draw } = this.#chapters[this.#at];
    const place = _("%(at)s of %(count)s", { at: this.#at + 1, count: this.#chapters.length });
    this.#title.replaceChildren(
      title,
      " ",
      h("span", { class: "hint", hidden: this.#back.hidden }, place),
    );
    this.#body.replaceChildren(...draw());
  }
}
