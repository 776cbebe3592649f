"""Mutants of the engine. They exist in memory only, and only while they answer a request."""

import ast
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from types import CodeType, FrameType
from typing import Any

from ...protocol.messages import Reply, Request
from ...protocol.reference import Reference
from ...rules.cards import symbol_of
from .changes import replacements
from .scope import Target, targets

# Lines and calls for one request: far more than any needs.
MOST_STEPS = 100_000


class EndlessLoop(Exception):
    pass


class Mutant:
    """The reference, with `source` in place of one of its functions."""

    def __init__(self, target: Target, change: str, source: str) -> None:
        self.file, self.function, self.change = target.file, target.function, change
        self.name = target.tree.name
        self.source = source
        self._reference = Reference()

    @cached_property
    def _code(self) -> CodeType:
        scope = dict(self.function.__globals__)
        exec(compile(self.source, f"<mutant of {self.file}>", "exec"), scope)
        code: CodeType = scope[self.name].__code__
        return code

    def ask(self, request: Request) -> Reply:
        original, tracer, steps = self.function.__code__, sys.gettrace(), 0

        # Steps are counted, not timed, so that every machine gets the same result.
        def count(frame: FrameType, event: str, argument: object) -> Any:
            nonlocal steps
            steps += 1
            if steps > MOST_STEPS:
                raise EndlessLoop
            return count

        self._install(self._code)
        sys.settrace(count)
        try:
            return self._reference.ask(request)
        finally:
            sys.settrace(tracer)
            self._install(original)

    def _install(self, code: CodeType) -> None:
        self.function.__code__ = code
        symbol_of.cache_clear()


def all_mutants() -> Iterator[Mutant]:
    for target in targets():
        yield from _mutants_of(target)


def _mutants_of(target: Target) -> Iterator[Mutant]:
    """A change is named by the line's text before and after, so it outlives a move of the line."""
    tree = target.tree
    tree.decorator_list = []
    sources, named = {ast.unparse(tree)}, Counter[str]()
    for statement, parent, field, index, node in list(_places(tree, tree, target)):
        before = _first_line(statement)
        for replacement in replacements(node):
            _put(parent, field, index, replacement)
            source = ast.unparse(tree)
            after = _first_line(replacement if node is statement else statement)
            _put(parent, field, index, node)
            if source not in sources:
                sources.add(source)
                change = f"{before} → {after}"
                named[change] += 1
                repeat = f" (no. {named[change]})" if named[change] > 1 else ""
                yield Mutant(target, change + repeat, source)


def _places(
    parent: ast.AST, statement: ast.stmt, target: Target
) -> Iterator[tuple[ast.stmt, ast.AST, str, int | None, ast.AST]]:
    """Each node that decides something, with its statement and where it hangs."""
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns", "exc") or isinstance(value, ast.arguments):
            continue
        for index, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(node, ast.AST) and node not in target.idle:
                within = node if isinstance(node, ast.stmt) else statement
                yield within, parent, field, index, node
                if not isinstance(node, ast.JoinedStr):
                    yield from _places(node, within, target)


def _put(parent: ast.AST, field: str, index: int | None, node: ast.AST) -> None:
    if index is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[index] = node


def _first_line(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]
