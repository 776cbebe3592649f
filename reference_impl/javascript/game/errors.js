const REFUSALS = {
  "game-over": "the game is over",
  finished: "the player has finished",
  "no-draw-pile": "the player has no card to flip",
  "no-countdown": "no countdown is owed",
  "duel-first": "the countdown waits until every duel is played",
  "no-restart": "no restart is owed",
  "no-penalty": "no penalty is pending",
  "not-in-that-duel": "the player is not in the chosen duel",
  "choice-needed": "the player is in two duels and must choose one",
};

/** An event that cannot have happened. It is thrown before anything has changed. */
export class Refusal extends Error {
  /** @param {keyof typeof REFUSALS} reason */
  constructor(reason) {
    super(REFUSALS[reason]);
    this.reason = reason;
  }
}

const FLAWS = {
  malformed: "the request is malformed",
  "no-game": "no game has started; send setup or deal first",
  "player-count": "there must be from 2 to 10 players",
  "same-name": "two players have the same name",
  "no-such-player": "no such player is at the table",
  "too-few-cards": "the deck must hold at least one card per player",
  "no-cards": "every player must have a card",
  "not-quiet": "no match or arrows card may show at the start",
  "cannot-start": "the player whose turn it is must have a draw pile",
};

/** A request that makes no sense, or a table that no game can start from. */
export class BadRequest extends Error {
  /**
   * @param {keyof typeof FLAWS} flaw
   * @param {string} [detail]
   */
  constructor(flaw, detail) {
    super(detail === undefined ? FLAWS[flaw] : `${FLAWS[flaw]}: ${detail}`);
    this.flaw = flaw;
  }
}
