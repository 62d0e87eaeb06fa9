/** Keeps a page's `#lists` fresh, from the address and at the pace that it gives. */

import { byId } from "../site/dom.js";

const REFRESH_EVERY = 8_000;

const lists = byId("lists");
let drawn = "";

async function refresh() {
  if (document.hidden || lists.querySelector(":focus-visible")) return;
  const response = await fetch(lists.dataset.source ?? "").catch(() => null);
  const markup = response?.ok ? await response.text() : drawn;
  if (markup === drawn) return;
  drawn = markup;
  // The server's own template, which has escaped every name.
  lists.innerHTML = markup;
}

setInterval(refresh, Number(lists.dataset.every ?? REFRESH_EVERY));
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
