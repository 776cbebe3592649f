// The search page. The question lives in its address, as ?q=.

import { Finder } from "./finder.js";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const box = /** @type {HTMLInputElement} */ (document.querySelector(".ask input"));
const status = byId("found");
let shown = "";

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {import("./finder.js").Result} result */
function item({ href, label, title, text }) {
  return element(
    "li",
    { className: href.startsWith("ambiguities/") ? "ruling" : "tile" },
    element("p", { className: "label" }, label),
    element("p", { className: "ruling-question" }, element("a", { href: `../${href}` }, title)),
    element("p", {}, text),
  );
}

/** @param {Finder} finder */
function show(finder) {
  const question = box.value.slice(0, box.maxLength);
  const results = finder.find(question);
  // Most keys change nothing, and laying the list out is the slow part.
  const listed = JSON.stringify(results.map(({ href, text }) => [href, text]));
  if (listed !== shown) byId("results").replaceChildren(...results.map(item));
  shown = listed;
  byId("instead").hidden = results.length > 0;
  const { some, none } = status.dataset;
  status.textContent = results.length ? `${some} ${results.length}` : question.trim() && `${none}`;
}

function keepInAddress() {
  const query = box.value && `?${new URLSearchParams({ q: box.value })}`;
  history.replaceState(null, "", location.pathname + query);
  dispatchEvent(new Event("addresschange"));
}

box.value ||= new URLSearchParams(location.search).get("q") ?? "";
// A shared search is for reading, and a keyboard would cover it.
if (!box.value) box.focus();
box.addEventListener("input", keepInAddress);
box.form?.addEventListener("submit", (event) => {
  event.preventDefault();
  if (matchMedia("(pointer: coarse)").matches) box.blur();
});

try {
  const finder = new Finder(await (await fetch("entries.json")).json());
  box.addEventListener("input", () => show(finder));
  show(finder);
  // The first slip builds the spelling tables. Better now than between two keys.
  setTimeout(() => finder.find("whose totme qqqqqqqq"));
} catch (error) {
  status.textContent = status.dataset.failed ?? "";
  throw error;
}
