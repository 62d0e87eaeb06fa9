/** A learner can be deported before making a choice that matters, so may begin again at once. */

import { byId, h } from "../site/dom.js";

/** @import { Api } from "../tables/api.js" */

/** @returns {import("../tables/types.js").Boot} */
const boot = () => JSON.parse(byId("boot").textContent ?? "");

export const isGuided = () => boot().guided;

/** @param {Api} api Of the game that is left behind, which the bots finish. */
export async function dealAgain(api) {
  if (!(await api.attempt("/skip"))) return;
  const fields = Object.entries({ csrfmiddlewaretoken: boot().csrf, against: "tutorial" });
  const form = h(
    "form",
    { method: "post", action: "/games/ambassadors/play" },
    fields.map(([name, value]) => h("input", { type: "hidden", name, value })),
  );
  document.body.appendChild(form).submit();
}
