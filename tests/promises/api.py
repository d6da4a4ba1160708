"""Lists the public names of game/, saves/ and assets/, with their arguments.

Run in a checkout of a release, it prints the list that `test_api.py` holds later versions to.
"""

import ast
import importlib
import inspect
import json
import sys
import textwrap
from pathlib import Path

PACKAGES = ("game", "saves", "assets")


def arguments(thing):
    """Return each parameter as `name`, `name=` if optional, with `*` first if by keyword only."""
    if not callable(thing) or not hasattr(thing, "__qualname__") or hasattr(thing, "__origin__"):
        return None
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    marks = {inspect.Parameter.KEYWORD_ONLY: "*"}
    loose = (inspect.Parameter.VAR_POSITIONAL, inspect.Parameter.VAR_KEYWORD)
    return [
        marks.get(p.kind, "")
        + p.name
        + ("=" if p.default is not p.empty or p.kind in loose else "")
        for p in parameters
    ]


def defined(body):
    """Yield the public names that the statements of a module or a class define."""
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield from [node.name] if node.name[0] != "_" else []
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            names = (n for n in ast.walk(node) if isinstance(n, ast.Name))
            stored = [n.id for n in names if isinstance(n.ctx, ast.Store)]
            yield from (name for name in stored if name[0] != "_")


def attributes(node):
    """Return a class's public fields, methods and attributes of `self`."""
    stored = (n for n in ast.walk(node) if isinstance(n, ast.Attribute))
    own = [
        n.attr for n in stored if isinstance(n.ctx, ast.Store) and ast.unparse(n.value) == "self"
    ]
    return {*defined(node.body), *(name for name in own if name[0] != "_")}


def has_attribute(cls, name):
    if hasattr(cls, name):
        return True
    ours = [base for base in cls.__mro__ if base.__module__.partition(".")[0] in PACKAGES]
    trees = (ast.parse(textwrap.dedent(inspect.getsource(base))) for base in ours)
    return any(name in attributes(tree.body[0]) for tree in trees)


def listing(root):
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        name = ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        module, body = importlib.import_module(name), ast.parse(path.read_text("utf-8")).body
        found = {}
        for member in [*defined(body), *getattr(module, "__all__", ())]:
            if hasattr(module, member) and type(getattr(module, member)).__name__ != "TypeVar":
                found[member] = arguments(getattr(module, member))
        for node in body:
            if isinstance(node, ast.ClassDef) and node.name in found:
                cls = getattr(module, node.name)
                for member in sorted(attributes(node)):
                    found[f"{node.name}.{member}"] = arguments(getattr(cls, member, None))
        yield {"module": name, "names": found}


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    for line in listing(Path.cwd()):
        print(json.dumps(line))
