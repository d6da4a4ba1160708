"""The name on a small card: whole if it can be read so, and otherwise its beginning."""

import re
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from assets.lettering.linebreak import wrap
from scenes.shinsengumi.table.cards.sprites import Size, flattened
from scenes.ui.draw.layout import CAPTION
from scenes.ui.draw.text import shown_size, text, text_width
from scenes.ui.frame.canvas import Canvas

PADDING = 6
_FINE = CAPTION - 1  # unlike a caption, it does not grow in a small window
_WAYS = ((CAPTION, 0.78), (_FINE, 0.78), (_FINE, 0.62))  # a size, and how far it may be narrowed
_LEADING = 1.1
_PARTED = re.compile("[^のにとでをがは]\n[ぁ-ん]")  # kana, from the word that they end
_WORD = re.compile(r"[!-\u024f]+?(?:-|(?![!-\u024f]))")


class Plate(NamedTuple):
    """A name set in lines. As it stands: no name."""

    lines: tuple[str, ...] = ()
    size: float = CAPTION
    step: float = 0  # from one line to the next
    height: float = 0
    whole: bool = False


def fitted(ui: Canvas, name: str, room: Size) -> Plate:
    """Set a name in as few lines as it can take, narrowing it before cutting it short."""
    for size, narrowest in _WAYS:
        measure, step = partial(text_width, ui, size=size), _LEADING * shown_size(ui, size)
        most, widest = max(1, int(room[1] // step)), room[0] / narrowest
        longest = max(map(measure, _WORD.findall(name)), default=0)
        ways = (max(longest + 1, room[0] / share) for share in (1, 0.9, 0.82, narrowest))
        lines = min((wrap(name, width, measure) for width in ways), key=partial(_awkwardness, most))
        if whole := longest <= widest and len(lines) <= most:
            break
    else:
        lines = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
        for place, line in enumerate(lines):
            while measure(lines[place]) > widest and (line := line[:-1]):
                lines[place] = line.rstrip() + "…"
    return Plate(tuple(lines), size, step, min(most, max(2, len(lines))) * step + PADDING, whole)


def _awkwardness(most: int, lines: list[str]) -> tuple[int, int, int]:
    parted = len(_PARTED.findall("\n".join(lines)))
    lone = sum(len(line) < 2 for line in lines)
    return max(most, len(lines)), parted + 2 * lone, max(2, len(lines))


def draw(ui: Canvas, plate: Plate, box: FRect, colour: str) -> None:
    for place, line in enumerate(plate.lines):
        down = (place - (len(plate.lines) - 1) / 2) * plate.step - 1
        _draw_line(ui, line, box.inflate(-PADDING, 0).move(0, down), plate.size, colour)


def _draw_line(ui: Canvas, line: str, box: FRect, size: float, colour: str) -> None:
    def upright(sheet: Canvas, whole: FRect) -> None:
        text(sheet, line, whole, size, colour)

    if (width := text_width(ui, line, size)) <= box.width:
        upright(ui, box)
    else:
        wide = flattened(ui, (width + 2, 2 * size), upright)
        ui.blit(pygame.transform.smoothscale(wide, (ui.px(box.width), wide.height)), box.center)
