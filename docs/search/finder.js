// Ranks the rules for a question. lunr weighs each term (BM25); this file adds the weights up.

import { LANGUAGES, lunr, Reader, remembered, split } from "./language.js";

/** @typedef {import("./language.js").Language} Language */
/** @typedef {import("./language.js").Term} Term */
/** @typedef {{ href: string, label: string, title: string, text: string }} Result */
/** @typedef {Result & { id?: string, number?: string, under?: string, weight: number,
 *   fields: Record<string, Record<Language, string>[]> }} Entry */
/** @typedef {{ language: Language, synonyms: import("./language.js").Synonyms, entries: Entry[],
 *   manual: Result[] }} Data */

// What a term counts for in each part of a rule. Its best part counts in full, the others less.
const FIELDS = { titles: 1, answer: 0.7, more: 0.35 };
const OTHER_FIELDS = 0.4;
// Beside a word's meaning, the word itself and its meaning next to its neighbour's count a little.
const WORD = 0.3;
const PAIR = 0.35;
// Meanings that nearly any question may hold.
const SLIGHT = new Set("allowed not who which when where how game card player one".split(" "));
const SLIGHTLY = 0.5;
// The gain when all of a title is asked, and when all that is asked is answered.
const WHOLE_TITLE = 1;
const WHOLE_QUESTION = 0.5;
// A clause and its rulings lend each other this share of their scores.
const KIN = 0.15;
// After the third, a result with a smaller share of the best score is noise.
const LEAST_SHARE = 0.3;
const MOST_RULES = 8;
const MOST_PAGES = 5;
const EXCERPT = 200;
const CLAUSE_NUMBER = /(?<![\d.,])\d[.,]\d+(?![.,]?\d)/g;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b, 0);
const namesOf = (/** @type {Term} */ term) => (term.meanings.length ? term.meanings : [term.stem]);
const worth = (/** @type {Term} */ term) =>
  term.trust * (term.meanings.some((meaning) => SLIGHT.has(meaning)) ? SLIGHTLY : 1);

/** What a text is found by, and how much each counts.
 * @param {Term[]} terms @returns {[string, number][]} */
function keysOf(terms, paired = true) {
  /** @type {[string, number][]} */
  const keys = [];
  /** @type {string[]} */
  let before = [];
  for (const term of terms) {
    const names = namesOf(term);
    const share = worth(term) / Math.sqrt(names.length);
    if (term.meanings.length) keys.push([term.stem, WORD * worth(term)]);
    for (const name of names) {
      keys.push([name, share]);
      for (const other of before) {
        keys.push([[other, name].sort().join("+"), (PAIR * share) / Math.sqrt(before.length)]);
      }
    }
    if (paired) before = names;
  }
  return keys;
}

/** The share of these terms that a test finds. @param {Term[]} terms
 * @param {(key: string) => boolean} found */
const shareOf = (terms, found) =>
  sum(terms.filter((term) => namesOf(term).some(found)).map(worth)) / (sum(terms.map(worth)) + 0.5);

/** A function from a key to its weight in each text that has it. @param {string[][]} texts */
function indexed(texts) {
  const builder = new lunr.Builder();
  builder.b(0.5);
  builder.field("keys");
  for (const [id, keys] of texts.entries()) builder.add({ id, keys });
  const index = builder.build();
  return remembered((key) => {
    /** @type {{ ref: string, score: number }[]} */
    const found = index.query((/** @type {any} */ query) => query.term(key));
    return new Map(found.map(({ ref, score }) => [Number(ref), score]));
  });
}

export class Finder {
  /** @param {Data} data */
  constructor({ language, synonyms, entries, manual }) {
    this.language = language;
    this.entries = entries;
    this.manual = manual.map((page) => ({ page, all: `${page.title} ${page.text}`.toLowerCase() }));
    const reader = new Reader(synonyms, new Set(this.manual.flatMap(({ all }) => split(all))));
    this.reader = reader;
    /** Both languages serve either site. @param {string} field */
    const read = (field) =>
      entries.map(({ fields }) =>
        (fields[field] ?? []).flatMap((text) => LANGUAGES.map((l) => reader.written(text[l], l))),
      );
    this.titles = read("titles");
    this.fields = Object.entries(FIELDS).map(([field, weight]) => {
      const keys = (/** @type {Term[]} */ terms) => keysOf(terms, field !== "more");
      return {
        weight,
        weigh: indexed(read(field).map((all) => all.flatMap(keys).map(([k]) => k))),
      };
    });
  }

  /** The rules and players' pages, and only then the programmers' manual.
   * @param {string} question @returns {Result[]} */
  find(question) {
    const rules = new Set([...this.#named(question), ...this.#ranked(question)]);
    return [...[...rules].slice(0, MOST_RULES), ...this.#inManual(question)];
  }

  /** By id, number or section, and then the rulings under those. @param {string} question */
  #named(question) {
    const typed = question.trim().toLowerCase();
    const numbers = (typed.match(CLAUSE_NUMBER) ?? []).map((each) => each.replace(",", "."));
    const section = typed.match(/^(?:§|rule|regel|clause|section|afsnit|punkt)?\s*(\d)\.?$/)?.[1];
    const named = this.entries.filter(
      ({ id, number = "" }) =>
        id === typed || numbers.includes(number) || number.startsWith(`${section}.`),
    );
    const ids = new Set(named.map(({ id }) => id));
    return [...named, ...this.entries.filter(({ under }) => under && ids.has(under))];
  }

  /** @param {string} question */
  #ranked(question) {
    const terms = this.reader.typed(question.replace(CLAUSE_NUMBER, " "), this.language);
    const keys = new Map(keysOf(terms));
    const scored = this.entries.map((entry, at) => {
      const weights = (/** @type {string} */ key) =>
        this.fields.map(({ weight, weigh }) => weight * (weigh(key).get(at) ?? 0));
      let score = 0;
      for (const [key, share] of keys) {
        const each = weights(key);
        score += share * ((1 - OTHER_FIELDS) * Math.max(...each) + OTHER_FIELDS * sum(each));
      }
      const titles = this.titles[at] ?? [];
      const asked = Math.max(...titles.map((title) => shareOf(title, (key) => keys.has(key))));
      const answered = shareOf(terms, (key) => sum(weights(key).slice(0, 2)) > 0);
      score *= entry.weight * (1 + WHOLE_TITLE * asked) * (1 + WHOLE_QUESTION * answered);
      return { entry, score };
    });
    const found = scored.filter(({ score }) => score > 0);
    const lifted = found.map(({ entry, score }) => {
      const related = (/** @type {Entry} */ other) =>
        entry.under ? other.id === entry.under : entry.id && other.under === entry.id;
      const kin = found.filter((each) => related(each.entry)).map((each) => each.score);
      return { entry, score: score + KIN * Math.max(score / 2, ...kin) };
    });
    lifted.sort((a, b) => b.score - a.score);
    const least = LEAST_SHARE * (lifted[0]?.score ?? 0);
    return lifted.filter(({ score }, at) => at < 3 || score > least).map(({ entry }) => entry);
  }

  /** Programmers type exact names, so a section must hold every word as typed.
   * @param {string} question */
  #inManual(question) {
    const words = question.toLowerCase().match(/[^\s?"“”]+/g) ?? [];
    const [longest = ""] = [...words].sort((a, b) => b.length - a.length);
    if (longest.length < 3) return [];
    const fit = (/** @type {{ page: Result, all: string }} */ { page, all }) =>
      10 * words.filter((word) => page.title.toLowerCase().includes(word)).length +
      Math.min(9, all.split(longest).length);
    const found = this.manual.filter(({ all }) => words.every((word) => all.includes(word)));
    found.sort((a, b) => fit(b) - fit(a));
    return found
      .slice(0, MOST_PAGES)
      .map(({ page }) => ({ ...page, text: excerpt(page.text, longest) }));
  }
}

/** @param {string} text @param {string} word */
function excerpt(text, word) {
  const start = text.lastIndexOf(" ", text.toLowerCase().indexOf(word) - EXCERPT / 4) + 1;
  const end = text.indexOf(" ", start + EXCERPT);
  return `${start ? "… " : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)} …`}`;
}
