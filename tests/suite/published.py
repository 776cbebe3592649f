"""The published suite, loaded once for these tests."""

from functools import cache

from jungle_speed.conformance.scenarios.suite import load_suite


@cache
def cases():
    return {case.scenario.id: case for case in load_suite()}


def failures(peer, level=None):
    return [
        name
        for name, case in cases().items()
        if level in (None, case.scenario.level) and case.script.play(peer)
    ]


def requests():
    return [request for case in cases().values() for request in case.script.requests]
