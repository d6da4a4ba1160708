"""Play a turn of deal 7 without a screen, at WIDTH by HEIGHT, and print what the mouse did.

The lines are `point X Y`, `click`, and `saved MOVE` once a move should be on disk.
"""

import os
import sys
import tempfile
from pathlib import Path


def main() -> None:
    import pygame

    from tests.scenes.driver import Driver
    from tests.scenes.jobutsu.hands import make

    class Narrator(Driver):
        def send(self, *events, **options):
            for event in events:
                if event.type == pygame.MOUSEMOTION:
                    print("point", *map(round, event.pos))
                elif event.type == pygame.MOUSEBUTTONUP:
                    print("click")
            super().send(*events, **options)

    driver = Narrator("jobutsu", "--deal", 7, size=tuple(map(int, sys.argv[1:])))
    make(driver, "trash yurushi")
    print("saved trash yurushi")
    make(driver, "end")
    driver.quit()


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(FUDAYA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main()
