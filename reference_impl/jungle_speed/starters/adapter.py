"""An adapter between your Jungle Speed and `jungle-speed check`. It needs no packages.

It already speaks the protocol, sets up a table and flips cards. Call your game at the places
marked YOUR GAME. Standard output is for replies; print anything else to sys.stderr.
"""

import json
import sys
from typing import Any

Message = dict[str, Any]

# YOUR GAME: list each capability once you handle it: deal, inward, sudden-death, outward,
# simultaneous, restart, fouls, annulment, physical, places, refusals.
CAPABILITIES: list[str] = []


class Refused(Exception):
    """Raise this, before changing anything, for an event that cannot have happened."""


class Game:
    def __init__(self, request: Message) -> None:
        # YOUR GAME: start from this table. Players are clockwise; piles are top card first.
        self.players: list[Message] = request["players"]
        self.pot: list[str] = request["pot"]
        self.turn: str = request["turn"]

    def flip(self, name: str) -> None:
        # YOUR GAME: this only moves the card and passes the turn to the next seat.
        seat = [player["name"] for player in self.players].index(name)
        player = self.players[seat]
        if not player["draw"]:
            raise Refused(f"{name} has no draw pile")
        player["discard"].insert(0, player["draw"].pop(0))
        self.turn = self.players[(seat + 1) % len(self.players)]["name"]

    def take(self, name: str) -> None:
        # YOUR GAME: this player was left holding the totem.
        raise NotImplementedError("take is not written yet")

    def table(self) -> Message:
        # YOUR GAME: say who is in a duel, who has finished, and whether the game is over.
        return {
            "players": self.players,
            "pot": self.pot,
            "turn": self.turn,
            "duellists": [],
            "ranking": [],
            "over": False,
        }


class Adapter:
    game: Game

    def answer(self, request: Message) -> Message:
        op = request["op"]
        if op == "hello":
            return {
                "protocol": 1,
                "name": "my-game",
                "version": "0.1",
                "capabilities": CAPABILITIES,
            }
        try:
            if op == "setup":
                self.game = Game(request)
            elif op == "flip":
                self.game.flip(request["player"])
            elif op == "take":
                self.game.take(request["player"])
            else:
                # YOUR GAME: deal, flip_all, touch, place, foul and enforce go here.
                raise NotImplementedError(f"{op} is not written yet")
        except NotImplementedError as reason:
            return {"unsupported": str(reason)}
        except Refused as reason:
            return {"refused": str(reason), "table": self.game.table()}
        return {"table": self.game.table()}


def main() -> None:
    adapter = Adapter()
    # Bytes in and ASCII out, so that the console's encoding does not matter.
    for line in sys.stdin.buffer:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **adapter.answer(request)}), flush=True)


if __name__ == "__main__":
    main()
