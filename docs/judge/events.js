// The ways to say what happened: buttons for the likely events, and a sheet with all of them.

/** @import { Card } from "../../reference_impl/javascript/game/cards.js" */
/** @import { Duel } from "../../reference_impl/javascript/game/duels.js" */
/** @import { GameEvent } from "../../reference_impl/javascript/game/play.js" */
/** @import { Hand, Player } from "../../reference_impl/javascript/game/table.js" */
/** @import { Child } from "./dom.js" */
/** @import { Story } from "./story.js" */
/** @import { Words } from "./words.js" */
import { duelsOf } from "../../reference_impl/javascript/game/duels.js";
import { button, h, redraw, select } from "./dom.js";
import { cardFor } from "./draft.js";
import { mayFlip, palette } from "./felt.js";
import { unseenCard } from "./story.js";

/** @type {Duel[]} */
const DUELS = ["match", "inward"];
const BREACHES = /** @type {const} */ (["hit", "kick", "peek", "other"]);

export class Events {
  /**
   * @param {Words} words
   * @param {Story} story
   * @param {HTMLDialogElement} sheet
   * @param {(event: GameEvent, card?: Card) => void} report `card` is what a flip turned up.
   */
  constructor(words, story, sheet, report) {
    this.words = words;
    this.story = story;
    this.table = story.table;
    this.sheet = sheet;
    this.report = report;
  }

  /** @returns {Child[]} */
  likely() {
    const { words, table } = this;
    const other = button(
      { "data-key": "other", "data-first": true, "aria-haspopup": "dialog" },
      () => this.offerAll(table.players.indexOf(table.turn)),
      words.say("something-else"),
    );
    const due = this.#due().map((event, index) =>
      button(
        {
          class: table.openDuels > 0 ? "judge-button" : "judge-button is-likely",
          "data-key": `due-${index}`,
          "data-first": true,
        },
        () => this.report(event),
        words.event(event),
      ),
    );
    const rest = h("div", { class: "judge-row" }, ...due, other);
    if (table.over) return [];
    if (table.restartOwed) return [this.#placers(), rest];
    return table.openDuels > 0 ? [this.#takers(), rest] : [rest, this.#takers()];
  }

  /** @returns {GameEvent[]} */
  #due() {
    const { table } = this;
    const flipper = mayFlip(table);
    /** @type {GameEvent[]} */
    const events = [];
    if (table.offenders.length > 0) events.push({ op: "enforce" });
    if (flipper) events.push({ op: "flip", player: flipper.name });
    if (table.caller && table.openDuels === 0) events.push({ op: "flip_all" });
    return events;
  }

  #takers() {
    const { table } = this;
    return this.#who("take", table.active, table.cleanDuellists, (player) => {
      const mustChoose = table.cleanDuellists.includes(player) && duelsOf(table, player).length > 1;
      if (mustChoose) this.#offerChoice(player);
      else this.report({ op: "take", player: player.name });
    });
  }

  #placers() {
    const { players, duellists } = this.table;
    const outside = players.filter((player) => !duellists.includes(player));
    return this.#who("place", players, outside, ({ name }) =>
      this.report({ op: "place", player: name }),
    );
  }

  /**
   * @param {"take" | "place"} op
   * @param {Player[]} players
   * @param {Player[]} likely
   * @param {(player: Player) => void} onTap
   */
  #who(op, players, likely, onTap) {
    const names = players.map((player) =>
      button(
        {
          class: likely.includes(player) ? "judge-button is-likely" : "judge-button",
          "data-key": `${op}-${this.table.players.indexOf(player)}`,
          "data-first": likely.includes(player),
          "aria-label": this.words.event({ op, player: player.name }),
        },
        () => onTap(player),
        player.name,
      ),
    );
    return h(
      "div",
      { role: "group", "aria-labelledby": "judge-who" },
      h("p", { id: "judge-who", class: "judge-label" }, this.words.say(`who-${op}`)),
      h("div", { class: "judge-names" }, ...names),
    );
  }

  /** @param {Player} player */
  #offerChoice({ name }) {
    const choices = DUELS.map((choice) => this.#offer({ op: "take", player: name, choice }));
    this.#show(this.words.say("which-duel", { player: name }), list(choices));
  }

  /**
   * Opens the sheet of every event, for one player.
   * @param {number} seat
   * @param {Hand} [hand]
   */
  offerAll(seat, hand) {
    const { words, table } = this;
    const player = table.players[seat]?.name ?? "";
    const act = { player, ...(hand && { hand }) };
    const choices = table.inward && table.matches.length > 0 ? DUELS : [];
    const pickCard = button(
      { "data-key": "pick-card" },
      () => this.#offerCards({ op: "flip", ...act }),
      words.say("pick-card", { player }),
    );
    this.#show(
      words.say("what-happened"),
      this.#playerAndHand(seat, hand),
      list([
        this.#offer({ op: "flip", ...act }),
        unseenCard(this.story, player) && pickCard,
        this.#offer({ op: "touch", ...act }),
        this.#offer({ op: "take", ...act }),
        ...choices.map((choice) => this.#offer({ op: "take", ...act, choice })),
        this.#offer({ op: "place", player }),
      ]),
      h("h3", {}, words.say("breaches")),
      list(BREACHES.map((kind) => this.#offer({ op: "foul", player, kind }))),
      h("h3", {}, words.say("whole-table")),
      list([this.#offer({ op: "flip_all" }), this.#offer({ op: "enforce" })]),
    );
  }

  /**
   * @param {number} seat
   * @param {Hand} [hand]
   */
  #playerAndHand(seat, hand) {
    const { words } = this;
    const players = select(
      { "data-key": "player" },
      this.table.players.map(({ name }, index) => [String(index), name]),
      String(seat),
      (index) => this.offerAll(Number(index), hand),
    );
    const hands = select(
      { "data-key": "hand" },
      ["any", "left", "right"].map((each) => [each, words.say(`hand-${each}`)]),
      hand ?? "any",
      (each) => this.offerAll(seat, each === "left" || each === "right" ? each : undefined),
    );
    return h(
      "div",
      { class: "judge-fields" },
      h("label", {}, words.say("player"), players),
      h("label", {}, words.say("hand"), hands),
    );
  }

  /** @param {{ op: "flip", player: string, hand?: Hand }} flip */
  #offerCards(flip) {
    const showing = this.table.players.map(({ discard }) => discard[0]);
    this.#show(
      this.words.say("which-card", { player: flip.player }),
      palette(this.words, (face) => this.#pick(flip, cardFor(face, showing))),
    );
  }

  /** @param {GameEvent} event */
  #offer(event) {
    return button({}, () => this.#pick(event), this.words.event(event));
  }

  /**
   * @param {GameEvent} event
   * @param {Card} [card]
   */
  #pick(event, card) {
    this.sheet.close();
    this.report(event, card);
  }

  /**
   * @param {string} title
   * @param {Child[]} children
   */
  #show(title, ...children) {
    const { sheet } = this;
    const close = button(
      { class: "judge-button is-quiet", "data-key": "close", "data-first": true },
      () => sheet.close(),
      this.words.say("close"),
    );
    const heading = h("h2", { id: "judge-sheet-title" }, title);
    redraw(sheet, h("div", {}, h("div", { class: "judge-bar" }, heading, close), ...children));
    if (!sheet.open) sheet.showModal();
  }
}

/** @param {Child[]} buttons */
function list(buttons) {
  return h("div", { class: "judge-list" }, ...buttons);
}
