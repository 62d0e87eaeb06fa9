/** Reloads a large screen when it is given another table, or loses the one that it has. */

import { byId } from "../site/dom.js";
import { abortAfter } from "../site/timeout.js";
import { keepDisplayOn } from "./wake-lock.js";

const POLL_EVERY = 1_500;

const { table, status = "" } = byId("pairing").dataset;

async function poll() {
  const answer = await fetch(status, { signal: abortAfter(5_000) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (answer && answer.table !== table) location.replace(location.pathname);
  else setTimeout(poll, POLL_EVERY);
}

keepDisplayOn();
setTimeout(poll, POLL_EVERY);
