/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Entry } from "./link.js" */
import {
  COLOURS,
  defaultDeck,
  isArrows,
  SYMBOLS,
  symbolOf,
} from "../../reference_impl/javascript/game/cards.js";

/**
 * The table as the players describe it: top cards, and how large the piles are.
 * @typedef {object} Draft
 * @property {Seat[]} seats
 * @property {number} pot
 * @property {number | null} turn A seat, or null for whichever fits the cards best.
 * @property {number} places
 *
 * @typedef {{ name: string, top: Card | null, draw: number, discard: number }} Seat
 */

const NAMES = ["Ada", "Bo", "Cleo", "Dan", "Eva", "Finn", "Gry", "Hugo", "Ida", "Jon"];
const USUAL_DRAW = 5;
const USUAL_DISCARD = 3;

/** @returns {Draft} */
export function newDraft() {
  const draft = { seats: [], pot: 0, turn: null, places: 1 };
  setSeatCount(draft, 4);
  return draft;
}

/**
 * @param {Table} table
 * @returns {Draft}
 */
export function draftOf({ players, pot, places }) {
  const seats = players.map(({ name, draw, discard }) => ({
    name,
    top: discard[0] ?? null,
    draw: draw.length,
    discard: discard.length,
  }));
  return { seats, pot: pot.length, turn: null, places };
}

/**
 * A new seat shows a symbol that nobody else does.
 * @param {Draft} draft
 * @param {number} count
 */
export function setSeatCount(draft, count) {
  const { seats } = draft;
  seats.splice(count);
  while (seats.length < count) {
    const name = NAMES.find((each) => seats.every((seat) => seat.name !== each)) ?? "";
    const shown = seats.map((seat) => symbolOf(seat.top ?? undefined));
    const symbol = SYMBOLS.filter((each) => !shown.includes(each)).at(-1);
    const top = `${symbol}-${COLOURS[seats.length % COLOURS.length]}`;
    seats.push({ name, top, draw: USUAL_DRAW, discard: USUAL_DISCARD });
  }
  if (draft.turn !== null && draft.turn >= count) draft.turn = null;
  draft.places = Math.min(draft.places, count - 1);
}

/**
 * @param {Draft} draft
 * @param {Seat} seat
 * @param {string | null} face A symbol, an arrows card, or null for no discard pile.
 */
export function setTop(draft, seat, face) {
  const others = draft.seats.filter((other) => other !== seat).map((other) => other.top);
  seat.top = face && cardFor(face, others);
  seat.discard = face ? seat.discard || USUAL_DISCARD : 0;
}

/**
 * A card with this face, in a colour that makes it differ from those that show.
 * @param {string} face
 * @param {(Card | null | undefined)[]} showing
 */
export function cardFor(face, showing) {
  if (isArrows(face)) return face;
  const usual = SYMBOLS.indexOf(face);
  const cards = COLOURS.map((_, step) => `${face}-${COLOURS[(usual + step) % COLOURS.length]}`);
  return cards.find((card) => !showing.includes(card)) ?? `${face}-${COLOURS[0]}`;
}

/**
 * A deal of the default deck, shuffled, to the draft's players.
 * @param {Draft} draft
 * @returns {Entry}
 */
export function dealFor({ seats, turn, places }) {
  const players = seats.map(({ name }) => name);
  const deck = defaultDeck()
    .map((card) => ({ card, order: Math.random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ card }) => card);
  return { op: "deal", players, deck, turn: players[turn ?? 0] ?? "", places };
}
