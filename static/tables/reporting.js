/** Reporting, muting and blocking, without leaving the table. */

import { button, h } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Api, ignoreRefusal } from "./api.js";
import { closingButton, openDialog } from "./dialogs.js";
import { selectField } from "./fields.js";
import { isPerson } from "./players.js";
import { showInfo } from "./toasts.js";

/** @import { Message, Table } from "./types.js" */
/** @typedef {{table: string, seat?: number, message?: string}} Target */
/** @typedef {{name: string, target: Target, level?: "mute" | "block"}} Person */

export class Reporting {
  /**
   * @param {string} tableId
   * @param {string} csrf
   * @param {() => void} changed Called after someone is muted or blocked, or that is undone.
   */
  constructor(tableId, csrf, changed) {
    this.tableId = tableId;
    this.api = new Api("", csrf);
    this.changed = changed;
  }

  /** @param {Table} table */
  openList(table) {
    const people = table.players.filter((player) => player.seat !== table.seat && isPerson(player));
    openDialog(_("Report, mute or block"), (close) => [
      ...people.map(({ seat, name }) =>
        closingButton(close, name, () => this.#openSeat(name, seat)),
      ),
      closingButton(close, _("Report this game"), () =>
        this.#openReport(_("Report this game"), ["game"], { table: this.tableId }),
      ),
      h("p", { class: "hint" }, _("To report a message, tap its writer's name in the chat.")),
    ]);
  }

  /** @param {Message} message Its writer is neither muted nor blocked, or it would not be shown. */
  openMessage({ name, id, text }) {
    this.#openPerson({ name, target: { table: this.tableId, message: id } }, text);
  }

  /**
   * @param {string} name
   * @param {number} seat
   */
  async #openSeat(name, seat) {
    const blocks = await this.api.list("/me/blocks").catch(ignoreRefusal);
    const level = blocks?.find((each) => each.name === name)?.level;
    this.#openPerson({ name, target: { table: this.tableId, seat }, level });
  }

  /**
   * @param {Person} person
   * @param {string} [said]
   */
  #openPerson(person, said) {
    const { name, target } = person;
    const subjects = [...(said ? ["message"] : []), "player", "name"];
    openDialog(name, (close) => [
      said && h("p", { class: "quoted" }, said),
      closingButton(close, _("Report…"), () =>
        this.#openReport(_("Report %(name)s", { name }), subjects, target, person),
      ),
      ...this.#blockButtons(person, close),
    ]);
  }

  /**
   * @param {Person} person
   * @param {() => void} close
   */
  #blockButtons({ name, target, level: now }, close) {
    /**
     * @param {string} level
     * @param {string} done
     */
    const set = async (level, done) => {
      if (!(await this.api.attempt("/me/blocks", { ...target, level }))) return;
      close();
      showInfo(done);
      this.changed();
    };
    const undo = () => set("none", _("You will hear %(name)s again.", { name }));
    return [
      now
        ? button(now === "mute" ? _("Unmute") : _("Unblock"), undo)
        : button(_("Mute"), () => set("mute", _("You will not hear %(name)s.", { name }))),
      now !== "block" &&
        button(_("Block"), () => set("block", _("%(name)s is blocked.", { name }))),
      h(
        "p",
        { class: "hint" },
        _(
          "Muting hides their chat from you. Blocking also keeps them from joining your tables and inviting you. They are not told.",
        ),
        " ",
        h("a", { href: "/me/blocks", target: "_blank" }, _("Everyone you have muted or blocked")),
      ),
    ];
  }

  /**
   * @param {string} title
   * @param {string[]} subjects
   * @param {Target} target
   * @param {Person} [person] Who is reported, if it is not the game.
   */
  #openReport(title, subjects, target, person) {
    const chosen = {
      subject: subjects[0],
      category: subjects[0] === "game" ? "cheating" : "abuse",
    };
    /** @type {[string, string][]} */
    const named = [
      ["message", _("This message")],
      ["player", _("What they do")],
      ["name", _("Their name")],
    ];
    /** @type {[string, string][]} */
    const categories = [
      ["abuse", _("Abuse or harassment")],
      ["spam", _("Spam")],
      ["cheating", _("Cheating")],
      ["stalling", _("Stalling or spoiling games")],
      ["other", _("Something else")],
    ];
    const offered = named.filter(([subject]) => subjects.includes(subject));
    const note = h("textarea", { rows: 3, maxlength: 1000 });
    const choose = (/** @type {string} */ field) => (/** @type {string} */ value) =>
      Object.assign(chosen, { [field]: value });
    openDialog(
      title,
      (close) => {
        const send = async () => {
          const report = { ...target, ...chosen, note: note.value };
          if (!(await this.api.attempt("/reports", report))) return;
          close();
          openDialog(_("Thank you"), (closeThanks) => [
            h("p", {}, _("The moderators have your report. You will hear back.")),
            ...(person ? this.#blockButtons(person, closeThanks) : []),
          ]);
        };
        return [
          offered.length > 1 &&
            selectField(_("What is wrong?"), offered, chosen.subject, choose("subject")),
          selectField(_("Kind"), categories, chosen.category, choose("category")),
          h("label", { class: "field" }, h("span", {}, _("What happened? (optional)")), note),
          h(
            "p",
            { class: "hint" },
            _("The chat comes attached. Your note may hold secrets, so it is read after the game."),
          ),
          button(_("Send the report"), send, { class: "primary" }),
        ];
      },
      _("Cancel"),
    );
  }
}
