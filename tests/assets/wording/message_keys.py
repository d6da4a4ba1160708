"""Reads from the source every message key that it can form, and the values given with each.

A key is followed through f-strings, conditions, local names, loops over literals, the callers of
a function and wrappers such as `console.say`. A part that depends on data is left as `*`.
"""

import ast
import re
from functools import cache
from itertools import product
from typing import NamedTuple

from tests.paths import ROOT

PACKAGES = ("game", "saves", "assets", "scenes", "tools")
OPEN = "*"
_DEPTH = 6


class Use(NamedTuple):
    """One key that one call can form. `given` is None where its values come from a mapping."""

    key: str
    given: frozenset | None
    place: str


class Binding(NamedTuple):
    """What a name is set to, and the lines over which that is sure to hold."""

    values: list
    first: int
    last: int


class Module:
    """A parsed file, in which every node knows the function that holds it."""

    def __init__(self, place, source):
        self.place, self.calls, self.bindings, self.imports = place, {}, {}, {}
        self._read(ast.parse(source), None, None)

    def _read(self, node, scope, block):
        """`block` is the first and last node of the branch or loop that holds `node`."""
        node.scope = scope
        match node:
            case ast.Name() | ast.Constant():
                return
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
                self.calls.setdefault(name, []).append(node)
            case ast.ImportFrom(module=source, names=names):
                self.imports |= {one.asname or one.name: (source, one.name) for one in names}
            case ast.Assign(targets=[target], value=value) | ast.AnnAssign(target, _, value):
                self._bind(scope, target, [value], (node, block[1]))
            case ast.NamedExpr(target, value):
                self._bind(scope, target, [value], (node, block[1]))
            case ast.For(target, over):
                self._bind(scope, target, _items(over), (node, node))
            case ast.ListComp(_, loops) | ast.GeneratorExp(_, loops) | ast.DictComp(_, _, loops):
                for loop in loops:
                    self._bind(scope, loop.target, _items(loop.iter), (node, node))
        inner = node if isinstance(node, ast.FunctionDef) else scope
        for _, field in ast.iter_fields(node):
            children = field if isinstance(field, list) else [field]
            for child in children:
                if isinstance(child, ast.AST):
                    is_block = isinstance(child, ast.stmt)
                    self._read(child, inner, (children[0], children[-1]) if is_block else block)

    def _bind(self, scope, target, values, reach):
        if isinstance(target, ast.Name):
            binding = Binding(values, reach[0].lineno, reach[1].end_lineno)
            self.bindings.setdefault((scope, target.id), []).append(binding)
        elif isinstance(target, ast.Tuple):
            rows = [row for value in values for row in _branches(value)]
            for at, name in enumerate(target.elts):
                cells = [row.elts[at] if _is_row(row, target) else None for row in rows]
                self._bind(scope, name, cells, reach)

    def forms(self, node, depth=0):
        """Return every string that an expression can be."""
        if depth > _DEPTH:
            return {OPEN}
        match node:
            case ast.Constant(value=value):
                return set() if value is None else {str(value)}
            case ast.JoinedStr(values=parts):
                return {"".join(way) for way in product(*(self.forms(p, depth) for p in parts))}
            case ast.FormattedValue(value=value):
                return self.forms(value, depth)
            case ast.BinOp(left, ast.Add(), right) if not _is_number(right):
                return {a + b for a in self.forms(left, depth) for b in self.forms(right, depth)}
            case ast.IfExp(body=body, orelse=other):
                return self.forms(body, depth) | self.forms(other, depth)
            case ast.Name():
                sources = self._sources(node)
                return {form for one in sources for form in self.forms(one, depth + 1)}
        return {OPEN}

    def _sources(self, name):
        scope = name.scope
        while True:
            if (scope, name.id) in self.bindings:
                return _reaching(self.bindings[scope, name.id], name.lineno)
            if scope is None:
                return [None]
            if name.id in parameters(scope):
                calls = (
                    self.calls.get(scope.name, []) if scope.name[0] == "_" or scope.scope else []
                )
                return [argument(call, scope, name.id) for call in calls] or [None]
            scope = scope.scope


def _reaching(bindings, line):
    """Return the values of the last binding sure to hold at a line, and of any after it."""
    before = [one for one in bindings if one.first <= line] or bindings
    start = max((at for at, one in enumerate(before) if line <= one.last), default=0)
    return [value for one in before[start:] for value in one.values]


def _branches(node):
    return _branches(node.body) + _branches(node.orelse) if isinstance(node, ast.IfExp) else [node]


def _items(node):
    """Return what a loop goes through, where that is written out."""
    return node.elts if isinstance(node, ast.Tuple | ast.List) else [None]


def _is_number(node):
    return isinstance(getattr(node, "value", None), int)


def _is_row(node, target):
    return isinstance(node, ast.Tuple) and len(node.elts) == len(target.elts)


def parameters(function):
    names = [one.arg for one in function.args.posonlyargs + function.args.args]
    return [name for name in names if name != "self"]


def argument(call, function, name):
    named = dict(zip(parameters(function), call.args, strict=False))
    return (named | {keyword.arg: keyword.value for keyword in call.keywords}).get(name)


@cache
def sources():
    paths = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    return {path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8") for path in paths}


@cache
def modules():
    return {
        place.removesuffix(".py").replace("/", "."): Module(place, source)
        for place, source in sources().items()
        if re.search(r"(Reason|say)\(", source)
    }


def _dict_keys(nodes):
    inside = (inner for node in nodes for inner in ast.walk(node))
    return [key for node in inside if isinstance(node, ast.Dict) for key in node.keys if key]


def _callers(home, name):
    """Yield each module and call that reaches a function of the module `home`."""
    package, _, stem = home.rpartition(".")
    for dotted, module in modules().items():
        for call in module.calls.get(name, []):
            owner = getattr(getattr(call.func, "value", None), "id", None)
            if owner in (None, "self"):
                reaches = dotted == home or module.imports.get(name) == (home, name)
            else:
                reaches = module.imports.get(owner) == (package, stem)
            if reaches:
                yield dotted, call


def _passes_key_on(call):
    """Tell whether this call is the body of a wrapper, whose callers give the key."""
    wrapper = call.scope
    return wrapper and parameters(wrapper)[:1] == ["key"] == [getattr(call.args[0], "id", "")]


def _uses(home, name, fixed):
    for dotted, call in _callers(home, name):
        module = modules()[dotted]
        given = fixed | {keyword.arg for keyword in call.keywords}
        if _passes_key_on(call):
            spread = [one.value for one in call.keywords if one.arg is None]
            merged = {key.value for key in _dict_keys(spread)}
            yield from _uses(dotted, call.scope.name, given - {None} | merged)
        else:
            for form in module.forms(call.args[0]):
                place = f"{module.place}:{call.lineno}"
                yield Use(form, None if None in given else frozenset(given), place)


@cache
def uses():
    return list(_uses("game.reason", "Reason", set()))
