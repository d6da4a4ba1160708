"""The title screen."""

from functools import partial
from importlib import import_module

from pygame import FRect

from assets.art_files import baked
from assets.face import Face
from assets.packs.store import has_packs
from game import GAMES
from game.reason import Reason
from saves.games import in_progress
from scenes.scene import Scene
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.cards import Pose, card
from scenes.ui.panels import Style, panel
from scenes.ui.pictures import backdrop, prop
from scenes.ui.spot import Action, Spot
from scenes.ui.text import text
from scenes.ui.widgets import button, row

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
_KEEPSAKES = {"jobutsu": Reason("title.statistics"), "shinsengumi": Reason("title.poems")}


class Title(Scene):
    def shown(self) -> None:
        self._waiting = {game for game in GAMES if in_progress(game)}
        self._has_pack = has_packs("jobutsu")

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, "title")
        prop(ui, "logo", (960, 352), 660)
        self._draw_game(ui, "jobutsu", _PLAQUE)
        if not self._has_pack:
            box = FRect(_PLAQUE.centerx - 170, 494, 340, 56)
            fetch = partial(self._enter, "workshop", "get_authors_cards")
            button(ui, "authors_cards", box, Reason("title.authors_cards"), fetch, size=26)
        middle: list[tuple[str, Action]] = [
            ("how_to_play", self._how_to_play),
            ("workshop", partial(self._enter, "workshop", "enter")),
            ("settings", self._settings),
            ("quit", self.app.quit),
        ]
        for place, (name, action) in enumerate(middle):
            box = FRect(825, _PLAQUE.top + 68 * place, 270, 58)
            button(ui, name, box, Reason(f"title.{name}"), action, size=27)
        self._draw_game(ui, "shinsengumi", _PLAQUE.move(968, 0))

    def escape(self) -> None:
        """There is nothing to go back to."""

    def key(self, name: str) -> None:
        if name == "ctrl+v":
            from scenes.jobutsu.screens import sharing

            sharing.paste(self.app)

    def _enter(self, game: str, door: str) -> None:
        getattr(import_module(f"scenes.{game}.entrance"), door)(self.app)

    def _how_to_play(self) -> None:
        from scenes.common.how_to_play import HowToPlay

        self.app.push(HowToPlay(self.app, "jobutsu"))

    def _settings(self) -> None:
        from scenes.common.settings import SettingsDialog

        self.app.push(SettingsDialog(self.app))

    def _draw_game(self, ui: Canvas, game: str, box: FRect) -> None:
        play = partial(self._enter, game, "play")
        hot = ui.add(Spot(game, box.union(box.move(0, -210)), play, default=game == "jobutsu"))
        (rise,) = ui.glide(("rise", game), (20 * hot,), 0.2)
        with ui.clipped(FRect(box.left - 80, box.top - 300, box.width + 160, 320)):
            for place, (kind, picture, slip) in enumerate(_SHOWN[game], -1):
                face = Face(game, kind, baked(f"{game}/pictures/{picture}"), "", "", "", slip=slip)
                y = box.top - 50 + 16 * abs(place) - rise
                card(ui, face, Pose(box.centerx + 166 * place, y, 220, -9 * place))
        panel(ui, box, "vermilion" if hot else "lacquer", notch=18)
        line = FRect(box.left + 30, box.top + 18, box.width - 60, 76)
        text(ui, _BRUSHED[game], line, 68, palette.SHELL, "brush")
        text(ui, Reason(f"title.{game}.reading"), line.move(0, 57), 32, palette.PALE_GOLD)
        text(ui, Reason(f"title.{game}.about"), line.move(0, 97), 25)

        doors = [("new_game", Reason("title.new_game")), ("keepsakes", _KEEPSAKES[game])]
        if game in self._waiting:
            doors.insert(0, ("play", Reason("title.continue")))
        cells = row(FRect(box.left, box.bottom + 16, box.width, 58), len(doors), 10)
        for cell, (door, words) in zip(cells, doors, strict=True):
            style: Style = "washi" if door == "play" else "lacquer"
            enter = partial(self._enter, game, door)
            button(ui, f"{game}:{door}", cell, words, enter, style, size=27)
