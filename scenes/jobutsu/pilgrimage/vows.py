"""The list of vows, with a game to watch for each."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets import puzzle_files
from game.jobutsu.vows import VOWS, Vow, named
from game.reason import FudayaError, Reason
from saves.jobutsu import past_vows
from saves.jobutsu.pilgrimage import kept_vows
from saves.jobutsu.policy import JobutsuSession
from scenes.common import gauge_question
from scenes.jobutsu import dealing
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_right, cut_top, grid, inset
from scenes.ui.draw.panels import LOOKS, Style, halo, panel
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button, button_width, stamp
from scenes.ui.widgets.dialog import Answer, Dialog, footer


class PastVows:
    """Looks through old wins for the vows that they kept, and `then` tells of each batch."""

    def __init__(self, app: Manager, then: Callable[[], object]) -> None:
        self._app, self._then = app, then
        self._job: Job | None = None

    def search(self) -> None:
        self._job = self._app.files.start(past_vows.search, self._take)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _take(self, found: past_vows.Found) -> None:
        if past_vows.keep(found, self._app.notices):
            self.search()
        self._then()


class VowsDialog(Dialog):
    """Any win without help may keep them. Pinning one only shows it at the table.

    `old` is the game on the table beneath, if any.
    """

    def __init__(self, app: Manager, old: JobutsuSession | None = None) -> None:
        super().__init__(app)
        self._old = old
        self._past = PastVows(app, self.shown)
        self._past.search()

    def shown(self) -> None:
        self._kept = kept_vows(self.app.notices)

    def closed(self) -> None:
        self._past.cancel()

    def draw(self, ui: Canvas) -> None:
        count = sum(vow.id in self._kept for vow in VOWS)
        title = Reason("pilgrimage/vows.title", n=count, of=len(VOWS))
        box, room = self.frame(ui, title, 1880, 1050, light=True)
        text(ui, Reason("pilgrimage/vows.about"), cut_top(room, 40, 12), layout.BODY)
        for vow, cell in zip(VOWS, grid(room, 3, len(VOWS) // 3, 10), strict=True):
            self._draw_vow(ui, cell, vow)
        footer(ui, box, [self.close_button(), self._play_button()], "play")

    def _play_button(self) -> Answer:
        """Deal a game that can keep the pinned vow."""
        words, toll = Reason("pilgrimage/vows.play"), None
        if vow := named(self.app.settings.vow):
            name = Reason(f"pilgrimage/vows.{vow.id}.name")
            words, toll = Reason("pilgrimage/vows.play_for", vow=name), vow.toll
        deal = partial(dealing.deal, self.app, self._old, toll=toll)
        return Answer("play", words, deal, "vermilion")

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
            gauge_question.ask(self.app, vow.id, Reason("pilgrimage/vows.gauge.hide"), pin)
        else:
            pin()

    def _watch(self, vow: Vow) -> None:
        try:
            self.app.screens.jobutsu.replay(puzzle_files.vow_record(vow.id))
        except FudayaError as error:
            self.app.notices.append(error.reason)
