/**
 * Tells a browser that is too old for the site so. It is a classic script in old syntax, because
 * such a browser may be unable to read a module.
 */

{
  // Each came with the oldest supported versions: Safari 15.4, Chromium 93 for a TV, and otherwise
  // Chromium 108 and Firefox 121.
  const needed = document.getElementById("pairing")
    ? "(accent-color: red)"
    : "selector(:has(a)) and (height: 1dvh)";
  if (!("CSS" in window && CSS.supports(needed))) {
    const script = /** @type {HTMLScriptElement} */ (document.currentScript);
    const notice = document.createElement("p");
    notice.setAttribute("role", "alert");
    notice.textContent = script.getAttribute("data-notice");
    notice.style.cssText =
      "position: relative; z-index: 99; margin: 0; padding: 12px; background: #fc3; color: #000";
    document.body.insertBefore(notice, document.body.firstChild);
  }
}
