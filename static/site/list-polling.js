/**
 * Polls for the HTML of a page's `#lists`: from its `data-source`, every `data-every` milliseconds.
 */

import { byId } from "./dom.js";

const REFRESH_EVERY = 8_000;
const HIDDEN_EVERY = 120_000;

const lists = byId("lists");
let drawn = "";
let polledAt = Date.now();

/**
 * Whether the reader may no longer see the list, as when suspended, logged out or removed.
 * @param {Response} response
 */
function isAccessLost(response) {
  // A large screen never leaves, since from an error page it could not be sent to another table.
  if (document.getElementById("pairing")) return false;
  return response.type === "opaqueredirect" || [403, 404].includes(response.status);
}

async function refresh() {
  // A hidden tab polls too, but seldom, since its title counts the games that await a move.
  if (document.hidden && Date.now() - polledAt < HIDDEN_EVERY) return;
  polledAt = Date.now();
  // Do not follow a redirect, which would bring a whole page to draw inside the list.
  const response = await fetch(lists.dataset.source ?? "", { redirect: "manual" }).catch(
    () => null,
  );
  // If refused, load the page again, which leads to the login or to the reason for the refusal.
  if (response && isAccessLost(response))
    return location.replace(location.pathname + location.search);
  const markup = response?.ok ? await response.text() : drawn;
  if (markup === drawn || lists.querySelector(":focus-visible")) return;
  drawn = markup;
  // This is safe: the markup is from the server's own template, which has escaped every name.
  lists.innerHTML = markup;
  const turns = lists.querySelector("[data-turns]")?.getAttribute("data-turns");
  if (turns)
    document.title = document.title.replace(/^(\(\d+\) )?/, turns === "0" ? "" : `(${turns}) `);
}

setInterval(refresh, Number(lists.dataset.every ?? REFRESH_EVERY));
document.addEventListener("visibilitychange", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
