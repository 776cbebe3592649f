// A game can only start from a quiet table, but a dispute starts from a match or an arrows card.
// So we look for a quiet table, and flips from it, that lead to the cards that the players see.

/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Piles } from "../../reference_impl/javascript/game/start.js" */
/** @import { Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Entry } from "./link.js" */
import { COLOURS, OUTWARD, SYMBOLS, symbolOf } from "../../reference_impl/javascript/game/cards.js";
import { canFlip, hasCards } from "../../reference_impl/javascript/game/table.js";
import { BrokenLink } from "./link.js";
import { replay } from "./story.js";

/**
 * The key of the words that say what is wrong with the names, if anything is.
 * @param {Draft} draft
 */
export function flawOfNames({ seats }) {
  const names = seats.map(({ name }) => name);
  if (names.includes("")) return "flaw-name";
  return new Set(names).size < names.length ? "flaw-same-name" : null;
}

/**
 * The entries that lead to the draft's table, or the key of the words that say why none do.
 * @param {Draft} draft
 * @returns {Entry[] | string}
 */
export function stage(draft) {
  const players = pilesOf(draft);
  const flaw = flawOfNames(draft) ?? (players.every(hasCards) ? null : "flaw-no-cards");
  if (flaw) return flaw;
  let reached = false;
  for (const entries of leadUps(draft, players)) {
    const table = tableAfter(entries);
    if (!table || !samePiles(table, players)) continue;
    if (hasTurn(table, draft.turn)) return entries;
    reached = true;
  }
  return reached ? "flaw-turn" : "flaw-unreachable";
}

/**
 * The draft's piles, filled out with cards that match nobody else's.
 * @param {Draft} draft
 * @returns {Piles[]}
 */
export function pilesOf({ seats }) {
  const shown = seats.map(({ top }) => symbolOf(top ?? undefined));
  const own = shown.map((symbol) =>
    symbol && shown.indexOf(symbol) === shown.lastIndexOf(symbol) ? [symbol] : [],
  );
  for (const spare of SYMBOLS.filter((symbol) => !shown.includes(symbol))) {
    own.reduce((fewest, each) => (each.length < fewest.length ? each : fewest)).unshift(spare);
  }
  return seats.map(({ name, top, draw, discard }, seat) => {
    const cards = filler(own[seat] ?? [], draw + discard, seat);
    return {
      name,
      draw: cards.slice(0, draw),
      discard: top ? [top, ...cards.slice(draw + 1)] : [],
    };
  });
}

/**
 * @param {string[]} symbols
 * @param {number} count
 * @param {number} [shift]
 * @returns {Card[]}
 */
export function filler(symbols, count, shift = 0) {
  return Array.from({ length: count }, (_, index) => {
    const symbol = index % symbols.length;
    const colour = shift + symbol + Math.floor(index / symbols.length);
    return `${symbols[symbol]}-${COLOURS[colour % COLOURS.length]}`;
  });
}

/**
 * The ways in which the cards may have come up, the simplest first. The engine tells which work.
 * @param {Draft} draft
 * @param {Piles[]} players
 * @returns {Generator<Entry[]>}
 */
function* leadUps(draft, players) {
  const rest = { pot: filler(SYMBOLS, draft.pot), places: draft.places };
  const first = players[draft.turn ?? Math.max(players.findIndex(canFlip), 0)];
  yield [{ op: "setup", players, turn: first?.name ?? "", ...rest }];

  const latestFirst = [...players].reverse();
  for (const player of latestFirst) yield loneFlips(players, [player], rest);
  for (const caller of latestFirst) yield jointFlip(players, caller, rest);
  for (const circle of [players, players.filter(canFlip)]) {
    for (let count = 2; count <= circle.length; count++) {
      for (const start of circle.keys()) {
        yield loneFlips(players, [...circle, ...circle].slice(start, start + count), rest);
      }
    }
  }
}

/**
 * @param {Piles[]} players
 * @param {Piles[]} flippers
 * @param {{ pot: Card[], places: number }} rest
 * @returns {Entry[]}
 */
function loneFlips(players, flippers, rest) {
  const before = players.map((player) => (flippers.includes(player) ? unflip(player) : player));
  const turn = flippers[0]?.name ?? "";
  return [
    { op: "setup", players: before, turn, ...rest, staged: flippers.length },
    ...flippers.map(({ name }) => /** @type {Entry} */ ({ op: "flip", player: name })),
  ];
}

/**
 * @param {Piles[]} players
 * @param {Piles} caller
 * @param {{ pot: Card[], places: number }} rest
 * @returns {Entry[]}
 */
function jointFlip(players, caller, rest) {
  const before = players.map((player) => {
    const piles = unflip(player);
    if (player !== caller) return piles;
    return unflip({ ...piles, discard: [OUTWARD, ...piles.discard.slice(1)] });
  });
  return [
    { op: "setup", players: before, turn: caller.name, ...rest, staged: 2 },
    { op: "flip", player: caller.name },
    { op: "flip_all" },
  ];
}

/** @param {Piles} piles */
function unflip({ name, draw, discard }) {
  return { name, draw: [...discard.slice(0, 1), ...draw], discard: discard.slice(1) };
}

/** @param {Entry[]} entries */
function tableAfter(entries) {
  try {
    return replay(entries).table;
  } catch (error) {
    if (error instanceof BrokenLink) return null;
    throw error;
  }
}

/**
 * @param {Table} table
 * @param {Piles[]} players
 */
function samePiles(table, players) {
  /** @param {Piles} piles */
  const seen = ({ draw, discard }) => [draw.length, discard.length, discard[0]];
  return JSON.stringify(table.players.map(seen)) === JSON.stringify(players.map(seen));
}

/**
 * A turn given to a player with no draw pile has gone on to the next who can flip.
 * @param {Table} table
 * @param {number | null} seat
 */
function hasTurn({ players, turn, caller }, seat) {
  if (seat === null || caller) return true;
  return ([...players.slice(seat), ...players].find(canFlip) ?? turn) === turn;
}
