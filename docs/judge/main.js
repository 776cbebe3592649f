import { ROOT } from "./dom.js";
import { Page } from "./page.js";
import { Words } from "./words.js";

const root = /** @type {HTMLElement} */ (document.getElementById("judge-app"));

async function loadWords() {
  try {
    const response = await fetch(new URL("judge/words.json", ROOT));
    return new Words(await response.json());
  } catch (error) {
    root.textContent = root.dataset.failed ?? "";
    throw error;
  }
}

const page = new Page(await loadWords(), root);
window.addEventListener("hashchange", () => page.open());
page.open();
