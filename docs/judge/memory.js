// What the judge keeps in the browser: the table for as long as the tab lives, the names for good.

/** @import { Draft } from "./draft.js" */
import { newDraft } from "./draft.js";

const KEY = "jungle-speed-judge-2";

/** @returns {{ draft: Draft, fragment: string }} */
export function recall() {
  try {
    const tab = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    const players = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return tab ?? { draft: newDraft(players.names, players.count), fragment: "" };
  } catch {
    // The browser allows no storage, which leaves the address.
    return { draft: newDraft(), fragment: "" };
  }
}

/**
 * @param {Draft} draft
 * @param {string} fragment The story to come back to, if any.
 */
export function remember(draft, fragment) {
  const names = draft.seats.map(({ name }) => name);
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ draft, fragment }));
    localStorage.setItem(KEY, JSON.stringify({ names, count: draft.count }));
  } catch {
    // As above.
  }
}
