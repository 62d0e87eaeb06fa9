/** The panel that shows the viewer's own role. In a room it shows only while its button is held. */

import { h, redraw } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { announce } from "../tables/toasts.js";
import { namesOf } from "./narration.js";
import { ROLES, roleCard, taskOf } from "./roles.js";

/** @import { Table } from "../tables/types.js" */

export class RolePanel {
  sheet = h("section", { class: "dossier", hidden: true });
  button = h("button", { type: "button", class: "reveal" });
  /** @type {Table | null} */
  #table = null;
  #introduced = false;

  constructor() {
    const { button } = this;
    const hold = () => this.#mustBeHeld && this.#open(true);
    const release = () => this.#mustBeHeld && this.#open(false);
    button.addEventListener("pointerdown", hold);
    button.addEventListener("keydown", ({ key }) => (key === " " || key === "Enter") && hold());
    for (const type of ["pointerup", "pointercancel", "pointerleave", "keyup", "blur"]) {
      button.addEventListener(type, release);
    }
    addEventListener("blur", release);
    // A long press would otherwise open the browser's own menu.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // An iPhone sends no `contextmenu`. Its selection and magnifier start from the touch itself.
    button.addEventListener("touchstart", (event) => this.#mustBeHeld && event.preventDefault(), {
      passive: false,
    });
    button.addEventListener("click", (event) => {
      if (!this.#table) return;
      // A screen reader can click but not hold, and its click has no pointer.
      if (event.detail === 0) announce(secretsOf(this.#table).join(" "));
      if (!this.#mustBeHeld) this.#open(this.sheet.hidden === true);
    });
    this.sheet.addEventListener("click", () => this.#open(false));
  }

  /**
   * Whether the role shows only while the button is held: in a room, unless it is the Moderator's,
   * which is no secret.
   */
  get #mustBeHeld() {
    return Boolean(this.#table?.room && this.#table.view.role !== "moderator");
  }

  /** @param {Table} table */
  show(table) {
    const { view } = table;
    const phaseChanged = view.phase !== this.#table?.view.phase;
    this.#table = table;
    this.button.hidden = view.role === null;
    if (this.#mustBeHeld || view.role === null) return this.#open(!this.sheet.hidden);
    const introducing = view.round === 1 && view.phase === "dusk" && view.role !== "moderator";
    if (introducing && !this.#introduced) this.#introduced = true;
    else if (!phaseChanged) return this.#open(!this.sheet.hidden);
    return this.#open(introducing);
  }

  /** @param {boolean} open */
  #open(open) {
    const table = this.#table;
    if (!table?.view.role) return;
    const { role, card } = table.view;
    this.sheet.hidden = !open;
    const closed = this.#mustBeHeld
      ? _("Hold to see your role")
      : _("Your card: %(role)s", { role: ROLES[role].name });
    const label = open && !this.#mustBeHeld ? _("Hide your card") : closed;
    redraw(this.button, label, () => [label]);
    // While it is shut the secret is not even in the page.
    const lines = open ? secretsOf(table) : [];
    redraw(this.sheet, lines, () =>
      open
        ? [
            roleCard(role, card),
            h(
              "div",
              {},
              lines.map((line) => h("p", {}, line)),
            ),
          ]
        : [],
    );
  }
}

/** @param {Table} table */
function secretsOf(table) {
  const { view } = table;
  const lines = [
    _("You are %(role)s.", { role: ROLES[view.role].withArticle }),
    taskOf(view.role, table),
  ];
  if (view.role === "spy" && view.known.length > 0) {
    /** @type {number[]} */
    const allies = view.known.map((/** @type {{seat: number}} */ { seat }) => seat);
    const names = namesOf(
      table,
      allies.filter((seat) => seat !== table.seat),
    );
    lines.push(_("With you: %(names)s.", { names }));
    if (view.picks.length > 0) lines.push(teamPicks(table));
  } else if (view.own_picks.length > 0) {
    lines.push(_("You have picked: %(names)s.", { names: namesOf(table, view.own_picks) }));
  }
  return lines;
}

/**
 * The Spies' picks, counted by target, so that ten Spies' picks fit a card that cannot be scrolled
 * while it is held.
 * @param {Table} table
 */
function teamPicks(table) {
  /** @type {Map<number, number>} */
  const counts = new Map();
  for (const { target } of table.view.picks) counts.set(target, (counts.get(target) ?? 0) + 1);
  const ranked = [...counts].sort((a, b) => b[1] - a[1]);
  const picks = listOf(ranked.map(([seat, count]) => `${nameAt(table, seat)} (${count})`));
  return _("The Spies' picks: %(picks)s.", { picks });
}
