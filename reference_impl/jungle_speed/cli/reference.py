"""`jungle-speed reference`."""

import sys
from argparse import Namespace

from ..protocol.server import NAME, serve
from ..rules.errors import JungleSpeedError
from ..rules.referee import Referee, combined
from . import OK


def run(arguments: Namespace) -> int:
    if arguments.list:
        _list()
        return OK
    names, variants = arguments.fault, list(map(_fault, arguments.fault))
    if arguments.reading:
        from ..variants.readings import resolve, rules_with

        names = resolve(arguments.reading) + names
        variants.insert(0, rules_with(arguments.reading))
    name = f"{NAME} with {', '.join(dict.fromkeys(names))}" if names else NAME
    serve(sys.stdin.buffer, sys.stdout.buffer, combined(*variants), name)
    return OK


def _fault(name: str) -> type[Referee]:
    from ..variants.faults import FAULTS

    if name not in FAULTS:
        raise _unknown("seeded fault", name, list(FAULTS))
    return FAULTS[name].rules


def _unknown(kind: str, name: str, known: list[str]) -> JungleSpeedError:
    from ..conformance.scenarios.suite import suggest

    return JungleSpeedError(f"{name} is no {kind} (see --list){suggest(name, known)}")


def _list() -> None:
    from ..spec.ruleset import published
    from ..variants.faults import FAULTS

    for ambiguity, reading in published().runnable:
        print("--reading", reading.id, ambiguity.id, reading.text.en, sep="\t")
    for fault in FAULTS.values():
        print("--fault", fault.id, fault.rule, fault.description, sep="\t")
