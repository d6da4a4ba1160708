"""Text on the screen. It always fits its box: it shrinks first, and is cut short last.

With Large text, all but brushed ornament is set in the sans, and never below `ui.least`.
"""

import re
from functools import lru_cache
from typing import Literal

import pygame
from pygame import FRect

from assets.art_files import FontName
from assets.lettering.glyphs import displayable, is_jis_kanji
from assets.lettering.linebreak import balanced
from scenes.ui.draw import palette
from scenes.ui.draw.mixed_font import MixedFont
from scenes.ui.frame.canvas import LEGIBLE, Canvas, Line
from scenes.ui.frame.surfaces import store

Align = Literal["left", "centre", "right"]
LEADING = 1.42
_SANS_LEADING = 1.3
_SMALLEST = 15
_EVENED = 0.84  # of the width
# An English word that stands alone. Paths, and users' endless words, may break anywhere.
_WORD = re.compile(r"(?<![^\s“‘(])[A-Za-zōū]{2,16}(?![^\s,.!?:;”’)])")
_SIDEWAYS = "ー〜…—「」『』（）"
_SMALL_KANA = "ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_BASELINE = 0.38  # how far below the middle of the em box it lies, in these fonts


@lru_cache(maxsize=40)
def _font(name: FontName, pixels: int) -> MixedFont:
    # At 12 pixels the hinting of Bold squeezes the diagonal out of N, and Black keeps it.
    return MixedFont("black" if (name, pixels) == ("bold", 12) else name, pixels)


@lru_cache(maxsize=2048)
def _measure(words: str, font: FontName, pixels: int) -> int:
    return _font(font, pixels).size(words)[0]


_shown = lru_cache(maxsize=1024)(displayable)


def _step(font: FontName, pixels: int) -> float:
    """Return the pixels from one line of a paragraph to the next."""
    return pixels * (_SANS_LEADING if font == "sans" else LEADING)


def shown_size(ui: Canvas, size: float) -> float:
    """Return the size at which text of `size` is drawn, if it fits."""
    return max(size, ui.least) if size >= LEGIBLE or ui.large_text else size


def _set_in(ui: Canvas, font: FontName, size: float) -> tuple[FontName, int, int]:
    """Return the font that is really used, its size in pixels, and the least it may shrink to."""
    if font == "brush":
        return font, ui.px(size), ui.px(min(size, _SMALLEST))
    pixels = ui.px(shown_size(ui, size))
    if ui.large_text:
        return "sans", pixels, ui.px(ui.least)
    return font, pixels, ui.px(min(size, _SMALLEST))


def text_width(ui: Canvas, value: object, size: float = 28, font: FontName = "bold") -> float:
    font, pixels, _ = _set_in(ui, font, size)
    return _measure(_shown(ui.say(value)), font, pixels) / ui.scale


def wrapped(
    ui: Canvas, value: object, width: float, size: float = 28, font: FontName = "bold"
) -> tuple[str, ...]:
    """Return lines that `text` can draw whole within `width`, for a caller that spaces them."""
    font, pixels, _ = _set_in(ui, font, size)
    return tuple(_wrap(_shown(ui.say(value)), font, pixels, ui.px(width)))


def text(
    ui: Canvas,
    value: object,
    box: FRect,
    size: float = 28,
    colour: str = palette.WASHI,
    font: FontName = "bold",
    align: Align = "centre",
) -> None:
    """Draw one line, centred on the height of `box`. `value` is anything that `word` takes."""
    words = _shown(ui.say(value)).replace("\n", " ")
    font, pixels, least = _set_in(ui, font, size)
    line, pixels = _fit_line(words, font, pixels, least, ui.px(box.width))
    ui.texts.append(words)
    if line != words or pixels < ui.px(min(size, LEGIBLE)):
        ui.cramped.append(line)
    _draw(ui, line, box, box.centery, pixels, colour, font, align)


def paragraph(
    ui: Canvas,
    value: object,
    box: FRect,
    size: float = 28,
    colour: str = palette.WASHI,
    font: FontName = "bold",
    align: Align = "left",
    *,
    middle: bool = False,
) -> float:
    """Wrap text into `box`, from its top or about its `middle`. Return the height used."""
    words = _shown(ui.say(value))
    room = (ui.px(box.width), ui.px(box.height))
    font, pixels, least = _set_in(ui, font, size)
    lines, pixels, whole = _fit_lines(words, font, pixels, least, room)
    ui.texts.append(words)
    if not whole or pixels < ui.px(min(size, LEGIBLE)):
        ui.cramped.append(words if whole else " ".join(lines))
    step = _step(font, pixels) / ui.scale
    top = box.centery - len(lines) * step / 2 if middle else box.top
    for number, line in enumerate(lines):
        _draw(ui, line, box, top + (number + 0.5) * step, pixels, colour, font, align)
    return len(lines) * step


def column(ui: Canvas, words: str, box: FRect, size: float, colour: str) -> None:
    """Brush one line of Japanese down from the top of `box`."""
    words = _shown(words)
    ui.texts.append(words)
    size = min(size, box.height / max(1, len(words)))
    pixels = ui.px(size)
    for place, character in enumerate(words):
        font: FontName = (
            "brush"
            if "ぁ" <= character <= "ん" or "ァ" <= character <= "ヶ" or is_jis_kanji(character)
            else "bold"
        )
        x, y = box.centerx, box.top + (place + 0.5) * size
        if character in _SIDEWAYS:
            ui.blit(_turned(character, pixels, colour), (x, y))
            continue
        shift = size * (0.6 if character in "、。" else 0.1 if character in _SMALL_KANA else 0)
        _draw(ui, character, box.move(shift, 0), y - shift, pixels, colour, font, "centre")


def _turned(words: str, pixels: int, colour: str) -> pygame.Surface:
    def make() -> pygame.Surface:
        upright = _font("bold", pixels).render(words, True, colour)
        return pygame.transform.rotate(upright.subsurface(upright.get_bounding_rect()), -90)

    return store.get(("sideways", words, pixels, colour), make)


def line_height(ui: Canvas, size: float) -> float:
    """Return how far apart the lines of a paragraph of `size` are."""
    font, pixels, _ = _set_in(ui, "bold", size)
    return _step(font, pixels) / ui.scale


def paragraph_size(
    ui: Canvas, value: object, width: float, size: float = 28, font: FontName = "bold"
) -> tuple[float, float]:
    """Return the room that `paragraph` needs to keep `size` within `width`."""
    font, pixels, _ = _set_in(ui, font, size)
    lines = _wrap(_shown(ui.say(value)), font, pixels, ui.px(width))
    widest = max(_measure(line, font, pixels) for line in lines)
    return min(width, (widest + 1) / ui.scale), (len(lines) * _step(font, pixels) + 1) / ui.scale


@lru_cache(maxsize=1024)
def _fit_line(words: str, font: FontName, pixels: int, least: int, room: int) -> tuple[str, int]:
    while pixels > least and (width := _measure(words, font, pixels)) > room:
        pixels = max(least, min(pixels - 1, pixels * room // width + 1))
    if _measure(words, font, pixels) <= room:
        return words, pixels
    words = words[:room]
    while words and _font(font, pixels).size(words + "…")[0] > room:
        words = words[: min(len(words) - 1, len(words) * 19 // 20)]
    return words + "…", pixels


@lru_cache(maxsize=256)
def _wrap(words: str, font: FontName, pixels: int, width: int) -> list[str]:
    face = _font(font, pixels)
    return balanced(words, width, lambda part: face.size(part)[0])


@lru_cache(maxsize=256)
def _fit_lines(
    words: str, font: FontName, pixels: int, least: int, room: tuple[int, int]
) -> tuple[list[str], int, bool]:
    while True:
        lines = _wrap(words, font, pixels, room[0])
        most = max(1, int(room[1] / _step(font, pixels) + 0.05))
        if len(lines) <= most:
            if not _splits_a_word(words, lines):
                return _evened(words, lines, font, pixels, room[0]), pixels, True
            if pixels <= least:
                return lines, pixels, False
        elif pixels <= least:
            return [*lines[: most - 1], lines[most - 1][:-1] + "…"], pixels, False
        pixels -= 1


def _splits_a_word(words: str, lines: list[str]) -> bool:
    return not set(_WORD.findall(words)) <= {one for line in lines for one in _WORD.findall(line)}


def _evened(words: str, lines: list[str], font: FontName, pixels: int, width: int) -> list[str]:
    """Break the words again, a little narrower, if a last word would otherwise stand alone."""

    def scraps(these: list[str]) -> int:
        whole = words.split("\n")
        return sum(len(line) * 4 < max(map(len, these)) and line not in whole for line in these)

    if scraps(lines):
        narrower = _wrap(words, font, pixels, round(width * _EVENED))
        better = len(narrower) == len(lines) and scraps(narrower) < scraps(lines)
        if better and not _splits_a_word(words, narrower):
            return narrower
    return lines


def _draw(
    ui: Canvas,
    line: str,
    box: FRect,
    middle: float,
    pixels: int,
    colour: str,
    font: FontName,
    align: Align,
) -> None:
    if not line.strip():
        return
    face = _font(font, pixels)
    surface = store.get((line, font, pixels, colour), lambda: face.render(line, True, colour))
    half = surface.width / 2 / ui.scale
    x = (
        box.left + half
        if align == "left"
        else box.right - half
        if align == "right"
        else box.centerx
    )
    below = _BASELINE * pixels - face.get_ascent() + surface.height / 2
    before = len(ui.layers)
    ui.blit(surface, (x, middle + below / ui.scale))
    if len(ui.layers) > before:
        ui.lines.append(Line(line, font, pixels, ui.layers[-1]))
