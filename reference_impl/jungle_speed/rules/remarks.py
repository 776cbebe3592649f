"""Points out the rules that bear on an event without moving a card. Changes no outcome."""

from .cards import colour_of, symbol_of
from .fouls import FoulRules
from .state import Choice, Seat

_ABOUT_THE_TURN = (
    "loser-starts", "nearest-loser-starts", "winner-starts", "offender-starts",
    "turn-may-move-again",
)  # fmt: skip


class Remarks(FoulRules):
    def remark_on_flip(self, flipped: list[Seat], *, together: bool) -> None:
        matches = self.matches()
        new = [match for match in matches if not set(match).isdisjoint(flipped)]
        for match in new:
            self.say("matched" if len(match) == 2 else "several-matched", seats=match)
            if len(match) > 2 and not together:
                self.say("match-grew")
        if new and len(matches) > 1:
            self.say("separate-matches")
        if together and (new or self.inward_open):
            self.say("duels-from-joint-flip")
        if self.caller is not None and (matches or self.inward_open):
            self.say("countdown-waits")
        for seat in flipped:
            self._remark_on_card(seat, in_match=any(seat in match for match in new))

    def _remark_on_card(self, seat: Seat, *, in_match: bool) -> None:
        card = self.discard[seat][0]
        tops = [pile[0] for other, pile in enumerate(self.discard) if pile and other != seat]
        if symbol_of(card) is None:
            if card in tops:
                self.say("arrows-do-not-match", seat)
        elif not in_match and colour_of(card) in map(colour_of, tops):
            self.say("colour-is-no-match", seat)
        if not self.draw[seat]:
            self.say("last-card", seat)

    def remark_on_take(self, winner: Seat, duel: Choice) -> None:
        self.say("won", winner)
        if self.count_duels() > 1:
            self.say("first-duel", winner)
        if len(self.duels_of(winner)) > 1:
            self.say(f"chose-{duel}", winner)

    def remark_on_win(self, duel: Choice, *, of_several: bool) -> None:
        if of_several and duel == "inward":
            self.say("matches-remain" if self.matches() else "match-dissolved")
        if of_several and self.matches():
            self.say("turn-may-move-again")
        if duel == "inward" and "inward" in map(self.showing, self.active):
            self.say("arrows-spent")

    def remark_on_finish(self) -> None:
        if self.over:
            self.happenings = [each for each in self.happenings if each.what not in _ABOUT_THE_TURN]
        self.say("game-over" if self.over else "play-goes-on")
