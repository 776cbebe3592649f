"""Events that cannot have happened."""

from tests.properties.stating import states


@states("impossible-events")
def test_what_cannot_have_happened_is_refused_and_changes_nothing(game):
    a, b, c = game.cast(3)
    quiet = game.start(a, last=[b])
    going, over = (game.match(a, b, last=[a], places=n).take(a) for n in (2, 1))
    for after in (
        *(quiet.flip(b), quiet.flip_all(), quiet.place(c), quiet.enforce()),
        *(going.flip(a), going.touch(a), going.take(a), going.foul(a)),
        *(over.flip(b), over.touch(b), over.take(c), over.foul(c), over.place(a)),
    ):
        assert after.refused and after.is_unchanged
    game.reached("impossible-events", game_over=over.over, finished=a not in going.active)
