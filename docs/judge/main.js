import { ROOT } from "./dom.js";
import { Page } from "./page.js";
import { Words } from "./words.js";

/**
 * The page's own few lines call this, and say so if it or any import fails.
 * @param {HTMLElement} root
 */
export async function start(root) {
  const response = await fetch(new URL("judge/words.json", ROOT));
  const page = new Page(new Words(await response.json()), root);
  window.addEventListener("hashchange", () => page.open());
  page.open();
}
