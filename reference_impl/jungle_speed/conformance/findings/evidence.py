"""What a program replied in each scenario, and where that parts from some rules."""

from functools import cached_property
from itertools import takewhile

from ...protocol.breakage import Broken, NoHello
from ...protocol.messages import Peer, Table
from ...protocol.reference import Reference
from ...rules.referee import Referee
from ..running.oracle import Oracle
from ..running.results import Run
from ..running.runner import not_offered, trimmed
from ..scenarios.expected import Difference
from ..scenarios.needs import play_and_tell_needs
from ..scenarios.script import Exchange
from ..scenarios.suite import Case, load_suite
from .wrong_reply import adopt

# For each reply that could be judged, the parts of it that are wrong.
Marks = list[frozenset[str]]


def mark(exchange: Exchange, rules: type[Referee]) -> Marks:
    """Goes on past a wrong reply if only the turn is wrong, or where collected cards went."""
    oracle = Oracle(rules, remarks=False)
    marks: Marks = []
    for request, reply in exchange:
        try:
            oracle.play(request)
        except Exception:  # A seeded fault may crash.
            return [*marks, frozenset(["crash"])]
        differences = oracle.compare(reply)
        marks.append(frozenset([_part(each) for each in differences]))
        if differences:
            if not reply.table or not _can_follow(oracle.game, reply.table, differences):
                break
            adopt(oracle.game, reply.table)
    return marks


def _part(difference: Difference) -> str:
    return difference.text.partition(" should")[0].partition(":")[0]


def _can_follow(game: Referee, table: Table, differences: list[Difference]) -> bool:
    return (
        all(each.aspect in ("cards", "turn") for each in differences)
        and [(p.name, p.discard) for p in table.players]
        == [*zip(game.names, game.discard, strict=True)]
        and (table.turn in game.names or all(each.aspect != "turn" for each in differences))
    )


class Evidence:
    def __init__(self, run: Run, program: Peer, rules: type[Referee]) -> None:
        self._run, self._program, self._rules = run, program, rules
        self.passed = [result.case for result in run.results if result.status == "passed"]
        self.cases = {case.scenario.id: case for case in self.passed}
        self.failed: dict[str, Exchange] = {}
        for result in run.results:
            if result.failure and result.exchange[-1][1].table:
                self.cases[result.scenario.id] = result.case
                self.failed[result.scenario.id] = result.exchange + self._fair(
                    result.exchange, result.sequel
                )
        self._replies = {r.scenario.id: r.exchange for r in run.results} | self.failed
        self._tagged: dict[str, list[str]] = {}
        for name, case in self.cases.items():
            for rule in case.scenario.rules:
                self._tagged.setdefault(rule, []).append(name)

    def replies(self, name: str) -> Exchange:
        return self._replies[name]

    def all(self) -> list[tuple[str, Exchange]]:
        return [(name, self._replies[name]) for name in self.cases]

    def tagged(self, rule: str) -> list[str]:
        return self._tagged.get(rule, [])

    def ask_about(self, rule: str) -> list[str]:
        """The rule's scenarios. The published ones that the run left out are played now."""
        for case in self._left_out:
            name = f"published {case.scenario.id}"
            if rule in case.scenario.rules and name not in self._replies:
                try:
                    asked = [(r, trimmed(self._program.ask(r))) for r in case.script.requests]
                except (Broken, NoHello):
                    self._left_out.clear()
                    break
                self._replies[name] = asked[:1] + self._fair(asked[:1], asked[1:])
                for each in case.scenario.rules:
                    self._tagged.setdefault(each, []).append(name)
        return self.tagged(rule)

    @cached_property
    def _left_out(self) -> list[Case]:
        run = self._run
        if run.published and not run.unselected and not run.stopped:
            return []
        played = self.cases if run.published else {}
        return [c for c in load_suite() if c.scenario.id not in played and not c.beyond(run.hello)]

    def _fair(self, exchange: Exchange, sequel: Exchange) -> Exchange:
        """After a wrong reply, an event may call on something that the program does not offer."""
        hello = self._run.hello
        if not sequel or not not_offered(hello):
            return [*takewhile(lambda pair: pair[1].table, sequel)]
        reference, fair = Reference(self._rules, remarks=False), []
        for request, reply in exchange + sequel:
            if not_offered(hello) & play_and_tell_needs(reference, request) or not reply.table:
                break
            if len(reply.table.players) != len(reference.game.names):
                break
            adopt(reference.game, reply.table)
            fair.append((request, reply))
        return fair[len(exchange) :]
