"""The game itself: deterministic, with no I/O and no switches.

Each section of the rules has a file of pieces. `rulebook` gathers them, and `referee` calls them in
order. To play by another rule, subclass `Referee` and override that rule's piece.
"""
