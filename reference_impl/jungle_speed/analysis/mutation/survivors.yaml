# Why each surviving mutant cannot be told from the reference over the protocol.
# A change is named by its text, as `measure_mutation` prints it, so lines may move.

- reason: >-
    It only goes through the same items in another order, on which no reply depends.
  changes:
    __init__:
      - "self.draw: list[list[Card]] = [[] for _ in names] → self.draw: list[list[Card]] = [[] for _ in list(names)[::-1]]"
      - "self.discard: list[list[Card]] = [[] for _ in names] → self.discard: list[list[Card]] = [[] for _ in list(names)[::-1]]"
      - "self.hands: list[Hand | None] = [None for _ in names] → self.hands: list[Hand | None] = [None for _ in list(names)[::-1]]"
    deal_cards:
      - "for seat in self.seats: → for seat in list(self.seats)[::-1]:"
    rank:
      - "for seat in finishers: → for seat in list(finishers)[::-1]:"
    flippers:
      - "return [seat for seat in self.active if self.can_flip(seat)] → return [seat for seat in list(self.active)[::-1] if self.can_flip(seat)]"
    matches:
      - "for seat in self.active: → for seat in list(self.active)[::-1]:"
      - "return [seats for seats in showing.values() if len(seats) > 1] → return [seats for seats in list(showing.values())[::-1] if len(seats) > 1]"
    rivals:
      - "others = [s for match in self.matches() if seat in match for s in match if s != seat] → others = [s for match in list(self.matches())[::-1] if seat in match for s in match if s != seat]"
      - "others = [s for match in self.matches() if seat in match for s in match if s != seat] → others = [s for match in self.matches() if seat in match for s in list(match)[::-1] if s != seat]"
    losers_share:
      - "for loser in losers: → for loser in list(losers)[::-1]:"
    share_out:
      - "for position, loser in enumerate(losers): → for position, loser in list(enumerate(losers))[::-1]:"
    holders:
      - "return [seat for seat in flipped if self.showing(seat) == arrows] → return [seat for seat in list(flipped)[::-1] if self.showing(seat) == arrows]"
    flip_together:
      - "for seat in flippers: → for seat in list(flippers)[::-1]:"
    duellists:
      - "return sorted([seat for match in self.matches() for seat in match]) → return sorted([seat for match in list(self.matches())[::-1] for seat in match])"
      - "return sorted([seat for match in self.matches() for seat in match]) → return sorted([seat for match in self.matches() for seat in list(match)[::-1]])"
    clean_duellists:
      - "return [seat for seat in self.duellists() if seat not in self.offenders] → return [seat for seat in list(self.duellists())[::-1] if seat not in self.offenders]"
    set_up:
      - "for seat, (name, draw, discard) in enumerate(players): → for seat, (name, draw, discard) in list(enumerate(players))[::-1]:"

- reason: >-
    It changes only the order in which cards are collected, which the protocol leaves free.
  changes:
    lift_discards:
      - "for seat in seats: → for seat in list(seats)[::-1]:"
      - "cards += self.discard[seat] → cards = [*self.discard[seat], *cards]"
    loser_takes:
      - "cards = self.lift_discards(winner, loser) + self.lift_pot() → cards = self.lift_pot() + self.lift_discards(winner, loser)"
      - "cards = self.lift_discards(winner, loser) + self.lift_pot() → cards = self.lift_discards(loser, winner) + self.lift_pot()"
    losers_share:
      - "cards = self.lift_discards(winner) + self.lift_pot() → cards = self.lift_pot() + self.lift_discards(winner)"
    penalise:
      - "others = [seat for seat in self.seats if seat != offender and self.discard[seat]] → others = [seat for seat in list(self.seats)[::-1] if seat != offender and self.discard[seat]]"
      - "cards = self.lift_discards(*others) + self.lift_pot() → cards = self.lift_pot() + self.lift_discards(*others)"

- reason: >-
    It changes only the order of the pot, which the protocol leaves free.
  changes:
    leave_spare:
      - "self.pot += cards → self.pot = [*cards, *self.pot]"
    discard_to_pot:
      - "self.pot += cards → self.pot = [*cards, *self.pot]"

- reason: >-
    Every start of a game sets the turn afresh.
  changes:
    __init__:
      - "self.turn: Seat = 0 → pass"
      - "self.turn: Seat = 0 → self.turn: Seat = 1"
      - "self.turn: Seat = 0 → self.turn: Seat = -1"

- reason: >-
    Everyone is still playing at the deal.
  changes:
    deal_cards:
      - "players = len(self.seats) → players = len(self.active)"
      - "for seat in self.seats: → for seat in self.active:"

- reason: >-
    With no spare cards, nothing is added to the pot.
  changes:
    deal_cards:
      - "if deck[dealt:]: → if True:"
      - "if deck[dealt:]: → if deck[:]:"

- reason: >-
    The pot is empty before the deal.
  changes:
    leave_spare:
      - "self.pot += cards → self.pot = cards"

- reason: >-
    A player who has finished has no draw pile, so is passed over straight afterwards.
  changes:
    pass_turn:
      - "self.turn = self.clockwise_after(seat, among=self.active)[0] → self.turn = self.clockwise_after(seat, among=self.seats)[0]"
    next_after_caller_starts:
      - "self.turn = self.clockwise_after(caller, among=self.active)[0] → self.turn = self.clockwise_after(caller, among=self.seats)[0]"

- reason: >-
    A player who has finished has no cards, so counting them changes nothing.
  changes:
    flippers:
      - "return [seat for seat in self.active if self.can_flip(seat)] → return [seat for seat in self.seats if self.can_flip(seat)]"
    matches:
      - "for seat in self.active: → for seat in self.seats:"
    is_stuck:
      - "return not any(map(self.can_flip, self.active)) and (not self.duellists()) → return not any(map(self.can_flip, self.seats)) and (not self.duellists())"
    penalise:
      - "others = [seat for seat in self.seats if seat != offender and self.discard[seat]] → others = [seat for seat in self.active if seat != offender and self.discard[seat]]"

- reason: >-
    Storing no hand where none is chosen changes nothing.
  changes:
    use_hand:
      - "if hand and (not self.hands[seat]): → if not self.hands[seat]:"

- reason: >-
    The value is never empty text, so its truth says the same as comparing it with None.
  changes:
    is_other_hand:
      - "return hand is not None and self.hands[seat] not in (None, hand) → return not not hand and self.hands[seat] not in (None, hand)"
    duel_chosen:
      - "if choice is None and len(duels) > 1: → if not choice and len(duels) > 1:"
      - "if choice is not None and choice not in duels: → if not not choice and choice not in duels:"
    _first_seat:
      - "if turn is None: → if not turn:"

- reason: >-
    Sharing among one loser gives the same cards and the same turn as a match of two.
  changes:
    win_match:
      - "if len(losers) == 1: → if False:"
      - "if len(losers) == 1: → if len(losers) == 0:"

- reason: >-
    The list has one item here, so its first is its last.
  changes:
    win_match:
      - "self.loser_takes(winner, losers[0]) → self.loser_takes(winner, losers[-1])"
      - "self.loser_starts(winner, losers[0]) → self.loser_starts(winner, losers[-1])"
    duel_chosen:
      - "return choice or duels[0] → return choice or duels[-1]"

- reason: >-
    Between events an open duel always has a clean duellist, or the penalty would have ended it.
  changes:
    is_countdown_due:
      - "return self.caller is not None and (not self.duellists()) → return self.caller is not None and (not self.clean_duellists())"
    is_stuck:
      - "return not any(map(self.can_flip, self.active)) and (not self.duellists()) → return not any(map(self.can_flip, self.active)) and (not self.clean_duellists())"
    breach_by_flip:
      - "return self.flip_with_other_hand(seat, hand) or self.flip_before_restart() or self.flip_before_countdown() or (self.flip_in_duel(seat) if self.duellists() else self.flip_out_of_turn(seat)) → return self.flip_with_other_hand(seat, hand) or self.flip_before_restart() or self.flip_before_countdown() or (self.flip_in_duel(seat) if self.clean_duellists() else self.flip_out_of_turn(seat))"

- reason: >-
    No penalty is pending after a win or while a restart is owed, so every duellist is clean.
  changes:
    call_restart:
      - "if (duellists := self.duellists()): → if (duellists := self.clean_duellists()):"
    touch_before_restart:
      - "return 'foul-touch-before-restart' if seat in self.duellists() else None → return 'foul-touch-before-restart' if seat in self.clean_duellists() else None"

- reason: >-
    A countdown lapses only into sudden death, where every flip is refused anyway, and only a
    penalty, which ends the countdown too, brings a draw pile back.
  changes:
    lapse_countdown:
      - "if self.caller is not None: → if not self.caller is not None:"
      - "if self.caller is not None: → if True:"
      - "if self.caller is not None: → if False:"
      - "if self.caller is not None: → if self.caller is None:"
      - "if self.caller is not None: → if not not self.caller:"
      - "self.caller = None → pass"
    keep_play_going:
      - "self.lapse_countdown() → pass"

- reason: >-
    With no duel open, both branches ask only whose turn it is.
  changes:
    breach_by_flip:
      - "return self.flip_with_other_hand(seat, hand) or self.flip_before_restart() or self.flip_before_countdown() or (self.flip_in_duel(seat) if self.duellists() else self.flip_out_of_turn(seat)) → return self.flip_with_other_hand(seat, hand) or self.flip_before_restart() or self.flip_before_countdown() or (self.flip_in_duel(seat) if True else self.flip_out_of_turn(seat))"

- reason: >-
    An offender's touch becomes a second foul, but each offender is penalised only once.
  changes:
    may_touch:
      - "return seat in self.duellists() → return seat in self.clean_duellists()"

- reason: >-
    It changes only what the foul is called in the narration. Every kind has the same penalty.
  changes:
    touch_outside_duel:
      - "return 'foul-touch' if self.caller is None else 'foul-touch-for-countdown' → return 'foul-touch' if not self.caller is None else 'foul-touch-for-countdown'"
      - "return 'foul-touch' if self.caller is None else 'foul-touch-for-countdown' → return 'foul-touch' if True else 'foul-touch-for-countdown'"
      - "return 'foul-touch' if self.caller is None else 'foul-touch-for-countdown' → return 'foul-touch' if False else 'foul-touch-for-countdown'"
      - "return 'foul-touch' if self.caller is None else 'foul-touch-for-countdown' → return 'foul-touch' if self.caller is not None else 'foul-touch-for-countdown'"
      - "return 'foul-touch' if self.caller is None else 'foul-touch-for-countdown' → return 'foul-touch' if not self.caller else 'foul-touch-for-countdown'"
    violence:
      - "return f'foul-{kind}' if kind in ('hit', 'kick') else None → return f'foul-{kind}' if True else None"
    peek:
      - "return 'foul-peek' if kind == 'peek' else None → return 'foul-peek' if True else None"
    other_breach:
      - "return 'foul-other' if kind == 'other' else None → return 'foul-other' if True else None"

- reason: >-
    Clearing an empty list of offenders changes nothing.
  changes:
    annul:
      - "if self.offenders: → if True:"

- reason: >-
    Collecting an empty discard pile changes nothing.
  changes:
    penalise:
      - "others = [seat for seat in self.seats if seat != offender and self.discard[seat]] → others = [seat for seat in self.seats if seat != offender]"

- reason: >-
    It moves the turn while a countdown is owed, when the turn is neither used nor compared.
    Whatever ends the countdown sets it afresh.
  changes:
    play_card:
      - "if self.caller is None: → if True:"
      - "if self.caller is None: → if not self.caller:"
    flip_all:
      - "if self.caller is None: → if True:"
      - "if self.caller is None: → if not self.caller:"
    keep_play_going:
      - "if self.caller is None: → if True:"
      - "if self.caller is None: → if not self.caller:"

- reason: >-
    This event has no refusal of its own, so its name is never compared.
  changes:
    touch:
      - "self.admit('touch', seat) → self.admit('not-touch', seat)"
    take:
      - "self.admit('take', seat) → self.admit('not-take', seat)"
    foul:
      - "self.admit('foul', seat) → self.admit('not-foul', seat)"

- reason: >-
    Before a restart a duellist's take is a breach, and anyone else's is a touch by the next
    branch.
  changes:
    take:
      - "if self.restart_owed or self.breach_by_touch(seat, hand): → if self.breach_by_touch(seat, hand):"

- reason: >-
    It changes only hidden state once the game is over, when every event is refused.
  changes:
    play_out:
      - "if self.over: → if False:"
      - "return → pass"
    settle:
      - "if not self.over: → if True:"

- reason: >-
    Every kind of foul in the protocol is a breach.
  changes:
    foul:
      - "if (breach := self.breach_seen(kind)): → if (breach := self.breach_seen(kind)) or True:"

- reason: >-
    A flip always has a player.
  changes:
    why_impossible:
      - "if seat is not None and event == 'flip' and (not self.can_flip(seat)): → if event == 'flip' and (not self.can_flip(seat)):"

- reason: >-
    It changes only the words of a refusal, which the protocol leaves free.
  changes:
    why_impossible:
      - "return 'no countdown is owed' if self.caller is None else 'a duel is still open' → return 'no countdown is owed' if not self.caller is None else 'a duel is still open'"
      - "return 'no countdown is owed' if self.caller is None else 'a duel is still open' → return 'no countdown is owed' if True else 'a duel is still open'"
      - "return 'no countdown is owed' if self.caller is None else 'a duel is still open' → return 'no countdown is owed' if False else 'a duel is still open'"
      - "return 'no countdown is owed' if self.caller is None else 'a duel is still open' → return 'no countdown is owed' if self.caller is not None else 'a duel is still open'"
      - "return 'no countdown is owed' if self.caller is None else 'a duel is still open' → return 'no countdown is owed' if not self.caller else 'a duel is still open'"

- reason: >-
    A function that ends without `return` returns None anyway.
  changes:
    why_impossible:
      - "return None → pass"

- reason: >-
    Only the library may leave out who plays first; the protocol always says.
  changes:
    _first_seat:
      - "if turn is None: → if False:"
      - "return 0 → return None"
      - "return 0 → return 1"
      - "return 0 → return -1"
