"""Asking before a move that the player may not mean. Each button says what it does."""

from typing import Self

from game.jobutsu.legal import parse
from game.jobutsu.state import Position
from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import Answer, Question

_BACK = Answer("cancel", Reason("jobutsu/table.doubt.back"))


class Doubt(Question):
    """Enter and Esc both go back. The spots are `cancel` and `confirm`."""

    @classmethod
    def of_passing(cls, app: Manager, why: Reason, play: Action) -> Self:
        go_on = Answer("confirm", Reason("jobutsu/table.doubt.end"), play, "vermilion")
        doubt = cls(app, Reason("jobutsu/table.doubt.passing"), why, [_BACK, go_on])
        doubt.cautious = True
        return doubt

    @classmethod
    def of_losing(cls, app: Manager, why: Reason, now: Position, move: str, play: Action) -> Self:
        """The buttons change places, so that the habit of passing a turn loses no game."""
        verb = parse(move)[0]
        if verb == "pick" and now.question:
            words = Reason(f"jobutsu/table.ask.{now.question.kind}.verb")
        elif verb == "end":
            words = Reason("jobutsu/table.doubt.end")
        else:
            words = Reason(f"jobutsu/table.advised.{verb}")
        answers = [Answer("confirm", words, play), _BACK._replace(style="vermilion")]
        return cls(app, Reason("jobutsu/table.doubt.losing"), why, answers)

    def escape(self) -> None:
        self.close()
