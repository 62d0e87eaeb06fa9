/** The replay page: its controls, its keys and its address. */

import * as plainReview from "../generic/review.js";
import { button, byId, h, redraw } from "../site/dom.js";
import { _, pgettext } from "../site/i18n.js";
import { Api } from "../tables/api.js";
import { openDialog } from "../tables/dialogs.js";
import { hasEnded } from "../tables/status.js";
import { Player } from "./player.js";
import { Projector } from "./projector.js";

/** @import { Game, Table } from "../tables/types.js" */

// Safari refuses a page that changes its address more than a few times a second.
const ADDRESS_DELAY = 350;
const LEAP = 10;

/** @type {{table: Table}} */
const { table } = JSON.parse(byId("boot").textContent ?? "");
/** @type {Game} */
const game = await import(byId("game-module").getAttribute("href") ?? "");

const eyes = /** @type {HTMLSelectElement} */ (byId("eyes"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const asked = new URLSearchParams(location.search);

const own = String(table.seat ?? "spectator");
const views = [
  ["all", _("Everything")],
  ["spectator", _("Spectator")],
  ...table.players.map(({ seat, name }) => [String(seat), name]),
].filter(([view]) => hasEnded(table) || view === own);
eyes.append(...views.map(([value, label]) => h("option", { value }, label)));
eyes.disabled = views.length === 1;
const askedView = asked.get("view") ?? own;
const allowed = views.some(([view]) => view === askedView);

const projector = new Projector(table, game, game.review ?? plainReview);
const api = new Api(`/tables/${table.id}`, "");
const player = new Player(api, allowed ? askedView : own, projector, showControls);
let addressTimer = 0;

function address() {
  return `${location.origin}${location.pathname}?view=${player.reel.eyes}&move=${player.move}`;
}

function showControls() {
  const { move, reel, shown, trouble } = player;
  byId("rewinding").hidden = Boolean(shown || trouble);
  byId("trouble").hidden = !trouble;
  redraw(byId("trouble"), trouble?.message ?? "", () => [
    trouble?.message,
    trouble?.status !== 409 && button(_("Try again"), () => player.seek(player.move)),
  ]);
  eyes.value = trouble ? reel.eyes : player.eyes;
  if (!shown) return;
  for (const id of ["transport", "share"]) byId(id).removeAttribute("disabled");
  slider.max = String(reel.moves);
  slider.valueAsNumber = move;
  slider.ariaValueText = _("Move %(move)s of %(moves)s", { move, moves: reel.moves });
  byId("place").textContent = `${move} / ${reel.moves}`;
  byId("play").textContent = player.playing ? _("Pause") : pgettext("replay", "Play");
  for (const id of ["first", "back"]) byId(id).ariaDisabled = String(move === 1);
  for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(move === reel.moves);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", address()), ADDRESS_DELAY);
}

function share() {
  void player.seek(player.move);
  const link = h("input", { readonly: true, value: address(), "aria-label": _("Link") });
  link.addEventListener("focus", () => link.select());
  const who = !hasEnded(table)
    ? _("Until the game ends, others see only their own view.")
    : table.visibility === "private"
      ? _("Only those who were invited can open it.")
      : _("Anyone with this link can see the whole game and its chat.");
  openDialog(_("Link to this move"), () => [link, h("p", { class: "hint" }, who)]);
}

const actions = {
  first: () => player.seek(1),
  back: () => player.seek(player.move - 1),
  play: () => player.toggle(),
  forward: () => player.seek(player.move + 1),
  last: () => player.seek(player.reel.moves),
  share,
};
for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
eyes.addEventListener("change", () => player.lookThrough(eyes.value));
speed.addEventListener("change", () => {
  player.speed = Number(speed.value);
});

/** @type {Record<string, (() => unknown) | undefined>} */
const KEYS = {
  Home: actions.first,
  ArrowLeft: actions.back,
  " ": actions.play,
  ArrowRight: actions.forward,
  End: actions.last,
  PageUp: () => player.seek(player.move - LEAP),
  PageDown: () => player.seek(player.move + LEAP),
};

document.addEventListener("keydown", (event) => {
  const act = KEYS[event.key];
  if (!act || !player.shown || event.defaultPrevented) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const keepsKey = event.key === " " ? "button, select, dialog" : "select, dialog";
  if (event.target instanceof Element && event.target.closest(keepsKey)) return;
  event.preventDefault();
  act();
});

// Each view numbers its own moves, so a number means nothing in another.
const askedMove = allowed ? /^\d{1,9}$/.exec(asked.get("move") ?? "")?.[0] : undefined;
await player.seek(Number(askedMove ?? 1));
