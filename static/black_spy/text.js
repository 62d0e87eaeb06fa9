/** Every sentence about a game of Black Spy. The server sends only codes and values. */

import { _, listOf, ngettext, number } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { faceOf, fullName, shortName } from "./cards.js";

/** @import { GameEvent, Prompt, Round, Table } from "../tables/types.js" */

/** @param {string[]} cards */
const cardList = (cards) => listOf(cards.map(shortName));

/** @param {string} direction */
function passDirection(direction) {
  if (direction === "across") return _("Cards pass across.");
  return direction === "left" ? _("Cards pass to the left.") : _("Cards pass to the right.");
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {number} points
 */
export function trickVerdict(table, seat, points) {
  const name = nameAt(table, seat);
  if (seat === table.seat) {
    return points === 0
      ? _("You take the trick. No points.")
      : ngettext("You take %(count)s point.", "You take %(count)s points.", points);
  }
  return points === 0
    ? _("%(name)s takes the trick. No points.", { name })
    : ngettext("%(name)s takes %(count)s point.", "%(name)s takes %(count)s points.", points, {
        name,
      });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export function allBlack(table, seat) {
  return _("%(name)s took all sixteen black cards!", { name: nameAt(table, seat) });
}

/**
 * @param {GameEvent} event
 * @param {Table} table
 * @returns {string | null}
 */
export function describe(event, table) {
  const name = (/** @type {number} */ seat) => nameAt(table, seat);
  switch (event.type) {
    case "dealer_drawn":
      return _("%(name)s drew the highest card, and deals first.", { name: name(event.dealer) });
    case "deal_started":
      return `${_("%(name)s deals.", { name: name(event.dealer) })} ${passDirection(event.direction)}`;
    case "hand_dealt":
      return _("You are dealt %(cards)s.", { cards: cardList(event.cards) });
    case "passed":
      return event.seat === table.seat
        ? null
        : _("%(name)s has passed.", { name: name(event.seat) });
    case "cards_given":
      return _("You pass %(cards)s to %(name)s.", {
        cards: cardList(event.cards),
        name: name(event.to),
      });
    case "cards_received":
      return _("%(name)s gave you %(cards)s.", {
        cards: cardList(event.cards),
        name: name(event.giver),
      });
    case "play_started":
      return _("%(name)s holds the Red 1, and leads.", { name: name(event.leader) });
    case "card_played":
      return _("%(name)s plays %(card)s.", { name: name(event.seat), card: shortName(event.card) });
    case "trick_taken":
      return trickVerdict(table, event.seat, event.points);
    case "deal_scored": {
      const totals = table.players.map(({ seat }) => `${name(seat)} ${number(event.totals[seat])}`);
      const sentence = _("The deal is over. Totals: %(totals)s.", { totals: listOf(totals) });
      return event.all_black === null
        ? sentence
        : `${allBlack(table, event.all_black)} ${sentence}`;
    }
    default:
      return null;
  }
}

/** @param {Table} table */
function ledFace(table) {
  const { colourName, rank } = faceOf(table.view.trick[0].card);
  return { colour: colourName, rank };
}

/**
 * @param {Prompt} prompt
 * @param {Table} table
 */
export function instruction(prompt, table) {
  const { view } = table;
  if (prompt.type === "pass") {
    return _("Choose %(count)s cards for %(name)s.", {
      count: prompt.choose,
      name: nameAt(table, view.pass_to),
    });
  }
  if (prompt.limit === "follow")
    return _("Your turn. Follow %(colour)s or %(rank)s.", ledFace(table));
  if (prompt.limit === "opening") return _("You lead, with any card but black.");
  return view.trick.length === 0 ? _("You lead, with any card.") : _("Your turn. Play any card.");
}

/**
 * @param {Prompt} prompt
 * @param {Table} table
 */
export function whyNot(prompt, table) {
  return prompt.limit === "follow"
    ? _(
        "%(colour)s %(rank)s was led. You hold that colour or number, so you must play it.",
        ledFace(table),
      )
    : _("The first lead of a deal cannot be black.");
}

/** @param {string} card */
export function liftedHint(card) {
  return _("%(card)s. Tap again to play it.", { card: fullName(card) });
}

/** @param {Table} table */
export function waitingFor(table) {
  const { view } = table;
  if (table.status === "paused") return _("The game is paused.");
  if (view.phase === "over") return "";
  const awaited = table.players.filter(({ seat }) =>
    view.phase === "pass" ? !view.passed[seat] : seat === view.turn,
  );
  return _("Waiting for %(names)s…", { names: listOf(awaited.map(({ name }) => name)) });
}

/** @param {Table} table */
export function progress({ view, options }) {
  const facts = { deal: view.deal, deals: options.deals, limit: view.end_value };
  return options.deals
    ? _("Deal %(deal)s of %(deals)s", facts)
    : _("Deal %(deal)s · ends at %(limit)s", facts);
}

/** @param {Table} table */
export function goal({ view, options }) {
  const limit = view.end_value;
  if (!options.deals)
    return _("Lowest wins. The game ends when a total reaches %(limit)s.", { limit });
  return ngettext(
    "Lowest wins. The game ends after %(count)s deal.",
    "Lowest wins. The game ends after %(count)s deals, or when a total reaches %(limit)s.",
    options.deals,
    { limit },
  );
}

/** @param {Table} table */
export function ending({ view, result }) {
  return result?.reason === "end_value"
    ? _("A total reached %(limit)s. The lowest wins.", { limit: view.end_value })
    : ngettext(
        "Lowest score after %(count)s deal.",
        "Lowest total after %(count)s deals.",
        view.deal,
      );
}

/**
 * @param {Round} round
 * @param {Table} table
 */
export function remark({ all_black: seat }, table) {
  if (seat === null) return null;
  return `${allBlack(table, seat)} ${_("So the others get 60 each.")}`;
}

/** @param {Pick<Round, "number">} round */
export function roundName(round) {
  return _("Deal %(deal)s", { deal: round.number });
}
