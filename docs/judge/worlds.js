// The full tables that fit what is known, and what the engine makes of an event on each.

/** @import { Duel } from "../../reference_impl/javascript/game/duels.js" */
/** @import { GameEvent } from "../../reference_impl/javascript/game/play.js" */
/** @import { Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Fact } from "./known.js" */
import { carryOn } from "../../reference_impl/javascript/game/aftermath.js";
import { OUTWARD } from "../../reference_impl/javascript/game/cards.js";
import { Refusal } from "../../reference_impl/javascript/game/errors.js";
import { play } from "../../reference_impl/javascript/game/play.js";
import { canFlip, hasCards } from "../../reference_impl/javascript/game/table.js";
import { cardFor, PLAIN } from "./faces.js";
import { fill, Known, partsOf, pileOf, pilesAt, playerAt } from "./known.js";

/**
 * @typedef {GameEvent & { asks?: boolean }} Report What the players say happened. With `asks`, the
 * card that a flip turned up, or the duel that a winner chose, is theirs to say too.
 * @typedef {{ faces?: Map<number, string>, choice?: Duel }} Details What they then said of that.
 *
 * @typedef {Record<Fact, number>} Supposed A value for each fact that is unknown.
 * @typedef {object} World
 * @property {Supposed} supposed
 * @property {number} scarce How many of the unknown piles are as small as they can be.
 * @property {Table} table After the event.
 * @property {string} [refusal]
 */

/** @type {Duel[]} */
export const DUELS = ["match", "inward"];
export const HANDS = /** @type {const} */ ([undefined, "left", "right"]);
export const NOBODY = -1;

/** A prime above the number of losers, so that so many cards more change every share. */
const PLENTY = 11;

/**
 * Plays an event on tables that between them show every way that it can go. The players say that
 * it happened, so tables on which it cannot are left out, unless there are no others.
 * @param {Known} known
 * @param {Report | null} report
 * @param {Details} [details]
 * @returns {World[]} The first has plenty in every unknown pile.
 */
export function worldsOf(known, report, details = {}) {
  const piles = pilesAt(known.table).filter((pile) => known.unknown.has(pile));
  const worlds = suppositions(known, report, details, piles).map((supposed) => {
    const table = suppose(known, supposed, piles);
    const scarce = piles.filter((pile) => supposed[pile] === 0).length;
    const choice = details.choice ?? DUELS[supposed.choice ?? NOBODY];
    const refusal = report ? attempt(table, report, { ...details, choice }) : undefined;
    return { supposed, scarce, table, refusal };
  });
  const possible = worlds.filter((world) => !world.refusal);
  return possible.length > 0 ? possible : worlds;
}

/**
 * The rules ask of a pile only whether it is empty, and of many piles only whether all or any are.
 * So it is enough to start from all or none of each kind of pile, and vary one pile at a time.
 * @param {Known} known
 * @param {Report | null} report
 * @param {Details} details
 * @param {Fact[]} piles
 * @returns {Supposed[]}
 */
function suppositions(known, report, details, piles) {
  const { players, active } = known.table;
  const actor = players.findIndex(
    ({ name }) => report && "player" in report && name === report.player,
  );
  const turns = known.unknown.has("turn") ? active.map((player) => players.indexOf(player)) : [];
  const draws = piles.filter((pile) => partsOf(pile).kind === "draw");

  /** @type {Supposed[]} */
  let starts = [turns.length > 0 ? { turn: turns.includes(actor) ? actor : (turns[0] ?? 0) } : {}];
  /** @type {(facts: Fact[], values: number[]) => void} */
  const branch = (facts, values) => {
    if (facts.length === 0) return;
    starts = starts.flatMap((start) =>
      values.map((value) => ({ ...start, ...Object.fromEntries(facts.map((f) => [f, value])) })),
    );
  };
  /** @param {Fact} fact */
  const open = (fact) => (known.unknown.has(fact) ? [fact] : []);
  branch(draws, [PLENTY, 0]);
  branch(piles.slice(draws.length), [PLENTY, 0]);
  branch(open("inward"), [1, 0]);
  branch(open("caller"), [...showingOutward(known.table), NOBODY]);
  branch(open("places"), [...new Set([players.length - 1, 1])]);
  if (report && "hand" in report) branch(open(`hand ${actor}`), [...HANDS.keys()]);
  if (report?.asks && report.op === "take" && !details.choice) branch(["choice"], [0, 1]);

  return starts.flatMap((start) => [
    start,
    ...turns.filter((turn) => turn !== start.turn).map((turn) => ({ ...start, turn })),
    ...piles.map((pile) => ({ ...start, [pile]: start[pile] ? 0 : PLENTY })),
  ]);
}

/** @param {Table} table */
export function showingOutward({ players }) {
  return [...players.keys()].filter((index) => players[index]?.discard[0] === OUTWARD);
}

/**
 * Gives a fact that is no pile a value.
 * @param {Table} table
 * @param {Fact} fact
 * @param {number} value
 */
export function settle(table, fact, value) {
  const { kind, index } = partsOf(fact);
  if (kind === "turn") table.turn = playerAt(table, value);
  if (kind === "inward") table.inward = value > 0;
  if (kind === "caller") table.caller = value === NOBODY ? null : playerAt(table, value);
  if (kind === "places") table.places = Math.max(value, 1);
  if (kind === "hand") playerAt(table, index).hand = HANDS[value];
}

/**
 * @param {Known} known
 * @param {Supposed} supposed
 * @param {Fact[]} piles
 */
function suppose(known, supposed, piles) {
  const { table } = known.copy();
  for (const [fact, value] of Object.entries(supposed)) {
    if (piles.includes(fact)) fill(table, fact, pileOf(table, fact).length + value);
    else settle(table, fact, value);
  }
  for (const player of table.active.filter((each) => !hasCards(each))) {
    const index = table.players.indexOf(player);
    fill(table, `${known.unknown.has(`discard ${index}`) ? "discard" : "draw"} ${index}`, 1);
  }
  carryOn(table);
  table.happenings = [];
  return table;
}

/**
 * @param {Table} table
 * @param {Report} report
 * @param {Details} details
 */
function attempt(table, report, { faces, choice }) {
  for (const [index, player] of table.players.entries()) {
    const flips = report.op === "flip" ? report.player === player.name : report.op === "flip_all";
    if (report.asks && flips && canFlip(player)) {
      player.draw[0] = cardFor(table, index, faces?.get(index) ?? PLAIN);
    }
  }
  try {
    play(table, report.op === "take" && choice ? { ...report, choice } : report);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason;
  }
}

/**
 * What is known after an event on whose ruling the worlds agree.
 * @param {Known} before
 * @param {World[]} worlds
 */
export function knownAfter(before, worlds) {
  const roomy = worlds.filter((world) => world.scarce === 0);
  const first = /** @type {World} */ (worlds[0]);
  const known = new Known(first.table, before.unknown).copy();
  for (const fact of Object.keys(first.supposed)) {
    const values = new Set(roomy.map(({ table }) => valueAt(table, fact)));
    if (values.size < 2) known.unknown.delete(fact);
  }
  for (const pile of pilesAt(known.table)) {
    const sizes = worlds.map(({ table }) => pileOf(table, pile).length);
    pileOf(known.table, pile).splice(Math.min(...sizes));
    if (new Set(sizes).size > 1) known.unknown.add(pile);
    else known.unknown.delete(pile);
  }
  known.giveEveryoneACard();
  return known;
}

/**
 * @param {Table} table
 * @param {Fact} fact
 */
function valueAt(table, fact) {
  const { kind, index } = partsOf(fact);
  const { turn, inward, caller, places } = table;
  if (kind === "hand") return playerAt(table, index).hand;
  return { turn: turn.name, inward, caller: caller?.name, places }[kind];
}

/**
 * The tables to draw and to offer buttons for: those on which no unknown pile has run out.
 * @param {Known} known
 */
export function likelyTables(known) {
  const roomy = known.copy();
  for (const pile of pilesAt(roomy.table)) {
    roomy.hasSome(pile);
    roomy.unknown.delete(pile);
  }
  return worldsOf(roomy, null).map(({ table }) => table);
}
