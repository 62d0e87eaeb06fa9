/** The city, eight squares by eight. It is told what stands where, and knows no rule. */

import { slideFrom } from "../site/animation.js";
import { moveByArrow } from "../site/arrow-keys.js";
import { h, redraw } from "../site/dom.js";
import { trackSize } from "../site/element-size.js";
import { _ } from "../site/i18n.js";
import { focusChoice } from "../tables/board-helpers.js";
import { FILES, piece, ROWS, rowOf, trap } from "./squares.js";

/**
 * @typedef {"black" | "white"} Colour
 *
 * @typedef {object} Contents
 * @property {Colour} [spy]
 * @property {Colour[]} [traps] Whose they are.
 * @property {boolean} [safe]
 * @property {number} [report]
 * @property {string | null} [mark]
 * @property {boolean} [sprung]
 * @property {string[]} [states] Class names: selected, legal, last, movable, suggested, queued.
 */

export class Grid {
  /** @type {Map<string, HTMLElement>} In reading order. */
  cells = new Map();

  /**
   * @param {Colour} nearSide
   * @param {((square: string) => void) | null} tapped Null for a board that is only looked at.
   */
  constructor(nearSide, tapped) {
    const rows = nearSide === "black" ? [...ROWS].reverse() : ROWS;
    const files = nearSide === "black" ? FILES : [...FILES].reverse();
    for (const row of rows) {
      for (const file of files) {
        const square = `${file}${row}`;
        const attributes = {
          "data-square": square,
          "data-file": row === rows[7] && file,
          "data-row": file === files[0] && row,
        };
        const onclick = () => tapped?.(square);
        this.cells.set(
          square,
          tapped
            ? h("button", { ...attributes, type: "button", tabindex: "-1", onclick })
            : h("div", { ...attributes, role: "img" }),
        );
      }
    }
    const label = { role: "group", "aria-label": _("The board") };
    const parts = [h("div", { class: "searchlights" }), ...this.cells.values()];
    this.element = trackSize(
      h("div", { class: "inf-grid", "data-near": nearSide, ...label }, parts),
    );
    if (tapped) this.#enableRovingFocus(`${files[3]}${rows[6]}`);
  }

  /**
   * The board is one stop for the Tab key, and the arrows move within it.
   * @param {string} first
   */
  #enableRovingFocus(first) {
    const cells = [...this.cells.values()];
    this.cell(first).tabIndex = 0;
    this.element.addEventListener("focusin", (event) => {
      for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
    });
    this.element.addEventListener("keydown", (event) => moveByArrow(event, cells, 8));
  }

  focus() {
    focusChoice([...this.cells.values()].find((cell) => cell.tabIndex === 0));
  }

  /** @param {string} square */
  cell(square) {
    return /** @type {HTMLElement} */ (this.cells.get(square));
  }

  /** @param {EventTarget | null} target */
  squareOf(target) {
    const cell = target instanceof Element ? target.closest("[data-square]") : null;
    return (this.element.contains(cell) && cell?.getAttribute("data-square")) || null;
  }

  /** @param {(square: string) => Contents} contentsOf */
  show(contentsOf) {
    let swing = 3;
    for (const [square, cell] of this.cells) {
      const { states = [], ...contents } = contentsOf(square);
      cell.className = [...states, contents.safe ? "safe" : ""].join(" ");
      cell.setAttribute("aria-label", [square, ...words(square, contents, states)].join(", "));
      redraw(cell, contents, () => pictures(contents));
      if (contents.spy && states.includes("last")) swing = FILES.indexOf(square[0]);
    }
    this.element.style.setProperty("--swing", String(swing));
  }

  /**
   * @param {string} origin
   * @param {string} target Where the spy already stands.
   */
  async slide(origin, target) {
    const spy = this.cell(target).querySelector(".spy");
    if (spy) await slideFrom(spy, this.cell(origin).getBoundingClientRect());
  }
}

/** @param {Contents} contents */
function pictures({ spy, traps = [], safe, report, mark, sprung }) {
  return [
    h("span", { class: spy ? "frame occupied" : "frame" }),
    safe && !spy && piece("tick", "known"),
    mark === "trap" && piece("flag", "mark"),
    mark === "safe" && piece("tick", "mark"),
    traps.map((owner) => trap(owner, traps.length > 1 ? "shared" : "")),
    sprung && piece("burst"),
    spy && piece(`spy-${spy}`, "spy"),
    report !== undefined && h("b", { class: "report", "data-count": report }, report),
  ];
}

/**
 * @param {string} square
 * @param {Contents} contents
 * @param {string[]} states
 */
function words(square, { spy, traps = [], safe, report, mark, sprung }, states) {
  return [
    spy && (spy === "black" ? _("Black spy") : _("White spy")),
    sprung && _("captured"),
    ...traps.map((owner) => (owner === "black" ? _("Black's trap") : _("White's trap"))),
    safe && _("safe"),
    report !== undefined && _("enemy traps beside it: %(count)s", { count: report }),
    mark && (mark === "trap" ? _("marked as a trap") : _("marked as safe")),
    rowOf(square) === 8 && _("headquarters"),
    states.includes("movable") && _("can move"),
    states.includes("selected") && _("selected"),
    states.includes("legal") && _("you can move here"),
  ].filter(Boolean);
}
