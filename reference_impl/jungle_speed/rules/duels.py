"""Who is in a duel, how one is won, and what happens when there are several."""

from .arrows import ArrowsRules
from .errors import Refused
from .state import Choice, Seat
from .ties import implements


class DuelRules(ArrowsRules):
    @implements("duel.causes")
    def duellists(self) -> list[Seat]:
        if self.inward_open:
            return self.inward_duellists()
        return sorted([seat for match in self.matches() for seat in match])

    def count_duels(self) -> int:
        return len(self.matches()) + self.inward_open

    @implements("outward.duels", "outward-with-duel")
    def is_countdown_due(self) -> bool:
        return self.caller is not None and not self.duellists()

    @implements("several.first", "first-duel")
    def duels_of(self, seat: Seat) -> list[Choice]:
        """The duels that this player wins one of by taking the totem."""
        duels: list[Choice] = ["match"] if self.rivals(seat) else []
        return [*duels, "inward"] if self.inward_open else duels

    @implements("several.choice", "winner-chooses")
    def duel_chosen(self, seat: Seat, choice: Choice | None) -> Choice:
        duels = self.duels_of(seat)
        if choice is None and len(duels) > 1:
            raise Refused(f"{self.names[seat]} is in two duels and must choose: match or inward")
        if choice is not None and choice not in duels:
            raise Refused(f"{self.names[seat]} is in no {choice} duel, so cannot choose it")
        return choice or duels[0]

    @implements("duel.race", "turn-after-several")
    def win(self, winner: Seat, duel: Choice) -> None:
        if duel == "match":
            self.win_match(winner)
        else:
            self.discard_to_pot(winner)
            self.winner_starts(winner)

    @implements("inward-after-match", "matches-after-inward")
    def spend_inward(self, duel: Choice) -> None:
        """Matches need no such step: they are whatever the top cards still show."""
        if self.inward_open and duel == "match":
            self.say("inward-spent")
        self.inward_open = False

    @implements("totem.last-holder", "struggle")
    def struggle(self, seat: Seat) -> None:
        self.say("struggled", seat)

    @implements("several.restart", "restart-when")
    def call_restart(self) -> None:
        if duellists := self.duellists():
            self.restart_owed = True
            self.say("restart-owed", seats=duellists)

    @implements("several.resume")
    def resume(self, seat: Seat) -> None:
        self.restart_owed = False
        self.say("placed", seat)

    def is_stuck(self) -> bool:
        return not any(map(self.can_flip, self.active)) and not self.duellists()

    @implements("outward-no-cards")
    def lapse_countdown(self) -> None:
        if self.caller is not None:
            self.caller = None
            self.say("countdown-lapsed")

    @implements("nobody-can-flip")
    def open_sudden_death(self) -> None:
        self.inward_open = True
        self.say("sudden-death")
