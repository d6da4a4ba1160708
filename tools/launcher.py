"""How an icon, a menu entry or the bundle starts Fudaya, where a failure could pass unseen."""

import contextlib
import io
import os
import sys
import traceback

from tools import cli


def main() -> int:
    if sys.platform == "linux" and getattr(sys, "frozen", False):
        # A PDF viewer or a browser must not load the bundle's libraries.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    terminal = sys.stderr
    if terminal and (terminal.isatty() or sys.argv[1:]):
        return cli.main()
    sys.stdout = sys.stderr = said = io.StringIO()
    try:
        status = cli.main()
    except SystemExit as stop:  # wrong arguments, such as a file dropped on the icon
        status = int(stop.code or 0)
    except Exception:
        traceback.print_exc()
        status = 1
    if terminal:
        terminal.write(said.getvalue())
    if status:
        import pygame

        with contextlib.suppress(pygame.error):  # the failure may be that there is no screen
            pygame.display.message_box("Fudaya", said.getvalue(), "error")
    return status


if __name__ == "__main__":
    sys.exit(main())
