"""Which changes count as mutants."""

from tests.figures.mutation import _deciding

PIECE = """
@implements("match.two")
def piece(game: Rules, seat: Seat | None) -> int | None:
    if len(game.pot) > 1:
        game.say("told", seat + 1)
    return seat == 0
"""


def test_a_change_to_annotations_ties_or_narration_is_no_mutant():
    for was, now in (" | ", " & "), ('@implements("match.two")', ""), ("> 1", "< 1"), ("+", "-"):
        assert _deciding(PIECE.replace(was, now)) == _deciding(PIECE)


def test_a_change_to_a_decision_is_one():
    assert _deciding(PIECE.replace("== 0", "!= 0")) != _deciding(PIECE)
