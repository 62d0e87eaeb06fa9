/** Keeps the display on. Browsers allow it only over HTTPS, and drop it when a tab is hidden. */

let wanted = false;

function request() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

export function stayAwake() {
  if (wanted) return;
  wanted = true;
  request();
  document.addEventListener("visibilitychange", request);
}
