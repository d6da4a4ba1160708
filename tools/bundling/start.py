"""How the bundle starts: as the `fudaya` command, with or without a console."""

import io
import os
import sys

from tools import cli


def main() -> int:
    if sys.platform == "linux":  # a PDF viewer or a browser must not load the bundle's libraries
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.stderr is not None:
        return cli.main()
    sys.stdout = sys.stderr = said = io.StringIO()
    try:
        status = cli.main()
    except SystemExit as stop:  # wrong arguments, such as a file dropped on the icon
        status = int(stop.code or 0)
    if status:  # with no console, a failure would pass unseen
        import pygame

        pygame.display.message_box("Fudaya", said.getvalue(), "error")
    return status


if __name__ == "__main__":
    sys.exit(main())
