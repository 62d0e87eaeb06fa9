/**
 * A signal that aborts after a delay. `AbortSignal.timeout` needs Safari 16 or Chromium 103.
 * @param {number} milliseconds
 */
export function abortAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}
