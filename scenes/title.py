"""The title screen."""

from pygame import FRect

from assets.art_files import baked
from assets.face import Face
from game.reason import Reason
from scenes.scene import Scene
from scenes.settings import SettingsDialog
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.cards import Pose, card
from scenes.ui.panels import panel
from scenes.ui.pictures import backdrop, prop
from scenes.ui.spot import Action, Spot
from scenes.ui.text import text
from scenes.ui.widgets import button

_PLAQUE = FRect(186, 770, 580, 188)
_SHOWN = {  # the kind and picture of each fanned card; only its top shows
    "jobutsu": (
        ("reaction", "yurushi", "赦し"),
        ("action", "kizuki", "気づき"),
        ("desire", "zaiyoku", "財欲"),
    ),
    "shinsengumi": (
        ("shishi", "_shishi", ""),
        ("hime", "_hime", ""),
        ("shinsengumi", "_shinsengumi", ""),
    ),
}
_BRUSHED = {"jobutsu": "成仏くん", "shinsengumi": "行殺新撰組"}


class Title(Scene):
    def draw(self, ui: Canvas) -> None:
        backdrop(ui, "title")
        prop(ui, "logo", (960, 352), 660)
        self._draw_game(ui, "jobutsu", _PLAQUE, self.app.quit)
        middle: list[tuple[str, Action]] = [
            ("settings", lambda: self.app.push(SettingsDialog(self.app))),
            ("quit", self.app.quit),
        ]
        for place, (name, action) in enumerate(middle):
            box = FRect(835, _PLAQUE.top - 4 + 68 * place, 250, 58)
            button(ui, name, box, Reason(f"title.{name}"), action, size=27)
        self._draw_game(ui, "shinsengumi", _PLAQUE.move(968, 0), self.app.quit)

    def escape(self) -> None:
        """There is nothing to go back to."""

    def _draw_game(self, ui: Canvas, game: str, box: FRect, play: Action) -> None:
        hot = ui.add(Spot(game, box.union(box.move(0, -210)), play, default=game == "jobutsu"))
        (rise,) = ui.glide(("rise", game), (26 * hot,), 0.2)
        with ui.clipped(FRect(box.left - 80, box.top - 300, box.width + 160, 320)):
            for place, (kind, picture, slip) in enumerate(_SHOWN[game], -1):
                face = Face(game, kind, baked(f"{game}/pictures/{picture}"), "", "", "", slip=slip)
                y = box.top - 66 + 16 * abs(place) - rise
                card(ui, face, Pose(box.centerx + 166 * place, y, 220, -9 * place))
        panel(ui, box, "vermilion" if hot else "lacquer", notch=18)
        line = FRect(box.left + 30, box.top + 18, box.width - 60, 76)
        text(ui, _BRUSHED[game], line, 68, palette.SHELL, "brush")
        text(ui, Reason(f"title.{game}.reading"), line.move(0, 57), 32, palette.PALE_GOLD)
        text(ui, Reason(f"title.{game}.about"), line.move(0, 97), 25)
