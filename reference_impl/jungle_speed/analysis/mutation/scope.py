"""Which of the engine's code decides the game, and so is worth mutating."""

import ast
import inspect
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import NamedTuple

from ...rules import arrows, cards, duels, fouls, matches, referee, start, state, table, turns

SCOPE = (
    "Every function in rules/ that decides a reply, one change at a time; left out are narration "
    "(`say` calls, remarks.py, happenings.py, the wording of fouls and refusals), the library's "
    "face in game.py, and the argument checks, which no well-formed request can fail."
)
_MODULES = (cards, state, table, turns, matches, arrows, duels, fouls, referee, start)
# Only narration, argument checks or the library call these.
_DECIDE_NOTHING = {"say", "copy", "count_duels", "colour_of", "default_deck", "is_card", "_is_list"}
_NARRATORS = {"say", "struggle", "void_flip", "keep_countdown", "check_player_count"}


class Target(NamedTuple):
    """A function, its syntax tree, and the statements in it that decide nothing."""

    file: str
    function: Callable[..., object]
    tree: ast.FunctionDef
    idle: frozenset[ast.stmt]


def targets() -> Iterator[Target]:
    for module in _MODULES:
        file = f"rules/{module.__name__.rpartition('.')[2]}.py"
        for owner, tree in _functions(module, ast.parse(inspect.getsource(module)).body):
            if tree.name not in _DECIDE_NOTHING:
                function = inspect.unwrap(getattr(owner, tree.name))
                yield Target(file, function, tree, _idle_statements(tree))


def _functions(
    owner: ModuleType | type, body: list[ast.stmt]
) -> Iterator[tuple[ModuleType | type, ast.FunctionDef]]:
    for node in body:
        if isinstance(node, ast.ClassDef):
            yield from _functions(getattr(owner, node.name), node.body)
        elif isinstance(node, ast.FunctionDef):
            yield owner, node


def _idle_statements(function: ast.FunctionDef) -> frozenset[ast.stmt]:
    """A variable that only idle statements read is idle too, so look until no more are found."""
    statements = [node for node in ast.walk(function) if isinstance(node, ast.stmt)]
    idle = set[ast.stmt]()
    while True:
        silent = {node for statement in idle for node in ast.walk(statement)}
        read = {
            node.id
            for node in ast.walk(function)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node not in silent
        }
        found = {each for each in statements if _is_idle(each, idle, read)}
        if found == idle:
            return frozenset(idle)
        idle = found


def _is_idle(statement: ast.stmt, idle: set[ast.stmt], read: set[str]) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.Assert():
            return True
        case ast.Expr(ast.Call(ast.Attribute(attr=name))):
            return name in _NARRATORS or name.startswith("remark_")
        case ast.Raise(ast.Call(ast.Name("InvalidTable"))):
            return True
        case ast.If() | ast.For():
            return idle.issuperset(statement.body + statement.orelse)
        case ast.Assign([ast.Name(variable)]) | ast.AnnAssign(ast.Name(variable)):
            return variable not in read
        case ast.Assign([ast.Attribute(attr=field)]) | ast.AnnAssign(ast.Attribute(attr=field)):
            return field == "happenings"
    return False
