"""The list of vows, with a game to watch for each."""

from functools import partial

from pygame import FRect

from assets import puzzle_files
from game.jobutsu.vows import VOWS, Vow
from game.reason import FudayaError, Reason
from saves.jobutsu.pilgrimage import kept_vows
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_right, cut_top, grid, inset
from scenes.ui.draw.panels import LOOKS, Style, halo, panel
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, button_width, stamp
from scenes.ui.widgets.dialog import Dialog, confirm, footer


class VowsDialog(Dialog):
    """Any win without help may keep them. Pinning one only shows it at the table."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._kept = kept_vows(app.notices)

    def draw(self, ui: Canvas) -> None:
        count = sum(vow.id in self._kept for vow in VOWS)
        title = Reason("pilgrimage/vows.title", n=count, of=len(VOWS))
        box, room = self.frame(ui, title, 1880, 1050, light=True)
        text(ui, Reason("pilgrimage/vows.about"), cut_top(room, 40, 12), layout.BODY)
        for vow, cell in zip(VOWS, grid(room, 3, len(VOWS) // 3, 10), strict=True):
            self._draw_vow(ui, cell, vow)
        footer(ui, box, [self.close_button()], "close")

    def _draw_vow(self, ui: Canvas, box: FRect, vow: Vow) -> None:
        kept = self._kept.get(vow.id)
        style: Style = "indigo" if kept else "washi"  # as in a realm's list of puzzles
        ink, accent = LOOKS[style].ink, palette.PALE_GOLD if kept else palette.CRIMSON
        pinned = self.app.settings.vow == vow.id
        if pinned:
            halo(ui, box)
        panel(ui, box, style, notch=11)
        room = inset(box, 22, 12)
        head, foot = cut_top(room, 40), cut_bottom(room, 44)
        watch, words = partial(self._watch, vow), Reason("pilgrimage/vows.watch")
        cell = cut_right(foot, button_width(ui, words, layout.CAPTION, 170), 8)
        button(ui, f"watch:{vow.id}", cell, words, watch, size=layout.CAPTION)
        pin = partial(self.app.configure, vow="") if pinned else partial(self._pin, vow)
        words = Reason("pilgrimage/vows.unpin" if pinned else "pilgrimage/vows.pin")
        look: Style = "vermilion" if pinned else "lacquer"
        tip = Reason("pilgrimage/vows.pin_tip")
        cell = cut_right(foot, 116, 8)
        button(ui, f"pin:{vow.id}", cell, words, pin, look, size=layout.CAPTION, tip=tip)
        note = Reason(f"pilgrimage/vows.rank.{vow.rank}")
        if kept:
            mark = around(cut_right(head, 44, 8).center, 42, 42).move(0, 4)
            stamp(ui, mark, "済")
            tip = Reason("pilgrimage/vows.kept_on", date=kept.day.isoformat(), deal=kept.deal)
            ui.add(Spot(f"kept:{vow.id}", mark, tip=tip, focusable=False))
            deal = Reason("pilgrimage/vows.kept_in", deal=kept.deal)
            note = deal if text_width(ui, deal, layout.CAPTION + 1) <= foot.width else note
        text(ui, note, foot, layout.CAPTION + 1, accent, align="left")
        name = Reason(f"pilgrimage/vows.{vow.id}.name")
        text(ui, name, head, layout.BUTTON, accent, "black", "left")
        paragraph(ui, Reason(f"pilgrimage/vows.{vow.id}.task"), room, layout.SMALL, ink)

    def _pin(self, vow: Vow) -> None:
        """While the chance to win is shown, no game could keep it."""
        pin = partial(self.app.configure, vow=vow.id, gauge=False)
        if self.app.settings.gauge:
            body = Reason(
                "pilgrimage/vows.gauge.body", vow=Reason(f"pilgrimage/vows.{vow.id}.name")
            )
            title, hide = (
                Reason("pilgrimage/vows.gauge.title"),
                Reason("pilgrimage/vows.gauge.hide"),
            )
            confirm(self.app, title, body, hide, pin)
        else:
            pin()

    def _watch(self, vow: Vow) -> None:
        try:
            self.app.screens.jobutsu.replay(puzzle_files.vow_record(vow.id))
        except FudayaError as error:
            self.app.notices.append(error.reason)
