"""What came of an event, and under which clauses and rulings."""

from typing import NamedTuple

from .cards import Card


class Happening(NamedTuple):
    """One thing that came of an event. `jungle_speed.tell` puts it into words."""

    what: str
    player: str | None = None
    players: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()

    @property
    def under(self) -> tuple[str, ...]:
        """The ids of the clauses and rulings behind it."""
        return UNDER[self.what]


# The game reads no file, so `trace` holds this table to spec/happenings.yaml.
UNDER: dict[str, tuple[str, ...]] = {
    "dealt": ("deal.even", "deck"),
    "spare-to-pot": ("deal.even", "deal-remainder"),
    "plays-first": ("turn.clockwise", "first-player"),
    "chose-left-hand": ("hand.one", "which-hand"),
    "chose-right-hand": ("hand.one", "which-hand"),
    "flip-in-duel-allowed": ("foul.flip-in-duel", "flip-during-duel", "card-flipped-in-duel"),
    "flipped": ("turn.flip", "table.draw-pile", "table.discard-pile"),
    "last-card": ("win.no-cards", "last-card"),
    "colour-is-no-match": ("match.two", "same-symbol"),
    "arrows-do-not-match": ("match.two", "arrows-match"),
    "turn-passed": ("turn.clockwise",),
    "passed-over": ("turn.clockwise", "empty-draw"),
    "matched": ("duel.causes", "match.two"),
    "several-matched": ("duel.causes", "match.several"),
    "match-grew": ("match.several", "match-without-outward"),
    "separate-matches": ("match.two", "two-pairs"),
    "inward-opened": ("duel.causes", "inward.duel"),
    "several-inward-opened": ("duel.causes", "inward.duel", "several-inward"),
    "countdown-called": ("outward.countdown", "outward-race"),
    "counted-down": ("outward.countdown", "outward-who-flips"),
    "countdown-again": ("outward.again", "outward-again"),
    "duels-from-joint-flip": ("outward.duels", "turn-after-joint-flip"),
    "countdown-waits": ("outward.duels", "outward-with-duel"),
    "next-after-caller": ("outward.next-starts",),
    "countdown-still-owed": ("outward.countdown", "outward-with-duel"),
    "countdown-outlives-card": ("outward.countdown", "outward-collected"),
    "countdown-lapsed": ("outward.countdown", "outward-no-cards"),
    "sudden-death": ("duel.causes", "nobody-can-flip"),
    "struggled": ("totem.last-holder", "struggle"),
    "any-duellist-may-join": ("totem.join-struggle",),
    "won": ("duel.race", "totem.last-holder"),
    "first-duel": ("several.first", "first-duel"),
    "chose-match": ("several.choice", "winner-chooses"),
    "chose-inward": ("several.choice", "winner-chooses"),
    "pot-emptied": ("table.pot",),
    "loser-took": ("match.loser-takes", "pile-order"),
    "loser-starts": ("match.loser-starts",),
    "losers-shared": ("match.losers-share", "pile-order"),
    "odd-cards": ("match.losers-share", "share-remainder"),
    "nearest-loser-starts": ("match.nearest-starts", "nearest-loser"),
    "discard-to-pot": ("inward.to-pot", "inward-losers"),
    "winner-starts": ("inward.winner-starts",),
    "inward-spent": ("several.first", "inward-after-match"),
    "matches-remain": ("several.first", "matches-after-inward"),
    "match-dissolved": ("several.first", "matches-after-inward"),
    "turn-may-move-again": ("several.first", "turn-after-several"),
    "arrows-spent": ("duel.causes", "arrows-fire-once"),
    "restart-owed": ("several.restart", "restart-when"),
    "totem-readied": ("several.restart", "restart-conduct"),
    "placed": ("several.resume", "restart-when"),
    "foul-flip-other-hand": ("hand.one", "which-hand"),
    "foul-flip-before-restart": ("several.restart", "restart-conduct"),
    "foul-flip-before-countdown": ("foul.out-of-turn", "flip-before-countdown"),
    "foul-duellist-flips": ("foul.flip-in-duel", "duellist-flips"),
    "foul-out-of-turn-in-duel": ("foul.out-of-turn", "flip-during-duel"),
    "foul-out-of-turn": ("foul.out-of-turn",),
    "flip-void": ("foul.out-of-turn", "illegal-flip"),
    "foul-touch-other-hand": ("totem.other-hand", "which-hand"),
    "foul-touch-before-restart": ("several.restart", "restart-conduct"),
    "foul-touch-for-countdown": ("foul.touch", "outward-race"),
    "foul-touch": ("foul.touch",),
    "foul-hit": ("totem.force", "physical-fouls"),
    "foul-kick": ("totem.force", "physical-fouls"),
    "foul-peek": ("hand.flip-away", "physical-fouls"),
    "foul-other": ("foul.any-breach", "physical-fouls"),
    "penalty-pending": ("foul.annul", "annulment-window", "who-annuls"),
    "offender-cannot-win": ("foul.annul", "who-annuls"),
    "annulled": ("foul.annul", "annulment-window"),
    "enforced": ("foul.annul", "annulment-window"),
    "nobody-can-annul": ("foul.annul", "annulment-window"),
    "no-race-to-annul": ("foul.annul", "restart-conduct"),
    "offenders-in-order": ("foul.penalty", "several-offenders"),
    "duels-ended": ("foul.penalty", "penalty-ends-duels"),
    "penalised": ("foul.penalty", "pile-order"),
    "free-foul": ("foul.penalty", "free-foul"),
    "own-pile-kept": ("foul.penalty", "offender-own-pile"),
    "offender-starts": ("foul.offender-starts",),
    "cards-lost-to-offender": ("win.no-cards", "win-by-foul"),
    "finished": ("win.no-cards",),
    "place-shared": ("win.no-cards", "shared-place"),
    "play-goes-on": ("win.further-places", "further-places"),
    "game-over": ("win.further-places",),
}
