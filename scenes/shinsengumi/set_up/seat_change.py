"""Leaving, joining and renaming in mid-game."""

from collections.abc import Callable, Sequence
from functools import partial

from game.reason import Reason
from game.shinsengumi.rules import seating
from game.shinsengumi.rules.setup import Level, Seat
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.set_up import chairs
from scenes.shinsengumi.set_up.chairs import NAME_LIMIT, Chair
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, cut_left, cut_top
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, footer, sheet

_LINE, _GAP, _WORDS = 62, 12, 104


class SeatChange(Scene):
    """It covers the table, where a lone person's secrets lie open to whoever walks up."""

    def __init__(
        self, app: Manager, earlier: Sequence[Sequence[Seat]], play: Callable[[list[str]], object]
    ) -> None:
        """`earlier` has the seats as they stood at each move. The last are the present ones."""
        super().__init__(app)
        self._earlier, self._seats, self._play = earlier, earlier[-1], play
        self._chairs = [Chair.of(seat) for seat in self._seats]

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, "shinsengumi", shade=0.3)
        height = HEADING + 2 * _WORDS + len(self._chairs) * (_LINE + _GAP) + FOOTER
        box = around(STAGE.center, 1500, height)
        room = sheet(ui, Reason("shinsengumi/seats.title"), box)
        paragraph(
            ui,
            Reason("shinsengumi/seats.words"),
            cut_top(room, _WORDS),
            BODY,
            align="centre",
            middle=True,
        )
        for place, chair in enumerate(self._chairs):
            line = cut_top(room, _LINE, _GAP)
            prop(ui, f"crest-{chair.crest}", cut_left(line, _LINE, 14).center, _LINE)
            chair.draw_name(ui, self._chairs, cut_left(line, 420, 20))
            chair.draw_player(ui, place, line, partial(self._hand_over, place))
        paragraph(ui, self._secrets(), room, BODY, palette.PINK, align="centre", middle=True)
        why = chairs.fault(self._chairs) or (
            None if self._moves() else Reason("shinsengumi/seats.unchanged")
        )
        apply = Answer("apply", Reason("shinsengumi/seats.apply"), self._apply, "vermilion", why)
        footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close), apply], "apply")

    def _hand_over(self, place: int, level: Level | None) -> None:
        """A computer does not play, or win crowns, under the name of the person who left."""
        chair, seat = self._chairs[place], self._seats[place]
        if (chair.level is None) == (level is None):
            chair.level = level
            return
        if (seat.level is None) == (level is None):
            name = seat.name
        elif level:
            spare = NAME_LIMIT - len(self.app.ui.say(Reason("shinsengumi/seats.double", name="")))
            name = self.app.ui.say(Reason("shinsengumi/seats.double", name=seat.name[:spare]))
        else:  # the last person to sit here may be coming back
            people = (seats[place] for seats in reversed(self._earlier) if not seats[place].level)
            name = next(people, seat).name
        self._chairs[place] = Chair.of(Seat(name, seat.crest, level))
        if not level:
            self.app.ui.focus = f"name:{place}"

    def _secrets(self) -> Reason | str:
        """Return how the change will alter what the screen shows."""
        before = [at for at, seat in enumerate(self._seats) if not seat.level]
        after = [at for at, chair in enumerate(self._chairs) if not chair.level]
        if after == before or min(len(before), len(after)) > 1:
            return ""
        if len(after) == 1:
            return Reason("shinsengumi/seats.secrets.shown", name=self._chairs[after[0]].seat.name)
        return Reason(
            "shinsengumi/seats.secrets.hidden" if after else "shinsengumi/seats.secrets.nobody"
        )

    def _moves(self) -> list[str]:
        changed = (at for at, chair in enumerate(self._chairs) if chair.seat != self._seats[at])
        return [seating.write(at, self._chairs[at].seat) for at in changed]

    def _apply(self) -> None:
        self.close()
        self._play(self._moves())
