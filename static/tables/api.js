/** A client for the HTTP API, rooted at a path such as one table's. */

import { _ } from "../site/i18n.js";
import { abortAfter } from "../site/timeout.js";
import { showError } from "./toasts.js";

/** An error response from the API, or a failure to reach it. */
export class Refusal extends Error {
  /**
   * @param {number} status 0 when the server could not be reached.
   * @param {string} detail
   */
  constructor(status, detail) {
    super(detail);
    this.status = status;
  }
}

/** 128 random bits, in hex. `crypto.randomUUID` is missing on a home network's plain HTTP. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Api {
  /**
   * @param {string} basePath Such as "/tables/k3v9qx7mw2hd".
   * @param {string} csrf
   */
  constructor(basePath, csrf) {
    this.base = `/api/v1${basePath}`;
    this.csrf = csrf;
  }

  /**
   * Sends a request, and returns its JSON. Throws a `Refusal` if it fails.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async request(method, path, body) {
    // Prefer the cookie's token, since logging in from another tab replaces the page's.
    const csrf = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? this.csrf;
    let response;
    let answer;
    try {
      response = await fetch(this.base + path, {
        method,
        headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
        body: body ? JSON.stringify(body) : null,
        signal: abortAfter(15_000),
      });
      answer = await response.json();
    } catch {
      throw new Refusal(0, _("The server cannot be reached. Try again in a moment."));
    }
    if (!response.ok) throw new Refusal(response.status, answer.detail);
    return answer;
  }

  /**
   * Fetches every page of a list, and returns the items.
   * @param {string} path
   * @param {string} [query]
   * @returns {Promise<any[]>}
   */
  async list(path, query = "") {
    const { items, next } = await this.request("GET", path + query);
    return next ? [...items, ...(await this.list(path, new URL(next).search))] : items;
  }

  /**
   * Sends a request, and shows an error message if it fails.
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>} The answer, or null.
   */
  async attempt(path, body = {}, method = "POST") {
    try {
      return await this.request(method, path, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      showError(error.message);
      return null;
    }
  }
}

/**
 * Swallows a `Refusal`, and rethrows any other error. It is for reads that a reconnection repeats,
 * whose loss needs no message.
 * @param {unknown} error
 */
export function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}
