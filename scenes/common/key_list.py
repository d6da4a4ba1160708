"""The list of keys: the scene's own, then those that work everywhere. Or a controller's."""

from collections.abc import Sequence

from pygame import FRect

from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.input.keys import FULLSCREEN
from scenes.ui.widgets.dialog import FOOTER, HEADING, Dialog, footer

_EVERYWHERE = (
    ("← → ↑ ↓  Tab", "move"),
    ("Enter  Space", "press"),
    ("Esc", "back"),
    ("M", "mute"),
    (FULLSCREEN, "fullscreen"),
    ("F1", "list"),
)


class KeyList(Dialog):
    """F1 opens and closes it over any scene."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        own = next((scene.keys for scene in reversed(app.stack) if scene.keys), ())
        self._keys = [*own, *((key, Reason(f"common/ui.keys.{name}")) for key, name in _EVERYWHERE)]

    @classmethod
    def toggle(cls, app: Manager) -> None:
        if isinstance(app.top, cls):
            app.top.close()
        else:
            app.push(cls(app))

    def draw(self, ui: Canvas) -> None:
        lines = _buttons(ui.pad) if ui.pad else self._keys
        title = Reason("common/ui.pad.title" if ui.pad else "common/ui.keys.title")
        step = min(58, 810 / len(lines))
        box, room = self.frame(ui, title, 1100, HEADING + step * len(lines) + FOOTER, light=True)
        for place, (key, meaning) in enumerate(lines):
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


def _buttons(labels: dict[str, str]) -> Sequence[tuple[object, Reason]]:
    marked = "  ".join(labels[button] for button in ("x", "y", "lb", "rb"))
    return [
        (Reason("common/ui.pad.stick"), Reason("common/ui.pad.move")),
        (labels["a"], Reason("common/ui.keys.press")),
        (labels["a"], Reason("common/ui.pad.fill")),
        (labels["b"], Reason("common/ui.back")),
        (labels["start"], Reason("common/ui.menu")),
        (labels["lt"], Reason("common/ui.pad.hint")),
        (marked, Reason("common/ui.pad.marked")),
        (labels["select"], Reason("common/ui.keys.list")),
    ]
