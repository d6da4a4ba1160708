"""The list of keys: the scene's own, then those that work everywhere."""

from pygame import FRect

from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import FOOTER, HEADING, Dialog, footer

_EVERYWHERE = (
    ("← → ↑ ↓  Tab", "move"),
    ("Enter  Space", "press"),
    ("Esc", "back"),
    ("M", "mute"),
    ("F11", "fullscreen"),
    ("F1", "list"),
)


class KeyList(Dialog):
    """F1 opens and closes it over any scene."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        own = next((scene.keys for scene in reversed(app.stack) if scene.keys), ())
        self._lines = [
            *own,
            *((key, Reason(f"common/ui.keys.{name}")) for key, name in _EVERYWHERE),
        ]

    @classmethod
    def toggle(cls, app: Manager) -> None:
        if isinstance(app.top, cls):
            app.top.close()
        else:
            app.push(cls(app))

    def draw(self, ui: Canvas) -> None:
        step = min(58, 810 / len(self._lines))
        height = HEADING + step * len(self._lines) + FOOTER
        box, room = self.frame(ui, Reason("common/ui.keys.title"), 1100, height, light=True)
        for place, (key, meaning) in enumerate(self._lines):
            cap = FRect(room.left, room.top + place * step + 4, 270, step - 10)
            panel(ui, cap, "wood", notch=6)
            text(ui, key, cap.inflate(-24, 0), 25, palette.INK, "black")
            text(
                ui,
                meaning,
                FRect(cap.right + 28, cap.top, room.width - 298, cap.height),
                align="left",
            )
        footer(ui, box, [self.close_button()], "close")
