/** Shows pushed alerts, and opens their table. It caches nothing, since a stale table would lie. */

/** @type {any} The browser's types and a worker's cannot be checked together. */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, link, tag } = event.data.json();
  const options = { body, tag, renotify: true, icon: "/static/site/icon-192.png", data: link };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(showPage(new URL(event.notification.data || "/", worker.location.origin).href));
});

/** @param {string} url */
async function showPage(url) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find((/** @type {any} */ each) => each.url === url);
  return open ? open.focus() : worker.clients.openWindow(url);
}
