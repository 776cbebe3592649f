"""What the game raises. A foul is no error: it is played out."""


class JungleSpeedError(Exception):
    """The base of every error that this package raises on purpose."""


class InvalidTable(JungleSpeedError, ValueError):
    """A game cannot start from this table or deck."""


class InvalidEvent(JungleSpeedError, ValueError):
    """The event names a player, hand, choice or kind of foul that does not exist."""


class Refused(JungleSpeedError):
    """The event cannot have happened at this table. Nothing has changed."""
