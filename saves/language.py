"""The system's language."""

import locale
import os
import subprocess
import sys
from functools import cache

from game.reason import Language

_WINDOWS_JAPANESE = 0x11


def system_language() -> Language:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            # As in gettext, LANGUAGE outranks the locale.
            return _named(os.environ.get("LANGUAGE") or value)
    return _named(os.environ.get("LANGUAGE") or _desktop_language())


def _named(name: str) -> Language:
    return "ja" if name.lower().startswith("ja") else "en"


@cache
def _desktop_language() -> str:
    """Windows and macOS start programs without the locale variables."""
    if sys.platform == "win32":
        import ctypes

        primary = ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF
        return "ja" if primary == _WINDOWS_JAPANESE else "en"
    if sys.platform == "darwin":
        command = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        listed = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        return listed.strip('()" \n')
    return locale.getlocale()[0] or "en"
