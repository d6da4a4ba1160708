"""A seat's name and player while they are being edited: at set-up, and in mid-game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules.setup import Level, Seat
from saves.shinsengumi.company import BY_LOT
from scenes.ui.draw.layout import SMALL
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import choice
from scenes.ui.widgets.text_field import TextField

NAME_LIMIT = 20
READY_MADE = range(1, 19)  # names
_PLAYERS: tuple[Level | None, ...] = (None, "easy", "normal", "hard")


@dataclass(eq=False)
class Chair:
    """Its spots are `name:<place>` and `player:<place>:<level>`."""

    name: TextField
    crest: int
    level: Level | None
    deck: str = BY_LOT  # as in `Company.decks`

    @classmethod
    def of(cls, seat: Seat, deck: str = BY_LOT) -> "Chair":
        return cls(TextField("", seat.name, NAME_LIMIT), seat.crest, seat.level, deck)

    @property
    def seat(self) -> Seat:
        return Seat(self.name.value.strip(), self.crest, self.level)

    def draw_name(self, ui: Canvas, chairs: Sequence["Chair"], box: FRect) -> None:
        self.name.id = f"name:{chairs.index(self)}"
        self.name.fill = partial(self._next_name, ui, chairs)
        self.name.fill_tip = Reason("common/ui.pad.next_name", a=ui.pad.get("a"))
        self.name.draw(ui, box, Reason("shinsengumi/seats.name"))

    def draw_player(
        self, ui: Canvas, place: int, box: FRect, choose: Callable[[Level | None], object]
    ) -> None:
        players = [
            (level, Reason(f"shinsengumi/seats.player.{level or 'person'}")) for level in _PLAYERS
        ]
        choice(ui, f"player:{place}", box, players, self.level, choose, SMALL)

    def _next_name(self, ui: Canvas, chairs: Sequence["Chair"]) -> None:
        """Go round the ready-made names that nobody else has."""
        others = {chair.seat.name for chair in chairs if chair is not self}
        names = (ui.say(Reason(f"shinsengumi/set_up.names.n{n}")) for n in READY_MADE)
        free = [name for name in names if name not in others]
        at = free.index(self.seat.name) if self.seat.name in free else -1
        self.name.set(free[(at + 1) % len(free)])


def fault(chairs: Sequence[Chair]) -> Reason | None:
    """Return what is wrong with the names. Crowns and scores go by name, so they must differ."""
    names = [chair.seat.name for chair in chairs]
    if not all(names):
        return Reason("shinsengumi/seats.nameless")
    twice = next((name for name in names if names.count(name) > 1), None)
    return Reason("shinsengumi/seats.namesakes", name=twice) if twice else None
