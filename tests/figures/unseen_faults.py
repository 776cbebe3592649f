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
def pot_gives_up_only_one_card(game: Referee, right: Piece[list[Card]]) -> list[Card]:
    cards, game.pot = game.pot[:1], game.pot[1:]
    return cards


@fault("table.discard-pile", "showing")
def top_card_hidden_once_draw_pile_is_empty(
    game: Referee, right: Piece[Card | None], seat: Seat
) -> Card | None:
    return right(seat) if game.draw[seat] else None


@fault("table.draw-pile", "can_flip")
def last_draw_card_cannot_be_flipped(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return len(game.draw[seat]) > 1


@fault("win.no-cards", "is_out_of_cards")
def nobody_finishes_while_the_pot_has_cards(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return right(seat) and not game.pot


@fault("win.no-cards", "is_out_of_cards")
def one_discard_left_counts_as_none(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return not game.draw[seat] and len(game.discard[seat]) <= 1


@fault("shared-place", "rank")
def only_first_finisher_is_noticed(
    game: Referee, right: Piece[None], finishers: list[Seat]
) -> None:
    right(finishers[:1])


@fault("win.further-places", "rank")
def new_place_goes_to_the_front(game: Referee, right: Piece[None], finishers: list[Seat]) -> None:
    right(finishers)
    game.ranking.insert(0, game.ranking.pop())


@fault("further-places", "end_if_decided")
def game_stops_with_two_left(game: Referee, right: Piece[None]) -> None:
    right()
    game.over = game.over or len(game.active) <= 2


@fault("further-places", "end_if_decided")
def places_must_be_hit_exactly(game: Referee, right: Piece[None]) -> None:
    finished = len(game.seats) - len(game.active)
    game.over = finished == game.places or len(game.active) < 2


@fault("further-places", "end_if_decided")
def game_end_waits_for_open_matches(game: Referee, right: Piece[None]) -> None:
    right()
    game.over = game.over and not game.matches()


@fault("deal.even", "deal_cards")
def deal_stops_a_round_early(game: Referee, right: Piece[None], deck: Sequence[Card]) -> None:
    right(deck)
    for pile in game.draw:
        if len(pile) > 1:
            game.pot.append(pile.pop())


@fault("deal-remainder", "leave_spare")
def spare_cards_go_to_last_player(game: Referee, right: Piece[None], cards: Sequence[Card]) -> None:
    game.draw[-1] += cards


@fault("deal.even", "deal_cards")
def arrows_cards_are_left_out_of_the_deal(
    game: Referee, right: Piece[None], deck: Sequence[Card]
) -> None:
    right([card for card in deck if "-" in card])


@fault("first-player", "begin_with")
def named_starter_is_taken_for_the_dealer(game: Referee, right: Piece[None], seat: Seat) -> None:
    right((seat + 1) % len(game.seats) if seat else seat)


@fault("turn.clockwise", "pass_turn")
def turn_wraps_at_the_count_of_active_players(
    game: Referee, right: Piece[None], seat: Seat
) -> None:
    if game.caller is None:
        game.turn = (seat + 1) % len(game.active)


@fault("empty-draw", "pass_over_empty_draw")
def skip_searches_from_seat_zero(game: Referee, right: Piece[None]) -> None:
    if game.caller is None and not game.can_flip(game.turn) and game.flippers():
        game.turn = game.flippers()[0]


@fault("empty-draw", "pass_over_empty_draw")
def no_skip_during_a_duel(game: Referee, right: Piece[None]) -> None:
    if not game.duellists():
        right()


@fault("turn.flip", "flip_card")
def flip_overwrites_the_top_discard(game: Referee, right: Piece[None], seat: Seat) -> None:
    game.discard[seat][:1] = [game.draw[seat].pop(0)]


@fault("which-hand", "use_hand")
def one_hand_stored_for_the_whole_table(
    game: Referee, right: Piece[None], seat: Seat, hand: str | None
) -> None:
    for other in game.seats:
        right(other, hand)


@fault("which-hand", "use_hand")
def unnamed_hand_defaults_to_right(
    game: Referee, right: Piece[None], seat: Seat, hand: str | None
) -> None:
    right(seat, hand or "right")


@fault("hand.one", "flip_with_other_hand")
def flip_hand_checked_only_for_right_handers(
    game: Referee, right: Piece[Breach], seat: Seat, hand: str | None
) -> Breach:
    return right(seat, hand) if game.hands[seat] == "right" else None


@fault("hand.flip-away", "peek")
def peek_ignored_during_a_duel(game: Referee, right: Piece[Breach], kind: FoulKind) -> Breach:
    return right(kind) if not game.duellists() else None


@fault("duel.causes", "duellists")
def match_hides_the_inward_duellists(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return sorted(seat for match in game.matches() for seat in match) or right()


@fault("arrows-fire-once", "holders")
def joint_flip_rereads_uncovered_arrows(
    game: Referee, right: Piece[list[Seat]], arrows: str, flipped: list[Seat]
) -> list[Seat]:
    return right(arrows, flipped if len(flipped) == 1 else list(game.active))


@fault("nobody-can-flip", "is_stuck")
def sudden_death_with_one_flipper_left(game: Referee, right: Piece[bool]) -> bool:
    return len(game.flippers()) <= 1 and not game.duellists()


@fault("nobody-can-flip", "is_stuck")
def sudden_death_ignores_open_matches(game: Referee, right: Piece[bool]) -> bool:
    return not game.flippers() and not game.inward_open


@fault("struggle", "wins_race")
def touch_wins_an_inward_race(
    game: Referee, right: Piece[bool], seat: Seat, *, left_holding: bool
) -> bool:
    return right(seat, left_holding=left_holding or (game.inward_open and not game.rivals(seat)))


@fault("totem.other-hand", "touch_with_other_hand")
def other_hand_checked_only_when_outside_duel(
    game: Referee, right: Piece[Breach], seat: Seat, hand: str | None
) -> Breach:
    return None if seat in game.duellists() else right(seat, hand)


@fault("totem.force", "violence")
def blows_count_only_during_a_duel(game: Referee, right: Piece[Breach], kind: FoulKind) -> Breach:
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
    last = game.seats[-1]
    found = [[seat for seat in match if seat != last] for match in right()]
    return [match for match in found if len(match) > 1]


@fault("match.several", "matches")
def match_must_be_exactly_two(game: Referee, right: Piece[list[list[Seat]]]) -> list[list[Seat]]:
    return [match for match in right() if len(match) == 2]


@fault("two-pairs", "rivals")
def losers_include_the_other_pair(
    game: Referee, right: Piece[list[Seat]], seat: Seat
) -> list[Seat]:
    if not right(seat):
        return []
    others = [other for match in game.matches() for other in match if other != seat]
    return game.clockwise_after(seat, among=others)


@fault("match.loser-takes", "loser_takes")
def winner_hands_over_only_the_top_card(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    covered = game.discard[winner][1:]
    del game.discard[winner][1:]
    right(winner, loser)
    game.discard[winner] = covered


@fault("match.loser-takes", "loser_takes")
def loser_discards_copied_not_moved(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    kept = game.discard[loser][:]
    right(winner, loser)
    game.discard[loser] = kept


@fault("pile-order", "put_under")
def picked_up_cards_go_above_the_bottom_card(
    game: Referee, right: Piece[None], seat: Seat, cards: Sequence[Card]
) -> None:
    game.draw[seat][-1:-1] = cards


@fault("match.loser-starts", "loser_starts")
def turn_advances_once_more_after_a_match(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    game.turn = game.clockwise_after(loser, among=game.active)[0]


@fault("match.losers-share", "losers_share")
def each_loser_gets_the_whole_pot(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    pot = game.lift_pot()
    right(winner, losers)
    for loser in losers:
        game.put_under(loser, pot)


@fault("match.losers-share", "losers_share")
def all_discards_pooled_before_sharing(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    game.share_out(game.lift_discards(winner, *losers) + game.lift_pot(), losers)


@fault("share-remainder", "share_out")
def odd_cards_lost_to_integer_division(
    game: Referee, right: Piece[None], cards: list[Card], losers: list[Seat]
) -> None:
    right(cards[: len(cards) - len(cards) % len(losers)], losers)


@fault("share-remainder", "share_out")
def share_dealt_in_seat_order(
    game: Referee, right: Piece[None], cards: list[Card], losers: list[Seat]
) -> None:
    right(cards, sorted(losers))


@fault("match.nearest-starts", "nearest_loser_starts")
def nearest_loser_by_seat_difference(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    game.turn = min(losers, key=lambda loser: abs(loser - winner))


@fault("inward.duel", "open_inward")
def joint_flip_checks_only_the_last_card_for_inward(
    game: Referee, right: Piece[None], flipped: list[Seat]
) -> None:
    right(flipped[-1:])


@fault("several-inward", "open_inward")
def two_inward_cards_toggle_the_duel_off(
    game: Referee, right: Piece[None], flipped: list[Seat]
) -> None:
    if len(game.holders("inward", flipped)) % 2:
        right(flipped)


@fault("inward.duel", "inward_duellists")
def inward_duel_only_for_those_who_can_flip(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return game.flippers() or right()


@fault("further-places", "inward_duellists")
def finished_players_join_the_inward_duel(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return list(game.seats)


@fault("inward-losers", "discard_to_pot")
def winner_pile_replaces_the_pot(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.pot = game.lift_discards(winner)


@fault("inward.to-pot", "discard_to_pot")
def inward_flipper_pile_goes_to_the_pot(game: Referee, right: Piece[None], winner: Seat) -> None:
    right(next((seat for seat in game.active if game.showing(seat) == "inward"), winner))


@fault("inward.winner-starts", "winner_starts")
def inward_flipper_goes_again(game: Referee, right: Piece[None], winner: Seat) -> None:
    right(next((seat for seat in game.active if game.showing(seat) == "inward"), winner))


@fault("outward.countdown", "call_countdown")
def next_player_counts_down(game: Referee, right: Piece[None], seat: Seat) -> None:
    if game.holders("outward", [seat]):
        game.caller = game.clockwise_after(seat, among=game.active)[0]


@fault("outward.countdown", "call_countdown")
def no_countdown_for_a_last_card(game: Referee, right: Piece[None], seat: Seat) -> None:
    if game.can_flip(seat):
        right(seat)


@fault("outward-who-flips", "joint_flippers")
def joint_flip_stops_at_first_empty_draw_pile(
    game: Referee, right: Piece[list[Seat]]
) -> list[Seat]:
    stop = next((seat for seat in game.active if not game.can_flip(seat)), len(game.seats))
    return [seat for seat in right() if seat < stop]


@fault("outward-who-flips", "joint_flippers")
def joint_flip_does_not_wrap_round(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return [seat for seat in right() if seat >= (game.caller or 0)]


@fault("outward-no-cards", "lapse_countdown")
def countdown_lapses_before_duels_are_over(game: Referee, right: Piece[None]) -> None:
    if not game.flippers():
        game.caller = None


@fault("outward-with-duel", "is_countdown_due")
def countdown_waits_for_matches_only(game: Referee, right: Piece[bool]) -> bool:
    return game.caller is not None and not game.matches()


@fault("outward.next-starts", "next_after_caller_starts")
def turn_after_joint_flip_moves_from_stale_turn(
    game: Referee, right: Piece[None], caller: Seat
) -> None:
    right(game.turn)


@fault("outward.next-starts", "next_after_caller_starts")
def turn_after_joint_flip_goes_backwards(game: Referee, right: Piece[None], caller: Seat) -> None:
    if game.caller is None:
        game.turn = [seat for seat in game.clockwise_after(caller, game.active) if seat != caller][
            -1
        ]


@fault("outward.again", "call_again")
def second_countdown_needs_exactly_one_outward(
    game: Referee, right: Piece[None], caller: Seat, flipped: list[Seat]
) -> None:
    if len(game.holders("outward", flipped)) == 1:
        right(caller, flipped)


@fault("outward-again", "call_again")
def search_for_next_caller_starts_at_the_caller(
    game: Referee, right: Piece[None], caller: Seat, flipped: list[Seat]
) -> None:
    right((caller - 1) % len(game.seats), flipped)


@fault("several.choice", "duel_chosen")
def named_choice_is_checked_then_ignored(
    game: Referee, right: Piece[str], seat: Seat, choice: str | None
) -> str:
    right(seat, choice)
    return game.duels_of(seat)[0]


@fault("winner-chooses", "duel_chosen")
def choice_not_checked_with_only_one_duel(
    game: Referee, right: Piece[str], seat: Seat, choice: str | None
) -> str:
    return right(seat, choice if len(game.duels_of(seat)) > 1 else None)


@fault("totem.join-struggle", "may_touch")
def only_the_first_match_may_touch(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    found = game.matches()
    return right(seat) and (game.inward_open or seat in found[0])


@fault("several.restart", "call_restart")
def restart_only_if_two_duels_remain(game: Referee, right: Piece[None]) -> None:
    if game.count_duels() > 1:
        right()


@fault("restart-when", "call_restart")
def restart_needs_a_bystander(game: Referee, right: Piece[None]) -> None:
    if len(game.duellists()) < len(game.active):
        right()


@fault("restart-conduct", "flip_before_restart")
def player_on_turn_may_flip_before_restart(game: Referee, right: Piece[Breach]) -> Breach:
    return right() if game.turn in game.duellists() else None


@fault("restart-conduct", "touch_before_restart")
def any_touch_before_restart_is_a_foul(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return "foul-touch-before-restart" if game.restart_owed and seat in game.active else None


@fault("several.resume", "resume")
def placer_gets_the_turn(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(seat)
    game.turn = seat


@fault("foul.touch", "touch_outside_duel")
def touch_is_free_with_no_discard_pile(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return right(seat) if game.discard[seat] else None


@fault("foul.out-of-turn", "flip_out_of_turn")
def same_player_may_flip_twice(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return None if (seat + 1) % len(game.seats) == game.turn else right(seat)


@fault("duellist-flips", "flip_in_duel")
def inward_duellist_may_flip_on_turn(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return None if seat == game.turn and not game.rivals(seat) else right(seat)


@fault("card-flipped-in-duel", "play_card")
def inward_flipped_in_a_duel_is_ignored(game: Referee, right: Piece[None], seat: Seat) -> None:
    in_duel = bool(game.duellists())
    game.flip_card(seat)
    if not in_duel:
        game.open_inward([seat])
    game.call_countdown(seat)
    game.pass_turn(seat)


@fault("foul.penalty", "penalise")
def penalty_skips_players_without_a_draw_pile(
    game: Referee, right: Piece[None], offender: Seat
) -> None:
    others = [seat for seat in game.flippers() if seat != offender]
    game.put_under(offender, game.lift_discards(*others) + game.lift_pot())


@fault("foul.penalty", "penalise")
def penalty_returns_early_with_no_discards(
    game: Referee, right: Piece[None], offender: Seat
) -> None:
    if any(game.discard[seat] for seat in game.seats if seat != offender):
        right(offender)


@fault("penalty-ends-duels", "end_duels")
def penalty_leaves_the_restart_owed(game: Referee, right: Piece[None]) -> None:
    owed = game.restart_owed
    right()
    game.restart_owed = owed


@fault("foul.offender-starts", "offender_starts")
def offender_on_turn_loses_the_turn(game: Referee, right: Piece[None], offender: Seat) -> None:
    right(game.clockwise_after(offender, game.active)[0] if offender == game.turn else offender)


@fault("several-offenders", "add_offender")
def new_offender_overwrites_the_last(game: Referee, right: Piece[None], seat: Seat) -> None:
    game.offenders = [seat]


@fault("annulment-window", "may_be_annulled")
def penalty_waits_only_for_two_clean_duellists(game: Referee, right: Piece[bool]) -> bool:
    return right() and len(game.clean_duellists()) > 1


@fault("foul.annul", "annul")
def annulment_drops_only_one_offender(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.offenders = game.offenders[1:]


@fault("impossible-events", "why_impossible")
def totem_may_be_placed_with_no_restart_owed(
    game: Referee, right: Piece[str | None], event: str, seat: Seat | None
) -> str | None:
    return None if event == "place" and not game.over else right(event, seat)


@fault("flip-before-countdown", "flip_before_countdown")
def caller_in_seat_zero_counts_as_none(game: Referee, right: Piece[Breach]) -> Breach:
    return right() if game.caller else None
