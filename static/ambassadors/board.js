/** The Ambassadors board: the headline and story, the players' tiles, and a seat's own controls. */

import { sleep } from "../site/animation.js";
import { h, redraw } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { toast } from "../tables/toasts.js";
import { Controls } from "./controls.js";
import { Notes } from "./notes.js";
import { RolePanel } from "./role-panel.js";
import { icon, roleCard } from "./roles.js";
import { Roster } from "./roster.js";
import { describe, directions, isNight, scene } from "./text.js";

/** @import { GameEvent, Message, Prompt, SeatClient, Table } from "../tables/types.js" */

const DRAW_PAUSE = 2_200;
const REVEAL_PAUSE = 2_400;
const MAX_CHAT_LINES = 2;
/** @type {Record<string, string>} The events that lead up to a card being turned over. */
const HEADLINES = { dawn: _("Dawn"), verdict: _("The count"), ballot_counted: _("The count") };
// Events that are shown as toasts, since they change nothing else that a player can see.
const TOASTED_EVENTS = ["extended", "moderator_away", "moderator_back"];

export class Board {
  #scene = h("header", { class: "scene" });
  #directions = h("p", { class: "directions" });
  #chatLines = h("ol", { class: "talk", "aria-hidden": "true" });
  #chatButton = h(
    "button",
    { type: "button", class: "opens-panel", "data-opens": "chat" },
    _("Talk"),
  );
  #unmasked = h("div", { class: "unmasked", hidden: true, "aria-hidden": "true" });
  #roster = new Roster((seat) => this.#own?.controls.tap(seat));
  /**
   * @type {{controls: Controls, rolePanel: RolePanel, notes: Notes} | null} Null on a large screen.
   */
  #own = null;
  /** @type {Table | null} */
  #table = null;
  #toolbar = h("div", { class: "pocket", hidden: true });
  /** Once a vote for Moderator has failed, the words that said so. */
  #disagreement = "";
  #news = { headline: "", story: "" };

  /**
   * @param {HTMLElement} root
   * @param {SeatClient | null} seat
   */
  constructor(root, seat) {
    const floor = h("div", { class: "floor" }, this.#roster.element, this.#unmasked);
    this.element = h(
      "div",
      { class: "embassy" },
      this.#scene,
      this.#directions,
      floor,
      this.#chatLines,
    );
    root.append(this.element);
    if (!seat) return;
    const again = () => this.#table && this.show(this.#table);
    this.#own = {
      controls: new Controls(seat, again),
      rolePanel: new RolePanel(),
      notes: new Notes(seat.api, again),
    };
    const { controls, rolePanel, notes } = this.#own;
    floor.append(rolePanel.sheet);
    this.#toolbar.append(rolePanel.button, notes.button, this.#chatButton);
    this.element.append(controls.element, this.#toolbar);
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { view } = table;
    const night = isNight(view);
    this.element.classList.toggle("night", night);
    if (night) this.#chatLines.replaceChildren();
    this.element.classList.toggle("in-room", table.room);
    this.#toolbar.hidden = false;
    this.#chatButton.hidden = table.room;
    const tally = view.phase === "vote" && _("%(yes)s yes", { yes: view.trial.yes.length });
    this.#directions.textContent = directions(table);
    const words = scene(table);
    if (view.phase === "choosing") words.story = this.#disagreement || words.story;
    this.#showScene(table, words, night, tally);
    const own = this.#own;
    for (const part of Object.values(own ?? {})) part.show(table);
    this.#roster.show(table, {
      tappable: own?.controls.tappable ?? null,
      chosen: own?.controls.chosen ?? null,
      notes: own?.notes.texts ?? new Map(),
    });
  }

  /**
   * @param {Table} table
   * @param {{headline: string, story: string}} words
   * @param {boolean} night
   * @param {string | false} tally
   */
  #showScene({ view }, { headline, story }, night, tally) {
    const script = view.role === "moderator" && view.moderating === "present";
    const letters = headline.length + (tally ? tally.length + 1 : 0);
    this.#scene.style.setProperty("--letters", String(letters));
    redraw(this.#scene, [headline, story, script, tally], () => [
      h(
        "h2",
        {},
        icon(night ? "moon" : "sun"),
        h("span", {}, headline),
        tally && h("span", { class: "votes" }, tally),
      ),
      h(
        "p",
        { class: script ? "story script" : "story", tabindex: "0" },
        script && h("b", {}, _("Read aloud:"), " "),
        story,
      ),
    ]);
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async animate(event, table) {
    if (event.type === "moderator_drawn") {
      redraw(this.#scene, "draw", () => [h("h2", {}, _("The highest card moderates"))]);
      for (const draws of event.draws) {
        this.#roster.showDraw(table, draws);
        await sleep(DRAW_PAUSE);
      }
    } else if (event.type === "not_unanimous") {
      this.#disagreement = describe(event, table) ?? "";
    } else if (event.type === "removed") {
      await this.#revealRole(event, table);
    } else if (event.type in HEADLINES) {
      this.#news = { headline: HEADLINES[event.type], story: describe(event, table) ?? "" };
    } else if (
      this.#own &&
      table.view.role !== "moderator" &&
      TOASTED_EVENTS.includes(event.type)
    ) {
      toast(describe(event, table) ?? "");
    }
  }

  /**
   * Shows a removed player's card. The text comes from the events, since `table` may already be
   * further on.
   * @param {GameEvent} event
   * @param {Table} table
   */
  async #revealRole(event, table) {
    const { name } = table.players[event.seat];
    this.#news.story += ` ${describe(event, table)}`;
    this.element.classList.remove("night");
    this.#showScene(table, this.#news, false, false);
    this.#own?.controls.clear();
    this.#directions.textContent = "";
    this.#unmasked.replaceChildren(h("p", {}, name), roleCard(event.role, event.card));
    this.#unmasked.hidden = false;
    await sleep(REVEAL_PAUSE);
    this.#unmasked.hidden = true;
  }

  /**
   * @param {Prompt} _prompt
   * @param {string[]} choice
   */
  suggest(_prompt, choice) {
    this.#own?.controls.suggest(choice);
  }

  /** @param {Message} message */
  onMessage({ name, text }) {
    this.#chatLines.append(
      h("li", {}, h("b", {}, h("bdi", {}, name), ":"), " ", h("bdi", {}, text)),
    );
    while (this.#chatLines.children.length > MAX_CHAT_LINES)
      this.#chatLines.firstElementChild?.remove();
  }
}
