"""A part of the screen that answers the mouse and the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from pygame import FRect
from pygame.event import Event

from assets.wording.words import Wordable

Point = tuple[float, float]
Action = Callable[[], object]


class Typist(Protocol):
    """Takes the keyboard while its spot has the focus."""

    fill: Action | None  # what a controller does instead of typing

    def type(self, event: Event) -> bool: ...

    def leave(self) -> None: ...


@dataclass(slots=True)
class Spot:
    """Later spots lie over earlier ones. One with nothing to do still shields those beneath."""

    id: str  # the same from frame to frame, and unique in its scene
    box: FRect
    action: Action | None = None  # a click, Enter or Space, or one of `keys`
    why: Wordable | None = None  # why it is not available: shown in place of `action`
    tip: Wordable | None = None
    keys: tuple[str, ...] = ()  # such as "e" or "ctrl+z"
    default: bool = False  # where the keyboard's focus starts
    focusable: bool | None = None  # by default, if it has something to do or say
    drop: Callable[[Point], object] | None = None  # it can be dragged, and is let go here
    slide: Callable[[Point], object] | None = None  # follows the pointer while pressed
    nudge: Callable[[int], object] | None = None  # Left and Right, as -1 and 1
    wheel: Callable[[int], object] | None = None  # notches down; reaches through other spots
    notch: float = 0  # how far a drag over it goes for one notch, if that scrolls it too
    typist: Typist | None = None
    unfolds: bool = False  # pointing at it shows choices, so a finger's first tap only points
    committing: bool = False  # the second half of a double click passes it by
    quiet: bool = False  # its action makes a sound of its own
    clear_of: FRect | None = None  # its tip is set beside this as well as its own box

    @property
    def takes_focus(self) -> bool:
        if self.focusable is not None:
            return self.focusable
        return bool(self.action or self.why or self.tip or self.nudge or self.typist)
