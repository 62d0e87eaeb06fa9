/** The dialog for queueing a move ahead of one's turn. */

import { button, h, redraw } from "../site/dom.js";
import { _, listOf } from "../site/i18n.js";
import { openDialog } from "./dialogs.js";

/** @import { Api } from "./api.js" */
/** @import { Game, Table } from "./types.js" */

/**
 * @param {Table} table
 * @param {Game} game
 * @param {string[]} choice
 */
export function choiceText(table, game, choice) {
  return listOf(choice.map((item) => game.nameChoice?.(item, table) ?? item));
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Api} api
 */
export function openQueueDialog(table, game, api) {
  const prompt = table.coming;
  if (!prompt) return;
  openDialog(
    _("Queue your next move"),
    (close) => {
      /** @type {string[]} */
      let chosen = [];
      const choices = h("div", { class: "choices" });
      /** @param {string} item */
      const pick = async (item) => {
        chosen = chosen.includes(item) ? chosen.filter((each) => each !== item) : [...chosen, item];
        draw();
        if (chosen.length < prompt.choose) return;
        const choice = chosen;
        chosen = [];
        if (await api.attempt("/queue", { prompt: prompt.key, choice }, "PUT")) close();
        else draw();
      };
      /** @param {string} item */
      const option = (item) => {
        const place = chosen.indexOf(item) + 1;
        const name = choiceText(table, game, [item]);
        return button(place && prompt.choose > 1 ? `${place}. ${name}` : name, () => pick(item), {
          "data-key": item,
          "aria-pressed": String(place > 0),
        });
      };
      const draw = () => redraw(choices, chosen, () => prompt.from.map(option));
      draw();
      return [
        h(
          "p",
          {},
          _(
            "It is played when your turn comes, if it is legal then. If not, you are asked as usual.",
          ),
          prompt.choose > 1 && ` ${_("Choose them in order.")}`,
        ),
        choices,
      ];
    },
    _("Cancel"),
  );
}
