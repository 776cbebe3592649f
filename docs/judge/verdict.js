/** @import { Step, Story } from "./story.js" */
/** @import { Words } from "./words.js" */
import { namesOf } from "../../reference_impl/javascript/game/table.js";
import { answersGiven } from "./asking.js";
import { h, ROOT } from "./dom.js";
import { placeOf } from "./felt.js";

/**
 * What came of a step, in sentences.
 * @param {Words} words
 * @param {Step} step
 */
export function sentences(words, { entry, known, lines, refusal, question }) {
  if (refusal) return [words.say("refused"), words.say(`refused-${refusal}`)];
  // The players have just marked these cards on the table.
  const marked = entry.op === "flip_all" && entry.asks;
  const news = lines.filter(({ what }) => !marked || what !== "flipped");
  const told = [...new Set(news.flatMap((line) => words.line(line) ?? []))];
  if (question || lines.some(({ how }) => how !== "maybe")) return told;
  if (entry.op !== "setup") return [words.say("no-match"), ...told];
  return [words.say("quiet", { player: known.table.turn.name })];
}

/**
 * The latest step's result, as far as it is sure.
 * @param {Words} words
 * @param {Step} step
 */
export function result(words, step) {
  return h(
    "section",
    {
      class: step.refusal ? "judge-result is-refused" : "judge-result",
      "aria-labelledby": "judge-result-title",
    },
    h("h2", { id: "judge-result-title" }, words.event(step.entry)),
    ...told(words, step),
  );
}

/**
 * Who won a game that is over, and then the places.
 * @param {Words} words
 * @param {Story} story
 */
export function standings(words, { start, last }) {
  const { table } = last.known;
  const [winners = []] = table.ranking;
  // A table that was described may leave out someone who had finished.
  const key = `${start.op === "deal" ? "won" : "first-here"}${winners.length > 1 ? "-together" : ""}`;
  const places = table.ranking.map((players) => {
    const place = (players[0] && placeOf(table, players[0])) ?? 1;
    return words.say("ranked", { place, players: words.names(namesOf(players)) });
  });
  if (table.active.length > 0) {
    places.push(words.say("unplaced", { players: words.names(namesOf(table.active)) }));
  }
  return { title: words.say(key, { players: words.names(namesOf(winners)) }), places };
}

/**
 * The steps before it, the latest first. Each is put into words when it is opened.
 * @param {Words} words
 * @param {Step[]} steps
 */
export function earlier(words, steps) {
  if (steps.length === 0) return null;
  const items = steps.map((step) => {
    const details = h("details", {}, h("summary", {}, words.event(step.entry)));
    const open = () => details.append(...told(words, step), grounds(words, step));
    details.addEventListener("toggle", open, { once: true });
    return h("li", {}, details);
  });
  return h(
    "section",
    { class: "judge-earlier" },
    h("h2", {}, words.say("earlier")),
    h("ol", { reversed: true }, ...items.reverse()),
  );
}

/**
 * @param {Words} words
 * @param {Step} step
 */
function told(words, step) {
  const given = answersGiven(words, step);
  return [
    ...(given.length > 0 ? [h("p", { class: "judge-given" }, `${given.join(". ")}.`)] : []),
    h("ul", { class: "judge-told" }, ...sentences(words, step).map((each) => h("li", {}, each))),
  ];
}

/**
 * The rules behind a step: IMADA's clauses, what we read out of them, and what we chose.
 * @param {Words} words
 * @param {Step} step
 */
export function grounds(words, { lines, refusal, question }) {
  const reasons = lines.filter((line) => words.line(line)).flatMap((line) => line.reasons);
  const ids = refusal ? ["impossible-events"] : reasons.flatMap((what) => words.under(what));
  if (question) ids.push("who-decides");
  const rules = [...new Set(ids)].map((id) => words.rule(id));
  const lists = ["clauses", "inferred", "rulings"].map((stamp) => {
    const items = rules
      .filter((rule) => rule.stamp === stamp)
      .map(({ title, text, href }) =>
        h("li", {}, h("a", { href: new URL(href, ROOT).href }, title), h("p", {}, text)),
      );
    const title = h("h3", {}, words.say(stamp));
    return items.length > 0 && h("div", { class: `judge-${stamp}` }, title, h("ul", {}, ...items));
  });
  return h("div", { class: "judge-grounds" }, ...lists);
}
