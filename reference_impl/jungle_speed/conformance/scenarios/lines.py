"""Finds the scenarios that a line of a feature file belongs to."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gherkin.parser import Parser

from ...spec.files import FileError, read_text


def lines_with(path: Path, line: int) -> range:
    """The lines of that scenario, from its comments and tags on. An example is only its row."""
    text = read_text(path)
    lines = text.rstrip().split("\n")
    document: Any = Parser().parse(text)
    end = len(lines) + 1
    for kind, node in reversed(list(_headings(document["feature"]))):
        start = min(each["location"]["line"] for each in (node, *node.get("tags", ())))
        while lines[start - 2].lstrip().startswith("#"):
            start -= 1
        if start <= line < end and kind == "scenario":
            rows = [row for examples in node["examples"] for row in examples["tableBody"]]
            is_row = any(row["location"]["line"] == line for row in rows)
            return range(line, line + 1) if is_row else range(start, end)
        end = start
    raise FileError(path, None, f"line {line} is in no scenario")


def _headings(parent: Any) -> Iterator[tuple[str, Any]]:
    for child in parent.get("children", ()):
        for kind, node in child.items():
            yield kind, node
            yield from _headings(node)
