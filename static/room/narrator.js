/** The large screen's voice, with captions for those who cannot hear it. */

import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";

const MUTED = "narrator-muted";
// With this many sentences queued, the queue is dropped, so that the voice does not lag behind.
const MAX_QUEUED = 4;

export class Narrator {
  #voice = "speechSynthesis" in window ? speechSynthesis : null;
  #muted = localStorage.getItem(MUTED) === "yes";
  // Whether the browser has refused to speak, as most do until somebody touches the page.
  #blocked = false;
  #waiting = 0;

  constructor() {
    const toggle = byId("voice");
    toggle.hidden = !this.#voice;
    toggle.addEventListener("click", () => {
      this.#muted = !this.#blocked && !this.#muted;
      this.#blocked = false;
      localStorage.setItem(MUTED, this.#muted ? "yes" : "no");
      this.#voice?.cancel();
      this.speak(_("I am listening."));
      this.#label();
    });
    this.#label();
  }

  /** @param {string} text */
  caption(text) {
    byId("captions").textContent = text;
  }

  /** @param {string} text */
  speak(text) {
    if (!this.#voice || this.#muted) return;
    if (this.#waiting >= MAX_QUEUED) this.#voice.cancel();
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = document.documentElement.lang;
    this.#waiting++;
    utterance.onend = () => this.#waiting--;
    utterance.onerror = ({ error }) => {
      this.#waiting--;
      this.#blocked ||= error === "not-allowed";
      this.#label();
    };
    this.#voice.speak(utterance);
  }

  #label() {
    const toggle = byId("voice");
    toggle.textContent = this.#blocked || this.#muted ? _("Turn the voice on") : _("Mute");
    toggle.classList.toggle("primary", this.#blocked);
  }
}
