"""The settings, each of which takes effect at once."""

from functools import partial

from game.reason import Reason
from saves.disk import ambiguous_text
from scenes.common import gauge_question
from scenes.common.key_list import KeyList
from scenes.manager import PACES
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_left, cut_top
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.input.keys import FULLSCREEN
from scenes.ui.widgets.buttons import choice, slider, toggle
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, footer

_NAMES = ("language", "speed", "volume", "ambience", "screen", "gauge", "par")
_LINE, _GAP = 64, 26


class SettingsDialog(Dialog):
    """A line for each setting, with its name at the left."""

    def shown(self) -> None:
        self._has_readings = bool(ambiguous_text.chosen([]))

    def draw(self, ui: Canvas) -> None:
        settings = self.app.settings
        height = HEADING + len(_NAMES) * (_LINE + _GAP) + FOOTER + _GAP
        box, room = self.frame(ui, Reason("common/ui.settings.title"), 1240, height, light=True)
        cut_top(room, _GAP)
        cells = {name: cut_top(room, _LINE, _GAP) for name in _NAMES}
        for name, cell in cells.items():
            line = cut_left(cell, 290, 20)
            if name != "par":  # it shares the gauge's heading
                text(
                    ui,
                    Reason(f"common/ui.settings.{name}"),
                    line,
                    30,
                    palette.PALE_GOLD,
                    "black",
                    "left",
                )

        # Each language is named in itself, for someone who cannot read the other.
        languages = [
            ("system", Reason("common/ui.settings.system")),
            ("ja", "日本語"),
            ("en", "English"),
        ]
        set_language = partial(self._set, "language")
        choice(ui, "language", cells["language"], languages, settings.language, set_language)
        speeds = [(speed, Reason(f"common/ui.settings.speeds.{speed}")) for speed in PACES]
        choice(ui, "speed", cells["speed"], speeds, settings.speed, partial(self._set, "speed"))

        for name in ("volume", "ambience"):
            volume, move = getattr(settings, name), partial(self._set_volume, name)
            slider(ui, name, cut_left(cells[name], 470, 10), volume / 100, move)
            text(ui, volume, cut_left(cells[name], 70, 40), 30, font="black")
        for name, cell, tip in (
            ("muted", cells["volume"], None),
            ("large_text", cut_left(cells["screen"], 410, 10), None),
            ("fullscreen", cells["screen"], None),
            ("gauge", cells["gauge"], Reason("common/ui.settings.gauge_tip")),
            ("par", cells["par"], None),
        ):
            words = Reason(f"common/ui.settings.ticks.{name}", key=FULLSCREEN)
            change = self._set_gauge if name == "gauge" else partial(self._set, name)
            toggle(ui, name, cell, words, getattr(settings, name), change, tip=tip)
        keys = Answer("keys", Reason("common/ui.keys.title"), partial(KeyList.toggle, self.app))
        forget = Answer("readings", Reason("common/text.question.forget"), self._forget_readings)
        footer(ui, box, [*[forget] * self._has_readings, keys, self.close_button()])

    def _forget_readings(self) -> None:
        ambiguous_text.forget(self.app.notices)
        self._has_readings = False
        self.app.toast(Reason("common/text.question.forgotten"))

    def _set(self, name: str, value: object) -> None:
        self.app.configure(**{name: value})

    def _set_gauge(self, shown: bool) -> None:
        """Ask first, if it would forfeit the pinned vow."""
        from game.jobutsu import vows

        change = partial(self._set, "gauge", shown)
        if shown and (vow := vows.named(self.app.settings.vow)):
            gauge_question.ask(self.app, vow.id, Reason("pilgrimage/vows.gauge.show"), change)
        else:
            change()

    def _set_volume(self, name: str, share: float) -> None:
        if (volume := 5 * round(20 * share)) != getattr(self.app.settings, name):
            self._set(name, volume)
            if name == "volume":
                self.app.sound.play("merit")
