"""The answers that the table gives for a person: foregone ones, and "Fight to the end"."""

from game.shinsengumi.analysis.forecast import forecast, natural_pick
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.table.asking.decision import deciders

_IN_A_FIGHT = ("stun", "blast", "losses", "slip_home")


def foregone(view: View) -> str | None:
    """Return the answer to a question that leaves its seat nothing to choose."""
    question = view.question
    if question and question.kind in ("opening", "trick") and view.seat == question.seat:
        # The rules ask whoever holds a secret, but one person alone has nobody to hide it from.
        return None if question.switches or legal.playable(view) else "fight"
    return legal.foregone(view)


class ToTheEnd:
    """Fights on for those who asked it to, giving up their cheapest troops.

    It stops for a treasure that could be played, and for good once a fight that was being won is
    being lost.
    """

    def __init__(self) -> None:
        self._winning: dict[int, bool] = {}  # by seat, as the forecast last stood
        self.turned = False  # it has just stopped, because the outlook turned

    def begin(self, view: View, move: str) -> None:
        assert view.question
        self._winning[view.question.seat] = _is_winning(view, view.question.seat, move)

    def stop(self) -> None:
        self._winning.clear()
        self.turned = False

    def answer(self, view: View) -> str | None:
        """Call it at every position."""
        question, self.turned = view.question, False
        if not (question and view.combat):
            self.stop()
            return None
        seat = next((seat for seat in deciders(question) if seat in self._winning), None)
        if seat is None or question.treasures:
            return None
        if question.kind != "slip_home":
            winning = _is_winning(view, seat, None)
            if self._winning[seat] and not winning:
                for ally in view.combat.sides[view.combat.side_of(seat)].seats:
                    self._winning.pop(ally, None)
                self.turned = True
                return None
            self._winning[seat] = winning
        if question.kind in _IN_A_FIGHT:
            return legal.write("pick", *natural_pick(view))
        return "fight" if "fight" in question.verbs else None


def _is_winning(view: View, seat: int, move: str | None) -> bool:
    outcome = forecast(view, move)
    return bool(outcome and outcome.winner == outcome.ended.side_of(seat))
