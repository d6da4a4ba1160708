"""The buttons above the table: Take back, Badges, Log and Menu."""

from game.reason import Reason
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.dialogs.legend import Legend
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw.layout import SMALL, row
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button


def draw(
    ui: Canvas, table: Frame, take_back: Action, open_log: Action, *, can_take_back: bool
) -> None:
    app = table.app
    back, signs, read, menu = row(layout.TOP_BUTTONS, 4, 8)
    if table.script.hands_on:
        why = None if can_take_back else Reason("shinsengumi/table.take_back.why")
        words, keys = Reason("shinsengumi/table.take_back.name"), ("ctrl+z", "z")
        button(ui, "take_back", back, words, take_back, size=SMALL, why=why, keys=keys)
    words = Reason("shinsengumi/table.legend.button")
    button(ui, "legend", signs, words, lambda: app.push(Legend(app)), size=SMALL, keys=("b",))
    button(
        ui, "log", read, Reason("shinsengumi/table.log.title"), open_log, size=SMALL, keys=("l",)
    )
    button(ui, "menu", menu, Reason("common/ui.menu"), table.open_menu, size=SMALL)
