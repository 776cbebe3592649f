/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { GameEvent } from "../../reference_impl/javascript/game/play.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Entry } from "./link.js" */
/** @import { Step, Story } from "./story.js" */
/** @import { Words } from "./words.js" */
import { button, h, redraw } from "./dom.js";
import { draftOf, newDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { Events } from "./events.js";
import { felt } from "./felt.js";
import { BrokenLink, fromFragment, MAX_LINK, toFragment } from "./link.js";
import { replay, withNextCard } from "./story.js";
import { earlier, sentences, verdict } from "./verdict.js";

/** The judge. The address always holds the situation, so Back and Reload lose nothing. */
export class Page {
  #screen = h("div", {});
  #sheet = h("dialog", { class: "judge-sheet", "aria-labelledby": "judge-sheet-title" });
  #spoken = h("div", { class: "judge-spoken", role: "status" });
  /** @type {Draft | null} The table that was set up on this page, to come back to. */
  #draft = null;
  #fragment = "";

  /**
   * @param {Words} words
   * @param {HTMLElement} root
   */
  constructor(words, root) {
    this.words = words;
    root.replaceChildren(this.#screen, this.#sheet, this.#spoken);
    this.#sheet.addEventListener("click", ({ target }) => {
      if (target === this.#sheet) this.#sheet.close();
    });
  }

  /** Shows what the address holds. */
  open() {
    const { hash } = location;
    this.#sheet.close();
    if (document.getElementById(hash.slice(1))) {
      // A link within the page, such as the one that skips to the content.
      if (this.#screen.hasChildNodes()) this.#remember(this.#fragment, "replaceState");
      else this.#edit();
      return;
    }
    this.#fragment = "";
    if (!hash) return this.#edit();
    try {
      const story = replay(fromFragment(hash));
      this.#draft = null;
      this.#fragment = hash;
      this.#judge(story);
    } catch (error) {
      if (!(error instanceof BrokenLink)) throw error;
      this.#edit(error);
    }
  }

  /** @param {BrokenLink} [broken] */
  #edit(broken) {
    this.#draft ??= newDraft();
    const editor = new Editor(this.words, this.#draft, {
      start: (entries) => {
        this.#play(entries, "pushState");
        window.scrollTo(0, 0);
      },
      announce: (text) => this.#announce(text),
    });
    this.#announce("");
    redraw(this.#screen, broken && this.#apology(broken), editor.element);
  }

  /** @param {BrokenLink} broken */
  #apology({ message, step }) {
    const { words } = this;
    const why = words.say(message);
    return h(
      "div",
      { class: "judge-problem", role: "alert" },
      h("strong", {}, words.say("link-broken")),
      " ",
      step ? words.say("link-step", { step, why }) : why,
      " ",
      words.say("link-advice"),
    );
  }

  /**
   * @param {Entry[]} entries
   * @param {"pushState" | "replaceState"} [how]
   */
  #play(entries, how = "replaceState") {
    this.#judge(replay(entries));
    this.#remember(toFragment(entries), how);
  }

  /** @param {Story} story */
  #judge(story) {
    const { words } = this;
    const last = /** @type {Step} */ (story.steps.at(-1));
    const events = new Events(words, story, this.#sheet, (event, card) =>
      this.#report(story, event, card),
    );
    const { over } = story.table;
    const quiet = { class: "judge-button is-quiet" };
    const shared = h("div", { class: "judge-shared" });
    const undo = () =>
      last.index > 0 ? this.#play(story.entries.slice(0, last.index)) : this.#changeTable(story);
    const controls = h(
      "div",
      { class: "judge-controls" },
      felt(words, story.table, (seat) => events.offerAll(seat)),
      h(
        "div",
        { class: "judge-bar" },
        h("h2", {}, words.say(over ? "note-over" : "what-happened")),
        button({ ...quiet, "data-key": "undo", "data-first": over }, undo, words.say("undo")),
        button({ ...quiet, "data-key": "share" }, () => this.#share(shared), words.say("share")),
        button(
          { ...quiet, "data-key": "change" },
          () => this.#changeTable(story),
          words.say("change-table"),
        ),
      ),
      shared,
      ...events.likely(),
    );
    const account = h("div", {}, verdict(words, last), earlier(words, story.steps.slice(0, -1)));
    redraw(this.#screen, h("div", { class: "judge-columns" }, controls, account));
    this.#announce([`${words.event(last.entry)}.`, ...sentences(words, last)].join(" "));
  }

  /**
   * @param {Story} story
   * @param {GameEvent} event
   * @param {Card} [card]
   */
  #report(story, event, card) {
    const chosen = card && "player" in event;
    this.#play([...(chosen ? withNextCard(story, event.player, card) : story.entries), event]);
    // Flips come in runs, so the page must not move under the finger for them.
    if (event.op.startsWith("flip")) return;
    this.#screen.querySelector(".judge-result")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Story} story */
  #changeTable({ entries, steps }) {
    this.#draft ??= draftOf(replay(entries.slice(0, steps[1]?.index)).table);
    this.#remember("", "pushState");
    this.#edit();
    window.scrollTo(0, 0);
  }

  /** @param {HTMLElement} place */
  async #share(place) {
    const { words } = this;
    if (this.#fragment.length > MAX_LINK) {
      place.replaceChildren(h("p", { class: "judge-problem" }, words.say("share-too-long")));
      return this.#announce(words.say("share-too-long"));
    }
    const link = new URL(this.#fragment, location.href).href;
    const field = h("input", { readonly: true, value: link });
    const label = h("span", {}, words.say("share-copy"));
    field.addEventListener("focus", () => field.select());
    place.replaceChildren(h("label", {}, label, field));
    try {
      await navigator.clipboard.writeText(link);
      label.textContent = words.say("share-copied");
    } catch {
      // The browser gives no clipboard, so the reader copies the link from the field.
      field.focus();
    }
    this.#announce(label.textContent ?? "");
  }

  /**
   * @param {string} fragment
   * @param {"pushState" | "replaceState"} how
   */
  #remember(fragment, how) {
    this.#fragment = fragment;
    history[how](null, "", location.pathname + location.search + fragment);
  }

  /** @param {string} text */
  #announce(text) {
    this.#spoken.replaceChildren(text);
  }
}
