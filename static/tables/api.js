/** The HTTP API, or one table's part of it. */

import { _ } from "../site/i18n.js";
import { warn } from "./notices.js";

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

/** `crypto.randomUUID` is withheld on plain HTTP, which is how a home network serves this. */
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Api {
  /**
   * @param {string} under Such as "/tables/k3v9qx7mw2hd".
   * @param {string} csrf
   */
  constructor(under, csrf) {
    this.base = `/api/v1${under}`;
    this.csrf = csrf;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>}
   */
  async request(method, path, body) {
    // Logging in from another tab replaces the token that this page was given.
    const csrf = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? this.csrf;
    let response;
    let answer;
    try {
      response = await fetch(this.base + path, {
        method,
        headers: { "Content-Type": "application/json", "X-CSRFToken": csrf },
        body: body ? JSON.stringify(body) : null,
        signal: AbortSignal.timeout(15_000),
      });
      answer = await response.json();
    } catch {
      throw new Refusal(0, _("The server cannot be reached. Try again in a moment."));
    }
    if (!response.ok) throw new Refusal(response.status, answer.detail);
    return answer;
  }

  /**
   * Every page of a list.
   * @param {string} path
   * @param {string} [query]
   * @returns {Promise<any[]>}
   */
  async list(path, query = "") {
    const { items, next } = await this.request("GET", path + query);
    return next ? [...items, ...(await this.list(path, new URL(next).search))] : items;
  }

  /**
   * Does what a person asked for, or tells them why not.
   * @param {string} path
   * @param {object} [body]
   * @returns {Promise<any>} The answer, or null.
   */
  async attempt(path, body = {}, method = "POST") {
    try {
      return await this.request(method, path, body);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      warn(error.message);
      return null;
    }
  }
}

/**
 * For reads that a reconnection repeats, so that losing one needs no message.
 * @param {unknown} error
 */
export function ignoreRefusal(error) {
  if (!(error instanceof Refusal)) throw error;
}
