/** Restarts the guided game, for a learner who is deported before making a choice that matters. */

import { byId, h } from "../site/dom.js";

/** @import { Api } from "../tables/api.js" */

/** @returns {import("../tables/types.js").InitialData} */
const initialData = () => JSON.parse(byId("boot").textContent ?? "");

export const isGuided = () => initialData().guided;

/** @param {Api} api Of the game that is left behind, which the bots finish. */
export async function dealAgain(api) {
  if (!(await api.attempt("/skip"))) return;
  const fields = Object.entries({ csrfmiddlewaretoken: initialData().csrf, against: "tutorial" });
  const form = h(
    "form",
    { method: "post", action: "/games/ambassadors/play" },
    fields.map(([name, value]) => h("input", { type: "hidden", name, value })),
  );
  document.body.appendChild(form).submit();
}
