"""The list of vows, with a game to watch for each."""

from functools import partial

from pygame import FRect

from assets import puzzle_files
from assets.wording.words import Wordable
from game.jobutsu.vows import VOWS, Vow
from game.reason import FudayaError, Reason
from saves.jobutsu.pilgrimage import kept_vows
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_right, cut_top, grid, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, button_width, stamp
from scenes.ui.widgets.dialog import Dialog, footer


class VowsDialog(Dialog):
    """Nothing is sworn beforehand: any win without help may keep them."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._kept = kept_vows(app.notices)

    def draw(self, ui: Canvas) -> None:
        count = sum(vow.id in self._kept for vow in VOWS)
        title = Reason("pilgrimage/vows.title", n=count, of=len(VOWS))
        box, room = self.frame(ui, title, 1800, 1030, light=True)
        text(ui, Reason("pilgrimage/vows.about"), cut_top(room, 40, 12), layout.BODY)
        for vow, cell in zip(VOWS, grid(room, 3, len(VOWS) // 3), strict=True):
            self._draw_vow(ui, cell, vow)
        footer(ui, box, [self.close_button()], "close")

    def _draw_vow(self, ui: Canvas, box: FRect, vow: Vow) -> None:
        kept = self._kept.get(vow.id)
        style: Style = "washi" if kept else "indigo"
        ink, accent = LOOKS[style].ink, palette.CRIMSON if kept else palette.PALE_GOLD
        panel(ui, box, style, notch=11)
        room = inset(box, 22, 12)
        foot = cut_bottom(room, 42)
        watch, words = partial(self._watch, vow), Reason("pilgrimage/vows.watch")
        place = cut_right(foot, button_width(ui, words, layout.CAPTION, 170), 10)
        button(ui, f"watch:{vow.id}", place, words, watch, size=layout.CAPTION)
        note: Wordable = Reason(f"pilgrimage/vows.rank.{vow.rank}")
        if kept:
            stamp(ui, around(cut_right(room, 56, 8).center, 52, 88), "成就")
            note = Reason("pilgrimage/vows.kept_on", date=kept.day.isoformat(), deal=kept.deal)
            if text_width(ui, note, ui.least) > foot.width:
                ui.add(Spot(f"kept:{vow.id}", foot, tip=note))
                note = kept.day.isoformat()
        text(ui, note, foot, layout.CAPTION + 1, accent, align="left")
        name = Reason(f"pilgrimage/vows.{vow.id}.name")
        text(ui, name, cut_top(room, 40), layout.BUTTON, accent, "black", "left")
        paragraph(ui, Reason(f"pilgrimage/vows.{vow.id}.task"), room, layout.SMALL, ink)

    def _watch(self, vow: Vow) -> None:
        try:
            self.app.screens.jobutsu.replay(puzzle_files.vow_record(vow.id))
        except FudayaError as error:
            self.app.notices.append(error.reason)
