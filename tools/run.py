"""Run Fudaya from a checkout on a machine that has only Python.

    python3 tools/run.py [COMMAND ...]   the `fudaya` command; with no words, the window
    python3 tools/run.py test [ARG ...]  the tests
    python3 tools/run.py bundle          a folder and a zip that play without Python

What is needed goes into `.venv` on first use. Only the standard library may be imported here.
"""

import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
_CHORES = {"test": ["pytest", "-n", "auto"], "bundle": ["tools.bundle"]}  # by dependency group
_MODULES = (
    "PIL",
    "budoux",
    "chardet",
    "filelock",
    "msgspec",
    "platformdirs",
    "pypdfium2",
    "reportlab",
    "tomlkit",
    "truststore",
)


def main(words: Sequence[str]) -> int:
    if sys.version_info[:2] < (3, 11):  # noqa: UP036
        sys.exit("Fudaya needs Python 3.11 or later. / Python 3.11 以降が必要です。")
    if words and words[0] in _CHORES:
        _install(words[0])
        return _call([str(PYTHON), "-m", *_CHORES[words[0]], *words[1:]], ROOT)
    _install("play")
    start = "import sys; sys.path[0] = sys.argv.pop(1); import tools.cli as c; sys.exit(c.main())"
    return _call([str(PYTHON), "-c", start, str(ROOT), *words], None)


def script(command: str) -> NoReturn:
    """Run one command for its script in `tools/`, with this Python if it has the libraries."""
    words = [command, *sys.argv[1:]]
    if not all(importlib.util.find_spec(module) for module in _MODULES):
        sys.exit(main(words))
    from tools import cli

    sys.exit(cli.main(words))


def _install(purpose: str) -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = project["project"]["dependencies"] + project["dependency-groups"].get(purpose, [])
    if _stamp(wanted).exists() and PYTHON.exists():
        return
    print("Installing libraries into .venv … / ライブラリを準備しています…", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check"]
    try:
        if not _works():
            subprocess.run([sys.executable, "-m", "venv", "--clear", str(VENV)], check=True)
        if subprocess.run([*pip, "--version"], capture_output=True, check=False).returncode:
            # An environment that uv made has no pip.
            subprocess.run([str(PYTHON), "-m", "ensurepip"], check=True, stdout=sys.stderr)
        subprocess.run([*pip, "install", "--quiet", *wanted], check=True, stdout=sys.stderr)
        _stamp(wanted).touch()
    except (OSError, subprocess.CalledProcessError):
        sys.exit(
            "The libraries could not be installed; the lines above say why.\n"
            "ライブラリを準備できませんでした。理由は上の表示をご覧ください。"
        )


def _stamp(wanted: list[str]) -> Path:
    """Return the file which says that these libraries are installed, for the present Python.

    Its name changes if the Python that made `.venv` is removed or replaced.
    """
    try:
        maker = PYTHON
        if os.name == "nt":  # there it is no link, but a launcher that reads this file
            settings = (VENV / "pyvenv.cfg").read_text(encoding="utf-8")
            maker = Path(settings.partition("home = ")[2].partition("\n")[0], "python.exe")
        made = maker.stat().st_mtime_ns
    except (OSError, ValueError):
        made = None
    return VENV / f"fudaya-{hashlib.sha256(repr((wanted, made)).encode()).hexdigest()[:12]}"


def _works() -> bool:
    """Tell whether `.venv` starts, and in the version of Python that it was made for."""
    probe = "import os, sysconfig; os.stat(sysconfig.get_path('purelib'))"
    try:
        return not subprocess.run([PYTHON, "-I", "-c", probe], capture_output=True).returncode
    except OSError:
        return False


def _call(command: list[str], folder: Path | None) -> int:
    if os.name == "posix":  # become the program, so that signals reach it
        os.chdir(folder or Path.cwd())
        os.execv(command[0], command)
    with subprocess.Popen(command, cwd=folder) as child:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # the child hears Ctrl+C too, and answers it
        return child.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
