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
def pot_is_copied(game: Referee, right: Piece[list[Card]]) -> list[Card]:
    return list(game.pot)


@fault("win.no-cards", "is_out_of_cards")
def nobody_wins_while_the_pot_has_cards(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return not game.pot and right(seat)


@fault("win.no-cards", "is_out_of_cards")
def only_the_player_to_go_is_checked(game: Referee, right: Piece[bool], seat: Seat) -> bool:
    return seat == game.turn and right(seat)


@fault("win.further-places", "end_if_decided")
def first_winner_always_ends_the_game(game: Referee, right: Piece[None]) -> None:
    game.over = True


@fault("win.further-places", "end_if_decided")
def one_place_too_many(game: Referee, right: Piece[None]) -> None:
    game.over = len(game.seats) - len(game.active) > game.places or len(game.active) < 2


@fault("further-places", "end_if_decided")
def last_player_gets_a_place(game: Referee, right: Piece[None]) -> None:
    right()
    if len(game.active) == 1:
        game.ranking.append(list(game.active))


@fault("deal-remainder", "leave_spare")
def last_player_gets_all_spare_cards(
    game: Referee, right: Piece[None], cards: Sequence[Card]
) -> None:
    game.draw[-1] += cards


@fault("first-player", "begin_with")
def first_seat_always_starts(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(0 if game.draw[0] else seat)


@fault("turn.clockwise", "pass_turn")
def turn_stays_when_a_flip_opens_a_duel(game: Referee, right: Piece[None], seat: Seat) -> None:
    if seat not in game.duellists():
        right(seat)


@fault("turn.clockwise", "pass_turn")
def turn_wraps_at_four_players(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(seat)
    if game.caller is None and game.turn >= 4:
        game.turn = game.active[0]


@fault("empty-draw", "pass_over_empty_draw")
def only_one_empty_pile_is_skipped(game: Referee, right: Piece[None]) -> None:
    if game.caller is None and not game.can_flip(game.turn):
        game.turn = game.clockwise_after(game.turn, game.active)[0]


@fault("empty-draw", "pass_over_empty_draw")
def skipping_restarts_at_the_first_seat(game: Referee, right: Piece[None]) -> None:
    if game.caller is None and not game.can_flip(game.turn) and game.flippers():
        game.turn = game.flippers()[0]


@fault("totem.force", "violence")
def kicking_is_free(game: Referee, right: Piece[Breach], kind: FoulKind) -> Breach:
    return None if kind == "kick" else right(kind)


@fault("totem.last-holder", "wins_race")
def first_touch_wins(game: Referee, right: Piece[bool], seat: Seat, *, left_holding: bool) -> bool:
    return right(seat, left_holding=True)


@fault("duel.causes", "duellists")
def only_one_match_is_listed(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return sorted(game.matches()[0]) if game.matches() and not game.inward_open else right()


@fault("same-symbol", "symbol_shown")
def symbols_are_compared_by_initial(
    game: Referee, right: Piece[str | None], seat: Seat
) -> str | None:
    return symbol[0] if (symbol := right(seat)) else None


@fault("match.two", "matches")
def last_seat_is_never_compared(game: Referee, right: Piece[list[list[Seat]]]) -> list[list[Seat]]:
    return [m for m in right() if len(game.seats) == 2 or game.seats[-1] not in m or len(m) > 2]


@fault("match.loser-takes", "loser_takes")
def loser_leaves_the_pot(game: Referee, right: Piece[None], winner: Seat, loser: Seat) -> None:
    game.put_under(loser, game.lift_discards(winner, loser))


@fault("match.loser-takes", "loser_takes")
def loser_keeps_their_discards_up(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    game.put_under(loser, game.lift_discards(winner) + game.lift_pot())


@fault("match.loser-takes", "loser_takes")
def winner_gives_only_the_top_card(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    game.put_under(loser, [game.discard[winner].pop(0)])
    game.put_under(loser, game.lift_discards(loser) + game.lift_pot())


@fault("pile-order", "put_under")
def draw_pile_is_sorted_on_pickup(
    game: Referee, right: Piece[None], seat: Seat, cards: Sequence[Card]
) -> None:
    game.draw[seat] = sorted([*game.draw[seat], *cards]) if cards else game.draw[seat]


@fault("match.loser-starts", "loser_starts")
def player_after_the_loser_starts(
    game: Referee, right: Piece[None], winner: Seat, loser: Seat
) -> None:
    game.turn = game.clockwise_after(loser, game.active)[0]


@fault("match.losers-share", "losers_share")
def first_loser_takes_all_to_share(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    game.put_under(losers[0], game.lift_discards(winner) + game.lift_pot())
    right(winner, losers)


@fault("match.losers-share", "losers_share")
def pot_is_not_shared(game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]) -> None:
    pot, game.pot = game.pot, []
    right(winner, losers)
    game.pot += pot


@fault("share-remainder", "share_out")
def odd_cards_vanish(
    game: Referee, right: Piece[None], cards: list[Card], losers: list[Seat]
) -> None:
    right(cards[len(cards) % len(losers) :], losers)


@fault("share-remainder", "share_out")
def sharing_goes_by_seat_number(
    game: Referee, right: Piece[None], cards: list[Card], losers: list[Seat]
) -> None:
    right(cards, sorted(losers))


@fault("match.losers-share", "share_out")
def every_loser_gets_a_copy(
    game: Referee, right: Piece[None], cards: list[Card], losers: list[Seat]
) -> None:
    for loser in losers:
        game.put_under(loser, cards)


@fault("match.nearest-starts", "nearest_loser_starts")
def player_after_the_winner_starts(
    game: Referee, right: Piece[None], winner: Seat, losers: list[Seat]
) -> None:
    game.turn = game.clockwise_after(winner, game.active)[0]


@fault("inward.duel", "open_inward")
def joint_flip_misses_arrows_in(game: Referee, right: Piece[None], flipped: list[Seat]) -> None:
    if len(flipped) == 1:
        right(flipped)


@fault("inward.to-pot", "discard_to_pot")
def pot_is_overwritten(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.pot = game.lift_discards(winner)


@fault("inward.to-pot", "discard_to_pot")
def winners_pile_leaves_the_game(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.lift_discards(winner)


@fault("inward.winner-starts", "winner_starts")
def player_after_the_inward_winner_starts(game: Referee, right: Piece[None], winner: Seat) -> None:
    game.turn = game.clockwise_after(winner, game.active)[0]


@fault("outward.countdown", "call_countdown")
def last_card_calls_no_countdown(game: Referee, right: Piece[None], seat: Seat) -> None:
    if game.draw[seat]:
        right(seat)


@fault("outward-who-flips", "joint_flippers")
def joint_flip_stops_at_an_empty_pile(game: Referee, right: Piece[list[Seat]]) -> list[Seat]:
    return [seat for seat in right() if all(game.draw[s] for s in game.active if s < seat)]


@fault("several.restart", "call_restart")
def restart_needs_two_more_duels(game: Referee, right: Piece[None]) -> None:
    if game.count_duels() > 1 or game.inward_open:
        right()


@fault("several.resume", "resume")
def placer_gets_the_turn(game: Referee, right: Piece[None], seat: Seat) -> None:
    right(seat)
    game.turn = seat if game.draw[seat] else game.turn


@fault("restart-conduct", "touch_before_restart")
def anyone_who_handles_the_totem_fouls(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return "foul-touch-before-restart" if game.restart_owed and seat in game.active else None


@fault("foul.touch", "touch_outside_duel")
def player_to_go_may_touch(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return None if seat == game.turn else right(seat)


@fault("foul.flip-in-duel", "flip_in_duel")
def every_flip_in_a_duel_is_a_foul(game: Referee, right: Piece[Breach], seat: Seat) -> Breach:
    return "foul-duellist-flips" if game.duellists() else None


@fault("foul.penalty", "penalise")
def player_to_go_pays_the_penalty(game: Referee, right: Piece[None], offender: Seat) -> None:
    right(game.turn if game.turn in game.active else offender)


@fault("foul.offender-starts", "offender_starts")
def player_after_the_offender_starts(game: Referee, right: Piece[None], offender: Seat) -> None:
    game.turn = game.clockwise_after(offender, game.active)[0]


@fault("penalty-ends-duels", "end_duels")
def countdown_survives_a_penalty(game: Referee, right: Piece[None]) -> None:
    caller = game.caller
    right()
    game.caller = caller


@fault("penalty-ends-duels", "end_duels")
def restart_survives_a_penalty(game: Referee, right: Piece[None]) -> None:
    owed = game.restart_owed
    right()
    game.restart_owed = owed


@fault("several-offenders", "add_offender")
def only_the_latest_offender_is_kept(game: Referee, right: Piece[None], seat: Seat) -> None:
    game.offenders = [seat]


@fault("impossible-events", "why_impossible")
def play_goes_on_after_the_end(
    game: Referee, right: Piece[str | None], event: str, seat: Seat | None
) -> str | None:
    over, game.over = game.over, False
    reason = right(event, seat)
    game.over = over
    return reason
