"""The symptom of an event that was misjudged as a whole, such as a foul that was played."""

from ...protocol.reference import wire_table
from .symptoms import EVENTS, Examined, Symptom, author, is_pile


def misjudged(wrong: Examined, shows_turn: bool) -> Symptom | None:
    """A foul that went unpunished belongs to the rule that was breached, not the penalty."""
    right, breached = wrong.right, wrong.writers(lambda part: part == "breach")
    wanted = right.course
    if breached and wanted != "refused":
        wanted = "a foul whose penalty waits" if right.game.offenders else "penalised"
    what = f"{EVENTS[wrong.request['op']]} is {wrong.course}, but should be {wanted}"
    # If the turn is right, the event may have been judged rightly after all.
    movers = wrong.writers(is_pile)[-1:] if not right.wrong & {"turn", "refusal"} else []
    stuck = ["turn.flip"] * (wrong.course == "refused" and wrong.request["op"] == "flip")
    symptom = Symptom(wrong, "course", what, "", movers + stuck)
    late = [rule for rule, doubt in symptom.doubted.items() if doubt.late]
    if late and shows_turn and (slip := _hidden_slip(wrong)):
        return Symptom(wrong, "course", what, slip[0], slip, sure=True)
    if right.course == "refused":
        asked = [chain for chain, _ in wrong.authored.answers if len(chain) == 1]
        symptom.rule = author([("why_impossible",), *(c for c in asked if c != ("duellists",))][-1])
        # A question that the refusal hangs on is nearer the cause than the refusal itself.
        asked_within = [r for r, d in symptom.doubted.items() if not d.late and d.chain()[1:]]
        symptom.rule = [*asked_within, symptom.rule][0]
    elif breached and wrong.course == "penalised":
        if not right.game.offenders:
            return None  # There was nothing to take, and it took something.
        symptom.rule = "annulment-window"
    elif breached:
        moved = wrong.before and wrong.before.whose_turn() != right.game.turn
        if wrong.course == "without effect" and (not symptom.doubted or (movers and moved)):
            return None  # The foul was seen, but the cards stayed.
        symptom.rule = breached[0]
    elif wrong.course == "refused" and late:
        symptom.rule = late[0]
    elif right.course == "penalised" or {right.course, wrong.course} == {"won", "penalised"}:
        exact = [author(d.chain()) for d, each in wrong.doubted if d.late and not each.wrong]
        symptom.rule = exact[0] if exact else ""  # Or else the cards went to the wrong player.
    else:
        symptom.rule = _judge(wrong)
    return symptom if symptom.rule else None


def _hidden_slip(wrong: Examined) -> list[str]:
    """A turn that is not compared may still show at which event the program lost track."""
    slip = None
    for game, (request, reply) in zip(wrong.earlier_events, wrong.exchange[-2::-1], strict=False):
        if reply.table and (turn := reply.table.turn):
            if turn == wire_table(game).turn:
                break
            slip = game, request, turn
    if not slip:
        return []
    game, request, turn = slip
    writers = [author(chain) for part, chain in game.writes if part == "turn"]
    if request["op"] != "place":
        return writers if game.whose_turn() is not None and wrong.request["op"] == "flip" else []
    # The turn was out of sight until the totem was set down.
    if game.caller is not None:
        return ["several.resume"]
    return [
        wrong.last_turn,
        "several.resume" if turn == request["player"] else "turn-after-several",
    ]


def _judge(wrong: Examined) -> str:
    """The rule that lets this lawful event be played as it is."""
    op, before = wrong.request["op"], wrong.before
    if before and wrong.course == "refused" and op == "take":
        # It asks for a choice, so it sees two duels.
        if not before.inward_open and not before.flippers():
            return "nobody-can-flip"
        return "winner-chooses" if before.matches() else "match.two"
    if before and wrong.course != "refused":
        if before.restart_owed:
            return "restart-conduct"
        if op == "flip":
            return "foul.flip-in-duel" if before.duellists() else "foul.out-of-turn"
        if wrong.right.course == "won" and before.offenders:
            return "foul.annul"
        if wrong.right.course == "won" and wrong.exchange[-2][0]["op"] != "touch":
            return "duel.race"
        if op in ("touch", "take"):
            return "totem.join-struggle" if before.count_duels() > 1 else "totem.last-holder"
    return [*wrong.told, "impossible-events"][0]
