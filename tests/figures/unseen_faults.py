"""Faults that the findings were not tuned on. Keep it so: measure with them, and no more.

Each is a slip that a real program might make, written from the rules and the engine alone. They are
model-written, and so is the rule that each is said to break.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from jungle_speed.rules.cards import Card
from jungle_speed.rules.referee import Referee
from jungle_speed.rules.state import Breach, FoulKind, Seat

T = TypeVar("T")
Piece = Callable[..., T]

FAULTS: dict[str, tuple[str, type[Referee]]] = {}


def fault(rule: str, piece: str) -> Callable[[Piece[Any]], None]:
    """The function replaces `piece`. It gets the game, the piece as it was, and its arguments."""

    def register(wrong: Piece[Any]) -> None:
        def replacement(game: Referee, *arguments: Any, **named: Any) -> Any:
            return wrong(game, getattr(super(rules, game), piece), *arguments, **named)

        rules: Any = type(wrong.__name__, (Referee,), {piece: replacement})
        FAULTS[wrong.__name__.replace("_", "-")] = rule, rules

    return register


@fault("table.pot", "lift_pot")
def only_top_card_leaves_the_pot(game: Referee, right: Piece[list[Card]]) -> list[Card]:
    cards, game.pot = game.pot[:1], game.pot[1:]
    return cards


@fault("table.discard-pile", "showing")
def bottom_discard_shows(game: Referee, right: Piece[Card | None], seat: Seat) -> Card | None:
    return game.discard[seat][-1] if game.discard[seat] else None


@fault("table.draw-pile", "can_flip")
def last_card_cannot_be_flipped(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return len(game.draw[seat]) > 1


@fault("win.no-cards", "is_out_of_cards")
def nobody_finishes_while_the_pot_has_cards(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return right(seat) and not game.pot


@fault("shared-place", "rank")
def one_finisher_per_event(game: Referee, right: Piece[None], finishers: list[Seat]) -> None:
    right(finishers[:1])


@fault("further-places", "end_if_decided")
def last_player_plays_on_alone(game: Referee, right: Piece[None]) -> None:
    game.over = len(game.seats) - len(game.active) >= game.places or not game.active


@fault("further-places", "end_if_decided")
def game_ends_with_two_left(game: Referee, right: Piece[None]) -> None:
    right()
    game.over = game.over or len(game.active) <= 2


@fault("win.no-cards", "rank")
def latest_finisher_ranks_first(game: Referee, right: Piece[None], finishers: list[Seat]) -> None:
    right(finishers)
    game.ranking.insert(0, game.ranking.pop())


@fault("deal-remainder", "leave_spare")
def spare_cards_go_to_last_seat(game: Referee, right: Piece[None], cards: Sequence[Card]) -> None:
    game.draw[-1] += cards


@fault("deal.even", "deal_cards")
def deal_stops_a_round_early(game: Referee, right: Piece[None], deck: Sequence[Card]) -> None:
    right(deck)
    game.pot += [pile.pop() for pile in game.draw if len(pile) > 1]


@fault("first-player", "begin_with")
def seat_after_the_agreed_one_begins(game: Referee, right: Piece[None], seat: Seat) -> None:
    right((seat + 1) % len(game.seats))


@fault("turn.clockwise", "pass_turn")
def turn_wraps_at_number_still_playing(game: Referee, right: Piece[None], seat: Seat) -> None:
    if game.caller is None:
        game.turn = (seat + 1) % len(game.active)


@fault("empty-draw", "pass_over_empty_draw")
def only_one_empty_pile_is_skipped(game: Referee, right: Piece[None]) -> None:
    if game.caller is None and not game.can_flip(game.turn) and game.flippers():
        game.turn = game.clockwise_after(game.turn, among=game.active)[0]


@fault("empty-draw", "pass_over_empty_draw")
def skipping_searches_from_seat_zero(game: Referee, right: Piece[None]) -> None:
    if game.caller is None and not game.can_flip(game.turn) and (flippers := game.flippers()):
        game.turn = flippers[0]


@fault("turn.flip", "flip_card")
def flip_overwrites_the_top_discard(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(seat)
    del game.discard[seat][1:2]


@fault("which-hand", "use_hand")
def first_hand_binds_everyone(
    game: Referee, right: Piece[None], seat: Seat, hand: str | None
) -> None:
    for other in game.seats:
        right(other, hand)


@fault("hand.one", "flip_with_other_hand")
def flipping_hand_checked_only_for_right_handers(
    game: Referee, right: Piece[Breach], seat: Seat, hand: str | None
) -> Breach:
    return right(seat, hand) if game.hands[seat] == "right" else None


@fault("which-hand", "penalise")
def penalty_resets_the_hand(game: Referee, right: Piece[None], offender: Seat) -> None:
    right(offender)
    game.hands[offender] = None


@fault("duel.causes", "duellists")
def match_hides_the_inward_duel(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return sorted(seat for match in game.matches() for seat in match) or right()


@fault("nobody-can-flip", "is_stuck")
def sudden_death_ignores_open_matches(game: Referee, right: Piece[bool]) -> bool:
    return not game.flippers() and not game.inward_open


@fault("nobody-can-flip", "is_stuck")
def sudden_death_with_one_flipper_left(game: Referee, right: Piece[bool]) -> bool:
    return len(game.flippers()) <= 1 and not game.duellists()


@fault("struggle", "wins_race")
def touch_wins_an_inward_duel(
    game: Referee, right: Piece[bool], seat: Seat, *, left_holding: bool
) -> bool:
    return right(seat, left_holding=left_holding or game.inward_open)


@fault("totem.other-hand", "touch_with_other_hand")
def grab_compared_with_hand_of_player_in_turn(
    game: Referee, right: Piece[Breach], seat: Seat, hand: str | None
) -> Breach:
    return right(game.turn, hand)


@fault("totem.force", "violence")
def blows_count_only_in_a_duel(game: Referee, right: Piece[Breach], kind: FoulKind) -> Breach:
    return right(kind) if game.duellists() else None


@fault("same-symbol", "symbol_shown")
def symbols_compared_by_first_letter(
    game: Referee, right: Piece[str | None], seat: Seat
) -> str | None:
    symbol = right(seat)
    return symbol[0] if symbol else None


@fault("match.two", "matches")
def match_search_misses_the_last_seat(
    game: Referee, right: Piece[list[list[Seat]]]
) -> list[list[Seat]]:
    groups = [[seat for seat in match if seat != game.seats[-1]] for match in right()]
    return [group for group in groups if len(group) > 1]


@fault("empty-draw", "symbol_shown")
def no_match_without_a_draw_pile(game: Referee, right: Piece[str | None], seat: Seat) -> str | None:
    return right(seat) if game.can_flip(seat) else None


@fault("match.loser-takes", "loser_takes")
def loser_takes_only_winners_top_card(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    covered = game.discard[winner][1:]
    del game.discard[winner][1:]
    right(winner, loser)
    game.discard[winner] = covered


@fault("match.loser-starts", "loser_starts")
def turn_advances_past_the_loser(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    game.turn = game.clockwise_after(loser, among=game.active)[0]


@fault("match.losers-share", "losers_share")
def pot_left_out_of_the_share(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    pot, game.pot = game.pot, []
    right(winner, losers)
    game.pot = pot


@fault("share-remainder", "share_out")
def odd_cards_vanish(
    game: Referee, right: Piece[None], cards: list[Card], losers: list[Seat]
) -> None:
    right(cards[: len(cards) - len(cards) % len(losers)], losers)


@fault("match.nearest-starts", "nearest_loser_starts")
def lowest_seated_loser_starts(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    right(winner, sorted(losers))


@fault("match.several", "rivals")
def at_most_two_losers(game: Referee, right: Piece[list[Seat]], seat: Seat) -> list[Seat]:
    return right(seat)[:2]


@fault("match.loser-takes", "loser_takes")
def loser_sweeps_the_whole_table(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    right(winner, loser)
    game.put_under(loser, game.lift_discards(*game.seats))


@fault("inward.duel", "open_inward")
def joint_flip_checks_only_last_card_for_inward(
    game: Referee, right: Piece[None], flipped: list[Seat]
) -> None:
    right(flipped[-1:])


@fault("inward.duel", "inward_duellists")
def inward_duel_needs_a_draw_pile(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return game.flippers() or right()


@fault("inward.to-pot", "discard_to_pot")
def inward_pile_is_copied_to_the_pot(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.pot += game.discard[winner]


@fault("inward-losers", "discard_to_pot")
def inward_pile_replaces_the_pot(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.pot = game.lift_discards(winner)


@fault("inward.winner-starts", "winner_starts")
def winner_in_seat_zero_does_not_start(game: Referee, right: Piece[None], winner: Seat) -> None:
    right(winner or game.turn)


@fault("outward.countdown", "call_countdown")
def next_player_counts_down(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(seat)
    if game.caller == seat:
        game.caller = game.clockwise_after(seat, among=game.active)[0]


@fault("outward-who-flips", "joint_flippers")
def joint_flip_stops_at_an_empty_pile(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    empty = [seat for seat in game.active if not game.can_flip(seat)]
    return [seat for seat in right() if not empty or seat < empty[0]]


@fault("outward.next-starts", "next_after_caller_starts")
def turn_passes_twice_after_joint_flip(game: Referee, right: Piece[None], caller: Seat) -> None:
    right(caller)
    right(game.turn)


@fault("outward.again", "call_again")
def callers_own_outward_does_not_repeat(
    game: Referee, right: Piece[None], caller: Seat, flipped: list[Seat]
) -> None:
    right(caller, [seat for seat in flipped if seat != caller])


@fault("outward-with-duel", "is_countdown_due")
def countdown_waits_only_for_matches(game: Referee, right: Piece[bool]) -> bool:
    return game.caller is not None and not game.matches()


@fault("outward-no-cards", "lapse_countdown")
def countdown_lapses_when_caller_cannot_flip(game: Referee, right: Piece[None]) -> None:
    if game.caller is not None and not game.can_flip(game.caller) and not game.duellists():
        game.turn, game.caller = game.caller, None


@fault("arrows-fire-once", "call_again")
def old_outward_calls_again(
    game: Referee, right: Piece[None], caller: Seat, flipped: list[Seat]
) -> None:
    right(caller, game.active)


@fault("several.choice", "duel_chosen")
def choosing_inward_is_ignored(
    game: Referee, right: Piece[str], seat: Seat, choice: str | None
) -> str:
    right(seat, choice)
    return game.duels_of(seat)[0]


@fault("totem.join-struggle", "may_touch")
def only_the_first_match_may_touch(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return right(seat) and (game.inward_open or seat in game.matches()[0])


@fault("restart-when", "call_restart")
def no_restart_before_sudden_death(game: Referee, right: Piece[None]) -> None:
    if game.matches():
        right()


@fault("several.resume", "resume")
def placing_the_totem_takes_the_turn(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(seat)
    game.turn = seat


@fault("restart-conduct", "touch_before_restart")
def duellist_may_handle_totem_before_restart(
    game: Referee, right: Piece[Breach], seat: Seat
) -> Breach:
    return None


@fault("several.restart", "call_restart")
def restart_needs_two_duels_left(game: Referee, right: Piece[None]) -> None:
    if game.count_duels() > 1:
        right()


@fault("foul.touch", "touch_outside_duel")
def anyone_may_touch_during_a_duel(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return None if game.duellists() else right(seat)


@fault("foul.out-of-turn", "flip_out_of_turn")
def only_later_seats_flip_out_of_turn(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return right(seat) if seat > game.turn else None


@fault("foul.penalty", "penalise")
def penalty_skips_seats_before_the_offender(
    game: Referee, right: Piece[None], offender: Seat
) -> None:
    game.put_under(offender, game.lift_discards(*game.seats[offender + 1 :]) + game.lift_pot())


@fault("penalty-ends-duels", "end_duels")
def penalty_leaves_the_restart_owed(game: Referee, right: Piece[None]) -> None:
    owed = game.restart_owed
    right()
    game.restart_owed = owed


@fault("foul.annul", "annul")
def annulled_penalty_stays_pending(game: Referee, right: Piece[None], winner: Seat) -> None:
    if winner in game.offenders:
        game.offenders.remove(winner)


@fault("several-offenders", "add_offender")
def new_offender_replaces_the_old(game: Referee, right: Piece[None], seat: Seat) -> None:
    game.offenders = [seat]


@fault("annulment-window", "may_be_annulled")
def annulment_needs_two_clean_duellists(game: Referee, right: Piece[bool]) -> bool:
    return right() and len(game.clean_duellists()) > 1


@fault("impossible-events", "why_impossible")
def finished_player_can_touch(
    game: Referee, right: Piece[str | None], event: str, seat: Seat | None
) -> str | None:
    return right(event, None if event in ("touch", "take") else seat)
