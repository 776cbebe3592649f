// An adapter between your Jungle Speed and `jungle-speed check`. It needs no packages.
//
// It already speaks the protocol, sets up a table and flips cards. Call your game at the places
// marked YOUR GAME. Standard output is for replies; log with console.error.

import { createInterface } from "node:readline";

// YOUR GAME: list each capability once you handle it: deal, inward, sudden-death, outward,
// simultaneous, restart, fouls, annulment, physical, places, refusals.
const CAPABILITIES = [];

/** Throw this, before changing anything, for an event that cannot have happened. */
class Refused extends Error {}

/** Throw this for what you have not written yet. */
class Unsupported extends Error {}

class Game {
  constructor({ players, pot, turn }) {
    // YOUR GAME: start from this table. Players are clockwise; piles are top card first.
    this.players = players;
    this.pot = pot;
    this.turn = turn;
  }

  flip(name) {
    // YOUR GAME: this only moves the card and passes the turn to the next seat.
    const seat = this.players.findIndex((player) => player.name === name);
    const player = this.players[seat];
    if (player.draw.length === 0) throw new Refused(`${name} has no draw pile`);
    player.discard.unshift(player.draw.shift());
    this.turn = this.players[(seat + 1) % this.players.length].name;
  }

  take(name) {
    // YOUR GAME: this player was left holding the totem.
    throw new Unsupported(`take by ${name} is not written yet`);
  }

  table() {
    // YOUR GAME: say who is in a duel, who has finished, and whether the game is over.
    const { players, pot, turn } = this;
    return { players, pot, turn, duellists: [], ranking: [], over: false };
  }
}

let game;

function answer(request) {
  try {
    switch (request.op) {
      case "hello":
        return { protocol: 1, name: "my-game", version: "0.1", capabilities: CAPABILITIES };
      case "setup":
        game = new Game(request);
        break;
      case "flip":
        game.flip(request.player);
        break;
      case "take":
        game.take(request.player);
        break;
      default:
        // YOUR GAME: deal, flip_all, touch, place, foul and enforce go here.
        throw new Unsupported(`${request.op} is not written yet`);
    }
  } catch (error) {
    if (error instanceof Unsupported) return { unsupported: error.message };
    if (error instanceof Refused) return { refused: error.message, table: game.table() };
    throw error;
  }
  return { table: game.table() };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  console.log(JSON.stringify({ id: request.id, ...answer(request) }));
}
