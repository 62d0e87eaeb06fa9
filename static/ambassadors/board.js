/** The Ambassadors board: the embassy, the players at its windows, and a seat's own controls. */

import { sleep } from "../site/animation.js";
import { h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { portrait } from "../site/portraits.js";
import { toast } from "../tables/toasts.js";
import { Controls } from "./controls.js";
import { Notes } from "./notes.js";
import { RolePanel } from "./role-panel.js";
import { roleCard } from "./roles.js";
import { Roster } from "./roster.js";
import { Scene, scenery } from "./scene.js";
import { lightOf, stageTrial, stagingOf } from "./staging.js";
import { describe, directions, isNight, scene } from "./text.js";

/** @import { GameEvent, Message, Prompt, SeatClient, Table } from "../tables/types.js" */

const DRAW_PAUSE = 2_200;
const VERDICT_PAUSE = 1_500;
const REVEAL_PAUSE = 2_400;
const MAX_CHAT_LINES = 2;
/** @type {Record<string, string>} The events that lead up to a card being turned over. */
const HEADLINES = { dawn: _("Dawn"), verdict: _("The count"), ballot_counted: _("The count") };
// Events that are shown as toasts, since they change nothing else that a player can see.
const TOASTED_EVENTS = ["extended", "moderator_away", "moderator_back"];

export class Board {
  #scene = new Scene();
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
  /** @type {import("./staging.js").Staging} What stays in the scene while a card is turned over. */
  #newsStaging = {};

  /**
   * @param {HTMLElement} root
   * @param {SeatClient | null} seat
   */
  constructor(root, seat) {
    const garden = () => h("div", { class: "grounds" }, scenery("garden"), scenery("lurker"));
    const house = h("div", { class: "house" }, this.#roster.element);
    const floor = h("div", { class: "floor" }, garden(), house, garden(), this.#unmasked);
    const street = h("div", { class: "street" }, scenery("car"), this.#chatLines);
    this.element = h(
      "div",
      { class: "embassy" },
      h("div", { class: "picture" }, this.#scene.element, floor, street),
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
    this.element.append(h("div", { class: "desk" }, controls.element, this.#toolbar));
  }

  /** @param {Table} table */
  show(table) {
    this.#table = table;
    const { view } = table;
    const night = isNight(view);
    this.#setLight(table, lightOf(view), night);
    if (night) this.#chatLines.replaceChildren();
    this.element.classList.toggle("in-room", table.room);
    this.#toolbar.hidden = false;
    this.#chatButton.hidden = table.room;
    const words = { ...scene(table), directions: directions(table) };
    if (view.phase === "choosing") words.story = this.#disagreement || words.story;
    const staging = stagingOf(view);
    this.#scene.show(table, words, staging);
    this.element.classList.toggle("departure", Boolean(staging.right?.stamp?.gone));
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
   * @param {string} light
   */
  #setLight({ seats }, light, night = false) {
    this.element.dataset.light = light;
    this.element.dataset.size = seats > 16 ? "large" : seats > 9 ? "medium" : "small";
    this.element.classList.toggle("night", night);
  }

  /**
   * @param {GameEvent} event
   * @param {Table} table
   */
  async animate(event, table) {
    if (event.type === "moderator_drawn") {
      this.#setLight(table, "day");
      this.#scene.show(table, { headline: _("The highest card moderates") });
      for (const draws of event.draws) {
        this.#roster.showDraw(table, draws);
        await sleep(DRAW_PAUSE);
      }
    } else if (event.type === "not_unanimous") {
      this.#disagreement = describe(event, table) ?? "";
    } else if (event.type === "removed") {
      await this.#revealRole(event, table);
    } else if (event.type === "voted") {
      this.#countVote(event);
    } else if (event.type in HEADLINES) {
      this.#news = { headline: HEADLINES[event.type], story: describe(event, table) ?? "" };
      this.#newsStaging = {};
      if (event.type === "verdict") await this.#showVerdict(event);
    } else if (
      this.#own &&
      table.view.role !== "moderator" &&
      TOASTED_EVENTS.includes(event.type)
    ) {
      toast(describe(event, table) ?? "");
    }
  }

  /**
   * Adds a vote to the trial on show. The last vote arrives with whatever follows the trial, so no
   * table would ever show it.
   * @param {GameEvent} event
   */
  #countVote({ seat, yes }) {
    const shown = this.#table;
    if (shown?.view.phase !== "vote") return;
    const side = yes ? "yes" : "no";
    const trial = { ...shown.view.trial, [side]: [...new Set([...shown.view.trial[side], seat])] };
    this.#table = { ...shown, view: { ...shown.view, trial } };
  }

  /**
   * Stamps the outcome on the trial on show, and holds it, since another may begin at once.
   * @param {GameEvent} event
   */
  async #showVerdict({ accused, yes, carried }) {
    const shown = this.#table;
    if (shown?.view.phase !== "vote") return;
    const { trial, alive } = shown.view;
    // A page that is catching up has skipped some votes.
    if (trial.accused !== accused || trial.yes.length !== yes) return;
    this.show(shown);
    this.#own?.controls.clear();
    this.#newsStaging = stageTrial(trial, alive.length, true);
    this.#scene.show(shown, this.#news, this.#newsStaging);
    if (!carried) await sleep(VERDICT_PAUSE);
  }

  /**
   * Shows a removed player's card. The text comes from the events, since `table` may already be
   * further on.
   * @param {GameEvent} event
   * @param {Table} table
   */
  async #revealRole(event, table) {
    const player = table.players[event.seat];
    this.#news.story += ` ${describe(event, table)}`;
    this.#setLight(table, ["vote", "ballot"].includes(event.cause) ? "trial" : "dawn");
    this.#scene.show(table, this.#news, this.#newsStaging);
    this.#own?.controls.clear();
    this.#unmasked.replaceChildren(
      h("p", {}, portrait(player.portrait), h("b", {}, player.name)),
      roleCard(event.role, event.card),
    );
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
  onMessage({ name, text, portrait: face }) {
    this.#chatLines.append(
      h("li", {}, portrait(face), h("b", {}, h("bdi", {}, name), ":"), " ", h("bdi", {}, text)),
    );
    while (this.#chatLines.children.length > MAX_CHAT_LINES)
      this.#chatLines.firstElementChild?.remove();
  }
}
