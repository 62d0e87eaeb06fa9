/** Plays short synthesised sounds, and stores this browser's mute setting. */

/** @typedef {[hertz: number, start: number, seconds: number]} Note */

/** @satisfies {Record<string, {wave: OscillatorType, volume: number, notes: Note[]}>} */
// biome-ignore format: a tune reads best on one line
const SOUNDS = {
  move: { wave: "triangle", volume: 0.15, notes: [[740, 0, 0.05], [370, 0.01, 0.1]] },
  turn: { wave: "sine", volume: 0.12, notes: [[659, 0, 0.2], [988, 0.11, 0.35]] },
  hurry: { wave: "square", volume: 0.08, notes: [[880, 0, 0.1], [880, 0.2, 0.1], [880, 0.4, 0.1]] },
  end: { wave: "triangle", volume: 0.15, notes: [[330, 0, 0.3], [392, 0.16, 0.3], [494, 0.32, 0.3], [740, 0.48, 0.9]] },
};
const MUTED = "sounds-muted";
const IDLE_AFTER = 2_000;

/** @type {AudioContext | undefined} */
let audioContext;
/** @type {number | undefined} */
let suspendTimer;

export const isMuted = () => localStorage.getItem(MUTED) === "yes";

/** @param {boolean} muted */
export function setMuted(muted) {
  localStorage.setItem(MUTED, muted ? "yes" : "no");
  resumeAudio();
  playSound("turn");
}

/** Starts the audio context, and suspends it once it is idle, since it drains a phone's battery. */
function resumeAudio() {
  if (isMuted() || !("AudioContext" in window)) return;
  audioContext ??= new AudioContext();
  // iOS refuses during a call, and after the phone has been locked until the next tap.
  audioContext.resume().catch(() => {});
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => audioContext?.suspend(), IDLE_AFTER);
}

/** Starts the audio on the next click or key press, since browsers allow none before. */
function resumeOnTouch() {
  for (const touch of ["click", "keydown"]) addEventListener(touch, resumeAudio, { once: true });
}

resumeOnTouch();
document.addEventListener("visibilitychange", resumeOnTouch);

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  if (!audioContext || isMuted()) return;
  resumeAudio();
  const { wave, volume, notes } = SOUNDS[name];
  for (const [frequency, start, seconds] of notes) {
    const at = audioContext.currentTime + start;
    const tone = new OscillatorNode(audioContext, { type: wave, frequency });
    const fade = new GainNode(audioContext, { gain: 0 });
    fade.gain.setValueAtTime(0, at).linearRampToValueAtTime(volume, at + 0.005);
    fade.gain.exponentialRampToValueAtTime(0.001, at + seconds);
    tone.connect(fade).connect(audioContext.destination);
    tone.start(at);
    tone.stop(at + seconds);
  }
}
