/** @import { Draft, Seat } from "./draft.js" */
/** @import { Entry } from "./link.js" */
/** @import { Words } from "./words.js" */
import { SYMBOLS } from "../../reference_impl/javascript/game/cards.js";
import { MAX_PLAYERS, MIN_PLAYERS } from "../../reference_impl/javascript/game/start.js";
import { Table } from "../../reference_impl/javascript/game/table.js";
import { button, h, redraw, select } from "./dom.js";
import { dealFor, setSeatCount, setTop } from "./draft.js";
import { felt, palette } from "./felt.js";
import { MAX_NAME } from "./link.js";
import { filler, flawOfNames, pilesOf, stage } from "./staging.js";
import { replay } from "./story.js";

const LARGEST_PILE = 76;

/** The screen on which the players say what is on the table. */
export class Editor {
  #selected = 0;
  #cards = h("div", { class: "judge-cards" });
  #faces = h("div", { class: "judge-faces" });
  #start = h("div", {});
  #counts = h("div", { class: "judge-fields judge-counts" });
  #piles = h("div", {});

  /**
   * @param {Words} words
   * @param {Draft} draft Changed in place.
   * @param {{ start: (entries: Entry[]) => void, announce: (text: string) => void }} page
   */
  constructor(words, draft, page) {
    this.words = words;
    this.draft = draft;
    this.page = page;
    const more = h("details", {}, h("summary", {}, words.say("more")), this.#piles);
    this.element = h(
      "div",
      { class: "judge-columns" },
      h("div", {}, this.#counts, this.#cards),
      h("div", {}, this.#faces, this.#start, more),
    );
    this.#draw();
  }

  #draw() {
    this.#drawTable();
    redraw(this.#piles, this.#pileSizes(), this.#potAndPlaces());
  }

  /** All but the fields for names, which must not be redrawn under a typing finger. */
  #drawTable() {
    const { words, draft } = this;
    this.#selected = Math.min(this.#selected, draft.seats.length - 1);
    const staged = stage(draft);
    redraw(this.#counts, ...this.#playersAndTurn());
    redraw(this.#cards, this.#preview(staged));
    redraw(this.#faces, this.#topCard());
    redraw(
      this.#start,
      typeof staged === "string" && h("p", { class: "judge-problem" }, words.say(staged)),
      h(
        "div",
        { class: "judge-row" },
        button(
          { class: "judge-button is-likely", "data-key": "start", "data-first": true },
          () => this.#begin(staged),
          words.say("start"),
        ),
        button(
          { "data-key": "deal" },
          () => this.#begin(flawOfNames(draft) ?? [dealFor(draft)]),
          words.say("deal"),
        ),
      ),
    );
  }

  /** @param {Entry[] | string} entries */
  #begin(entries) {
    if (typeof entries !== "string") return this.page.start(entries);
    this.page.announce(this.words.say(entries));
    this.#start.scrollIntoView({ block: "nearest" });
  }

  /** @param {Entry[] | string} staged */
  #preview(staged) {
    const plain = typeof staged === "string";
    const table = plain ? this.#bareTable() : replay(staged).table;
    /** @param {number} seat */
    const pick = (seat) => {
      this.#selected = seat;
      this.#drawTable();
    };
    return felt(this.words, table, pick, { selected: this.#selected, plain });
  }

  #bareTable() {
    const players = pilesOf(this.draft);
    const anyone = /** @type {(typeof players)[0]} */ (players[0]);
    return new Table(players, filler(SYMBOLS, this.draft.pot), anyone, this.draft.places);
  }

  #topCard() {
    const { words, draft } = this;
    const seat = /** @type {Seat} */ (draft.seats[this.#selected]);
    /** @param {string | null} face */
    const pick = (face) => {
      setTop(draft, seat, face);
      this.#selected = (this.#selected + 1) % draft.seats.length;
      this.#draw();
      const card = seat.top ? words.card(seat.top) : words.cards(0);
      const next = words.say("top-card", { player: draft.seats[this.#selected]?.name ?? "" });
      this.page.announce(`${seat.name}: ${card}. ${next}`);
    };
    const none = { class: "card card-none", "data-key": "face-none" };
    return h(
      "div",
      { role: "group", "aria-labelledby": "judge-top-card" },
      h("h2", { id: "judge-top-card" }, words.say("top-card", { player: seat.name })),
      palette(
        words,
        pick,
        button(none, () => pick(null), words.say("no-card")),
      ),
    );
  }

  #playersAndTurn() {
    const { words, draft } = this;
    const players = this.#number("players", draft.seats.length, MIN_PLAYERS, MAX_PLAYERS, (count) =>
      setSeatCount(draft, count),
    );
    /** @type {[string, string][]} */
    const seats = draft.seats.map(({ name }, seat) => [String(seat), name]);
    const turn = select(
      { "data-key": "turn" },
      [["", words.say("turn-any")], ...seats],
      String(draft.turn ?? ""),
      (seat) => {
        draft.turn = seat ? Number(seat) : null;
        this.#draw();
      },
    );
    return [h("label", {}, words.say("players"), players), h("label", {}, words.say("turn"), turn)];
  }

  #pileSizes() {
    const headings = ["name", "draw-pile", "discard-pile"].map((key) =>
      h("span", { "aria-hidden": "true" }, this.words.say(key)),
    );
    const rows = this.draft.seats.flatMap((seat, index) => this.#seatFields(seat, index + 1));
    return h("div", { class: "judge-piles" }, ...headings, ...rows);
  }

  /**
   * @param {Seat} seat
   * @param {number} number
   */
  #seatFields(seat, number) {
    const name = h("input", {
      value: seat.name,
      maxlength: String(MAX_NAME),
      autocomplete: "off",
      "data-key": `name-${number}`,
    });
    name.addEventListener("input", () => {
      seat.name = name.value.trim();
      this.#drawTable();
    });
    const draw = this.#number(`draw-${number}`, seat.draw, 0, LARGEST_PILE, (count) => {
      seat.draw = count;
    });
    const [fewest, most] = seat.top ? [1, LARGEST_PILE] : [0, 0];
    const discard = this.#number(`discard-${number}`, seat.discard, fewest, most, (count) => {
      seat.discard = count;
    });
    discard.disabled = !seat.top;
    return Object.entries({ name, "draw-pile": draw, "discard-pile": discard }).map(
      ([key, field]) => {
        const label = this.words.say("of-seat", { field: this.words.say(key), number });
        field.setAttribute("aria-label", label);
        return field;
      },
    );
  }

  #potAndPlaces() {
    const { words, draft } = this;
    const pot = this.#number("pot", draft.pot, 0, LARGEST_PILE, (count) => {
      draft.pot = count;
    });
    const places = this.#number("places", draft.places, 1, draft.seats.length - 1, (count) => {
      draft.places = count;
    });
    return h(
      "div",
      { class: "judge-fields" },
      h("label", {}, words.say("pot"), pot),
      h("label", {}, words.say("places"), places),
    );
  }

  /**
   * @param {string} key
   * @param {number} value
   * @param {number} least
   * @param {number} most
   * @param {(value: number) => void} set
   */
  #number(key, value, least, most, set) {
    const range = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    /** @type {[string, string][]} */
    const options = [...new Set([...range, value])].map((each) => [String(each), String(each)]);
    return select({ "data-key": key }, options, String(value), (chosen) => {
      set(Number(chosen));
      this.#draw();
    });
  }
}
