/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Happening } from "../../reference_impl/javascript/game/table.js" */
/** @import { Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Entry } from "./link.js" */
import { BadRequest, Refusal } from "../../reference_impl/javascript/game/errors.js";
import { play } from "../../reference_impl/javascript/game/play.js";
import { BrokenLink } from "./link.js";

/**
 * @typedef {object} Step One tap's worth of the story.
 * @property {Entry} entry
 * @property {number} index Where in the list of entries it begins.
 * @property {Happening[]} happenings
 * @property {string} [refusal]
 * @property {string} [turn] Whose turn it is at a table that was set up.
 *
 * @typedef {{ entries: Entry[], steps: Step[], table: Table }} Story
 */

/**
 * What is true of the cards that show, however they came to lie there.
 * @type {string[]}
 */
const STANDING = [
  "matched",
  "several-matched",
  "separate-matches",
  "inward-opened",
  "several-inward-opened",
  "countdown-called",
  "countdown-again",
  "countdown-waits",
  "countdown-lapsed",
  "sudden-death",
];

/**
 * Plays the entries from the start.
 * @param {Entry[]} entries
 * @returns {Story}
 */
export function replay(entries) {
  /** @type {Table | null} */
  let table = null;
  /** @type {Step[]} */
  const steps = [];
  for (const [index, entry] of entries.entries()) {
    try {
      table = play(table, entry);
    } catch (error) {
      if (error instanceof BadRequest) throw new BrokenLink(`flaw-${error.flaw}`, index + 1);
      if (!(error instanceof Refusal)) throw error;
      if (stagedBy(steps, index)) throw new BrokenLink("flaw-malformed", index + 1);
      steps.push({ entry, index, happenings: [], refusal: error.reason });
      continue;
    }
    const start = stagedBy(steps, index);
    if (start) {
      if (!isStaging(entry, table)) throw new BrokenLink("flaw-malformed", index + 1);
      start.happenings = standing(start, table);
      start.turn = table.turn.name;
    } else if (entry.op === "setup") {
      // A setup is a game under way, so it is not told as the start of one.
      steps.push({ entry, index, happenings: [], turn: entry.turn });
    } else {
      steps.push({ entry, index, happenings: table.happenings });
    }
  }
  if (!table) throw new BrokenLink("link-unreadable");
  return { entries, steps, table };
}

/**
 * The setup whose staging an entry is part of.
 * @param {Step[]} steps
 * @param {number} index
 */
function stagedBy(steps, index) {
  const last = steps.at(-1);
  return last && index <= last.index + (last.entry.staged ?? 0) ? last : undefined;
}

/**
 * Only lawful flips go untold, so a link cannot hide a foul or a win.
 * @param {Entry} entry
 * @param {Table} table
 */
function isStaging(entry, table) {
  return entry.op.startsWith("flip") && table.happenings.some(({ what }) => what === "flipped");
}

/**
 * @param {Step} start
 * @param {Table} table
 */
function standing(start, table) {
  const joint = table.happenings.some(({ what }) => what === "counted-down");
  const all = [...(joint ? [] : start.happenings), ...table.happenings].filter(({ what }) =>
    STANDING.includes(what),
  );
  // A match that grew is told once, as it is now.
  return all.filter(
    (early, index) =>
      !all.slice(index + 1).some((late) => {
        if (early.players.length === 0) return late.what === early.what;
        return early.players.every((name) => late.players.includes(name));
      }),
  );
}

/**
 * Where a player's next card stands in the setup. Nobody has seen such a card, so the players can
 * still say what it is. Null after a deal, and for a card that was collected in play.
 * @param {Story} story
 * @param {string} name
 */
export function unseenCard({ entries, steps }, name) {
  const start = steps.filter(({ entry }) => entry.op === "setup" || entry.op === "deal").at(-1);
  if (start?.entry.op !== "setup") return null;
  let table = play(null, start.entry);
  let depth = 0;
  const refused = new Set(steps.filter((step) => step.refusal).map((step) => step.entry));
  for (const entry of entries.slice(start.index + 1).filter((each) => !refused.has(each))) {
    table = play(table, entry);
    if (table.happenings.some(({ what, player }) => what === "flipped" && player === name)) depth++;
  }
  const seat = start.entry.players.findIndex((player) => player.name === name);
  const unseen = depth < (start.entry.players[seat]?.draw.length ?? 0);
  return unseen ? { index: start.index, seat, depth } : null;
}

/**
 * The same entries, but with this as the player's next card.
 * @param {Story} story
 * @param {string} name
 * @param {Card} card
 */
export function withNextCard(story, name, card) {
  const entries = structuredClone(story.entries);
  const unseen = unseenCard(story, name);
  const setup = unseen && entries[unseen.index];
  if (unseen && setup?.op === "setup")
    setup.players[unseen.seat]?.draw.splice(unseen.depth, 1, card);
  return entries;
}
