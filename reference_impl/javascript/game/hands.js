/** @import { Hand, Player, Table } from "./table.js" */

/**
 * @param {Player} player
 * @param {Hand} [hand]
 */
export function isOtherHand(player, hand) {
  return hand !== undefined && player.hand !== undefined && hand !== player.hand;
}

/**
 * The first hand that a player uses is theirs for the game, even if that use is a foul.
 * @param {Table} table
 * @param {Player} player
 * @param {Hand} [hand]
 */
export function chooseHand(table, player, hand) {
  if (!hand || player.hand) return;
  player.hand = hand;
  table.tell(`chose-${hand}-hand`, { player });
}
