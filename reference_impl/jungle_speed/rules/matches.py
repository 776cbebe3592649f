"""Section 5: duels between players who show the same symbol."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .cards import Card, symbol_of
from .state import Seat
from .ties import implements

if TYPE_CHECKING:
    from .rulebook import Rules


@implements("same-symbol", "arrows-match")
def symbol_shown(game: Rules, seat: Seat) -> str | None:
    card = game.showing(seat)
    return symbol_of(card) if card else None


@implements("match.two", "two-pairs")
def matches(game: Rules) -> list[list[Seat]]:
    showing: dict[str, list[Seat]] = {}
    for seat in game.active:
        if symbol := game.symbol_shown(seat):
            showing.setdefault(symbol, []).append(seat)
    return [seats for seats in showing.values() if len(seats) > 1]


@implements("match.several", "match-without-outward")
def rivals(game: Rules, seat: Seat) -> list[Seat]:
    """Everyone else in this player's match, clockwise from them."""
    others = [s for match in game.matches() if seat in match for s in match if s != seat]
    return game.clockwise_after(seat, among=others)


@implements("match.several")
def win_match(game: Rules, winner: Seat) -> None:
    losers = game.rivals(winner)
    if len(losers) == 1:
        game.loser_takes(winner, losers[0])
        game.loser_starts(winner, losers[0])
    else:
        game.losers_share(winner, losers)
        game.nearest_loser_starts(winner, losers)


@implements("match.loser-takes")
def loser_takes(game: Rules, winner: Seat, loser: Seat) -> None:
    cards = game.lift_discards(winner, loser) + game.lift_pot()
    game.put_under(loser, cards)
    game.say("loser-took", loser, [winner], cards)


@implements("pile-order")
def put_under(game: Rules, seat: Seat, cards: Sequence[Card]) -> None:
    game.draw[seat] += cards


@implements("match.loser-starts")
def loser_starts(game: Rules, winner: Seat, loser: Seat) -> None:
    game.turn = loser
    game.say("loser-starts", loser)


@implements("match.losers-share")
def losers_share(game: Rules, winner: Seat, losers: list[Seat]) -> None:
    for loser in losers:
        game.put_under(loser, game.lift_discards(loser))
    cards = game.lift_discards(winner) + game.lift_pot()
    game.say("losers-shared", winner, losers, cards)
    game.share_out(cards, losers)


@implements("share-remainder")
def share_out(game: Rules, cards: list[Card], losers: list[Seat]) -> None:
    for position, loser in enumerate(losers):
        game.put_under(loser, cards[position :: len(losers)])
    if odd := len(cards) % len(losers):
        game.say("odd-cards", seats=losers[:odd])


@implements("match.nearest-starts", "nearest-loser")
def nearest_loser_starts(game: Rules, winner: Seat, losers: list[Seat]) -> None:
    game.turn = losers[0]
    game.say("nearest-loser-starts", game.turn)
