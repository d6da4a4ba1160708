"""Above the log: Take back and Menu, and how near the game is to its end."""

from game.reason import Reason
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.table.layout import GOAL, TOP_BUTTONS
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw.layout import SMALL, cut_right, inset
from scenes.ui.draw.panels import LOOKS, Style, pill
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import button


def goal(view: View) -> Reason:
    if view.winner is not None and view.societies[view.winner].points < view.goal:
        return Reason("shinsengumi/table.dawned")
    if view.turns_left is None or view.winner is not None:
        return Reason("shinsengumi/table.goal", n=view.goal)
    return Reason("shinsengumi/table.dawn", n=view.turns_left + 1)


def draw(ui: Canvas, table: Frame, take_back: Action | None) -> None:
    room, view = TOP_BUTTONS.copy(), table.timeline.shown.view
    menu = cut_right(room, 146, 6) if table.script.hands_on else room
    if table.script.hands_on:
        why = None if take_back else Reason("shinsengumi/table.take_back.why")
        words, action = Reason("shinsengumi/table.take_back.name"), take_back or (lambda: None)
        button(ui, "take_back", room, words, action, size=SMALL, why=why, keys=("ctrl+z", "z"))
    button(ui, "menu", menu, Reason("common/ui.menu"), table.open_menu, size=SMALL)
    _draw_goal(
        ui,
        goal(view),
        "vermilion" if view.turns_left is not None and view.winner is None else "lacquer",
    )


@steady
def _draw_goal(ui: Canvas, words: Reason, style: Style) -> None:
    pill(ui, GOAL, style)
    text(ui, words, inset(GOAL, 12, 0), SMALL, LOOKS[style].ink)
