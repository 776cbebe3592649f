/** @import { Player, Table } from "./table.js" */
import { carryOn, placeFinishers } from "./aftermath.js";
import { INWARD, OUTWARD } from "./cards.js";
import { Refusal } from "./errors.js";
import { emptyPot } from "./fouls.js";
import { dealRound } from "./start.js";

/** @typedef {"match" | "inward"} Duel */

/**
 * The duels that a player is in. Sudden death counts as Arrows In.
 * @param {Table} table
 * @param {Player} player
 */
export function duelsOf(table, player) {
  /** @type {Duel[]} */
  const duels = [];
  if (table.matchOf(player)) duels.push("match");
  if (table.everyoneDuels) duels.push("inward");
  return duels;
}

/**
 * Which duel a winning take wins.
 * @param {Table} table
 * @param {Player} player
 * @param {Duel} [choice]
 */
export function duelWon(table, player, choice) {
  const [duel, another] = duelsOf(table, player).filter((each) => !choice || each === choice);
  if (!duel) throw new Refusal("not-in-that-duel");
  if (another) throw new Refusal("choice-needed");
  return duel;
}

/**
 * @param {Table} table
 * @param {Player} winner
 * @param {Duel} duel
 */
export function win(table, winner, duel) {
  const player = winner;
  table.tell("won", { player });
  if (table.offenders.length > 0) table.tell("annulled", { player, players: table.offenders });
  table.offenders = [];
  if (table.openDuels > 1) table.tell("first-duel", { player });
  if (duelsOf(table, winner).length > 1) table.tell(`chose-${duel}`, { player });

  if (duel === "match") winMatch(table, winner);
  else winInward(table, winner);
  table.inward = false;
  if (table.matches.length > 0) table.tell("turn-may-move-again");

  placeFinishers(table);
  if (table.over) return;
  carryOn(table);
  if (table.caller) {
    const showing = table.caller.discard[0] === OUTWARD;
    table.tell(showing ? "countdown-still-owed" : "countdown-outlives-card", {
      player: table.caller,
    });
  }
  table.restartOwed = table.openDuels > 0;
  if (table.restartOwed) table.tell("restart-owed", { players: table.duellists });
}

/**
 * @param {Table} table
 * @param {Player} winner
 */
function winMatch(table, winner) {
  const match = table.matchOf(winner) ?? [];
  const losers = table
    .clockwiseAfter(winner)
    .filter((player) => player !== winner && match.includes(player));
  const nearest = /** @type {Player} */ (losers[0]);
  table.turn = nearest;
  if (losers.length === 1) {
    const cards = [...winner.discard.splice(0), ...nearest.discard.splice(0), ...emptyPot(table)];
    nearest.draw = nearest.draw.concat(cards);
    table.tell("loser-took", { player: nearest, players: [winner], cards });
    table.tell("loser-starts", { player: nearest });
  } else {
    share(table, winner, losers);
    table.tell("nearest-loser-starts", { player: nearest });
  }
  if (table.inward) table.tell("inward-spent");
}

/**
 * @param {Table} table
 * @param {Player} winner
 * @param {Player[]} losers Clockwise from the winner.
 */
function share(table, winner, losers) {
  const cards = [...winner.discard.splice(0), ...emptyPot(table)];
  losers.forEach((loser, index) => {
    loser.draw = loser.draw.concat(loser.discard.splice(0), dealRound(cards, index, losers.length));
  });
  table.tell("losers-shared", { player: winner, players: losers, cards });
  const odd = cards.length % losers.length;
  if (odd > 0) table.tell("odd-cards", { players: losers.slice(0, odd) });
}

/**
 * @param {Table} table
 * @param {Player} winner
 */
function winInward(table, winner) {
  const hadMatches = table.matches.length > 0;
  const cards = winner.discard.splice(0);
  table.pot = table.pot.concat(cards);
  table.tell("discard-to-pot", { player: winner, cards });
  table.turn = winner;
  table.tell("winner-starts", { player: winner });
  if (hadMatches) table.tell(table.matches.length > 0 ? "matches-remain" : "match-dissolved");
  if (table.players.some((player) => player.discard[0] === INWARD)) table.tell("arrows-spent");
}
