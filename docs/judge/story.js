// Goes through what the players have entered, and gives each event its ruling or its question.

/** @import { Deal, Setup } from "../../reference_impl/javascript/game/start.js" */
/** @import { Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Seen } from "./known.js" */
/** @import { Answer, Question } from "./questions.js" */
/** @import { Line } from "./ruling.js" */
/** @import { Details, Report, World } from "./worlds.js" */
import { BadRequest } from "../../reference_impl/javascript/game/errors.js";
import { play } from "../../reference_impl/javascript/game/play.js";
import { Known } from "./known.js";
import { BrokenLink } from "./link.js";
import { playStaged } from "./link1.js";
import { isStart } from "./link2.js";
import { hear, questionAbout, questionOfCard } from "./questions.js";
import { decidingFacts, linesOf, tellStanding } from "./ruling.js";
import { knownAfter, worldsOf } from "./worlds.js";

/**
 * @typedef {Seen | Deal | (Setup & { staged?: number })} Start
 * @typedef {Start | Report | Answer} Entry An answer is about the start or event before it.
 *
 * @typedef {object} Step
 * @property {Start | Report} entry
 * @property {Answer[]} answers
 * @property {Line[]} lines While there is a question, only what no answer can change.
 * @property {Known} before With the answers.
 * @property {Known} known After the step, or while there is a question, before it.
 * @property {string} [refusal]
 * @property {Question} [question]
 *
 * @typedef {{ entries: Entry[], steps: Step[], start: Start, last: Step }} Story
 */

/**
 * @param {Entry[]} entries
 * @param {Story} [earlier] The steps that the two stories begin with are not worked out again.
 * @returns {Story}
 */
export function replay(entries, earlier) {
  const shared = [...entries, null].findIndex((entry, at) => entry !== earlier?.entries[at]);
  /** @type {Step[]} */
  const steps = [];
  for (let index = 0; index < entries.length; ) {
    const entry = /** @type {Entry} */ (entries[index]);
    const end = index + 1 + (("staged" in entry && entry.staged) || 0);
    const answers = answersFrom(entries, end);
    const done = end + answers.length <= shared && earlier?.steps[steps.length];
    try {
      const same = done && done.answers.length === answers.length;
      steps.push(same ? done : stepOf(steps.at(-1), entry, entries.slice(index + 1, end), answers));
    } catch (error) {
      if (error instanceof BadRequest) throw new BrokenLink(`flaw-${error.flaw}`, index + 1);
      throw error;
    }
    index = end + answers.length;
  }
  const start = entries.filter(isStart).at(-1);
  const last = steps.at(-1);
  if (!start || !last) throw new BrokenLink("link-unreadable");
  return { entries, steps, start, last };
}

/**
 * The entries without the latest tap's.
 * @param {Story} story
 */
export function undone({ entries, last: { entry, answers } }) {
  return entries.slice(0, answers.length > 0 ? -1 : entries.lastIndexOf(entry));
}

/**
 * @param {Entry[]} entries
 * @param {number} index
 */
function answersFrom(entries, index) {
  const answers = [];
  for (let next = entries[index]; next?.op === "answer"; next = entries[++index])
    answers.push(next);
  return answers;
}

/**
 * @param {Step | undefined} previous
 * @param {Entry} entry
 * @param {Entry[]} staged
 * @param {Answer[]} answers
 * @returns {Step}
 */
function stepOf(previous, entry, staged, answers) {
  if (entry.op === "answer" || previous?.question) throw new BadRequest("malformed");
  if (entry.op === "setup") return { entry, answers: [], ...told(playStaged(entry, staged)) };
  if (entry.op === "deal") return { entry, answers: [], ...told(play(null, entry)) };
  const known = entry.op === "seen" ? Known.from(entry) : previous?.known.copy();
  if (!known) throw new BadRequest("no-game");
  /** @type {Details} */
  const details = {};
  for (const each of answers) hear(known, details, each);
  const ruling = entry.op === "seen" ? standing(known, answers) : rule(known, entry, details);
  return { entry, answers, before: known, ...ruling };
}

/** @param {Table} table One of which everything is known. */
function told(table) {
  const known = new Known(table);
  return { before: known, known, lines: linesOf([{ supposed: {}, scarce: 0, table }]) };
}

/**
 * @param {Known} known
 * @param {Answer[]} answers
 */
function standing(known, answers) {
  known.giveEveryoneACard();
  const worlds = worldsOf(known, null);
  const again = answers.some(({ topic }) => topic === "last-caller");
  // A caller whom the players named is told as such, also where the countdown then lapses.
  for (const { table } of worlds) tellStanding(table, known.table.caller ?? table.caller, again);
  // One arrows card can be told with an "if", but who of several counts down cannot.
  const callers = new Set(worlds.flatMap(({ table }) => table.caller?.name ?? []));
  if (callers.size > 1) return { known, lines: [], question: questionAbout(known, ["caller"]) };
  return { known, lines: linesOf(worlds) };
}

/**
 * @param {Known} known
 * @param {Report} report
 * @param {Details} details
 */
function rule(known, report, details) {
  const { players } = known.table;
  const flipper = players.findIndex(({ name }) => report.op === "flip" && name === report.player);
  known.hasSome(`draw ${flipper}`);
  const worlds = worldsOf(known, report, details);
  const refusal = worlds[0]?.refusal;
  if (refusal) return { known, lines: [], refusal };

  const facts = decidingFacts(worlds);
  if (report.asks && !details.faces && worlds.some(turnsUpACard)) {
    /** @type {Question} */
    let question = { topic: "cards", seats: [], answers: [] };
    if (report.op === "flip") {
      const lawful = worlds.every(turnsUpACard);
      question = lawful ? questionOfCard(known, flipper) : questionAbout(known, facts);
    }
    return { known, lines: [], question };
  }
  const lines = linesOf(worlds);
  if (facts.length === 0) return { known: knownAfter(known, worlds), lines };
  const sure = lines.filter(({ how }) => how !== "maybe");
  return { known, lines: sure, question: questionAbout(known, facts) };
}

/** @param {World} world */
function turnsUpACard({ table }) {
  return table.happenings.some(({ what }) => what === "flipped");
}
