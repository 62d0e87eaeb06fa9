/** The side panel: always there on a wide screen, and a drawer on a phone. */

import { byId } from "../site/dom.js";

const TABS = ["scores", "history", "chat"];
const wide = matchMedia("(min-width: 60rem)");

export class Panel {
  #tab = "scores";
  #open = false;
  /** @type {{destroy(): void, onclose: unknown} | null} */
  #backButton = null;
  /** @type {HTMLElement[]} */
  #openers = Array.from(document.querySelectorAll("[data-opens]"));

  /** @param {(tab: string) => void} shown */
  constructor(shown) {
    this.shown = shown;
    for (const opener of this.#openers) {
      const tab = opener.dataset.opens ?? "";
      const toggles = opener.classList.contains("opens-panel");
      opener.addEventListener("click", () => {
        this.#open = !(toggles && this.isShowing(tab));
        this.select(tab);
        if (toggles && this.#open) byId("close-panel").focus();
      });
    }
    byId("close-panel").addEventListener("click", () => this.#closeAndReturn());
    byId("panel").addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#closeAndReturn(),
    );
    wide.addEventListener("change", () => this.select(this.#tab));
  }

  get isDrawerOpen() {
    return this.#open && !wide.matches;
  }

  /** @param {string} tab */
  isShowing(tab) {
    return this.#tab === tab && (this.#open || wide.matches);
  }

  /** @param {string} tab */
  select(tab) {
    this.#tab = tab;
    this.#watchBackButton();
    byId("panel").classList.toggle("open", this.#open);
    for (const name of TABS) byId(name).hidden = name !== tab;
    for (const opener of this.#openers) {
      const showing = this.isShowing(opener.dataset.opens ?? "");
      opener.setAttribute("aria-expanded", String(showing));
      if (showing) opener.classList.remove("unread");
    }
    if (this.isShowing(tab)) this.shown(tab);
  }

  /** @param {string} tab */
  markUnread(tab) {
    for (const opener of this.#openers) {
      if (opener.dataset.opens === tab) opener.classList.add("unread");
    }
  }

  /** Where the browser allows it, a phone's Back closes the drawer instead of leaving the game. */
  #watchBackButton() {
    this.#backButton?.destroy();
    const Watcher = Reflect.get(window, "CloseWatcher");
    this.#backButton = this.isDrawerOpen && Watcher ? new Watcher() : null;
    if (this.#backButton) this.#backButton.onclose = () => this.#closeAndReturn();
  }

  #closeAndReturn() {
    this.#open = false;
    this.select(this.#tab);
    const opener = this.#openers.find(({ dataset }) => dataset.opens === this.#tab);
    (opener?.matches(".opens-panel") ? opener : this.#openers[0]).focus();
  }
}
