/** @import { Duel } from "./duels.js" */
/** @import { Hand, Player, Table } from "./table.js" */
import { duelWon, win } from "./duels.js";
import { Refusal } from "./errors.js";
import { punish } from "./fouls.js";
import { chooseHand, isOtherHand } from "./hands.js";

/**
 * A player touches the totem, but does not end up with it.
 * @param {Table} table
 * @param {Player} player
 * @param {Hand} [hand]
 */
export function touch(table, player, hand) {
  chooseHand(table, player, hand);
  const foul = foulOfTouch(table, player, hand);
  if (foul) {
    table.tell(foul, { player });
    punish(table, player);
  } else if (table.restartOwed) {
    table.tell("totem-readied", { player });
  } else {
    table.tell("struggled", { player });
    if (table.openDuels > 1) table.tell("any-duellist-may-join");
  }
}

/**
 * A player ends up holding the totem. A take that does not win is only a touch.
 * @param {Table} table
 * @param {Player} player
 * @param {Hand} [hand]
 * @param {Duel} [choice]
 */
export function take(table, player, hand, choice) {
  if (table.restartOwed || foulOfTouch(table, player, hand)) {
    touch(table, player, hand);
  } else if (table.offenders.includes(player)) {
    touch(table, player, hand);
    table.tell("offender-cannot-win", { player });
  } else {
    // A refused choice must not choose a hand.
    const duel = duelWon(table, player, choice);
    chooseHand(table, player, hand);
    win(table, player, duel);
  }
}

/**
 * A player sets the totem down for a restart.
 * @param {Table} table
 * @param {Player} player
 */
export function place(table, player) {
  if (!table.restartOwed) throw new Refusal("no-restart");
  if (table.duellists.includes(player)) {
    touch(table, player);
  } else {
    table.restartOwed = false;
    table.tell("placed", { player });
  }
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {Hand} [hand]
 */
function foulOfTouch(table, player, hand) {
  if (isOtherHand(player, hand)) return "foul-touch-other-hand";
  const duellist = table.duellists.includes(player);
  if (table.restartOwed) return duellist ? "foul-touch-before-restart" : null;
  if (duellist) return null;
  return table.caller ? "foul-touch-for-countdown" : "foul-touch";
}
