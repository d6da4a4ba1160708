"""Find out where to click, by playing without a screen on a copy of the user's folder.

    rehearse.py FOLDER WIDTH HEIGHT 'PLAY ARGUMENTS' STEP...

A step is a move of Jōbutsu-kun, or `@` and a spot's id. It prints `point X Y` and `click` lines.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path


def main(width: str, height: str, words: str, *steps: str) -> None:
    import pygame

    from tests.scenes.driver import Driver
    from tests.scenes.jobutsu.hands import make

    class Narrator(Driver):
        """A driver that prints what its mouse does."""

        def send(self, *events, **options):
            for event in events:
                if event.type == pygame.MOUSEMOTION:
                    print("point", *map(round, event.pos))
                elif event.type == pygame.MOUSEBUTTONUP:
                    print("click")
            super().send(*events, **options)

    driver = Narrator(*words.split(), size=(int(width), int(height)))
    for step in steps:
        if step.startswith("@"):
            driver.click(step[1:])
        else:
            make(driver, step)
    driver.quit()


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        busy = shutil.ignore_patterns("cache", "*.lock", "*.tmp")  # the real window is using these
        shutil.copytree(sys.argv[1], home, ignore=busy, dirs_exist_ok=True)
        os.environ.update(FUDAYA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        main(*sys.argv[2:])
