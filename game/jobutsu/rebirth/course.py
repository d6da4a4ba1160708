"""Rebirth in the shape of `game.runs.course.Course`."""

from collections.abc import Sequence

import msgspec

from game.jobutsu.adapter import RULES
from game.jobutsu.rebirth import offers
from game.jobutsu.rebirth.offers import Life, Soul
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.table_help import last_turn
from game.protocol import AnyRules
from game.reason import Language, Reason, RecordError
from game.runs.course import Course, Outcome
from game.runs.run import Run
from game.shuffle import Dice

Rebirth = Run[Soul, Life, str]


class _Rebirth:
    """A pick is a charm's id."""

    id = "rebirth"
    rules: AnyRules = RULES
    shape: type[Rebirth] = Rebirth
    starts: Sequence[str] = tuple(wheel().births)
    levels = 1 + len(wheel().levels)
    length = len(wheel().burdens_by_realm)

    def kit(self, start: str) -> Soul:
        return Soul(start)

    def stages(self, run: Rebirth, dice: Dice) -> list[Life]:
        return offers.lives(run.kit, run.level, run.wins, dice)

    def picks(self, run: Rebirth, dice: Dice) -> list[str]:
        return offers.charms(run.kit, dice)

    def changed(self, kit: Soul, pick: str) -> Soul:
        return msgspec.structs.replace(kit, charms=(*kit.charms, pick))

    def deal(self, stage: Life, deal: int, language: Language) -> JobutsuHistory:
        return JobutsuHistory(deal, stage.variant())

    def outcome(self, history: JobutsuHistory) -> Outcome:
        return Outcome(history.state.status == "won", last_turn(history.state))

    def check(self, run: Rebirth) -> None:
        known = wheel()
        _require(run.kit.birth == run.start and run.kit.charms == run.taken, "kit")
        _require({*run.picks, *run.taken} <= known.charms.keys(), "picks")
        for life in (*run.stages, *(one.stage for one in run.played)):
            _require(life.realm < self.length, "realm")
            _require(set(life.burdens) <= known.burdens.keys(), "burdens")
            life.variant()


def _require(holds: bool, field: str) -> None:
    if not holds:
        raise RecordError(Reason("common/document.bad_field", field=field))


REBIRTH: Course[Soul, Life, str] = _Rebirth()
