/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Happening } from "../../reference_impl/javascript/game/table.js" */
/** @import { Entry } from "./link.js" */
import { colourOf, symbolOf } from "../../reference_impl/javascript/game/cards.js";

/**
 * What the site's build writes to words.json, in one language.
 * @typedef {object} Texts
 * @property {Record<string, string>} strings
 * @property {Record<string, string>} vocabulary
 * @property {Record<string, string>} told
 * @property {Record<string, string[]>} under
 * @property {Record<string, Rule>} rules
 *
 * @typedef {{ title: string, text: string, href: string, ours: boolean }} Rule
 * @typedef {Record<string, string | number>} Blanks
 */

export class Words {
  /** @param {Texts} texts */
  constructor(texts) {
    this.texts = texts;
  }

  /**
   * @param {string} key
   * @param {Blanks} [blanks]
   */
  say(key, blanks = {}) {
    return fill(lookUp(this.texts.strings, key), blanks);
  }

  /** @param {string} key */
  word(key) {
    return lookUp(this.texts.vocabulary, key);
  }

  /** @param {string} id */
  rule(id) {
    return lookUp(this.texts.rules, id);
  }

  /** @param {Card} card */
  card(card) {
    const [symbol, colour] = [symbolOf(card), colourOf(card)];
    return symbol && colour ? `${this.word(symbol)} (${this.word(colour)})` : this.word(card);
  }

  /** @param {number} count */
  cards(count) {
    return fill(this.word(["no-cards", "one-card"][count] ?? "cards"), { count });
  }

  /** @param {string[]} names */
  names(names) {
    if (names.length < 2) return names.join("");
    return `${names.slice(0, -1).join(", ")} ${this.word("and")} ${names.at(-1)}`;
  }

  /** @param {Happening} happening */
  happening({ what, player, players, cards }) {
    return fill(lookUp(this.texts.told, what), {
      player: player ?? "",
      players: this.names(players),
      card: cards[0] ? this.card(cards[0]) : "",
      cards: this.cards(cards.length),
    });
  }

  /**
   * What the table reported.
   * @param {Entry} entry
   */
  event(entry) {
    const variant = ("kind" in entry && entry.kind) || ("choice" in entry && entry.choice);
    const key = variant ? `did-${entry.op}-${variant}` : `did-${entry.op}`;
    const event = this.say(key, "player" in entry ? { player: entry.player } : {});
    return "hand" in entry ? this.say(`with-${entry.hand}`, { event }) : event;
  }
}

/**
 * @template T
 * @param {Record<string, T>} table
 * @param {string} key
 */
function lookUp(table, key) {
  if (!Object.hasOwn(table, key)) throw new Error(`words.json has no ${key}`);
  return /** @type {T} */ (table[key]);
}

/**
 * In one pass, so that a name which looks like a blank stays as it is.
 * @param {string} template
 * @param {Blanks} blanks
 */
function fill(template, blanks) {
  return template.replace(/\{(\w+)\}/g, (_, key) => String(lookUp(blanks, key)));
}
