"""Loads Gherkin files into scenarios. What the steps mean is for `conformance.steps`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from .files import FileError, data_root, feature_files, place, read_text

Level = Literal["text", "ruling"]

_ID = re.compile(r"[\w.-]+")
_CLAUSE = re.compile(r"[a-z]+\.[a-z-]+")


class Step(Struct, frozen=True):
    keyword: str
    text: str
    line: int
    table: list[list[str]] | None = None

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}"

    def table_lines(self) -> list[str]:
        rows = self.table or []
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return ["| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in rows]


class Scenario(Struct, frozen=True):
    id: str
    name: str
    name_da: str | None
    file: str
    line: int
    level: Level
    clauses: list[str]
    rulings: list[str]
    needs: list[str]
    tags: list[str]
    steps: list[Step]
    since: str = "1.0"  # The release in which a published scenario first came.

    @property
    def path(self) -> Path:
        return Path(self.file)

    @property
    def rules(self) -> list[str]:
        return self.clauses + self.rulings

    @property
    def place(self) -> str:
        return place(self.path, self.line)


def load_features(paths: Iterable[Path] = ()) -> list[Scenario]:
    """The scenarios in these files and folders; by default, the published suite."""
    files = feature_files(list(paths) or [data_root() / "features"])
    scenarios: dict[str, Scenario] = {}
    for file in files:
        for scenario in parse_feature(read_text(file), file):
            if (first := scenarios.setdefault(scenario.id, scenario)) is not scenario:
                problem = f"the id {scenario.id} is already used at {first.place}"
                raise FileError(file, scenario.line, problem)
    return list(scenarios.values())


def parse_feature(text: str, path: Path) -> list[Scenario]:
    from gherkin.errors import ParserError
    from gherkin.parser import Parser
    from gherkin.pickles.compiler import Compiler

    try:
        document: Any = Parser().parse(text)
    except ParserError as error:
        first = getattr(error, "errors", [error])[0]
        problem = re.sub(r"^\(\d+:\d+\): ", "", str(first))
        problem = re.sub(r"expected: .*, got (.*)", r"Gherkin does not expect \1 here", problem)
        raise FileError(path, getattr(first, "location", {}).get("line"), problem) from None
    nodes = {node["id"]: node for node in _nodes(document.get("feature", {}))}
    document["uri"] = str(path)
    pickles: Any = Compiler().compile(document)
    used = {node for pickle in pickles for node in pickle["astNodeIds"]}
    for node in nodes.values():
        if "examples" in node and node["id"] not in used:
            raise FileError(path, node["location"]["line"], "this outline has no examples")
    return [_scenario(pickle, nodes, path) for pickle in pickles]


def _nodes(parent: Any) -> Iterator[Any]:
    for child in parent.get("children", ()):
        for kind, node in child.items():
            if kind == "rule":
                yield from _nodes(node)
            else:
                yield from (node, *node["steps"])
                for examples in node.get("examples", ()):
                    yield from examples["tableBody"]


def _scenario(pickle: Any, nodes: dict[str, Any], path: Path) -> Scenario:
    node, *row = (nodes[key] for key in pickle["astNodeIds"])
    line = (row[0] if row else node)["location"]["line"]
    tags = list(dict.fromkeys(tag["name"][1:] for tag in pickle["tags"]))
    steps = [_step(step, nodes[step["astNodeIds"][0]]) for step in pickle["steps"]]
    scenario = scenario_of(pickle["name"], tags, path, line, steps)
    suffix = "".join(f"-{_slug(cell['value'])}" for each in row for cell in each["cells"])
    danish = re.search(r"^\s*Dansk: (.+)$", node["description"], re.MULTILINE)
    return replace(scenario, id=scenario.id + suffix, name_da=danish[1].strip() if danish else None)


def scenario_of(name: str, tags: list[str], path: Path, line: int, steps: list[Step]) -> Scenario:
    def values(key: str) -> list[str]:
        return [tag.partition("=")[2] for tag in tags if tag.startswith(f"{key}=")]

    ids = values("id") or [_slug(name) or f"{_slug(path.stem)}-{line}"]
    if len(ids) > 1 or not _ID.fullmatch(ids[0]):
        raise FileError(path, line, "a scenario has one @id=, of letters, digits and hyphens")
    if "text" in tags and "ruling" in tags:
        raise FileError(path, line, "a scenario has one level: @text or @ruling")
    return Scenario(
        id=ids[0],
        name=name,
        name_da=None,
        file=str(path),
        line=line,
        level="text" if "text" in tags else "ruling",
        clauses=[tag for tag in tags if _CLAUSE.fullmatch(tag)],
        rulings=values("ruling"),
        needs=values("needs"),
        tags=tags,
        steps=steps,
        since=(values("since") or ["1.0"])[-1],
    )


def _step(step: Any, node: Any) -> Step:
    rows = step.get("argument", {}).get("dataTable", {}).get("rows")
    table = [[cell["value"] for cell in row["cells"]] for row in rows] if rows else None
    return Step(node["keyword"].strip(), step["text"], node["location"]["line"], table)


def _slug(text: str) -> str:
    return "-".join(re.findall(r"\w+", text.lower()))
