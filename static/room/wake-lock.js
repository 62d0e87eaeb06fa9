/** Keeps the display on: with a wake lock, or with a playing video where there is none. */

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
/** @type {HTMLVideoElement | undefined} */
let video;

/**
 * Chromium and Firefox keep the display on for a stream, as for a video call, even if it is tiny
 * and muted. A muted video also needs no tap, which a TV may never get.
 * @param {HTMLVideoElement} player
 */
function feedCanvas(player) {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = 16;
  const context = canvas.getContext("2d");
  player.muted = true;
  player.srcObject = canvas.captureStream();
  // A stream gets a frame only when its canvas is drawn on.
  setInterval(() => context?.fillRect(0, 0, 16, 16), 1_000);
}

/**
 * WebKit keeps the display on only for a video that has a sound track, is not muted and has no
 * `loop`. The file is twenty seconds of black and silence, in H.264 and AAC.
 * @param {HTMLVideoElement} player
 */
function feedSilence(player) {
  player.preload = "none";
  player.src = new URL("silence.mp4", import.meta.url).href;
  player.addEventListener("timeupdate", () => {
    if (player.currentTime > 10) player.currentTime = 0;
  });
  // Mix with the party's music, which the video would otherwise stop.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "ambient";
}

function addVideo() {
  const player = document.createElement("video");
  player.setAttribute("playsinline", "");
  player.setAttribute("aria-hidden", "true");
  player.style.cssText =
    "position: fixed; left: 0; top: 0; width: 1px; height: 1px; opacity: 0.01; pointer-events: none";
  // No feature tells which rule applies. Every browser on an iPhone gives this vendor.
  if (/^Apple/.test(navigator.vendor)) feedSilence(player);
  else feedCanvas(player);
  document.body.append(player);
  return player;
}

function playVideo() {
  video ??= addVideo();
  // WebKit refuses until the next tap.
  if (video.paused) video.play().catch(() => {});
}

async function stayAwake() {
  if (document.hidden || (lock && !lock.released)) return;
  // Plain HTTP has no wake lock, and nor has Safari before 16.4.
  if (!navigator.wakeLock) return playVideo();
  try {
    lock = await navigator.wakeLock.request("screen");
    video?.pause();
  } catch {
    playVideo();
  }
}

/** Asks now, and again whenever it may help: WebKit wants a tap, and a hidden page loses its lock. */
export function keepDisplayOn() {
  if (wanted) return;
  wanted = true;
  void stayAwake();
  for (const type of ["touchend", "click", "keydown", "visibilitychange"])
    document.addEventListener(type, stayAwake, { capture: true });
}
