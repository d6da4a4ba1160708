"""What the table claims, as data. It is slow to work out, and so is kept while its beat lasts."""

from collections.abc import Hashable
from typing import NamedTuple

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.shinsengumi.table.asking import muster, prompts
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.board import chronicle
from scenes.shinsengumi.table.board.standings import Standing, standings
from scenes.shinsengumi.table.fight.line_up import LineUp, line_up
from scenes.shinsengumi.table.script import Frame


class Claims(NamedTuple):
    """The numbers and sentences of one frame, but for the log and the cards' own words."""

    standings: list[Standing]
    line_up: LineUp | None
    senders: list[muster.Sender]
    prompt: Reason | None


class Figures:
    """The claims of one beat, for each answer that is tried during it."""

    def __init__(self, table: Frame, names: list[Wordable]) -> None:
        self._table, self._names = table, names
        self._beat, self._count = table.timeline.shown, table.timeline.count
        turns = chronicle.turns(table.session.history, self._beat.told, lambda _: names)
        turn = next(turns, None) if self._beat.view.combat else None
        self._events = [entry.event for entry in turn.entries] if turn else []
        self._claims: dict[Hashable, Claims] = {}

    def hold_for(self, names: list[Wordable]) -> bool:
        return (self._count, self._names) == (self._table.timeline.count, names)

    def claims(self, decision: Decision | None) -> Claims:
        if (answer := decision and decision.progress) not in self._claims:
            beat, names = self._beat, self._names
            shown = line_up(beat, decision, names, hands_on=self._table.script.hands_on)
            threatened = bool(shown and shown.threatened)
            self._claims[answer] = Claims(
                standings(beat.view, names, decision, self._events),
                shown,
                muster.senders(decision, names, threatened=threatened) if decision else [],
                prompts.prompt(decision, names, beat.last_event) if decision else None,
            )
        return self._claims[answer]
