// What holds in every world, and which fact decides where they differ.

/** @import { Happening, Player, Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Fact } from "./known.js" */
/** @import { World } from "./worlds.js" */
import { partsOf } from "./known.js";

/**
 * A sentence of a ruling. It is told `exactly` as the specification tells it, `roughly` where the
 * worlds differ in a count or a reason, or as a `maybe`, with its condition.
 * @typedef {Happening & { how: "exactly" | "roughly" | "maybe", reasons: string[] }} Line
 */

/** Not worth a question: a condition in words says as much, or it is only a remark. */
const ASIDES = new Set([
  "any-duellist-may-join",
  "arrows-do-not-match",
  "chose-left-hand",
  "chose-right-hand",
  "countdown-called",
  "countdown-lapsed",
  "countdown-waits",
  "duels-ended",
  "inward-opened",
  "last-card",
  "nobody-can-annul",
  "odd-cards",
  "own-pile-kept",
  "passed-over",
  "pot-emptied",
  "several-inward-opened",
  "sudden-death",
]);

/**
 * Happenings that come to the same for the players.
 * @type {[RegExp, string][]}
 */
const ALIKE = [
  [/^foul-(flip|duellist-flips|out-of-turn)/, "foul-by-flip"],
  [/^foul-touch/, "foul-by-touch"],
  [/^(penalised|free-foul)$/, "penalised"],
];

/** In the order in which players would tell them. */
const ASKING_ORDER = "inward caller hand turn choice draw discard pot places".split(" ");

/** @param {string} what */
function kindOf(what) {
  return ALIKE.find(([pattern]) => pattern.test(what))?.[1] ?? what;
}

/** @param {Happening} happening */
function keyOf({ what, player, players }) {
  // Whose piles an offender takes is never told.
  return JSON.stringify([kindOf(what), player, kindOf(what) === "penalised" ? [] : players]);
}

/**
 * What came of the event on a table, asides apart.
 * @param {Table} table
 */
export function gistOf({ happenings }) {
  return happenings
    .filter(({ what }) => !ASIDES.has(what))
    .map(keyOf)
    .join();
}

/**
 * All that can be said, whichever of the worlds is the real one.
 * @param {World[]} worlds
 * @returns {Line[]}
 */
export function linesOf(worlds) {
  /** @type {Map<string, Happening[]>} */
  const tellings = new Map();
  for (const happening of worlds.flatMap(({ table }) => table.happenings)) {
    const key = keyOf(happening);
    tellings
      .set(key, tellings.get(key) ?? [])
      .get(key)
      ?.push(happening);
  }
  return [...tellings.values()].flatMap((all) => {
    const first = /** @type {Happening} */ (all[0]);
    const reasons = [...new Set(all.map(({ what }) => what))];
    /** @type {(what: string, how: Line["how"], reasons: string[]) => Line} */
    const line = (what, how, reasons) => ({ ...first, what, how, reasons });
    const maybes = reasons.map((what) => line(what, "maybe", [what]));
    if (all.length < worlds.length) return ASIDES.has(first.what) ? maybes : [];
    if (reasons.length > 1) return [line(kindOf(first.what), "roughly", reasons), ...maybes];
    const counted = all.every(({ cards }) => cards.length === first.cards.length);
    return [line(first.what, counted ? "exactly" : "roughly", reasons)];
  });
}

/**
 * The facts to ask about next, all of one kind. None if the worlds agree on the ruling.
 * @param {World[]} worlds
 * @returns {Fact[]}
 */
export function decidingFacts(worlds) {
  const judged = worlds.map((world) => ({ ...world, gist: gistOf(world.table) }));
  const [first] = judged;
  const other = judged.find(({ gist }) => gist !== first?.gist);
  if (!first || !other) return [];
  const facts = Object.keys(first.supposed);

  /** @param {typeof judged} among */
  const changesAlone = (among) =>
    facts.filter((fact) => {
      /** @type {Map<string, string>} */
      const gists = new Map();
      return among.some(({ supposed, gist }) => {
        const rest = facts.map((each) => each === fact || supposed[each]).join();
        const differs = (gists.get(rest) ?? gist) !== gist;
        gists.set(rest, gist);
        return differs;
      });
    });
  // Piles seldom run out, so first comes what decides when at most one has.
  let deciding = changesAlone(judged.filter(({ scarce }) => scarce < 2));
  if (deciding.length === 0) deciding = changesAlone(judged);
  if (deciding.length === 0)
    deciding = facts.filter((f) => first.supposed[f] !== other.supposed[f]);
  const kind = ASKING_ORDER.find((each) => deciding.some((fact) => partsOf(fact).kind === each));
  return deciding.filter((fact) => partsOf(fact).kind === kind);
}

/**
 * Tells what is going on at a table, however its cards came to lie there.
 * @param {Table} table
 * @param {Player | null} caller
 * @param {boolean} again Whether the Arrows Out came up when everyone flipped together.
 */
export function tellStanding(table, caller, again) {
  const { matches } = table;
  for (const players of matches) {
    table.tell(players.length > 2 ? "several-matched" : "matched", { players });
  }
  if (matches.length > 1) table.tell("separate-matches");
  if (table.inward) table.tell("inward-opened");
  if (caller) table.tell(again ? "countdown-again" : "countdown-called", { player: caller });
  if (caller && (table.inward || matches.length > 0))
    table.tell("countdown-waits", { player: caller });
  if (caller && table.suddenDeath) table.tell("countdown-lapsed", { player: caller });
  if (table.suddenDeath) table.tell("sudden-death", { players: table.active });
}
