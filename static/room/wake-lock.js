/**
 * Keeps the display on with a wake lock. Browsers allow one only over HTTPS, and drop it when the
 * tab is hidden.
 */

let wanted = false;

function request() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

export function keepDisplayOn() {
  if (wanted) return;
  wanted = true;
  request();
  document.addEventListener("visibilitychange", request);
}
