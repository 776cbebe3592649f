"""Scenarios and code, highlighted for a page."""

from functools import lru_cache
from textwrap import dedent

from markupsafe import Markup
from pygments import highlight  # type: ignore[import-untyped]
from pygments.formatters import HtmlFormatter  # type: ignore[import-untyped]
from pygments.lexers import get_lexer_by_name  # type: ignore[import-untyped]

from ..spec.features import Scenario

_FORMATTER = HtmlFormatter(nowrap=True)


@lru_cache(maxsize=4096)
def listing(code: str, syntax: str) -> Markup:
    spans = highlight(dedent(code), get_lexer_by_name(syntax), _FORMATTER)
    # White space needs no colour, and its spans are a third of the page.
    return Markup(spans.replace('<span class="w"> </span>', " "))


def gherkin_of(scenario: Scenario) -> str:
    lines = [f"Scenario: {scenario.name}"]
    for step in scenario.steps:
        lines.append(f"  {step}")
        widths = [max(map(len, column)) for column in zip(*step.table or (), strict=True)]
        for row in step.table or ():
            cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=True)]
            lines.append(f"    | {' | '.join(cells)} |")
    return "\n".join(lines)
