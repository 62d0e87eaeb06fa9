/** Keeps a page's `#lists` fresh, from the address and at the pace that it gives. */

import { byId } from "./dom.js";

const REFRESH_EVERY = 8_000;
const HIDDEN_EVERY = 120_000;

const lists = byId("lists");
let drawn = "";
let askedAt = Date.now();

async function refresh() {
  // A hidden tab's title can still say that a game awaits, so it asks too, but seldom.
  if (document.hidden && Date.now() - askedAt < HIDDEN_EVERY) return;
  if (lists.querySelector(":focus-visible")) return;
  askedAt = Date.now();
  const response = await fetch(lists.dataset.source ?? "").catch(() => null);
  const markup = response?.ok ? await response.text() : drawn;
  if (markup === drawn) return;
  drawn = markup;
  // The server's own template, which has escaped every name.
  lists.innerHTML = markup;
  const turns = lists.querySelector("[data-turns]")?.getAttribute("data-turns");
  if (turns)
    document.title = document.title.replace(/^(\(\d+\) )?/, turns === "0" ? "" : `(${turns}) `);
}

setInterval(refresh, Number(lists.dataset.every ?? REFRESH_EVERY));
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
