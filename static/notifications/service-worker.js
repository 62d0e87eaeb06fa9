/**
 * Shows push notifications, and serves the offline page. It caches no other page, since an
 * out-of-date table would mislead.
 */

/** @type {any} Untyped, since tsc cannot load the DOM's types and a worker's together. */
const worker = self;

const OFFLINE = "/offline";
const OFFLINE_ASSETS = ["base.css", "frame.css", "logo.svg", "art/trail.svg"].map(
  (name) => `/static/site/${name}`,
);

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  event.waitUntil(
    caches.open("offline").then((cache) => cache.addAll([OFFLINE, ...OFFLINE_ASSETS])),
  );
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  /** @type {Request} */
  const request = event.request;
  const path = new URL(request.url).pathname;
  // A form that failed is left to the browser, which can send it again.
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (!isPage && !OFFLINE_ASSETS.includes(path)) return;
  const fromCache = async () =>
    (await caches.match(isPage ? OFFLINE : path, { ignoreVary: true })) ?? Response.error();
  event.respondWith(fetch(request).catch(fromCache));
});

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
