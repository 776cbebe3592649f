// The drawn table and cards, in the classes of the site's table.css.

/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Player, Table } from "../../reference_impl/javascript/game/table.js" */
/** @import { Words } from "./words.js" */
import {
  colourOf,
  INWARD,
  OUTWARD,
  SYMBOLS,
  symbolOf,
} from "../../reference_impl/javascript/game/cards.js";
import { art, button, h } from "./dom.js";
import { cardFor } from "./draft.js";

/**
 * @param {Words} words
 * @param {Table} table
 * @param {(seat: number) => void} onTap
 * @param {{ selected?: number, plain?: boolean }} [look] A plain table shows nothing but cards.
 */
export function felt(words, table, onTap, { selected, plain } = {}) {
  const seats = table.players.map((player, seat) => {
    const tags = plain ? [] : tagsOf(words, table, player);
    return button(
      {
        class: ["seat", ...tags.map(([state]) => `is-${state}`)].join(" "),
        "data-key": `seat-${seat}`,
        "aria-pressed": selected === undefined ? undefined : String(seat === selected),
        "aria-haspopup": selected === undefined && "dialog",
      },
      () => onTap(seat),
      h("span", { class: "seat-name" }, player.name),
      piles(words, player),
      tags.length > 0 && h("span", { class: "seat-tag" }, tags.map(([, tag]) => tag).join(", ")),
    );
  });
  const across = Math.ceil(seats.length / 2);
  const pot = table.pot.length;
  const element = h(
    "div",
    {
      class: across > 3 ? "felt is-crowded" : "felt",
      role: "group",
      "aria-label": words.say("table"),
    },
    h("div", { class: "felt-side" }, ...seats.slice(0, across)),
    h(
      "div",
      { class: "felt-middle" },
      art("totem", "totem"),
      pot > 0 && pile("back", pot, words.say("pile-pot", { cards: words.cards(pot) })),
      !plain && note(words, table),
    ),
    h("div", { class: "felt-side" }, ...seats.slice(across)),
  );
  element.style.setProperty("--across", String(across));
  return element;
}

/**
 * A button for each face that a card can have.
 * @param {Words} words
 * @param {(face: string) => void} onPick
 * @param {HTMLElement[]} more
 */
export function palette(words, onPick, ...more) {
  const faces = [...SYMBOLS, INWARD, OUTWARD].map((face) =>
    button(
      {
        class: `card ${colourClass(cardFor(face, []))}`,
        "data-key": `face-${face}`,
        "aria-label": words.word(face),
        title: words.word(face),
      },
      () => onPick(face),
      art(face),
    ),
  );
  return h("div", { class: "judge-palette" }, ...faces, ...more);
}

/**
 * @param {Words} words
 * @param {Table} table
 * @param {Player} player
 */
function tagsOf(words, table, player) {
  /** @type {[state: string, tag: string][]} */
  const tags = [];
  const rank = table.ranking.findIndex((place) => place.includes(player));
  if (rank >= 0) {
    const place = table.ranking.slice(0, rank).flat().length + 1;
    tags.push(["finished", words.say("tag-place", { place })]);
  }
  if (table.duellists.includes(player)) tags.push(["duellist", words.say("tag-duel")]);
  if (table.offenders.includes(player)) tags.push(["offender", words.say("tag-foul")]);
  if (player === mayFlip(table)) tags.push(["turn", words.say("tag-turn")]);
  return tags;
}

/**
 * Who can flip now without a foul, if anyone.
 * @param {Table} table
 */
export function mayFlip({ over, caller, restartOwed, duellists, turn }) {
  const waiting = over || caller || restartOwed || duellists.includes(turn);
  return waiting || turn.draw.length === 0 ? null : turn;
}

/**
 * @param {Words} words
 * @param {Table} table
 */
function note(words, table) {
  const notes = table.over
    ? [words.say("note-over")]
    : [
        table.suddenDeath && words.say("note-sudden-death"),
        table.restartOwed && words.say("note-restart"),
        table.caller && words.say("note-countdown", { player: table.caller.name }),
      ];
  const text = notes.filter(Boolean).join(" · ");
  return text && h("span", { class: "felt-note" }, text);
}

/**
 * @param {Words} words
 * @param {Player} player
 */
function piles(words, { draw, discard }) {
  const [top] = discard;
  const cards = words.cards(discard.length);
  const open = top
    ? words.say("pile-showing", { card: words.card(top), cards })
    : words.say("pile-discard", { cards });
  return h(
    "span",
    { class: "seat-piles" },
    pile("back", draw.length, words.say("pile-draw", { cards: words.cards(draw.length) })),
    pile(top ?? "back", discard.length, open),
  );
}

/**
 * @param {Card | "back"} top
 * @param {number} count
 * @param {string} label
 */
function pile(top, count, label) {
  const attributes = { role: "img", "aria-label": label };
  if (count === 0) return h("span", { class: "card card-none", ...attributes });
  return h(
    "span",
    { class: `card ${top === "back" ? "card-back" : colourClass(top)}`, ...attributes },
    art(symbolOf(top) ?? top),
    h("span", { class: "card-count" }, String(count)),
  );
}

/** @param {Card} card */
function colourClass(card) {
  return `card-${colourOf(card) ?? "arrows"}`;
}
