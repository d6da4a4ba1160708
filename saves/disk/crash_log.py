"""The log of an unexpected error."""

import platform
import sys
import traceback
from datetime import datetime
from pathlib import Path

from game import __version__
from saves.disk import folders
from saves.disk.files import FileError, write_atomically


def write(error: BaseException) -> Path | None:
    """Return the new log's path. If it cannot be written, it goes to standard error instead."""
    heading = f"Fudaya {__version__}, Python {platform.python_version()}, {platform.platform()}"
    report = "".join([heading, "\n\n", *traceback.format_exception(error)])
    path = folders.home() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S-%f}.log"
    try:
        write_atomically(path, report.encode(errors="backslashreplace"))
    except FileError:
        print(report, file=sys.stderr)
        return None
    return path
