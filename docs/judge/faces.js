// Cards as players describe them: by symbol or arrows, or only as matching nobody.

/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Table } from "../../reference_impl/javascript/game/table.js" */
import {
  INWARD,
  isArrows,
  OUTWARD,
  SYMBOLS,
  symbolOf,
} from "../../reference_impl/javascript/game/cards.js";

/** A card that matches no other and has no arrows. Which symbol it has, nobody has said. */
export const PLAIN = "plain";

/** Links hold a face by its place here. */
export const FACES = [PLAIN, INWARD, OUTWARD, ...SYMBOLS];

/**
 * A card for the engine. Its colour is its seat's alone, so that nothing is told about colours.
 * @param {Table} table
 * @param {number} seat
 * @param {string} face
 * @returns {Card}
 */
export function cardFor(table, seat, face) {
  if (isArrows(face)) return face;
  return `${face === PLAIN ? unusedSymbol(table) : face}-${seat}`;
}

/** @param {Table} table */
function unusedSymbol({ players }) {
  const used = players.flatMap(({ draw, discard }) => [symbolOf(draw[0]), symbolOf(discard[0])]);
  let number = 0;
  while (used.includes(`${PLAIN}${number}`)) number++;
  return `${PLAIN}${number}`;
}

/** @param {Card | undefined} card */
export function faceOf(card = PLAIN) {
  return card.startsWith(PLAIN) ? PLAIN : (symbolOf(card) ?? card);
}
