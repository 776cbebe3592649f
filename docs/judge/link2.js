// Links of format 2: the entries as whole numbers. docs/judge-design.md describes it, and
// generator/judge.py writes it too. Its lists may grow at the end, and never otherwise.

/** @import { Hand } from "../../reference_impl/javascript/game/table.js" */
/** @import { Entry, Start } from "./story.js" */
/** @import { Report } from "./worlds.js" */
import { defaultDeck } from "../../reference_impl/javascript/game/cards.js";
import { BadRequest } from "../../reference_impl/javascript/game/errors.js";
import { MAX_PLAYERS } from "../../reference_impl/javascript/game/start.js";
import { FACES } from "./faces.js";
import { TOPICS } from "./questions.js";
import { HANDS } from "./worlds.js";

const RECORDS = ["seen", "setup", "deal", "answer"];
/** @type {{ op: string, choice?: string, kind?: string }[]} */
const EVENTS = [
  { op: "flip" },
  { op: "take" },
  { op: "take", choice: "match" },
  { op: "take", choice: "inward" },
  { op: "touch" },
  { op: "place" },
  ...["hit", "kick", "peek", "other"].map((kind) => ({ op: "foul", kind })),
  { op: "flip_all" },
  { op: "enforce" },
];
const FIRST_EVENT = 8;
const DECK = defaultDeck();
export const LARGEST_PILE = DECK.length;

/**
 * @param {Entry} entry
 * @returns {entry is Start}
 */
export function isStart(entry) {
  return entry.op === "seen" || entry.op === "setup" || entry.op === "deal";
}

/** @param {Start} start */
export function namesAt(start) {
  if (start.op === "deal") return start.players;
  return (start.op === "seen" ? start.seats : start.players).map(({ name }) => name);
}

/**
 * @param {Entry[]} entries
 * @returns {number[]}
 */
export function toNumbers(entries) {
  /** @type {string[]} */
  let names = [];
  /** @type {<T>(items: T[], write: (item: T) => number | number[]) => number[]} */
  const list = (items, write) => [items.length, ...items.flatMap(write)];
  /** @param {string} name */
  const text = (name) => list([...name], (letter) => letter.codePointAt(0) ?? 0);
  /** @param {string[]} pile */
  const cards = (pile) => list(pile, (card) => DECK.indexOf(card));
  /** @param {number | null} number */
  const open = (number) => (number === null ? 0 : number + 1);

  return entries.flatMap((entry) => {
    const record = RECORDS.indexOf(entry.op);
    if (entry.op === "answer") {
      return [record, TOPICS.indexOf(entry.topic), ...list(entry.numbers, Number)];
    }
    if (!isStart(entry)) return [eventNumber(entry, names)];
    names = namesAt(entry);
    const head = [record, ...list(names, text)];
    if (entry.op === "seen") {
      const seats = entry.seats.flatMap((s) => [
        FACES.indexOf(s.face),
        open(s.draw),
        open(s.discard),
      ]);
      return [...head, ...seats, open(entry.pot), open(entry.turn)];
    }
    head.push(names.indexOf(entry.turn), Math.min(entry.places, MAX_PLAYERS));
    if (entry.op === "deal") return [...head, ...cards(entry.deck)];
    const piles = entry.players.flatMap(({ draw, discard }) => [draw, discard]);
    return [...head, ...[...piles, entry.pot].flatMap(cards), entry.staged ?? 0];
  });
}

/**
 * @param {{ op: string, player?: string, hand?: Hand, choice?: string, kind?: string, asks?: boolean }} report
 * @param {string[]} names
 */
function eventNumber({ op, player, hand, choice, kind, asks }, names) {
  const event = EVENTS.findIndex(
    (each) => each.op === op && each.choice === choice && each.kind === kind,
  );
  const manner = HANDS.indexOf(hand) + (asks ? HANDS.length : 0);
  const seat = player === undefined ? 0 : names.indexOf(player);
  return FIRST_EVENT + seat + MAX_PLAYERS * (event + EVENTS.length * manner);
}

/**
 * @param {number[]} numbers
 * @returns {Generator<Entry>}
 */
export function* fromNumbers(numbers) {
  let at = 0;
  /** @type {string[]} */
  let names = [];
  const number = () => pick(numbers, at++);
  /** @type {(most: number) => number} */
  const upTo = (most) => (pick(numbers, at) <= most ? number() : malformed());
  /** @type {<T>(read: () => T) => T[]} */
  const list = (read) => Array.from({ length: upTo(numbers.length) }, read);
  const text = () => list(() => String.fromCodePoint(upTo(0x10ffff))).join("");
  const cards = () => list(() => pick(DECK, number()));
  const open = () => {
    const said = upTo(LARGEST_PILE + 1);
    return said === 0 ? null : said - 1;
  };

  while (at < numbers.length) {
    const first = number();
    const op = first < FIRST_EVENT ? pick(RECORDS, first) : null;
    if (op === null) yield eventNumbered(first - FIRST_EVENT, names);
    else if (op === "answer") yield { op, topic: pick(TOPICS, number()), numbers: list(number) };
    else if (op === "seen") {
      names = list(text);
      const seats = names.map((name) => ({
        name,
        face: pick(FACES, number()),
        draw: open(),
        discard: open(),
      }));
      yield { op, seats, pot: open(), turn: open() };
    } else {
      names = list(text);
      const agreed = { turn: pick(names, number()), places: number() || malformed() };
      if (op === "deal") yield { op, players: names, ...agreed, deck: cards() };
      else {
        const players = names.map((name) => ({ name, draw: cards(), discard: cards() }));
        yield { op: "setup", players, ...agreed, pot: cards(), staged: number() };
      }
    }
  }
}

/**
 * @param {number} number
 * @param {string[]} names
 */
function eventNumbered(number, names) {
  const kind = Math.floor(number / MAX_PLAYERS);
  const manner = Math.floor(kind / EVENTS.length);
  const event = pick(EVENTS, kind % EVENTS.length);
  const hand = HANDS[manner % HANDS.length];
  const byEveryone = event.op === "flip_all" || event.op === "enforce";
  if (names.length === 0) throw new BadRequest("no-game");
  return /** @type {Report} */ ({
    ...event,
    ...(!byEveryone && { player: pick(names, number % MAX_PLAYERS) }),
    ...(hand && { hand }),
    ...(manner >= HANDS.length && { asks: true }),
  });
}

/**
 * @template T
 * @param {T[]} items
 * @param {number} index
 */
function pick(items, index) {
  return items[index] ?? malformed();
}

/** @returns {never} */
function malformed() {
  throw new BadRequest("malformed");
}
