/** @import { GameRequest } from "../../reference_impl/javascript/game/play.js" */
import { defaultDeck } from "../../reference_impl/javascript/game/cards.js";
import { BadRequest } from "../../reference_impl/javascript/game/errors.js";
import { readRequest } from "../../reference_impl/javascript/protocol/requests.js";

/**
 * A link ends in `#1.` and the unpadded base64url of a UTF-8 JSON list of protocol requests
 * without ids. A setup may add `staged`: how many of the events after it only put the cards where
 * the players said they lay, and so are not told. Links of this version must open for ever.
 * @typedef {GameRequest & { staged?: number }} Entry
 */

export const MAX_LINK = 200_000;
export const MAX_NAME = 40;
const CARDS = new Set(defaultDeck());

/** A link that cannot be opened. The message is the key of the words that say why. */
export class BrokenLink extends Error {
  /**
   * @param {string} key
   * @param {number} [step] Counted from 1.
   */
  constructor(key, step) {
    super(key);
    this.step = step;
  }
}

/** @param {Entry[]} entries */
export function toFragment(entries) {
  const bytes = new TextEncoder().encode(JSON.stringify(entries));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * @param {string} fragment
 * @returns {Entry[]}
 */
export function fromFragment(fragment) {
  if (fragment.length > MAX_LINK) throw new BrokenLink("link-too-long");
  const [, version, payload = ""] = /^#(\d+)\.(.*)$/s.exec(fragment) ?? [];
  if (version && version !== "1") throw new BrokenLink("link-version");
  const list = decode(payload);
  if (!Array.isArray(list) || list.length === 0) throw new BrokenLink("link-unreadable");
  return list.map((item, index) => readEntry(item, index + 1, list.length));
}

/**
 * @param {string} payload
 * @returns {unknown}
 */
function decode(payload) {
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch {
    throw new BrokenLink("link-unreadable");
  }
}

/**
 * @param {unknown} item
 * @param {number} step
 * @param {number} steps
 * @returns {Entry}
 */
function readEntry(item, step, steps) {
  const request = requestOrNull(item);
  if (!request) throw new BrokenLink("flaw-malformed", step);
  if (request.op !== "setup" && request.op !== "deal") return request;

  const { names, cards } = contents(request);
  if (names.some((name) => !name.trim() || name.length > MAX_NAME)) {
    throw new BrokenLink("flaw-name", step);
  }
  if (!cards.every((card) => CARDS.has(card))) throw new BrokenLink("flaw-card", step);

  const { staged } = /** @type {{ staged?: unknown }} */ (item);
  if (staged === undefined) return request;
  const fits = typeof staged === "number" && staged >= 0 && step + staged <= steps;
  if (!fits || !Number.isInteger(staged)) throw new BrokenLink("flaw-malformed", step);
  return { ...request, staged };
}

/** @param {unknown} item */
function requestOrNull(item) {
  try {
    return readRequest(item);
  } catch (error) {
    if (error instanceof BadRequest) return null;
    throw error;
  }
}

/** @param {Extract<GameRequest, { op: "setup" | "deal" }>} start */
function contents(start) {
  if (start.op === "deal") return { names: start.players, cards: start.deck };
  return {
    names: start.players.map(({ name }) => name),
    cards: start.players.flatMap(({ draw, discard }) => [...draw, ...discard]).concat(start.pot),
  };
}
