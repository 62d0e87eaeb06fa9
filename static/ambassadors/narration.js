/**
 * What the Moderator says. A line is chosen by the table and the moment, so that the large screen,
 * every phone and a human Moderator's script all tell it in the same words.
 */

import { _, listOf, ngettext } from "../site/i18n.js";
import { nameAt } from "../tables/players.js";
import { ROLES } from "./roles.js";

/** @import { Table } from "../tables/types.js" */
/** @typedef {{seat: number, role: string, card: string, cause: string}} Removal */

/**
 * Picks one of the lines. Successive turns walk through them, so that none comes twice running.
 * @param {Table} table
 * @param {number} turn
 * @param {string[]} lines
 */
function oneOf(table, turn, lines) {
  const start = [...table.id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return lines[(start + turn) % lines.length];
}

/** @param {number} spies */
export function welcome(spies) {
  return ngettext(
    "Welcome to the embassy. %(count)s of you is a Spy. Look at your card, and show nobody.",
    "Welcome to the embassy. %(count)s of you are Spies. Look at your card, and show nobody.",
    spies,
  );
}

/**
 * @param {Table} table
 * @param {number} round
 */
export function dusk(table, round) {
  // Eyes stay open at the first dusk, since there are cards to read.
  if (round === 1) return _("Night is about to fall.");
  const scene = oneOf(table, round, [
    _("The last guests' cars crunch away over the gravel, and the lamps go out."),
    _("Fog climbs from the river and leans on the embassy windows."),
    _("The porter bolts the gate. Upstairs, one floorboard creaks."),
    _("The band packs up. Somewhere a radio hums, tuned to no station."),
    _("Rain on the roof. Every door is locked, and someone has every key."),
    _("Curfew sounds, and a searchlight slides across the ceiling."),
  ]);
  const order =
    table.options.night === "called"
      ? _("Everyone, close your eyes.")
      : _("Not a word until dawn.");
  return `${scene} ${order}`;
}

/**
 * @param {Table} table
 * @param {number} round
 * @param {string | null} awake
 */
export function night(table, round, awake) {
  if (awake === "spy") {
    const call = _("Spies, open your eyes, and choose who must go.");
    return round === 1 ? `${_("Everyone, close your eyes.")} ${call}` : call;
  }
  if (awake === "investigator") {
    return _("Spies, close your eyes. Investigator, open yours, and choose whose papers to check.");
  }
  if (awake === "diplomat") {
    return _("Investigator, close your eyes. Diplomat, open yours, and choose whom to protect.");
  }
  return oneOf(table, round, [
    _("Nobody here is really asleep. Each of you, choose a name."),
    _("Behind every door, a pen is uncapped. Each of you, choose a name."),
    _("The clock in the hall strikes three. Each of you, choose a name."),
    _("Lines are open to distant capitals. Each of you, choose a name."),
  ]);
}

/**
 * @param {Table} table
 * @param {number} round
 * @param {{target: number | null, saved: boolean}} outcome
 */
export function dawn(table, round, { target, saved }) {
  const waking = table.options.night === "called" ? `${_("Everyone, open your eyes.")} ` : "";
  if (target === null) {
    return (
      waking +
      oneOf(table, round, [
        _("Dawn, and no car at the gate. The Spies named nobody."),
        _("Morning comes quietly. The Spies made no move."),
      ])
    );
  }
  const name = { name: nameAt(table, target) };
  const lines = saved
    ? [
        _(
          "At dawn they came for %(name)s, and were shown a diplomatic passport. They left alone.",
          name,
        ),
        _(
          "The Spies had marked %(name)s. One telephone call from the Diplomat, and the order was torn up.",
          name,
        ),
        _(
          "%(name)s was on the Spies' list, and is at breakfast all the same. The Diplomat was quicker.",
          name,
        ),
      ]
    : [
        _("Dawn. A black car has called for %(name)s.", name),
        _("Morning, and one cup of coffee goes cold. The Spies have had %(name)s deported.", name),
        _("The first train to the border left at six. %(name)s was on it.", name),
        _("The maid finds the bed made and the wardrobe empty. %(name)s is gone.", name),
        _("A forged letter reached the Ministry overnight. %(name)s has been expelled.", name),
      ];
  return waking + oneOf(table, round, lines);
}

/**
 * The line that reveals a removed player's role. It follows a sentence that has named them, unless
 * the Investigator caught them.
 * @param {Table} table
 * @param {Removal} removal
 */
export function unmasking(table, { seat, role, cause }) {
  const facts = { name: nameAt(table, seat), role: ROLES[role].withArticle };
  if (cause === "spies") {
    return oneOf(table, seat, [
      _("The embassy has lost %(role)s.", facts),
      _("That was %(role)s.", facts),
      _("The card left behind shows %(role)s.", facts),
    ]);
  }
  if (cause === "investigator") {
    return oneOf(table, seat, [
      _(
        "The Investigator has been busy: there was microfilm in %(name)s's shoe. A Spy, and out.",
        facts,
      ),
      _(
        "The Investigator checked %(name)s's papers, and the ink was still wet. One Spy fewer.",
        facts,
      ),
      _("The Investigator found a transmitter under %(name)s's bed. That Spy is out.", facts),
    ]);
  }
  if (role === "spy") {
    return oneOf(table, seat, [
      _("At the border they search the luggage, and find three passports. A Spy!"),
      _("A smile, a bow, and the accent is dropped. A Spy!"),
      _("The card is turned, and the suspicion was right. A Spy!"),
    ]);
  }
  return oneOf(table, seat, [
    _("The luggage holds nothing but shirts. That was %(role)s.", facts),
    _("A dreadful mistake: you have sent away %(role)s.", facts),
    _("That was %(role)s, and somebody here is trying not to smile.", facts),
  ]);
}

/**
 * @param {Table} table
 * @param {number} round
 */
export function day(table, round) {
  return oneOf(table, round, [
    _("The floor is open. Whom do you suspect?"),
    _("Talk it over. Somebody here is lying."),
    _("One of you leaves before dinner. Decide who."),
    _("The conference is in session. Accuse when you are ready."),
  ]);
}

/**
 * @param {Table} table
 * @param {number} accuser
 * @param {number} accused
 */
export function accusation(table, accuser, accused) {
  const names = { accuser: nameAt(table, accuser), accused: nameAt(table, accused) };
  return oneOf(table, accuser + accused, [
    _("%(accuser)s accuses %(accused)s. %(accused)s, what do you say?", names),
    _("%(accuser)s points across the table at %(accused)s. Let us hear the defence.", names),
    _(
      "A charge from %(accuser)s: that %(accused)s is a Spy. %(accused)s, explain yourself.",
      names,
    ),
  ]);
}

/**
 * @param {Table} table
 * @param {number} accused
 * @param {number} needed
 */
export function callToVote(table, accused, needed) {
  return _("Shall %(name)s be deported? It takes %(needed)s votes.", {
    name: nameAt(table, accused),
    needed,
  });
}

/**
 * @param {Table} table
 * @param {{accused: number, yes: number, needed: number}} tally
 */
export function verdict(table, { accused, yes, needed }) {
  const facts = { name: nameAt(table, accused), needed };
  return yes >= needed
    ? ngettext(
        "With %(count)s vote, %(name)s is deported.",
        "With %(count)s votes, %(name)s is deported.",
        yes,
        facts,
      )
    : ngettext(
        "%(count)s vote of the %(needed)s needed. %(name)s stays, for now.",
        "%(count)s votes of the %(needed)s needed. %(name)s stays, for now.",
        yes,
        facts,
      );
}

export function finalBallot() {
  return _("The talking is over, and somebody must go. Each of you, name one player.");
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {boolean} byLot
 */
export function ballotResult(table, seat, byLot) {
  const name = { name: nameAt(table, seat) };
  return byLot
    ? _("The ballot is tied. The lot falls on %(name)s.", name)
    : _("The ballot is counted, and it names %(name)s.", name);
}

/**
 * @param {Table} table
 * @param {number[]} seats
 */
export function namesOf(table, seats) {
  return seats.length > 0 ? listOf(seats.map((seat) => nameAt(table, seat))) : _("nobody");
}
