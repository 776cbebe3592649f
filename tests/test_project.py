"""What the project promises about itself."""

import ast
import re

from jungle_speed.spec.features import load_features
from jungle_speed.spec.ruleset import published
from jungle_speed.variants.faults import FAULTS
from tests.tools import ROOT

LAYERS = ["rules", "spec", "protocol", "variants", "conformance", "audit", "cli"]


def current_ids():
    ruleset = published()
    kinds = {
        "clause": ruleset.clauses,
        "ambiguity": ruleset.ambiguities,
        "reading": [r.id for each in ruleset.ambiguities.values() for r in each.readings],
        "happening": ruleset.tellings,
        "fault": FAULTS,
        "scenario": [scenario.id for scenario in load_features()],
    }
    return {f"{kind} {name}" for kind, names in kinds.items() for name in names}


def test_no_released_id_has_gone_and_every_id_is_recorded():
    released = set((ROOT / "tests/released_ids.txt").read_text(encoding="utf-8").splitlines())
    current = current_ids()
    assert not released - current, "an id is permanent"
    assert not current - released, "add these to tests/released_ids.txt"


def test_all_that_the_engine_and_its_variants_can_say_can_be_put_into_words():
    paths = (ROOT / "reference_impl/jungle_speed").rglob("*.py")
    code = "".join(path.read_text(encoding="utf-8") for path in paths)
    said = set(re.findall(r'\.say\(\s*"([a-z-]+)"', code))
    assert "placed" in said and said <= published().tellings.keys()


def test_imports_run_one_way():
    package = ROOT / "reference_impl/jungle_speed"
    for rank, layer in enumerate(LAYERS):
        for path in (package / layer).rglob("*.py"):
            depth = len(path.relative_to(package).parts)
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom) and node.level == depth and node.module:
                    allowed = LAYERS[: rank + 1] + ["spec"] * (path.name == "happenings.py")
                    assert node.module.partition(".")[0] in allowed, path
