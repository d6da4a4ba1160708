"""The opening ceremony: a bow to the gods, a bow to each other, and the lot (rules 3 and 4)."""

import math

from pygame import Vector2

from game.reason import Reason
from saves.company import CompanyFile
from saves.shinsengumi_games import ShinsengumiSession
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.screens import ceremony
from scenes.shinsengumi.wording import addressed, says
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.dialog import Answer
from scenes.ui.panels import Style
from scenes.ui.pictures import prop
from scenes.ui.shapes import disc, glow, polygon
from scenes.ui.spot import Point
from scenes.ui.text import text
from scenes.ui.tween import ease
from scenes.ui.widgets import label

_STEPS = ("gods", "company", "lot")
_BOW, _LOT = 1.1, 1.8  # seconds
_CENTRE = (960, 610)
_BLADE = ((-24, 80), (0, 190), (24, 80))


class Opening(Scene):
    def __init__(self, app: Manager, session: ShinsengumiSession) -> None:
        super().__init__(app)
        self._session, self._seats = session, session.history.setup.seats
        self._names = addressed(self._seats, CompanyFile(app.notices).load().kings)
        self._step = "gods"
        self._since: float | None = None  # when this step's bow or lot began

        self._seated = False

    def closed(self) -> None:
        if not self._seated:
            self._session.close()

    def hurry(self) -> None:
        if self._since is not None:
            self._since = -math.inf

    def escape(self) -> None:
        self._sit_down()

    def update(self, ui: Canvas) -> None:
        if self._step != "lot" and self._progress(ui) == 1:
            self._step = _STEPS[_STEPS.index(self._step) + 1]
            self._since = ui.now if self._step == "lot" else None
            if self._step == "lot":
                self.app.sound.play("shuffle")

    def draw(self, ui: Canvas) -> None:
        step, done, first = self._step, self._progress(ui), self._session.history.state.first
        drawn = step == "lot" and done == 1
        words = says("lot.first", name=self._names[first]) if drawn else says(f"{step}.words")
        ceremony.proclaim(ui, says(f"{step}.title"), words)
        count = len(self._seats)
        lit = (first - round((1 - ease(done)) * (2 * count + 5))) % count if step == "lot" else None
        if step == "gods":
            glow(ui, (960, 500), 330, palette.GOLD, 0.55)
            prop(ui, "torii", (960, 480), 640)
        else:
            self._draw_middle(ui, lit)
        dip = 0 if step == "lot" else math.sin(math.pi * done)
        for number, seat in enumerate(self._seats):
            x, y = ui.glide(("seat", number), self._place(number), 0.5)
            towards = (960, 300) if step == "gods" else _CENTRE
            centre = (x + (towards[0] - x) * dip * 0.12, y + (towards[1] - y) * dip * 0.12)
            if number == lit:
                glow(ui, centre, 150, palette.PALE_GOLD)
            style: Style = "washi" if number == lit else "lacquer"
            ceremony.crest(
                ui, seat.crest, self._names[number], centre, 128 - 4 * round(4 * dip), style
            )
            if drawn and number == lit:
                label(ui, (x, y - 84), says("lot.mark"), size=26, style="vermilion")
        skip = Answer("skip", Reason("ui.skip"), self._sit_down)
        if step == "lot":
            ceremony.offer(ui, [Answer("next", says("lot.begin"), self._sit_down, "vermilion")])
        else:
            ceremony.offer(ui, [skip, Answer("next", says("bow"), self._bow, "vermilion")])

    def _draw_middle(self, ui: Canvas, lit: int | None) -> None:
        """A seal on a cloud. While the lot is drawn, a blade swings round it."""
        glow(ui, _CENTRE, 260, palette.GOLD, 0.6)
        prop(ui, "cloud-bank", (_CENTRE[0], _CENTRE[1] + 74), 440)
        if lit is not None:
            way = (Vector2(self._place(lit)) - _CENTRE).normalize()
            blade = [_CENTRE + way.rotate(turn) * reach for turn, reach in _BLADE]
            polygon(
                ui, [(point.x, point.y) for point in blade], palette.VERMILION, palette.PALE_GOLD, 4
            )
        disc(ui, _CENTRE, 88, palette.CRIMSON, palette.GOLD, 6)
        seal = "礼" if lit is None else "籤"
        text(ui, seal, around(_CENTRE, 150, 150), 108, palette.SHELL, "brush")

    def _place(self, seat: int) -> Point:
        count = len(self._seats)
        if self._step == "gods":
            return 960 + 290 * (seat - (count - 1) / 2), 836
        angle = 2 * math.pi * (seat + 0.5) / count
        return _CENTRE[0] + 540 * math.sin(angle), _CENTRE[1] + 270 * math.cos(angle)

    def _progress(self, ui: Canvas) -> float:
        if self._since is None:
            return 0
        return ui.progress(self._since, _LOT if self._step == "lot" else _BOW)

    def _bow(self) -> None:
        self._since = self.app.ui.now
        self.app.sound.play("bell" if self._step == "gods" else "clappers")

    def _sit_down(self) -> None:
        self._seated = True
        self.app.screens.shinsengumi.sit_down(self._session)
