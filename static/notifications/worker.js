/** Starts the service worker, which browsers allow only over HTTPS or on the server's own machine. */

// A new address installs it again, and so renews the offline page in the new language.
const address = `/service-worker.js?language=${document.documentElement.lang}`;

// The site works as well without it, as in a private window that refuses one.
navigator.serviceWorker?.register(address).catch(() => {});
