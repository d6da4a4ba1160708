"""What a table's script needs of the run that its game belongs to."""

from typing import Any

from game.reason import Reason, RecordError
from saves.games.session import Session
from saves.runs.session import RunSession
from scenes.common.runs import journey
from scenes.common.runs.look import look_of
from scenes.navigation import AnyGame
from scenes.ui.widgets.dialog import Answer


class AtTable:
    """`stage` is the one being played. It stays so when the run goes on."""

    def __init__(self, game: AnyGame, session: Session[Any, Any, Any]) -> None:
        if not isinstance(session, RunSession):  # a file in `playing/` that was given this mode
            raise RecordError(Reason("common/document.bad_field", field="mode"))
        self.session, self.file, self.look = session, session.file, look_of(game)
        run = self.file.run
        assert run.chosen is not None
        self.stage = run.stages[run.chosen]

    def cost_of_help(self) -> Reason | None:
        return Reason("common/runs.helped") if self.session.unaided else None

    def go_on(self) -> None:
        journey.go_on(self.look, self.file)

    def map_entry(self) -> Answer:
        return Answer("map", Reason("common/runs.map"), self._to_the_map)

    def _to_the_map(self) -> None:
        over = self.file.run.phase == "over"
        (journey.go_on if over else journey.show_road)(self.look, self.file)
