"""Section 3: the deal, turns, flipping and hands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .cards import Card
from .errors import InvalidTable
from .state import Breach, FoulKind, Hand, Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("player-count")
def check_player_count(game: Rules) -> None:
    if not 2 <= len(game.seats) <= 10:
        raise InvalidTable(f"a game has 2 to 10 players, not {len(game.seats)}")


@implements("deal.even", "deck")
def deal_cards(game: Rules, deck: Sequence[Card]) -> None:
    players = len(game.seats)
    dealt = len(deck) - len(deck) % players
    for seat in game.seats:
        game.draw[seat] = list(deck[seat:dealt:players])
    game.say("dealt", cards=game.draw[0])
    if deck[dealt:]:
        game.leave_spare(deck[dealt:])


@implements("deal-remainder")
def leave_spare(game: Rules, cards: Sequence[Card]) -> None:
    game.pot += cards
    game.say("spare-to-pot", cards=cards)


@implements("first-player")
def begin_with(game: Rules, seat: Seat) -> None:
    game.turn = seat
    game.say("plays-first", seat)


@implements("turn.clockwise")
def pass_turn(game: Rules, seat: Seat) -> None:
    if game.caller is None:
        game.turn = game.clockwise_after(seat, among=game.active)[0]
        game.say("turn-passed", game.turn)


@implements("empty-draw")
def pass_over_empty_draw(game: Rules) -> None:
    if game.caller is None and not game.can_flip(game.turn) and (flippers := game.flippers()):
        passed_over = game.turn
        game.turn = game.clockwise_after(passed_over, among=flippers)[0]
        game.say("passed-over", game.turn, [passed_over])


def flippers(game: Rules) -> list[Seat]:
    return [seat for seat in game.active if game.can_flip(seat)]


@implements("turn.flip")
def flip_card(game: Rules, seat: Seat) -> None:
    card = game.draw[seat].pop(0)
    game.discard[seat].insert(0, card)
    game.say("flipped", seat, cards=[card])


@implements("which-hand")
def use_hand(game: Rules, seat: Seat, hand: Hand | None) -> None:
    if hand and not game.hands[seat]:
        game.hands[seat] = hand
        game.say(f"chose-{hand}-hand", seat)


@implements("hand.one")
def flip_with_other_hand(game: Rules, seat: Seat, hand: Hand | None) -> Breach:
    return "foul-flip-other-hand" if hand and game.hands[seat] not in (None, hand) else None


@implements("hand.flip-away", "physical-fouls")
def peek(game: Rules, kind: FoulKind) -> Breach:
    return "foul-peek" if kind == "peek" else None
