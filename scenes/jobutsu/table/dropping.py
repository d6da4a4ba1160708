"""Where a dragged card may be let go, and what that does."""

from pygame import FRect

from game.jobutsu.state import Question, View
from game.jobutsu.table_help import is_putting_back, with_payment
from game.reason import Reason
from scenes.jobutsu.table import layout
from scenes.ui.draw.panels import Style
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.widgets.buttons import label

_USED_ZONE = FRect(1632, layout.SHORELINE, 2000, 280)
_SIGNS = {"trash": (1060, 300), "use": layout.USED.center}


def verb_at(point: Point, question: Question | None) -> str:
    """Return the move that a drop here makes, or nothing."""
    across, used = point[1] < layout.SHORELINE, _USED_ZONE.collidepoint(point)
    if question and question.kind == "put_back":
        if layout.DECK.box.inflate(400, 300).collidepoint(point):
            return "pick"
    elif question:
        return "pick" if across and question.kind == "trash" else ""
    return "trash" if across else "use" if used else ""


def draw_signs(ui: Canvas, view: View, card: str) -> None:
    over = verb_at(ui.pointer, view.question)
    for verb, centre in _SIGNS.items() if not view.question or is_putting_back(view) else ():
        refused = isinstance(with_payment(view, f"{verb} {card}"), Reason)
        style: Style = "dull" if refused else "vermilion" if verb == over else "washi"
        label(ui, centre, Reason(f"jobutsu/table.drop.{verb}"), size=28, style=style)
