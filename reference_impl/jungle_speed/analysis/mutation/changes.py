"""The small changes that can be made to one node of a syntax tree."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)

_OPERATORS: dict[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Eq: (ast.NotEq,),
    ast.NotEq: (ast.Eq,),
    ast.Lt: (ast.LtE, ast.GtE, ast.Eq),
    ast.LtE: (ast.Lt, ast.Gt, ast.Eq),
    ast.Gt: (ast.GtE, ast.LtE, ast.Eq),
    ast.GtE: (ast.Gt, ast.Lt, ast.Eq),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mod: (ast.FloorDiv,),
}
# Names that are easily written for each other.
_PAIRS = (
    ("draw", "discard"),
    ("active", "seats"),
    ("duellists", "clean_duellists"),
    ("INWARD", "OUTWARD"),
    ("winner", "loser"),
    ("any", "all"),
)
_MISTAKEN_FOR = dict(_PAIRS) | {second: first for first, second in _PAIRS}


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.stmt):
        yield from _of_statement(node)
    else:
        yield from _of_expression(node)
    if isinstance(node, ast.If | ast.IfExp):
        for test in _of_condition(node.test):
            yield _with(node, test=test)
    if isinstance(node, ast.comprehension) and node.ifs:
        yield _with(node, ifs=[])
        yield _with(node, ifs=[ast.UnaryOp(ast.Not(), test) for test in node.ifs])
    if isinstance(node, ast.For | ast.comprehension):
        for part in ("[1:]", "[:-1]", "[:1]", "[::-1]"):
            changed = ast.parse(f"list({ast.unparse(node.iter)}){part}", mode="eval").body
            yield _with(node, iter=changed)


def _of_statement(node: ast.stmt) -> Iterator[ast.stmt]:
    match node:
        case ast.Return(ast.Constant(None) | None):
            yield ast.Pass()
        case ast.Return():
            yield ast.Return(ast.Constant(None))
        case ast.Expr() | ast.Assign() | ast.AnnAssign() | ast.Raise():
            yield ast.Pass()
        case ast.AugAssign(target, _, value):
            yield ast.Pass()
            yield ast.Assign([target], value, lineno=0)
            yield ast.parse("{0} = [*{1}, *{0}]".format(*map(ast.unparse, (target, value)))).body[0]


def _of_condition(test: ast.expr) -> Iterator[ast.expr]:
    yield ast.UnaryOp(ast.Not(), test)
    for constant in (True, False):
        # The condition is still worked out, in case it binds a name.
        bound = isinstance(test, ast.NamedExpr)
        joiner = ast.Or() if constant else ast.And()
        yield (
            ast.BoolOp(joiner, [test, ast.Constant(constant)]) if bound else ast.Constant(constant)
        )


def _of_expression(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(left, [op], [right]):
            yield from (_with(node, ops=[other()]) for other in _OPERATORS[type(op)])
            if isinstance(op, ast.Is | ast.IsNot) and ast.unparse(right) == "None":
                # The first seat is 0, which a test of truth takes for nobody.
                falsy = ast.UnaryOp(ast.Not(), left)
                yield falsy if isinstance(op, ast.Is) else ast.UnaryOp(ast.Not(), falsy)
        case ast.BoolOp(op, values):
            yield from (_with(node, op=other()) for other in _OPERATORS[type(op)])
            for dropped in values:
                rest = [value for value in values if value is not dropped]
                yield _with(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.BinOp(left, op, right):
            yield from (_with(node, op=other()) for other in _OPERATORS.get(type(op), ()))
            yield from (left, right, _with(node, left=right, right=left))
        case ast.UnaryOp(_, operand):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + 1), ast.Constant(value - 1))
        case ast.Constant(str(value)) if " " not in value and not value.startswith("foul-"):
            yield ast.Constant(f"not-{value}")
        case ast.Slice():
            for part in ("lower", "upper", "step"):
                if getattr(node, part):
                    yield _with(node, **{part: None})
        case ast.Call(args=[first, second, *others]):
            yield _with(node, args=[second, first, *others])
        case ast.Name(name, ast.Load()) if name in _MISTAKEN_FOR:
            yield _with(node, id=_MISTAKEN_FOR[name])
        case ast.Attribute(attr=name) if name in _MISTAKEN_FOR:
            yield _with(node, attr=_MISTAKEN_FOR[name])


def _with(node: Node, **fields: Any) -> Node:
    changed = copy(node)
    vars(changed).update(fields)
    return changed
