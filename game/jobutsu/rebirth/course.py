"""Rebirth in the shape of `game.runs.course.Course`."""

from collections.abc import Sequence

from game.jobutsu.adapter import RULES
from game.jobutsu.rebirth import offers
from game.jobutsu.rebirth.life import Change, Life, Soul
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.table_help import last_turn
from game.protocol import AnyRules
from game.reason import Language
from game.runs.course import Course, Outcome, require
from game.runs.run import LIVES, Run
from game.shuffle import Dice

Rebirth = Run[Soul, Life, Change]


class _Rebirth:
    """A pick is a charm."""

    id = "rebirth"
    rules: AnyRules = RULES
    shape: type[Rebirth] = Rebirth
    starts: Sequence[str] = tuple(wheel().births)
    levels = 1 + len(wheel().levels)
    length = len(wheel().burdens_by_realm)

    def lives(self, level: int) -> int:
        return 1 if "enma" in wheel().rules(level) else LIVES

    def kit(self, start: str) -> Soul:
        return Soul(start)

    def stages(self, run: Rebirth, dice: Dice) -> list[Life]:
        last = run.played[-1].stage.burdens if run.played else ()
        return offers.lives(run.kit, run.level, run.wins, dice, last)

    def picks(self, run: Rebirth, dice: Dice) -> list[Change]:
        return offers.charms(run.kit, run.level, dice)

    def changed(self, kit: Soul, pick: Change) -> Soul:
        return offers.holding(kit, pick)

    def deal(self, stage: Life, deal: int, language: Language) -> JobutsuHistory:
        return JobutsuHistory(deal, stage.variant())

    def outcome(self, history: JobutsuHistory) -> Outcome:
        return Outcome(history.state.status == "won", last_turn(history.state))

    def check(self, run: Rebirth) -> None:
        known = wheel()
        require(run.kit.birth == run.start and run.kit.charms == run.taken, "kit")
        require(all(one.id in known.charms for one in (*run.picks, *run.taken)), "picks")
        souls = (run.kit, *(offers.holding(run.kit, one) for one in run.picks))
        lives = [*run.stages, *(one.stage for one in run.played)]
        for life in (*lives, *(offers.unburdened(soul, run.level) for soul in souls)):
            require(life.realm < self.length, "realm")
            require(all(one.id in known.charms for one in life.charms), "charms")
            require(all(one.id in known.burdens for one in life.burdens), "burdens")
            life.variant()
            for one in (*life.charms, *life.burdens):
                life.as_told(one)
        if run.current is not None and run.chosen is not None:
            dealt = RULES.from_record(run.current).state.variant
            require(dealt == run.stages[run.chosen].variant(), "current")


REBIRTH: Course[Soul, Life, Change] = _Rebirth()
