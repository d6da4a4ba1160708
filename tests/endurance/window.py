"""`fudaya play` in a process of its own, with its real main loop, steered through a pipe.

Each line of input is a spot to click, `=` and words to type, or nothing. Once the screen is at
rest, the answer is a line of JSON with its spots and its texts.
"""

import json
import queue
import sys
import threading

import pygame
from pygame.event import Event

from scenes.loop import Loop
from scenes.ui.input.click_guard import DOUBLE_CLICK
from tools import cli


def steer(app, lines):
    """A generator that takes one step between two turns of the loop."""
    while True:
        while lines.empty():
            yield
        name = lines.get().decode().strip()
        if name.startswith("="):
            pygame.event.post(Event(pygame.TEXTINPUT, text=name[1:]))
            yield
        elif name:
            place = app.ui.to_pixels(app.ui.find(name).box.center)
            for kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                pygame.event.post(Event(kind, pos=place, button=pygame.BUTTON_LEFT))
                yield
        until = app.ui.now + DOUBLE_CLICK + 0.05
        while app.ui.now < until or app.wants_frame or app.files.busy:
            yield
        spots = [spot.id for spot in app.ui.spots]
        print(json.dumps({"spots": spots, "texts": " ".join(app.ui.texts)}), flush=True)


def main():
    lines, turn, steps = queue.Queue(), Loop.turn, []

    def listen():
        for line in sys.stdin.buffer:
            lines.put(line)
        pygame.event.post(Event(pygame.QUIT))

    def steered_turn(loop):
        pause = turn(loop)
        if not steps:
            steps.append(steer(loop._app, lines))
            threading.Thread(target=listen, daemon=True).start()
        next(steps[0])
        return pause

    Loop.turn = steered_turn
    sys.exit(cli.main(["play", *sys.argv[1:]]))


if __name__ == "__main__":
    main()
