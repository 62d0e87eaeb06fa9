/**
 * Makes a phone's keyboard shrink the page and not cover it. The setting is added here, because
 * Safari lacks it and reports an error on meeting it in the markup.
 */

const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));

if (!/^Apple/.test(navigator.vendor)) viewport.content += ", interactive-widget=resizes-content";
