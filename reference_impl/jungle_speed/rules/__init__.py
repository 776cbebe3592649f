"""The game itself: deterministic, with no I/O and no switches.

Each section of the rules is a class that builds on the one before:
`state`, `table`, `turns`, `matches`, `arrows`, `duels`, `fouls`, `remarks`, `referee`.
To play by another rule, subclass `Referee` and override that clause's method.
"""
