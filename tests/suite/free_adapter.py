"""A conforming implementation that uses every freedom of the protocol.

As an adapter: python tests/suite/free_adapter.py [SEED] [--reading ID]...
"""

import argparse
import json
import random
import sys

import msgspec

from jungle_speed.protocol.messages import CAPABILITIES, PROTOCOL, Reply
from jungle_speed.protocol.reference import Reference, is_start, wire_table
from jungle_speed.variants.readings import READINGS, rules_with

EXCUSES = ("", "no", "Det kan ikke være sket", "first line\nsecond line")
DEBUG = (None, 0, "a note", [1, {"nested": [True]}], {"table": "not this one"})


class FreeAdapter:
    def __init__(self, seed=0, readings=()):
        self.random = random.Random(seed)
        shuffled = self.shuffled

        class FreeRules(rules_with(readings)):
            def deal_cards(self, deck):
                super().deal_cards(shuffled(deck))
                self.draw = shuffled(self.draw)

            def share_out(self, cards, losers):
                super().share_out(shuffled(cards), losers)

        self.reference = Reference(FreeRules)

    def shuffled(self, items):
        return self.random.sample(items, len(items))

    def ask(self, request):
        return msgspec.convert(self.answer(request), Reply)

    def answer(self, request):
        reply = {"id": request.get("id"), "debug": self.random.choice(DEBUG), "mood": "free"}
        if request["op"] == "hello":
            return reply | {
                "protocol": PROTOCOL,
                "name": "free adapter",
                "version": "1",
                "capabilities": self.shuffled(CAPABILITIES),
            }
        if self.play(request):
            reply["refused"] = self.random.choice(EXCUSES)
        return reply | {"table": self.table()}

    def play(self, request):
        kept = [] if is_start(request) else [len(pile) for pile in self.reference.game.draw]
        refused = self.reference.play(request)
        for pile, count in zip(self.reference.game.draw, kept, strict=False):
            pile[count:] = self.shuffled(pile[count:])
        return refused

    def table(self):
        table = msgspec.to_builtins(wire_table(self.reference.game))
        names = [player["name"] for player in table["players"]]
        if table["duellists"] or table["turn"] is None:
            table["turn"] = self.random.choice([None, *names])
        table["duellists"] = self.shuffled(table["duellists"])
        if table["over"]:
            table["duellists"] = self.random.choice([None, [], self.shuffled(names)])
        table["pot"] = self.shuffled(table["pot"])
        table["ranking"] = [self.shuffled(place) for place in table["ranking"]]
        for player in table["players"]:
            player["cards"] = len(player["draw"]) + len(player["discard"])
        return dict(self.shuffled([*table.items(), ("totem", "wood")]))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", nargs="?", type=int, default=0)
    parser.add_argument("--reading", action="append", default=[], choices=READINGS)
    arguments = parser.parse_args()
    adapter = FreeAdapter(arguments.seed, arguments.reading)
    choose, mark = adapter.random.choice, "\N{BYTE ORDER MARK}"
    for line in sys.stdin.buffer:
        reply = json.dumps(adapter.answer(json.loads(line)), ensure_ascii=choose([True, False]))
        print("answering", line[:40], file=sys.stderr)
        sys.stdout.buffer.write((mark + reply + choose(["\n", "\r\n"])).encode())
        sys.stdout.buffer.flush()
        mark = ""


if __name__ == "__main__":
    main()
