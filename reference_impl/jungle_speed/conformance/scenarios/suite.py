"""Loads a suite of scenarios, ready to run, and selects from it."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ...protocol.messages import CAPABILITIES, Hello
from ...rules.errors import JungleSpeedError
from ...spec.feature_cache import load_published
from ...spec.features import Scenario, load_features
from ...spec.files import FileError
from ...spec.ruleset import Ruleset, published
from .replay import needs_of
from .script import Script
from .steps import check_starts, compile_scenario


class Case(NamedTuple):
    scenario: Scenario
    script: Script

    def beyond(self, hello: Hello) -> list[str]:
        """What this scenario needs that the adapter does not offer."""
        missing = [need for need in self.scenario.needs if need not in hello.capabilities]
        if self.script.most_players > hello.limits.max:
            missing.append(f"more than {hello.limits.max} players")
        if self.script.fewest_players < hello.limits.min:
            missing.append(f"fewer than {hello.limits.min} players")
        return missing


def load_suite(paths: Sequence[Path] = ()) -> list[Case]:
    """Users' scenarios are checked first; `trace` has done that for the published ones."""
    if not paths:
        return [Case(scenario, compile_scenario(scenario)) for scenario in load_published()]
    cases = []
    for scenario in load_features(paths):
        script = check_scenario(scenario, published())
        needs = {*scenario.needs, *needs_of(script.requests)}
        cases.append(Case(replace(scenario, needs=[c for c in CAPABILITIES if c in needs]), script))
    return cases


def check_scenario(scenario: Scenario, ruleset: Ruleset) -> Script:
    check_tags(scenario, ruleset)
    script = compile_scenario(scenario)
    check_starts(script)
    script.rehearse()
    return script


def check_tags(scenario: Scenario, ruleset: Ruleset) -> None:
    for kind, tagged, known in (
        ("clause", scenario.clauses, ruleset.clauses.keys()),
        ("ruling", scenario.rulings, ruleset.ambiguities.keys()),
        ("capability", scenario.needs, CAPABILITIES),
    ):
        for name in tagged:
            if name not in known:
                problem = f"there is no {kind} {name}{suggest(name, known)}"
                raise FileError(scenario.path, scenario.line, problem)


def select(
    cases: Sequence[Case],
    ids: Sequence[str] = (),
    rules: Sequence[str] = (),
    level: str | None = None,
    files: Sequence[str] = (),
) -> list[Case]:
    """A scenario must match one value of each filter that is given."""
    scenarios = [case.scenario for case in cases]
    stems = [Path(file).stem for file in files]
    _all_known("scenario", ids, {scenario.id for scenario in scenarios})
    if rules:
        _all_known("clause or ruling", rules, published().rules)
    if stems:
        _all_known("feature file", stems, {scenario.path.stem for scenario in scenarios})
    chosen = [
        case
        for case, scenario in zip(cases, scenarios, strict=True)
        if (not ids or scenario.id in ids)
        and (not rules or not set(rules).isdisjoint(scenario.rules))
        and level in (None, scenario.level)
        and (not stems or scenario.path.stem in stems)
    ]
    if not chosen:
        raise JungleSpeedError("no scenario is selected")
    return chosen


def suggest(wrong: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(wrong, list(known), 3)
    return f"; did you mean {' or '.join(near)}?" if near else ""


def _all_known(kind: str, names: Iterable[str], known: Iterable[str]) -> None:
    for name in names:
        if name not in known:
            raise JungleSpeedError(f"there is no {kind} {name}{suggest(name, known)}")
