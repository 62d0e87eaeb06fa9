/** The large screen's voice, with captions for those who cannot hear it. */

import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";

const MUTED = "narrator-muted";
// With this many sentences queued, the queue is dropped, so that the voice does not lag behind.
const MAX_QUEUED = 4;
const CUT_SHORT = ["canceled", "interrupted"];

export class Narrator {
  #voice = "speechSynthesis" in window ? speechSynthesis : null;
  #muted = localStorage.getItem(MUTED) === "yes";
  // Whether a sentence has really begun. Most browsers refuse to speak until somebody touches the
  // page, and iOS refuses without a word, so only success can be relied on.
  #audible = false;
  /** @type {Set<SpeechSynthesisUtterance>} */
  #queued = new Set();

  constructor() {
    const toggle = byId("voice");
    toggle.hidden = !this.#voice;
    toggle.addEventListener("click", () => {
      this.#muted = this.#audible;
      localStorage.setItem(MUTED, this.#muted ? "yes" : "no");
      this.#setAudible(false);
      this.#dropQueue();
      this.speak(_("I am listening."))?.addEventListener("error", ({ error }) => {
        if (!CUT_SHORT.includes(error))
          this.caption(_("This browser has no voice to speak with, so read the captions."));
      });
    });
    this.#setAudible(false);
  }

  /** @param {string} text */
  caption(text) {
    byId("captions").textContent = text;
  }

  /** @param {string} text */
  speak(text) {
    if (!this.#voice || this.#muted) return;
    if (this.#queued.size >= MAX_QUEUED) this.#dropQueue();
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.lang = document.documentElement.lang;
    utterance.onstart = () => this.#setAudible(!this.#muted);
    utterance.onend = () => this.#queued.delete(utterance);
    utterance.onerror = ({ error }) => {
      this.#queued.delete(utterance);
      if (!CUT_SHORT.includes(error)) this.#setAudible(false);
    };
    this.#queued.add(utterance);
    this.#voice.speak(utterance);
    return utterance;
  }

  #dropQueue() {
    this.#queued.clear();
    this.#voice?.cancel();
  }

  /** @param {boolean} audible */
  #setAudible(audible) {
    this.#audible = audible;
    const toggle = byId("voice");
    toggle.textContent = audible ? _("Mute") : _("Turn the voice on");
    toggle.classList.toggle("primary", !audible && !this.#muted);
  }
}
