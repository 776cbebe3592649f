/** @import { Hand, Player, Table } from "./table.js" */
import { carryOn } from "./aftermath.js";
import { colourOf, INWARD, isArrows, OUTWARD } from "./cards.js";
import { Refusal } from "./errors.js";
import { punish } from "./fouls.js";
import { chooseHand, isOtherHand } from "./hands.js";
import { canFlip } from "./table.js";

/**
 * A player flips alone.
 * @param {Table} table
 * @param {Player} player
 * @param {Hand} [hand]
 */
export function flip(table, player, hand) {
  if (!canFlip(player)) throw new Refusal("no-draw-pile");
  chooseHand(table, player, hand);
  const foul = foulOfFlip(table, player, hand);
  if (foul) {
    table.tell(foul, { player });
    table.tell("flip-void", { player });
    punish(table, player);
    return;
  }
  if (table.openDuels > 0) table.tell("flip-in-duel-allowed", { player });
  turnUp(table, player);
  readCards(table, [player], "alone");
  if (player.discard[0] === OUTWARD) {
    table.caller = player;
    table.tell("countdown-called", { player });
    if (duelShows(table)) table.tell("countdown-waits", { player });
  } else {
    table.turn = table.nextActive(player);
    table.tell("turn-passed", { player: table.turn });
  }
  carryOn(table);
}

/**
 * The countdown runs out, and everyone with a draw pile flips.
 * @param {Table} table
 */
export function flipAll(table) {
  const { caller } = table;
  if (!caller) throw new Refusal("no-countdown");
  if (table.openDuels > 0) throw new Refusal("duel-first");
  table.tell("counted-down", { player: caller });
  const flippers = table.players.filter(canFlip);
  for (const player of flippers) turnUp(table, player);
  readCards(table, flippers, "together");
  if (duelShows(table)) table.tell("duels-from-joint-flip");

  const newCaller = nextCaller(table, caller, flippers);
  table.caller = newCaller;
  if (newCaller) {
    table.tell("countdown-again", { player: newCaller });
    if (duelShows(table)) table.tell("countdown-waits", { player: newCaller });
  } else {
    table.turn = table.nextActive(caller);
    table.tell("next-after-caller", { player: table.turn });
  }
  carryOn(table);
}

/**
 * Who counts down next, if a joint flip has turned up Arrows Out.
 * @param {Table} table
 * @param {Player} caller
 * @param {Player[]} flippers
 */
export function nextCaller(table, caller, flippers) {
  const showing = flippers.filter((player) => player.discard[0] === OUTWARD);
  return table.clockwiseAfter(caller).find((player) => showing.includes(player)) ?? null;
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {Hand} [hand]
 */
function foulOfFlip(table, player, hand) {
  if (isOtherHand(player, hand)) return "foul-flip-other-hand";
  if (table.restartOwed) return "foul-flip-before-restart";
  if (table.caller) return "foul-flip-before-countdown";
  if (table.duellists.includes(player)) return "foul-duellist-flips";
  if (player === table.turn) return null;
  return table.openDuels > 0 ? "foul-out-of-turn-in-duel" : "foul-out-of-turn";
}

/**
 * @param {Table} table
 * @param {Player} player
 */
function turnUp(table, player) {
  const cards = player.draw.splice(0, 1);
  player.discard.unshift(...cards);
  table.tell("flipped", { player, cards });
  if (!canFlip(player)) table.tell("last-card", { player });
}

/**
 * Opens the duels that the new cards start, once all of them are down.
 * @param {Table} table
 * @param {Player[]} flippers
 * @param {"alone" | "together"} how
 */
function readCards(table, flippers, how) {
  for (const player of flippers) tellNearMiss(table, player);

  const { matches } = table;
  const fresh = matches.filter((match) => match.some((player) => flippers.includes(player)));
  for (const players of fresh) {
    table.tell(players.length > 2 ? "several-matched" : "matched", { players });
    if (players.length > 2 && how === "alone") table.tell("match-grew", { players });
  }
  if (fresh.length > 0 && matches.length > 1) table.tell("separate-matches");

  const inward = flippers.filter((player) => player.discard[0] === INWARD);
  if (inward.length > 0) {
    table.inward = true;
    table.tell(inward.length > 1 ? "several-inward-opened" : "inward-opened");
  }
}

/**
 * Says why a card that looks like a match is none.
 * @param {Table} table
 * @param {Player} player
 */
function tellNearMiss(table, player) {
  const [card] = player.discard;
  const others = table.players.filter((other) => other !== player).map((other) => other.discard[0]);
  if (isArrows(card)) {
    if (others.includes(card)) table.tell("arrows-do-not-match", { player });
  } else if (!table.matchOf(player) && others.map(colourOf).includes(colourOf(card))) {
    table.tell("colour-is-no-match", { player });
  }
}

/**
 * Sudden death does not count here: no card starts it, and no countdown waits for it.
 * @param {Table} table
 */
function duelShows(table) {
  return table.inward || table.matches.length > 0;
}
