"""The mouse, the keyboard and a controller, acting on the spots of the frame last laid out."""

import math
from collections.abc import Callable
from typing import Literal

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot, Typist
from scenes.ui.input import pad
from scenes.ui.input.click_guard import SLIP, ClickGuard
from scenes.ui.input.neighbours import neighbour
from scenes.ui.system.sound import Sound

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Controls:
    """Hover, focus, clicks, drags and shortcuts, for whichever scene is in front."""

    def __init__(self, ui: Canvas, sound: Sound, refuse: Callable[[Wordable], None]) -> None:
        self._ui = ui
        self._sound = sound
        self._refuse = refuse
        self._pressed_at: Point = (0, 0)
        self.guard = ClickGuard(ui)
        self._focus_at: Point | None = None
        self._stopgap = ""  # has the focus only for want of a default, as while cards are dealt
        self.typist: Typist | None = None
        self._tapped = ""  # the spot that a finger has unfolded
        self._scrolling: Spot | None = None  # the list under the press

    def reset(self, focus: str = "") -> None:
        """Another scene has come to the front. One that comes back may have its `focus` again."""
        ui = self._ui
        ui.pressed = ui.dragged = self._stopgap = self._tapped = ""
        ui.focus = ui.hot = focus if ui.by_keyboard else ""
        self._focus_at = self._scrolling = None
        self.guard.committed()

    def let_go(self) -> None:
        """End a press or a drag without acting, since its release will never arrive."""
        self._ui.pressed = self._ui.dragged = ""
        self._scrolling = None

    def leave_field(self) -> None:
        self._ui.focus, self._ui.by_keyboard = "", False

    def follow(self) -> bool:
        """Find what is hot among the present spots, and tell whether that changed."""
        ui = self._ui
        before = ui.hot, ui.focus
        focused = ui.find(ui.focus)
        if ui.by_keyboard and not (focused and focused.takes_focus and ui.focus != self._stopgap):
            focused = self._successor()
            ui.focus = focused.id if focused else ""
            self._stopgap = "" if not focused or focused.default or focused.typist else ui.focus
        if focused:
            self._focus_at = focused.box.center
        typist = focused.typist if focused else None
        if self.typist and typist is not self.typist:
            self.typist.leave()
        self.typist = typist
        under = ui.under(ui.pointer)
        ui.hot = ui.focus if ui.by_keyboard else ui.dragged or (under.id if under else "")
        return before != (ui.hot, ui.focus)

    def move(self, point: Point) -> None:
        ui = self._ui
        ui.pointer, ui.by_keyboard = point, False
        self.guard.pointed()
        if self._scrolling:
            self._drag_list(self._scrolling, point)
        elif ui.pressed and (spot := ui.find(ui.pressed)):
            if spot.slide:
                spot.slide(point)
            elif spot.drop and math.dist(point, self._pressed_at) > SLIP:
                ui.dragged = spot.id

    def press(self) -> None:
        ui = self._ui
        spot = ui.under(ui.pointer)
        spot = spot if spot and self._admits(spot, "click") else None
        ui.focus = ui.pressed = spot.id if spot else ""
        ui.dragged, self._pressed_at = "", ui.pointer
        if spot and spot.slide:
            spot.slide(ui.pointer)
        elif spot and not spot.drop:
            self._scrolling = self._wheeled()

    def release(self, *, by_touch: bool = False) -> None:
        ui = self._ui
        spot, dragged, tapped = ui.find(ui.pressed), ui.dragged, self._tapped
        self.let_go()
        self._tapped = ""
        if spot and dragged and spot.drop:
            spot.drop(ui.pointer)
        elif by_touch and spot and spot.unfolds and spot.id != tapped:
            self._tapped = spot.id
        elif self.guard.admits_click(spot) and spot and spot.box.collidepoint(ui.pointer):
            self._activate(spot)

    def scroll(self, notches: int) -> bool:
        """Tell whether anything under the pointer scrolls."""
        if (spot := self._wheeled()) and spot.wheel:
            spot.wheel(notches)
        return spot is not None

    def button(self, name: str, *, repeated: bool) -> bool:
        """Press what a controller's button is marked on. Tell whether there was anything."""
        if name == "a" and self.typist:
            if self.typist.fill:
                self.typist.fill()
                self._sound.play("click")
            else:
                self._refuse(Reason("common/ui.pad.needs_keyboard"))
            return True
        if (spot := pad.spot_for(self._ui, name)) and not repeated:
            self._activate(spot)
        return spot is not None

    def key(self, name: str, *, repeated: bool = False) -> bool:
        """Act on a shortcut, or move or use the focus. Tell whether the key meant anything."""
        ui = self._ui
        if shortcut := next((spot for spot in reversed(ui.spots) if name in spot.keys), None):
            if not (repeated and shortcut.why):
                self._activate(shortcut)
            return True
        if name not in (*_ARROWS, "tab", "shift+tab", "return", "space"):
            return False
        focused = ui.find(ui.focus) if ui.by_keyboard or self.typist else None
        ui.by_keyboard, self._stopgap = True, ""
        if focused is None:  # the first key only shows the focus, unless there is a plain answer
            ui.focus, self._focus_at = "", None
            if name == "return" and (first := self._successor()) and first.default:
                self._activate(first)
        elif name in ("return", "space") and not focused.typist:
            self._activate(focused)
        elif name in ("left", "right") and focused.nudge:
            focused.nudge(_ARROWS[name][0])
        elif name in _ARROWS:
            ui.focus = neighbour(focused, self._focusable(), _ARROWS[name]).id
        else:
            order = [spot.id for spot in self._focusable()] or [focused.id]
            at = order.index(focused.id) if focused.id in order else 0
            ui.focus = order[(at + (-1 if name == "shift+tab" else 1)) % len(order)]
        return True

    def _wheeled(self) -> Spot | None:
        spots, pointer = reversed(self._ui.spots), self._ui.pointer
        return next((spot for spot in spots if spot.wheel and spot.box.collidepoint(pointer)), None)

    def _drag_list(self, spot: Spot, point: Point) -> None:
        """Once the pointer has slipped, the row where it began is no longer being clicked."""
        ui, (x, y) = self._ui, self._pressed_at
        if not (spot.notch and spot.wheel):
            return
        if abs(y - point[1]) > SLIP:
            ui.pressed = f"{spot.id}:dragged"
        if notches := round((y - point[1]) / spot.notch):
            spot.wheel(notches)
            self._pressed_at = x, y - notches * spot.notch

    def _activate(self, spot: Spot) -> None:
        if not self._admits(spot, "key"):
            return
        if spot.why:
            self._refuse(spot.why)
        elif spot.action:
            if not spot.quiet:
                self._sound.play("click")
            spot.action()

    def _admits(self, spot: Spot, press: Literal["click", "key"]) -> bool:
        if self.guard.admits_press(spot):
            return True
        if spot.action and not self.guard.hurrying:
            self._refuse(Reason(f"common/ui.still_hurrying.{press}"))
        return False

    def _focusable(self) -> list[Spot]:
        return [spot for spot in self._ui.spots if spot.takes_focus and spot.box.width]

    def _successor(self) -> Spot | None:
        """Choose where the focus goes when it has no spot: a default, and near where it was."""
        spots = self._focusable()
        spots = [spot for spot in spots if spot.default] or spots
        if at := self._focus_at:
            return min(spots, key=lambda spot: math.dist(at, spot.box.center), default=None)
        return next(iter(spots), None)
