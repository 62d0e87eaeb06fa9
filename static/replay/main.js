/** The replay page's entry point: it wires up the controls, the keyboard and the URL. */

import * as plainReview from "../generic/review.js";
import { button, byId, h, redraw } from "../site/dom.js";
import { _, pgettext } from "../site/i18n.js";
import { Api } from "../tables/api.js";
import { copyableLink } from "../tables/copyable-link.js";
import { openDialog } from "../tables/dialogs.js";
import { hasEnded } from "../tables/status.js";
import { FrameRenderer } from "./frame-renderer.js";
import { ReplayPlayer } from "./replay-player.js";

/** @import { Game, Table } from "../tables/types.js" */

// URL updates are debounced, since Safari refuses more than a few a second.
const URL_DEBOUNCE = 350;
const PAGE_MOVES = 10;

/** @type {{table: Table}} */
const { table } = JSON.parse(byId("boot").textContent ?? "");
/** @type {Game} */
const game = await import(byId("game-module").getAttribute("href") ?? "");

const viewpoint = /** @type {HTMLSelectElement} */ (byId("eyes"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const params = new URLSearchParams(location.search);

const own = String(table.seat ?? "spectator");
const views = [
  ["all", _("Everything")],
  ["spectator", _("Spectator")],
  ...table.players.map(({ seat, name }) => [String(seat), name]),
].filter(([view]) => hasEnded(table) || view === own);
viewpoint.append(...views.map(([value, label]) => h("option", { value }, label)));
viewpoint.disabled = views.length === 1;
const askedView = params.get("view") ?? own;
const allowed = views.some(([view]) => view === askedView);

const renderer = new FrameRenderer(table, game, game.review ?? plainReview);
const api = new Api(`/tables/${table.id}`, "");
const player = new ReplayPlayer(api, allowed ? askedView : own, renderer, showControls);
let urlTimer = 0;

function currentUrl() {
  return `${location.origin}${location.pathname}?view=${player.cache.viewpoint}&move=${player.move}`;
}

function showControls() {
  const { move, cache, shown, loadError } = player;
  byId("rewinding").hidden = Boolean(shown || loadError);
  byId("trouble").hidden = !loadError;
  redraw(byId("trouble"), loadError?.message ?? "", () => [
    loadError?.message,
    loadError?.status !== 409 && button(_("Try again"), () => player.seek(player.move)),
  ]);
  viewpoint.value = loadError ? cache.viewpoint : player.viewpoint;
  if (!shown) return;
  for (const id of ["transport", "share"]) byId(id).removeAttribute("disabled");
  slider.max = String(cache.moves);
  slider.valueAsNumber = move;
  slider.ariaValueText = _("Move %(move)s of %(moves)s", { move, moves: cache.moves });
  byId("place").textContent = `${move} / ${cache.moves}`;
  byId("play").textContent = player.playing ? _("Pause") : pgettext("replay", "Play");
  for (const id of ["first", "back"]) byId(id).ariaDisabled = String(move === 1);
  for (const id of ["forward", "last"]) byId(id).ariaDisabled = String(move === cache.moves);
  clearTimeout(urlTimer);
  urlTimer = setTimeout(() => history.replaceState(null, "", currentUrl()), URL_DEBOUNCE);
}

function share() {
  void player.seek(player.move);
  const link = copyableLink(currentUrl(), _("Link"));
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
  last: () => player.seek(player.cache.moves),
  share,
};
for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);
slider.addEventListener("input", () => player.seek(slider.valueAsNumber));
viewpoint.addEventListener("change", () => player.switchView(viewpoint.value));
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
  PageUp: () => player.seek(player.move - PAGE_MOVES),
  PageDown: () => player.seek(player.move + PAGE_MOVES),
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

// Ignore the URL's move if its view was refused, since each view numbers its own moves.
const askedMove = allowed ? /^\d{1,9}$/.exec(params.get("move") ?? "")?.[0] : undefined;
await player.seek(Number(askedMove ?? 1));
