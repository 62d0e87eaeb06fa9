/** Keeps a page's `#lists` fresh, from the address and at the pace that it gives. */

import { byId } from "./dom.js";

const REFRESH_EVERY = 8_000;
const HIDDEN_EVERY = 120_000;

const lists = byId("lists");
let drawn = "";
let askedAt = Date.now();

/**
 * Whether the reader may no longer see the list, as when suspended, logged out or removed.
 * @param {Response} response
 */
function isTurnedAway(response) {
  // A large screen stays, since from an error page it could not be sent to another table.
  if (document.getElementById("pairing")) return false;
  return response.type === "opaqueredirect" || [403, 404].includes(response.status);
}

async function refresh() {
  // A hidden tab's title can still say that a game awaits, so it asks too, but seldom.
  if (document.hidden && Date.now() - askedAt < HIDDEN_EVERY) return;
  askedAt = Date.now();
  // Followed, a redirect would bring a whole page to draw inside the list.
  const response = await fetch(lists.dataset.source ?? "", { redirect: "manual" }).catch(
    () => null,
  );
  // Asking for the page itself leads to the right one: the login, or the reason for the refusal.
  if (response && isTurnedAway(response))
    return location.replace(location.pathname + location.search);
  const markup = response?.ok ? await response.text() : drawn;
  if (markup === drawn || lists.querySelector(":focus-visible")) return;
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
