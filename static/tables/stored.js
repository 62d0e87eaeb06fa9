/** A value that outlives a reload. Where the browser refuses storage, it is simply forgotten. */

/** @template Value */
export class Stored {
  /**
   * @param {string} key
   * @param {"localStorage" | "sessionStorage"} [area]
   */
  constructor(key, area = "localStorage") {
    this.key = key;
    this.area = area;
  }

  /** @returns {Value | null} */
  read() {
    try {
      return JSON.parse(window[this.area].getItem(this.key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {Value | null} value Null removes it. */
  write(value) {
    try {
      if (value === null) window[this.area].removeItem(this.key);
      else window[this.area].setItem(this.key, JSON.stringify(value));
    } catch {
      // The page works on without it.
    }
  }
}
