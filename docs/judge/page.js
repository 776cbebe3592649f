/** @import { Draft } from "./draft.js" */
/** @import { Answer } from "./questions.js" */
/** @import { Entry, Story } from "./story.js" */
/** @import { Words } from "./words.js" */
/** @import { Report } from "./worlds.js" */
import { asking, questionText } from "./asking.js";
import { button, h, pause, prompt, redraw } from "./dom.js";
import { draftOf, newDraft } from "./draft.js";
import { Editor } from "./editor.js";
import { Events } from "./events.js";
import { felt, viewOf } from "./felt.js";
import { BrokenLink, fromFragment, MAX_LINK, toFragment } from "./link.js";
import { recall, remember } from "./memory.js";
import { replay, undone } from "./story.js";
import { earlier, grounds, result, sentences, standings } from "./verdict.js";
import { likelyTables } from "./worlds.js";

/** The judge. The address holds the story, and the tab remembers it for a way back without one. */
export class Page {
  #screen = h("div", {});
  #sheet = h("dialog", { class: "judge-sheet", "aria-labelledby": "judge-sheet-title" });
  #spoken = h("div", { class: "judge-spoken", role: "status" });
  #draft = recall().draft;
  #fragment = "";
  /** @type {Story | undefined} */
  #story;

  /**
   * @param {Words} words
   * @param {HTMLElement} root
   */
  constructor(words, root) {
    this.words = words;
    root.replaceChildren(this.#screen, this.#sheet, this.#spoken);
    this.#sheet.addEventListener("click", ({ target }) => {
      if (target === this.#sheet && !this.#sheet.matches(".is-paused")) this.#sheet.close();
    });
    if (!location.hash || this.#isAnchor()) this.#address(recall().fragment, "replaceState");
  }

  /** A link within the page, such as the one that skips to the content. */
  #isAnchor() {
    return document.getElementById(location.hash.slice(1)) !== null;
  }

  /** Shows what the address holds. */
  open() {
    this.#sheet.close();
    if (this.#isAnchor()) return this.#address(this.#fragment, "replaceState");
    const { hash } = location;
    this.#fragment = "";
    try {
      if (!hash) {
        this.#remember();
        return this.#edit();
      }
      const story = replay(fromFragment(hash));
      this.#fragment = hash;
      // A look at one of the rules' examples must not cost the players their own table.
      if (story.start.op !== "setup" || !recall().fragment) this.#remember();
      this.#judge(story);
    } catch (error) {
      if (!(error instanceof BrokenLink)) throw error;
      this.#edit(error);
    }
  }

  /** @param {BrokenLink} [broken] */
  #edit(broken) {
    const editor = new Editor(this.words, this.#draft, {
      start: (entries) => this.#play(entries, "pushState"),
      changed: () => this.#remember(),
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
    this.#address(toFragment(entries), how);
    this.#remember();
    if (how === "pushState") window.scrollTo(0, 0);
    this.#judge(replay(entries, this.#story));
    pause(this.#screen);
  }

  /** @param {Story} story */
  #judge(story) {
    const { words } = this;
    const { last } = story;
    this.#story = story;
    const { known, question } = last;
    const tables = likelyTables(known);
    /** @param {Report | Answer} entry */
    const add = (entry) => this.#play([...story.entries, entry]);
    const events = new Events(words, tables, this.#sheet, (report) => add(leftOpen(story, report)));

    const ended = known.table.over && standings(words, story);
    let next;
    if (question) next = asking(words, last, question, add);
    else if (!ended) next = events.likely();
    else
      next = prompt(
        "is-end",
        ended.title,
        h("ol", {}, ...ended.places.map((each) => h("li", {}, each))),
      );

    const waiting = Boolean(question || ended);
    const table = felt(
      words,
      viewOf(words, known, tables),
      (seat) => events.offerAll(seat),
      () => ({ "aria-haspopup": "dialog", disabled: waiting }),
    );
    const ruling = result(words, last);
    // In a dealt game flips come in runs, so their button must stay where it is.
    const pair = story.start.op === "deal" ? [next, ruling] : [ruling, next];
    redraw(
      this.#screen,
      h(
        "div",
        { class: "judge-columns judge-story" },
        h("div", {}, ...this.#bar(story), question?.topic !== "cards" && table, ...pair),
        h("div", {}, grounds(words, last), earlier(words, story.steps.slice(0, -1))),
      ),
    );
    // Where both do not fit on the screen, what is asked wins.
    if (story.start.op !== "deal") ruling.scrollIntoView({ block: "nearest" });
    next.scrollIntoView({ block: "nearest" });

    const spoken = [`${words.event(last.entry)}.`, ...sentences(words, last)];
    if (question) spoken.push(questionText(words, last, question));
    if (ended) spoken.push(`${ended.title}.`);
    this.#announce(spoken.join(" "));
  }

  /** @param {Story} story */
  #bar(story) {
    const { words } = this;
    const shared = h("div", { class: "judge-shared" });
    const draft = draftOf(story.start, this.#draft);
    const undo = () => (undone(story).length > 0 ? this.#play(undone(story)) : this.#leave(draft));
    const names = draft.seats.map(({ name }) => name);
    const clear = () => this.#leave({ ...newDraft(names, draft.count), places: draft.places });
    /** @type {(key: string, onTap: () => void) => HTMLElement} */
    const quiet = (key, onTap) =>
      button({ class: "judge-button is-quiet", "data-key": key }, onTap, words.say(key));
    return [
      h(
        "div",
        { class: "judge-bar" },
        quiet("undo", undo),
        quiet("share", () => this.#share(shared)),
        quiet("new-table", clear),
      ),
      shared,
    ];
  }

  /** @param {Draft} draft */
  #leave(draft) {
    this.#draft = draft;
    this.#address("", "pushState");
    this.#remember();
    this.#edit();
    window.scrollTo(0, 0);
    pause(this.#screen);
  }

  /** @param {HTMLElement} place */
  async #share(place) {
    const { words } = this;
    if (this.#fragment.length > MAX_LINK) {
      place.replaceChildren(h("p", { class: "judge-problem" }, words.say("share-too-long")));
      return this.#announce(words.say("share-too-long"));
    }
    const link = new URL(toFragment(fromFragment(this.#fragment)), location.href).href;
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
  #address(fragment, how) {
    this.#fragment = fragment;
    history[how](null, "", location.pathname + location.search + fragment);
  }

  #remember() {
    remember(this.#draft, this.#fragment);
  }

  /** @param {string} text */
  #announce(text) {
    this.#spoken.replaceChildren(text);
  }
}

/**
 * A winner's choice is the players' to say, and so is a flipped card, unless the judge dealt it.
 * @param {Story} story
 * @param {Report} report
 */
function leftOpen({ start }, report) {
  const asks = report.op === "take" || (report.op.startsWith("flip") && start.op !== "deal");
  return asks ? { ...report, asks } : report;
}
