/**
 * Checks, in this browser, that the revealed seed matches the hash that the server committed to.
 */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { ignoreRefusal } from "./api.js";
import { sha256 } from "./sha256.js";
import { hasEnded } from "./status.js";
import { Stored } from "./stored.js";

/** @import { Api } from "./api.js" */
/** @import { Table } from "./types.js" */
/** @typedef {{table: string, commitment: string, beforeStart: boolean}} SeenCommitment */

/** @type {Stored<SeenCommitment[]>} */
const commitments = new Stored("commitments");
const MAX_REMEMBERED = 300;

/**
 * The first commitment that this browser saw at a table, which it remembers from now on.
 * @param {Table} table
 * @returns {SeenCommitment | undefined}
 */
function firstSeenCommitment({ id, commitment, status }) {
  // Store only a hash of the table's id, since the id is enough to open the table.
  const table = sha256(new TextEncoder().encode(id));
  const kept = commitments.read();
  const all = Array.isArray(kept) ? kept : [];
  const earlier = all.find((entry) => entry?.table === table);
  if (earlier || hasEnded({ status })) return earlier;
  const entry = { table, commitment, beforeStart: status === "open" };
  commitments.write([...all, entry].slice(-MAX_REMEMBERED));
  return entry;
}

export class Fairness {
  element = h("div", { class: "fairness" });
  #asked = false;

  /**
   * @param {Api} api
   * @param {Table} table As the page first had it.
   */
  constructor(api, table) {
    this.api = api;
    this.seen = firstSeenCommitment(table);
  }

  /** @param {Table} table */
  async show(table) {
    if (this.#asked) return;
    this.#asked = true;
    const revealed = await this.api.request("GET", "/seed").catch(ignoreRefusal);
    this.#asked = Boolean(revealed);
    this.element.replaceChildren(
      revealed
        ? this.#report(revealed.seed, table.commitment)
        : button(_("Check the deal"), () => this.show(table)),
    );
  }

  /**
   * Folds the check behind one link, which starts open only if the check fails.
   * @param {string} seed
   * @param {string} commitment
   */
  #report(seed, commitment) {
    const { seen } = this;
    const bytes = Uint8Array.from(seed.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
    const digest = sha256(bytes);
    const matches = /^[0-9a-f]{64}$/.test(seed) && digest === commitment;
    const unchanged = !seen || seen.commitment === commitment;
    const fault = !matches
      ? _("The seed does not match its commitment.")
      : !unchanged && _("The commitment is not the one that this browser saw earlier.");
    const values = [
      [_("Commitment"), commitment],
      ...(unchanged ? [] : [[_("Commitment seen earlier"), seen.commitment]]),
      [_("Seed"), seed],
      [_("The seed's SHA-256, worked out in this browser"), digest],
    ].flatMap(([name, value]) => [h("dt", {}, name), h("dd", { class: "fingerprint" }, value)]);
    this.element.classList.toggle("failed", Boolean(fault));
    return h(
      "details",
      { open: Boolean(fault) },
      h("summary", {}, fault ? _("This deal fails its check") : _("Fair deal")),
      h("p", { role: fault ? "alert" : null }, fault || assurance(seen)),
      h(
        "details",
        { class: "hint", open: Boolean(fault) },
        h("summary", {}, _("See the working")),
        h("p", {}, _("The secret number is called the seed. The commitment is its fingerprint.")),
        h("dl", {}, values),
        h(
          "p",
          {},
          _("To check that every deal follows from the seed, run “spyhub verify” on the record."),
        ),
      ),
    );
  }
}

/** @param {SeenCommitment | undefined} seen */
function assurance(seen) {
  const source = _("All the luck in this game came from one secret number.");
  if (!seen)
    return `${source} ${_("It matches the table's seal, but this browser only saw that seal after the game.")}`;
  return seen.beforeStart
    ? `${source} ${_("This browser has checked that nobody changed it after the game began.")}`
    : `${source} ${_("This browser has checked that nobody changed it after you arrived.")}`;
}
