/** Four-seat Black Spy for boardgame.io. The hands stay on the server, and so do the moves. */

/**
 * @typedef {{seat: number, card: string}} Play
 * @typedef {object} State
 * @property {string[][]} hands
 * @property {string[][]} passes
 * @property {string[][]} taken
 * @property {Play[]} trick
 * @property {Play[]} lastTrick
 * @property {number[][]} rounds The scores of each finished deal.
 * @property {number[]} totals
 *
 * @typedef {object} Context What boardgame.io hands to a move or a hook.
 * @property {State} G
 * @property {string} playerID
 * @property {{Shuffle: (cards: string[]) => string[]}} random
 * @property {{endTurn: (to: {next: string}) => void}} events
 */

const INVALID_MOVE = "INVALID_MOVE";
const SEATS = [0, 1, 2, 3];
const HAND = 15;
const END_VALUE = 150;
const PASS_OFFSETS = [1, 3, 2];
const STAR = "red-1";
const DECK = ["blue", "yellow", "red", "green", "black"]
  .flatMap((colour) => Array.from({ length: 11 }, (_, below) => `${colour}-${below + 1}`))
  .flatMap((card) => (card === "black-7" ? [..."abcdef"].map((copy) => card + copy) : card));

/** @param {string} card */
const colourOf = (card) => card.slice(0, card.indexOf("-"));
/** @param {string} card */
const rankOf = (card) => Number.parseInt(card.slice(card.indexOf("-") + 1), 10);
/** @param {string} card */
const isBlack = (card) => colourOf(card) === "black";

/** @param {string} card */
function pointsOf(card) {
  const rank = rankOf(card);
  if (rank === 7) return isBlack(card) ? 10 : -5;
  return isBlack(card) ? Math.max(1, rank - 6) : 0;
}

/** @param {string[][]} taken */
export function scoresOf(taken) {
  const sweeper = taken.findIndex((cards) => cards.filter(isBlack).length === 16);
  if (sweeper >= 0) return SEATS.map((seat) => (seat === sweeper ? 0 : 60));
  return taken.map((cards) => cards.reduce((sum, card) => sum + pointsOf(card), 0));
}

/**
 * @param {string[]} hand
 * @param {Play[]} trick
 */
export function legalCards(hand, trick) {
  const led = trick[0]?.card;
  const fitting = led
    ? hand.filter((card) => colourOf(card) === colourOf(led) || rankOf(card) === rankOf(led))
    : hand.filter((card) => hand.length < HAND || !isBlack(card));
  return fitting.length ? fitting : hand;
}

/** @param {Play[]} trick */
export function takerOf(trick) {
  return trick.reduce((best, play) =>
    colourOf(play.card) === colourOf(best.card) && rankOf(play.card) > rankOf(best.card)
      ? play
      : best,
  ).seat;
}

/** @param {Context} context */
function deal({ G, random }) {
  const deck = random.Shuffle(DECK);
  G.hands = SEATS.map((seat) => deck.slice(seat * HAND, (seat + 1) * HAND));
  G.taken = SEATS.map(() => []);
}

/**
 * @param {Context} context
 * @param {string[]} cards
 */
function pass({ G, playerID }, cards) {
  const seat = Number(playerID);
  if (!Array.isArray(cards) || cards.length !== 3) return INVALID_MOVE;
  const kept = G.hands[seat].filter((card) => !cards.includes(card));
  if (kept.length !== HAND - 3) return INVALID_MOVE;
  G.hands[seat] = kept;
  G.passes[seat] = cards;
}

/** @param {Context} context */
function handOver({ G }) {
  const offset = PASS_OFFSETS[G.rounds.length % PASS_OFFSETS.length];
  for (const seat of SEATS) G.hands[(seat + offset) % SEATS.length].push(...G.passes[seat]);
  G.passes = SEATS.map(() => []);
}

/**
 * @param {Context} context
 * @param {string} card
 */
function play({ G, playerID, events }, card) {
  const seat = Number(playerID);
  if (!legalCards(G.hands[seat], G.trick).includes(card)) return INVALID_MOVE;
  G.hands[seat].splice(G.hands[seat].indexOf(card), 1);
  G.trick.push({ seat, card });
  const next = G.trick.length < SEATS.length ? (seat + 1) % SEATS.length : takeTrick(G);
  if (G.hands[next].length) events.endTurn({ next: String(next) });
  else score(G);
}

/** @param {State} G */
function takeTrick(G) {
  const taker = takerOf(G.trick);
  G.taken[taker].push(...G.trick.map(({ card }) => card));
  G.lastTrick = G.trick;
  G.trick = [];
  return taker;
}

/** @param {State} G */
function score(G) {
  const scores = scoresOf(G.taken);
  G.rounds.push(scores);
  G.totals = G.totals.map((total, seat) => total + scores[seat]);
}

export const blackSpy = {
  name: "black-spy",
  minPlayers: SEATS.length,
  maxPlayers: SEATS.length,
  // Otherwise each stored state carries copies of earlier ones.
  disableUndo: true,

  /** @returns {State} */
  setup: () => ({
    hands: SEATS.map(() => []),
    passes: SEATS.map(() => []),
    taken: SEATS.map(() => []),
    trick: [],
    lastTrick: [],
    rounds: [],
    totals: SEATS.map(() => 0),
  }),

  /** @param {{G: State, playerID: string | null}} context */
  playerView: ({ G, playerID }) => ({
    hand: playerID ? G.hands[Number(playerID)] : [],
    held: G.hands.map((hand) => hand.length),
    tricks: G.taken.map((cards) => cards.length / SEATS.length),
    trick: G.trick,
    lastTrick: G.lastTrick,
    deal: G.rounds.length + 1,
    totals: G.totals,
  }),

  /** @param {Context} context */
  endIf: ({ G }) => (Math.max(...G.totals) >= END_VALUE ? { scores: G.totals } : undefined),

  phases: {
    pass: {
      start: true,
      next: "play",
      onBegin: deal,
      onEnd: handOver,
      moves: { pass: { move: pass, client: false, redact: true } },
      turn: { activePlayers: { all: null, minMoves: 1, maxMoves: 1 } },
      /** @param {Context} context */
      endIf: ({ G }) => G.passes.every((cards) => cards.length),
    },
    play: {
      next: "pass",
      moves: { play: { move: play, client: false } },
      turn: {
        order: {
          /** @param {Context} context */
          first: ({ G }) => G.hands.findIndex((hand) => hand.includes(STAR)),
          /** @param {{ctx: {playOrderPos: number}}} context */
          next: ({ ctx }) => (ctx.playOrderPos + 1) % SEATS.length,
        },
      },
      /** @param {Context} context */
      endIf: ({ G }) => G.hands.every((hand) => !hand.length),
    },
  },
};
