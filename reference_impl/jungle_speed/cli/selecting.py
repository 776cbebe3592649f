"""The scenarios that the flags of `check` select, and `check --list`."""

from argparse import Namespace
from collections.abc import Sequence

from ..conformance.scenarios.suite import Case, load_suite, select
from ..protocol.text import printable
from ..spec.ruleset import published
from . import OK, outputs
from .console import show


def selected(arguments: Namespace, suite: Sequence[Case]) -> list[Case]:
    flags = (arguments.id, arguments.clause, arguments.level, arguments.file, arguments.needs)
    return select(suite, *flags)


def list_scenarios(arguments: Namespace) -> int:
    scenarios = [case.scenario for case in selected(arguments, load_suite(arguments.features))]
    if arguments.json:
        import json

        fields = ("id", "name", "level", "clauses", "rulings", "needs", "line")
        entries = [{f: getattr(s, f) for f in fields} | {"file": s.path.name} for s in scenarios]
        listing = {"format": 1, "ruleset": published().version, "scenarios": entries}
        outputs.write(arguments.json, json.dumps(listing, indent=1) + "\n")
    if arguments.json != outputs.STANDARD_OUTPUT:
        rows = ((each.id, each.level, " ".join(each.rules), each.name) for each in scenarios)
        show(("\t".join(map(printable, row)), "") for row in rows)
    return OK
