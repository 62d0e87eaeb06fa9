/** Fetches the profiles and rating changes of a finished table's members. */

/**
 * @typedef {{before: number, after: number}} RatingChange
 * @typedef {Record<number, {profile: string, rating: RatingChange | null} | undefined>} Members
 *   By seat.
 */

const FIRST_WAIT = 400;
const LONGEST_WAIT = 15_000;

/**
 * Calls `show` with each answer. A job applies the ratings just after the game ends, so this asks
 * again, less and less often, until it has run.
 * @param {string} tableId
 * @param {(members: Members) => void} show
 */
export async function watchRatings(tableId, show) {
  for (let wait = FIRST_WAIT; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const response = await fetch(`/tables/${tableId}/ratings`).catch(() => null);
    if (response?.redirected || response?.status === 404) return;
    const answer = response?.ok && (await response.json().catch(() => null));
    if (answer) show(answer.members);
    if (answer && !answer.pending) return;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
