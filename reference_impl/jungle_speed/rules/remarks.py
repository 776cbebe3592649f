"""Points out the rules that bear on an event without moving a card. Changes no outcome."""

from .cards import INWARD, OUTWARD, colour_of, symbol_of
from .referee import Referee, combined
from .state import Breach, Choice, Hand, Seat

_ABOUT_THE_TURN = (
    "loser-starts", "nearest-loser-starts", "winner-starts", "offender-starts",
    "turn-may-move-again",
)  # fmt: skip


def with_remarks(rules: type[Referee]) -> type[Referee]:
    return combined(Remarks, rules)


class Remarks(Referee):
    """Looks on as the pieces are called, and adds to what they say."""

    _flipping = _won = _of_several = False

    def admit(self, event: str, seat: Seat | None = None) -> None:
        super().admit(event, seat)
        self._flipping, self._won = event == "flip", False

    def flip_unless_foul(self, seat: Seat, breach: Breach) -> None:
        if not breach and self.matches():
            self.say("flip-in-duel-allowed", seat)
        super().flip_unless_foul(seat, breach)

    def call_countdown(self, seat: Seat) -> None:
        super().call_countdown(seat)
        self._remark_on_flip([seat], together=False)

    def call_again(self, caller: Seat, flipped: list[Seat]) -> None:
        super().call_again(caller, flipped)
        self._remark_on_flip(flipped, together=True)

    def _remark_on_flip(self, flipped: list[Seat], *, together: bool) -> None:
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

    def reach(
        self, seat: Seat, hand: Hand | None, choice: Choice | None, *, left_holding: bool
    ) -> None:
        waiting, racing = self.restart_owed, not self.restart_owed and bool(self.duellists())
        super().reach(seat, hand, choice, left_holding=left_holding)
        if self.breach or self._won:
            return
        if waiting:
            self.say("totem-readied", seat)
        elif racing:
            self.say("struggled", seat)
            if self.count_duels() > 1:
                self.say("any-duellist-may-join")
            if left_holding:
                self.say("offender-cannot-win", seat)

    def play_out(self, winner: Seat, duel: Choice) -> None:
        self._won, self._of_several = True, self.count_duels() > 1
        self.say("won", winner)
        if self._of_several:
            self.say("first-duel", winner)
        if len(self.duels_of(winner)) > 1:
            self.say(f"chose-{duel}", winner)
        super().play_out(winner, duel)

    def spend_inward(self, duel: Choice) -> None:
        super().spend_inward(duel)
        if self._of_several and duel == "inward":
            self.say("matches-remain" if self.matches() else "match-dissolved")
        if self._of_several and self.matches():
            self.say("turn-may-move-again")
        if duel == "inward" and INWARD in map(self.showing, self.active):
            self.say("arrows-spent")

    def lapse_countdown(self) -> None:
        if self._won and self.caller is not None:
            gone = self.showing(self.caller) != OUTWARD
            self.say("countdown-outlives-card" if gone else "countdown-still-owed", self.caller)
        super().lapse_countdown()

    def penalise_or_wait(self, offender: Seat) -> None:
        if self._flipping:
            self.say("flip-void", offender)
        if self.duellists() and not self.may_be_annulled():
            self.say("no-race-to-annul" if self.restart_owed else "nobody-can-annul")
        super().penalise_or_wait(offender)

    def penalise(self, offender: Seat) -> None:
        super().penalise(offender)
        if self.discard[offender]:
            self.say("own-pile-kept", offender)

    def penalise_offenders(self) -> None:
        super().penalise_offenders()
        for seat in filter(self.is_out_of_cards, self.active):
            self.say("cards-lost-to-offender", seat)

    def end_if_decided(self) -> None:
        super().end_if_decided()
        if len(self.ranking[-1]) > 1:
            self.say("place-shared", seats=self.ranking[-1])
        if self.over:
            self.happenings = [each for each in self.happenings if each.what not in _ABOUT_THE_TURN]
        self.say("game-over" if self.over else "play-goes-on")
