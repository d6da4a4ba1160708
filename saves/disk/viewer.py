"""Opening a file or a folder with the program that the system keeps for it."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

_FAILS_WITHIN = 0.4  # seconds; some versions of xdg-open stay for as long as the viewer does


def show(path: Path) -> bool:
    """Open `path` as a double click on it would, and tell whether any program took it."""
    try:
        return _launch(path.absolute())
    except OSError:
        return False


def _launch(path: Path) -> bool:
    if sys.platform == "win32":
        libraries = ctypes.windll.kernel32.SetDllDirectoryW
        libraries(None)  # or the viewer would load the bundle's DLLs in place of its own
        try:
            os.startfile(path)  # not as a URL, whose Japanese Windows would not decode
        finally:
            libraries(getattr(sys, "_MEIPASS", None))
        return True
    opener = "open" if sys.platform == "darwin" else "xdg-open"
    nowhere = subprocess.DEVNULL
    started = subprocess.Popen(
        [opener, path], stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=True
    )
    try:
        return started.wait(_FAILS_WITHIN) == 0
    except subprocess.TimeoutExpired:
        return True
