// Saying what the cards show: pick a face, and tap the players who have it.

/** @import { View } from "./felt.js" */
/** @import { Known } from "./known.js" */
/** @import { Answer } from "./questions.js" */
/** @import { Words } from "./words.js" */
import { INWARD, isArrows, OUTWARD, SYMBOLS } from "../../reference_impl/javascript/game/cards.js";
import { art, button, h, pause, redraw } from "./dom.js";
import { FACES, faceOf, PLAIN } from "./faces.js";
import { cardsOf, colourClass, felt } from "./felt.js";
import { answer } from "./questions.js";

/** Ten players can show no more matches than five. */
const USUAL = SYMBOLS.slice(0, 5);
const NO_FLIP = "no-flip";

export class Marking {
  element = h("div", { class: "judge-marking" });

  /**
   * @param {Words} words
   * @param {() => View} view
   * @param {(seat: number, face: string) => void} mark
   * @param {string[]} [more] Faces beyond the usual ones.
   */
  constructor(words, view, mark, more = []) {
    this.words = words;
    this.view = view;
    this.mark = mark;
    this.faces = [...new Set([...USUAL, INWARD, OUTWARD, ...more])];
    this.face = this.faces[0] ?? PLAIN;
    this.draw();
  }

  draw() {
    const { words, face } = this;
    const hint = words.say(
      isArrows(face) ? "mark-arrows" : face === NO_FLIP ? "mark-no-flip" : "mark-match",
      {
        card: isArrows(face) ? words.word(face) : "",
      },
    );
    const table = felt(
      words,
      this.view(),
      (seat) => this.#tap(seat),
      ({ top, draw }) => ({
        "aria-pressed": String(face === NO_FLIP ? draw === 0 : faceOf(top) === face),
        "aria-describedby": "judge-hint",
      }),
    );
    redraw(
      this.element,
      h(
        "div",
        { class: "judge-palette", role: "group", "aria-label": words.say("faces") },
        ...this.faces.map((each) => this.#brush(each)),
      ),
      h("p", { id: "judge-hint", class: "judge-hint" }, hint),
      table,
    );
  }

  /** @param {number} seat */
  #tap(seat) {
    this.mark(seat, this.face);
    this.draw();
    pause(this.element.querySelector(`[data-key="seat-${seat}"]`));
  }

  /** @param {string} face */
  #brush(face) {
    const pick = () => {
      this.face = face;
      this.draw();
    };
    const attributes = { "data-key": `face-${face}`, "aria-pressed": String(face === this.face) };
    if (face === NO_FLIP) {
      return button(
        { ...attributes, class: "judge-button is-wide" },
        pick,
        this.words.say("no-flip"),
      );
    }
    const name = this.words.word(face);
    const card = { class: `card ${colourClass(face)}`, "aria-label": name, title: name };
    return button({ ...attributes, ...card }, pick, art(face));
  }
}

/**
 * The table after everyone has flipped together, to be marked.
 * @param {Words} words
 * @param {Known} known Before the flip.
 * @returns {{ element: HTMLElement, said: () => Answer }}
 */
export function markJointFlip(words, known) {
  const seats = cardsOf(known).seats.map(({ name, top, draw }, seat) => ({
    name,
    old: faceOf(top),
    mayKeep: known.mayBeEmpty(`draw ${seat}`),
    mayFlip: draw !== 0,
    kept: draw === 0,
    face: draw === 0 ? faceOf(top) : PLAIN,
  }));
  /** @type {(index: number, face: string) => void} */
  const mark = (index, face) => {
    const seat = seats[index];
    if (!seat) return;
    if (face === NO_FLIP) {
      if (!seat.mayKeep || !seat.mayFlip) return;
      seat.kept = !seat.kept;
      seat.face = seat.kept ? seat.old : PLAIN;
    } else if (!seat.kept || (seat.old === PLAIN && !isArrows(face))) {
      seat.face = seat.face === face ? PLAIN : face;
    }
  };
  const view = () => ({
    seats: seats.map(({ name, face, kept }) => ({
      name,
      top: face,
      draw: kept ? 0 : null,
      discard: null,
    })),
    pot: null,
  });
  const more = [
    ...seats.filter(({ mayKeep, old }) => mayKeep && old !== PLAIN).map(({ old }) => old),
    ...(seats.some(({ mayKeep, mayFlip }) => mayKeep && mayFlip) ? [NO_FLIP] : []),
  ];
  return {
    element: new Marking(words, view, mark, more).element,
    said: () =>
      answer("cards", ...seats.map(({ face, kept }) => 2 * FACES.indexOf(face) + Number(kept))),
  };
}
