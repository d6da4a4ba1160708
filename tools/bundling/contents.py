"""What the bundle holds, found from `pyproject.toml` and the installed libraries' own records.

PyInstaller follows import statements only. It would miss modules that are imported by name, and
every data file.
"""

import tomllib
from collections.abc import Iterator
from importlib import machinery, metadata
from pathlib import Path, PurePath
from typing import Any

from packaging.requirements import Requirement

from tools.cli import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
UNUSED = ("tkinter", "numba", "setuptools", "pkg_resources", "mypy", "pytest", "hypothesis")
# PyInstaller's hooks for these are sound, and leave out their tests and examples.
_HOOKED = ("numpy", "pillow", "pygame-ce")
_CODE = tuple(machinery.all_suffixes())
_NOT_DATA = (*_CODE, ".pyc", ".pyi", ".typed")


def modules() -> list[str]:
    names = {_module(path) for _, path in _files() if path.name.endswith(_CODE)}
    return sorted({name for name in names if "__main__" not in name} | set(COMMANDS.values()))


def data() -> list[tuple[str, str]]:
    """Return each data file, and its folder in the bundle."""
    found = [(base, path) for base, path in _files() if not path.name.endswith(_NOT_DATA)]
    return [(str(base / path), str(path.parent)) for base, path in found]


def libraries() -> list[metadata.Distribution]:
    """Return what Fudaya requires, and what that requires in turn."""
    found: dict[str, metadata.Distribution] = {}
    waiting = list(_project()["project"]["dependencies"])
    while waiting:
        wanted = Requirement(waiting.pop())
        if wanted.marker is None or wanted.marker.evaluate({"extra": ""}):
            library = metadata.distribution(wanted.name)
            if found.setdefault(library.name, library) is library:
                waiting += library.requires or []
    return [found[name] for name in sorted(found)]


def _project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def _files() -> Iterator[tuple[Path, PurePath]]:
    """Yield the wheel's files, less the developers' tools, and then the libraries' files."""
    wheel = _project()["tool"]["hatch"]["build"]["targets"]["wheel"]
    for package in set(wheel["packages"]) - {"tools"}:
        for file in (ROOT / package).rglob("*"):
            path = file.relative_to(ROOT)
            if (
                file.is_file()
                and _wanted(path)
                and not any(map(path.is_relative_to, wheel["exclude"]))
            ):
                yield ROOT, path
    for library in libraries():
        if library.name.lower() not in _HOOKED:
            base = Path(str(library.locate_file("")))
            yield from ((base, path) for path in library.files or () if _wanted(path))


def _wanted(path: PurePath) -> bool:
    return not any(part.startswith(".") or part == "__pycache__" for part in path.parts)


def _module(path: PurePath) -> str:
    parts = (*path.parent.parts, path.name.partition(".")[0])
    return ".".join(parts).removesuffix(".__init__")
