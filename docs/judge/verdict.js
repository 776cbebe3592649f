/** @import { Step } from "./story.js" */
/** @import { Rule, Words } from "./words.js" */
import { h, ROOT } from "./dom.js";

/**
 * What came of a step, in sentences.
 * @param {Words} words
 * @param {Step} step
 */
export function sentences(words, { happenings, refusal, turn }) {
  if (refusal) return [words.say("refused"), words.say(`refused-${refusal}`)];
  if (turn && happenings.length === 0) return [words.say("quiet", { player: turn })];
  return happenings.map((happening) => words.happening(happening));
}

/**
 * The latest step: its result, and the rules behind it.
 * @param {Words} words
 * @param {Step} step
 */
export function verdict(words, step) {
  return h(
    "section",
    { class: "judge-verdict", "aria-labelledby": "judge-verdict-title" },
    h(
      "div",
      { class: step.refusal ? "judge-result is-refused" : "judge-result" },
      h("h2", { id: "judge-verdict-title" }, words.event(step.entry)),
      told(words, step),
    ),
    ...grounds(words, step),
  );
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
    const open = () => details.append(told(words, step), ...grounds(words, step));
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
  const lines = sentences(words, step).map((sentence) => h("li", {}, sentence));
  return h("ul", { class: "judge-told" }, ...lines);
}

/**
 * @param {Words} words
 * @param {Step} step
 */
function grounds(words, { happenings, refusal }) {
  const ids = refusal
    ? ["impossible-events"]
    : happenings.flatMap(({ what }) => words.texts.under[what] ?? []);
  const rules = [...new Set(ids)].map((id) => words.rule(id));
  const clauses = rules.filter((rule) => !rule.ours);
  const rulings = rules.filter((rule) => rule.ours);
  return [
    ...ruleList("judge-clauses", words.say("clauses"), clauses),
    ...ruleList("judge-rulings", words.say("rulings"), rulings),
  ];
}

/**
 * @param {string} className
 * @param {string} title
 * @param {Rule[]} rules
 */
function ruleList(className, title, rules) {
  if (rules.length === 0) return [];
  const items = rules.map(({ title, text, href }) =>
    h("li", {}, h("a", { href: new URL(href, ROOT).href }, title), h("p", {}, text)),
  );
  return [h("div", { class: className }, h("h3", {}, title), h("ul", {}, ...items))];
}
