// Small comforts. Every page reads without them.

// The language switch keeps the fragment, which the judge changes as it goes.
const language = document.querySelector("[data-same-page]");
const keepFragment = () => {
  if (language) language.hash = location.hash;
};
for (const event of ["click", "focus", "pointerdown"]) {
  language?.addEventListener(event, keepFragment);
}
addEventListener("hashchange", keepFragment);
keepFragment();

const menu = document.querySelector(".top-more");
addEventListener("click", (event) => {
  if (!menu.contains(event.target)) menu.open = false;
});
addEventListener("focusin", (event) => {
  if (!menu.contains(event.target)) menu.open = false;
});
menu.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// The theme searches on key-up alone, which misses pasting, dictation and a phone's suggestions.
const query = document.querySelector(".md-search__input");
query.addEventListener("input", () => query.dispatchEvent(new KeyboardEvent("keyup")));

document.querySelector("[data-print]")?.addEventListener("click", () => print());
