/** Registers the service worker. Browsers allow one only over HTTPS or on localhost. */

// The language is in the URL, so that changing it reinstalls the worker and its offline page.
const address = `/service-worker.js?language=${document.documentElement.lang}`;

// Ignore a refusal, as in a private window: the site works without the worker.
navigator.serviceWorker?.register(address).catch(() => {});
