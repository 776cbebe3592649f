/** @import { Player, Table } from "./table.js" */
import { canFlip, hasCards } from "./table.js";

const ABOUT_THE_TURN = [
  "loser-starts",
  "nearest-loser-starts",
  "winner-starts",
  "offender-starts",
  "turn-may-move-again",
];

/**
 * Places everyone whom this event left without a card.
 * @param {Table} table
 */
export function placeFinishers(table) {
  const finishers = table.active.filter((player) => !hasCards(player));
  if (finishers.length === 0) return;
  table.active = table.active.filter(hasCards);
  table.ranking.push(finishers);
  for (const player of finishers) table.tell("finished", { player });
  if (finishers.length > 1) table.tell("place-shared", { players: finishers });
  if (table.over) {
    table.happenings = table.happenings.filter(({ what }) => !ABOUT_THE_TURN.includes(what));
  }
  table.tell(table.over ? "game-over" : "play-goes-on");
}

/**
 * Finds how play goes on after cards have moved: by a flip, or else by sudden death.
 * @param {Table} table
 */
export function carryOn(table) {
  if (table.over) return;
  if (table.suddenDeath) {
    if (table.caller) table.tell("countdown-lapsed", { player: table.caller });
    table.caller = null;
    table.tell("sudden-death", { players: table.active });
  } else if (!table.caller && !canFlip(table.turn)) {
    passOver(table, table.turn);
  }
}

/**
 * @param {Table} table
 * @param {Player} skipped
 */
function passOver(table, skipped) {
  const player = table.clockwiseAfter(skipped).find(canFlip);
  if (!player) return;
  table.turn = player;
  table.tell("passed-over", { player, players: [skipped] });
}
