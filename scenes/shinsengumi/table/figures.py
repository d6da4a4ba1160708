"""What the table shows that is slow to work out, and so is kept for as long as its beat lasts."""

from collections.abc import Hashable

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import legal
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board import plaques, recap
from scenes.shinsengumi.table.cards.badges import Badge
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.fight.line_up import LineUp, line_up, verdict
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw import palette

_WON, _LOST = "#1d6b4b", palette.CRIMSON


class Figures:
    """The standings, news and forecasts of one beat, as the seat `holder` sees them."""

    def __init__(self, table: Frame, names: list[Wordable], holder: int) -> None:
        timeline, history = table.timeline, table.session.history
        self._table, self._beat, self._count = table, timeline.shown, timeline.count
        self._names = names
        self.standings = [plaques.standing(self._beat.view, *each) for each in enumerate(names)]
        self._changes = [
            None if timeline.busy else recap.change(history, holder, seat)
            for seat in range(len(names))
        ]
        self._raids: dict[int, tuple[bool, Wordable]] = {}
        self._line_ups: dict[Hashable, LineUp | None] = {}  # by the answer so far

    def hold_for(self, names: list[Wordable]) -> bool:
        return (self._count, self._names) == (self._table.timeline.count, names)

    def line_up(self, decision: Decision | None) -> LineUp | None:
        if (answer := decision and (decision.progress,)) not in self._line_ups:
            hands_on = self._table.script.hands_on
            self._line_ups[answer] = line_up(self._beat, decision, self._names, hands_on=hands_on)
        return self._line_ups[answer]

    def tag(self, ctx: DrawContext, seat: int) -> Badge | None:
        """Return the tag on a plaque: how a raid would go, who is supposed to block, or news."""
        ui, decision = ctx.ui, ctx.decision
        if not (decision and seat in decision.choosable):
            return None if ctx.seats_aside else self._changes[seat]
        if decision.verb == "raid":
            if seat not in self._raids:
                if ui.hurried and not ui.afford("forecasts"):
                    ui.animate()
                    return None
                self._raids[seat] = verdict(ctx.view, legal.write("raid", seat))
            won, words = self._raids[seat]
            return Badge((ui.say(words),), _WON if won else _LOST)
        if seat not in decision.against:
            return None
        words = Reason(
            "shinsengumi/table.role.named"
            if decision.question.kind == "target"
            else "shinsengumi/table.role.supposed"
        )
        return Badge((ui.say(words),), palette.VERMILION)
