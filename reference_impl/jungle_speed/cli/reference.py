"""`jungle-speed reference`."""

import sys
from argparse import Namespace

from ..protocol.server import NAME, serve
from ..rules.errors import JungleSpeedError
from ..rules.referee import Referee
from . import OK


def run(arguments: Namespace) -> int:
    if arguments.list:
        _list()
        return OK
    variants = dict(map(_reading, arguments.reading))
    if arguments.fault:
        variants[arguments.fault] = _fault(arguments.fault)
    rules = type("Variant", tuple(variants.values()), {}) if variants else Referee
    name = f"{NAME} with {', '.join(variants)}" if variants else NAME
    serve(sys.stdin.buffer, sys.stdout.buffer, rules, name)
    return OK


def _reading(name: str) -> tuple[str, type[Referee]]:
    """By its own id or by its ambiguity's, since none has two readings that run."""
    from ..spec.ruleset import published
    from ..variants.readings import READINGS

    ids = {key: r.id for a, r in published().runnable for key in (r.id, a.id, f"{a.id}/{r.id}")}
    if name not in ids:
        raise _unknown("reading that runs", name, [key for key in ids if "/" not in key])
    return ids[name], READINGS[ids[name]]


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
