/** A WebSocket that detects a dead connection, reconnects, and resumes from the last event. */

const PING_EVERY = 10_000;
const REPLY_TIMEOUT = 4_000;
const RETRY_DELAYS = [200, 500, 1_000, 2_000];

/**
 * @typedef {object} Listener
 * @property {() => number} cursor The last event that has arrived.
 * @property {(frame: any) => void} frame
 * @property {() => void} opened
 * @property {() => void} lost
 * @property {(serverNow: number) => void} clock
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #pingedAt = 0;
  /** @type {number | undefined} */
  #watchdog;
  /** @type {number | undefined} */
  #retry;

  /**
   * @param {string} path Under /ws/.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.path = path;
    this.listener = listener;
  }

  start() {
    this.#open();
    setInterval(() => this.#ping(), PING_EVERY);
    // Check the socket when a phone wakes up, since it may have died meanwhile.
    const wake = () => (this.#socket ? this.#ping() : this.#open());
    addEventListener("online", wake);
    addEventListener("offline", () => this.#ping());
    addEventListener("pageshow", wake);
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#ping() : wake()));
  }

  /**
   * Sends a frame, and drops the socket if nothing comes back. The server answers every frame, so
   * silence means that the socket is dead.
   * @param {object} frame
   * @returns {boolean} Whether there was a socket to send it on.
   */
  send(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(frame));
    this.#watchdog ??= setTimeout(() => this.#drop(), REPLY_TIMEOUT);
    return true;
  }

  #ping() {
    if (this.send({ type: "ping", clock: true, looking: !document.hidden }))
      this.#pingedAt = performance.now();
  }

  #open() {
    clearTimeout(this.#retry);
    const site = location.origin.replace(/^http/, "ws");
    const socket = new WebSocket(`${site}/ws/${this.path}?after=${this.listener.cursor()}`);
    this.#socket = socket;
    this.#watchdog = setTimeout(() => this.#drop(), 2 * REPLY_TIMEOUT);
    socket.onclose = () => this.#drop();
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onopen = () => {
      this.#failures = 0;
      this.#ping();
      this.listener.opened();
    };
  }

  /** @param {any} frame */
  #receive(frame) {
    this.#clearWatchdog();
    if (frame.type === "pong") {
      const latency = Math.min((performance.now() - this.#pingedAt) / 2, 500);
      this.listener.clock(Date.parse(frame.now) + latency);
    } else {
      this.listener.frame(frame);
    }
  }

  #clearWatchdog() {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }

  #drop() {
    this.#clearWatchdog();
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
    const delay = RETRY_DELAYS[Math.min(this.#failures++, RETRY_DELAYS.length - 1)];
    // Add jitter, so that a restarted server is not met by every page at once.
    this.#retry = setTimeout(() => this.#open(), delay * (0.75 + Math.random() / 2));
    this.listener.lost();
  }
}
