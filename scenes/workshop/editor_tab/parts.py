"""What the editor's panels share: their words, their measures, and a problem beside its field."""

from dataclasses import replace
from functools import lru_cache

from pygame import FRect

from assets.cards.face import Face
from assets.cards.shinsengumi_face import shinsengumi_face
from game.reason import Language, Reason
from game.shinsengumi.cards.model import Card
from game.shinsengumi.cards.problems import Problem
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, cut_left
from scenes.ui.draw.shapes import disc
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around

LINE, GAP, REMARK = 52, 12, 34  # a control's height; the space between; the room for a problem
_MARK = 34
_FAULT, _WARNING = "#ff9c8a", palette.PALE_GOLD


def word_of(group: str, word: object) -> Reason:
    """Return the name of one of the vocabulary's words."""
    return Reason(
        f"shinsengumi/game.kind.{word}"
        if group == "of"
        else f"shinsengumi/game.word.{group}.{word}"
    )


@lru_cache(maxsize=32)
def wordless_face(card: Card, language: Language) -> Face:
    """A thumbnail leaves the words out, so that typing does not compose it again."""
    return replace(shinsengumi_face(card, language), name="", rules="")


def mark(ui: Canvas, centre: Point, problem: Problem) -> None:
    fill, ink = (palette.VERMILION, palette.SHELL) if problem.fault else (palette.GOLD, palette.INK)
    disc(ui, centre, 12, fill, palette.PALE_GOLD, 1)
    text(ui, "!", around(centre, 24, 24), CAPTION, ink, "black")


def remark_height(ui: Canvas, width: float, problem: Problem | None) -> float:
    """A line is kept free for a problem, so that only a long one moves what follows."""
    if not problem:
        return REMARK
    return max(REMARK, paragraph_size(ui, problem.why, width - _MARK, ui.least)[1])


def remark(ui: Canvas, box: FRect, problem: Problem | None) -> None:
    """Show a field's problem, if it has one."""
    if problem:
        room = box.copy()
        mark(ui, cut_left(room, _MARK - 8, 8).center, problem)
        colour = _FAULT if problem.fault else _WARNING
        paragraph(ui, problem.why, room, CAPTION + 1, colour, middle=True)


def small_caption(ui: Canvas, box: FRect, words: object) -> None:
    text(ui, words, box, CAPTION + 1, palette.MIST, align="left")
