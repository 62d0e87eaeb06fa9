/** The button that turns push notifications on or off for this device. */

import { byId } from "../site/dom.js";
import { _ } from "../site/i18n.js";
import { Api, Refusal } from "../tables/api.js";

const [state, toggle] = [byId("push-state"), byId("push-switch")];
const api = new Api("/me/push", "");

/** @param {PushSubscription} subscription */
function register(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return api.request("PUT", "", { endpoint, p256dh: keys?.p256dh, auth: keys?.auth });
}

/** @param {boolean} on */
function show(on) {
  state.textContent = on ? _("Push is on for this device.") : _("Push is off for this device.");
  toggle.textContent = on ? _("Turn push off") : _("Turn push on");
  toggle.classList.toggle("primary", !on);
  toggle.hidden = false;
}

/** @param {PushManager} manager */
async function toggleSubscription(manager) {
  const current = await manager.getSubscription();
  if (current) {
    await api.request("DELETE", "", { endpoint: current.endpoint });
    await current.unsubscribe();
    return show(false);
  }
  const wanted = { userVisibleOnly: true, applicationServerKey: toggle.dataset.key };
  const made = await manager.subscribe(wanted);
  await register(made).catch(async (error) => {
    await made.unsubscribe();
    throw error;
  });
  show(true);
}

/**
 * The browser's subscription. One made for an earlier key of the site's is ended, since the push
 * service would refuse everything sent to it.
 * @param {PushManager} manager
 */
async function usableSubscription(manager) {
  const current = await manager.getSubscription();
  const key = current?.options.applicationServerKey;
  if (!current || !key) return current;
  const encoded = btoa(String.fromCharCode(...new Uint8Array(key)));
  const urlSafe = encoded.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (urlSafe === toggle.dataset.key) return current;
  await current.unsubscribe();
  return null;
}

/** @param {unknown} error */
function showFailure(error) {
  if (error instanceof Refusal) state.textContent = error.message;
  else if (Notification.permission === "denied")
    state.textContent = _("This browser blocks alerts from the site. Allow them in its settings.");
  else state.textContent = _("This browser could not reach its push service. Try again later.");
}

if (!isSecureContext) {
  state.textContent = _("Push needs the site to be served over HTTPS.");
} else if (!("PushManager" in window)) {
  state.textContent = _("For push on an iPhone or iPad, choose Share, then Add to Home Screen.");
} else {
  const { pushManager } = await navigator.serviceWorker.ready;
  const current = await usableSubscription(pushManager);
  show(current !== null);
  // Register the subscription for the present login, which may not be the one that made it.
  if (current) register(current).catch(showFailure);
  toggle.addEventListener("click", () => toggleSubscription(pushManager).catch(showFailure));
}
