"""A program written against 1.0 keeps working: nothing public in it is removed or renamed."""

import importlib
import json
from pathlib import Path

import pytest

from tests.promises.api import arguments, has_attribute

RELEASED = Path(__file__).with_name("api-1.0.jsonl").read_text("utf-8").splitlines()


def accepts_every_call(old, new):
    """Tell whether every call that the `old` parameters took, the `new` ones take."""
    names = [parameter.strip("*=") for parameter in new]
    for place, parameter in enumerate(old):
        name = parameter.strip("*=")
        if name not in names:
            return False
        now = new[names.index(name)]
        if parameter[0] != "*" and (now[0] == "*" or names.index(name) != place):
            return False
        if parameter[-1] == "=" != now[-1]:
            return False
    known = {parameter.strip("*=") for parameter in old}
    return all(parameter[-1] == "=" or parameter.strip("*") in known for parameter in new)


def breaks(module, names):
    for path, old in names.items():
        name, _, member = path.partition(".")
        thing = getattr(module, name, None)
        if not hasattr(module, name) or (member and not has_attribute(thing, member)):
            yield f"{module.__name__}.{path} is gone"
        elif old is not None:
            new = arguments(getattr(thing, member, None) if member else thing)
            if new is None or not accepts_every_call(old, new):
                yield f"{module.__name__}.{path} took {old}, and now takes {new}"


def test_every_public_name_and_argument_of_the_release_remains():
    modules = [
        (importlib.import_module(m["module"]), m["names"]) for m in map(json.loads, RELEASED)
    ]
    assert [found for module, names in modules for found in breaks(module, names)] == []


@pytest.mark.parametrize(
    ("new", "kept"),
    [
        ("a b= *c", True),
        ("a= b= c= *d=", True),
        ("b= a *c", False),
        ("a b *c", False),
        ("a *b= *c", False),
        ("a b= *renamed", False),
        ("a b= *c *d", False),
    ],
)
def test_the_check_knows_an_addition_from_a_break(new, kept):
    assert accepts_every_call(["a", "b=", "*c"], new.split()) == kept


def test_the_check_misses_no_removal():
    from saves import jobutsu

    names = {"Sitting.shelf": None, "Sitting.stool": None, "Standing": None, "Sitting.undo": ["x"]}
    assert len(list(breaks(jobutsu, names))) == 3
