"""The map of a run: how far it has come, and the way to its next step."""

from functools import partial

from pygame import FRect

from game.reason import Reason
from game.runs import steps
from scenes.common.bubble import MARGIN, bubble
from scenes.common.runs import words
from scenes.common.runs.holding import AnyRunFile, RunScene
from scenes.common.runs.look import AnyLook, Stop
from scenes.common.runs.offers import PickOffers, StageOffers
from scenes.common.runs.starts import CLEARED
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.shapes import disc, glow, polyline
from scenes.ui.draw.text import paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, label, stamp

_FACE, _TRAVELLER = 150, 104
_HEADING = FRect(24, 20, 560, 150)
_BUTTONS = around((960, 1014), 1560, 68)
_SPEECH = 520  # its width at most


class Road(RunScene):
    """`go_on` is called once a stage has been dealt."""

    def __init__(self, look: AnyLook, file: AnyRunFile, go_on: Action) -> None:
        super().__init__(look.app, file)
        self._look, self._go_on = look, go_on
        self._fresh = True
        self._from = self._place
        lost = file.run.steps[-1:] == ("lost",)
        self._taunt = look.parting(file.run.played[-1]) if lost else None

    def shown(self) -> None:
        fresh, self._fresh = self._fresh, False
        if fresh and self.file.run.phase == "picking":
            self._next()

    def draw(self, ui: Canvas) -> None:
        look, run = self._look, self.file.run
        backdrop(ui, look.backdrop)
        for number, stop in enumerate(look.stops):
            self._draw_stop(ui, number, stop)
        goal, origin = (look.stops[at].centre for at in (self._place, self._from))
        x, y = ui.glide("traveller", goal, 1.1, origin=origin)
        look.draw_traveller(ui, run.start, (x - 150, y + 4), _TRAVELLER)
        label(ui, (x - 150, y - 64), Reason("common/runs.you"), size=SMALL, style="washi")
        if self._taunt:
            box, tip = self._taunt_place(ui)
            bubble(ui, self._taunt, box, tip, BODY)
        self._draw_heading(ui)
        self._draw_buttons(ui)

    @property
    def _place(self) -> int:
        """The stop at which the player stands."""
        return self.file.run.wins - (self.file.run.phase == "picking")

    def _draw_stop(self, ui: Canvas, number: int, stop: Stop) -> None:
        look, run, (x, y) = self._look, self.file.run, stop.centre
        here, box = number == self._place, around(stop.centre, _FACE, _FACE)
        if here:
            hot = ui.add(Spot("here", box, self._next, focusable=False))
            glow(ui, stop.centre, 190 if hot else 165, palette.PALE_GOLD)
        if number < run.wins:
            beaten = [one.stage for one in run.played if one.won][number]
            look.draw_face(ui, beaten, stop.centre, _FACE)
            stamp(ui, around((x + 56, y - 52), 56, 56), CLEARED)
        elif here and run.chosen is not None:
            look.draw_face(ui, run.stages[run.chosen], stop.centre, _FACE)
        elif here:
            for which, stage in enumerate(run.stages):
                aside = which - (len(run.stages) - 1) / 2
                look.draw_face(ui, stage, (x + 66 * aside, y + 44 * aside), 104)
        else:
            text(ui, stop.seal, box, 84, palette.WOOD, "brush")
        style: Style = "vermilion" if here else "lacquer"
        label(ui, (x, y + _FACE / 2 + 26), stop.name, size=BODY, style=style)

    def _taunt_place(self, ui: Canvas) -> tuple[FRect, Point]:
        """Return the bubble's box and the tip of its tail, where it hides least of the stops."""
        x, y = self._look.stops[self._place].centre
        room, above, beside = inset(ui.view, 8), (x, y - _FACE / 2), (x + _FACE / 2, y)

        def sized(width: float) -> FRect:
            across, down = paragraph_size(ui, self._taunt, width, BODY)
            return FRect(0, 0, across + 2 * MARGIN[0] + 2, down + 2 * MARGIN[1] + 2)

        wide, foot, left = sized(_SPEECH), above[1] - 26, beside[0] + 26
        narrow = sized(min(_SPEECH, room.right - left - 2 * MARGIN[0] - 2))
        places = [
            (wide.move_to(midbottom=(x, foot)).clamp(room), above),
            (narrow.move_to(midleft=(left, y)), beside),
            (sized(2 * _SPEECH).move_to(midbottom=(x, foot)).clamp(room), above),
            (wide.move_to(bottomright=(x + 30, foot)).clamp(room), above),
        ]
        taken = [FRect(0, 0, _FACE, _FACE + 50).move(one.centre) for one in self._look.stops]
        taken = [box.move(-_FACE / 2, -_FACE / 2) for box in taken] + [_HEADING]
        return min(places, key=lambda place: len(place[0].collidelistall(taken)))

    def _draw_heading(self, ui: Canvas) -> None:
        look, run = self._look, self.file.run
        name, rule = look.start(run.start).name, look.rule(run.level)
        title = [Reason("common/runs.level_name", n=run.level, name=rule.name)]
        title += [Reason("common/runs.assisted")] * run.assisted
        left = Reason("common/runs.lives", n=run.lives - run.losses)
        lives = 36 * run.lives + 8 + text_width(ui, left, SMALL)
        number = words.number(run.seed)
        named = text_width(ui, name, 32, "black") + 24 + text_width(ui, number, SMALL)
        widest = max(named, text_width(ui, title, SMALL), lives)
        box = _HEADING.move_to(width=max(_HEADING.width, widest + 140))
        tip = words.in_force(ui, look, range(min(2, run.level), run.level + 1))
        ui.add(Spot("rules", box, tip=tip))
        panel(ui, box, notch=18)
        ui.headroom = box.bottom
        room = inset(box, 22, 16)
        stamp(ui, cut_left(room, 68, 20), look.brushed)
        top = cut_top(room, 44)
        cell = cut_right(top, text_width(ui, number, SMALL) + 2)
        text(ui, number, cell, SMALL, palette.MIST, align="right")
        text(ui, name, top, 32, palette.PALE_GOLD, "black", "left")
        text(ui, title, cut_top(room, 36), SMALL, align="left")
        for life in range(run.lives):
            x, y = cut_left(room, 30, 6).center
            lit = life < run.lives - run.losses
            disc(ui, (x, y), 13, palette.VERMILION if lit else palette.INK, palette.GOLD)
            for way in () if lit else (-6, 6):
                polyline(ui, [(x - 6, y - way), (x + 6, y + way)], palette.ASH)
        text(ui, left, inset(room, 4, 0), SMALL, palette.MIST, align="left")

    def _draw_buttons(self, ui: Canvas) -> None:
        look, run = self._look, self.file.run
        title, abandon, kit, onward = row(_BUTTONS, 4, 18)
        button(ui, "title", title, Reason("common/ui.to_title"), self.app.go_home)
        ask = partial(words.ask_to_abandon, self.app, self._abandon)
        button(ui, "abandon", abandon, Reason("common/runs.abandon.button"), ask)
        button(ui, "kit", kit, look.kit_name, lambda: self.app.push(look.kit(run)))
        way = "again" if run.steps[-1:] == ("lost",) else run.phase
        onward_words = Reason(f"common/runs.onward.{way}", place=look.stops[self._place].name)
        button(ui, "next", onward, onward_words, self._next, "vermilion", default=True)

    def _next(self) -> None:
        run = self.file.run
        if run.phase == "picking":
            self.app.push(PickOffers(self._look, run, self._pick))
        elif run.phase == "choosing":
            self.app.push(StageOffers(self._look, run, self._choose))
        else:
            self._go_on()

    def _pick(self, which: int) -> None:
        self.file.keep(steps.pick(self.file.course, self.file.run, which))
        self.app.top.close()
        self.app.sound.play("card")

    def _choose(self, which: int) -> None:
        file = self.file
        file.keep(steps.choose(file.course, file.run, which, self.app.ui.language))
        self.app.sound.play("drums")
        self._go_on()

    def _abandon(self) -> None:
        self.file.abandon()
        self.app.go_home()
