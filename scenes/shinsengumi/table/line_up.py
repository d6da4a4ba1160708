"""What the stage shows of a combat, whether it is being fought or only thought of."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.shinsengumi_log import log_line
from assets.words import Wordable
from game.shinsengumi import combat
from game.shinsengumi.combat import Power, Strike
from game.shinsengumi.events import Befell, Struck
from game.shinsengumi.preview import lined_up, preview
from game.shinsengumi.state import Combat, Piece
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.decision import Decision
from scenes.shinsengumi.wording import says


class LineUp(NamedTuple):
    combat: Combat  # with the troops that could still be picked for it
    powers: tuple[Power, Power]
    news: Wordable  # what is happening, or would
    striker: int | None = None
    stunned: frozenset[int] = frozenset()  # the ids of those that a preview expects to be
    blasted: frozenset[int] = frozenset()


def line_up(beat: Beat, decision: Decision | None, names: Sequence[Wordable]) -> LineUp | None:
    if decision and (decision.verb in ("raid", "operate") or decision.question.kind == "block"):
        return _planned(decision, names)
    if not (fight := beat.view.combat):
        return None
    event, question = beat.event, beat.view.question
    if decision and decision.card and decision.card.card:
        seat = decision.question.seat
        treasure, side = Piece(decision.card.id, seat, decision.card.card), fight.side_of(seat)
        fight = fight.with_side(side, fight.sides[side]._replace(treasure=treasure))
    powers = _powers(fight)
    if event and (line := log_line(event, names)):
        striking = isinstance(event, Struck) or (
            isinstance(event, Befell) and event.fate == "losses"
        )
        return LineUp(fight, powers, line.words, fight.striker if striking else None)
    if not question or question.kind == "block":
        return LineUp(fight, powers, says("news.who_blocks"))
    if question.kind == "slip_home":
        return LineUp(fight, powers, says("news.slip_home"))
    if question.source:
        news = says(f"news.{question.kind}", card=question.source.card.name, n=question.n)
        return LineUp(fight, powers, news)
    if question.kind == "losses" and fight.striker is not None:
        strike, key = Strike(fight.striker, powers, question.n), "now"
    else:
        strike, key = combat.next_strike(fight), "next"
    return LineUp(fight, powers, _told(key, fight, strike, names), strike.side)


def _planned(decision: Decision, names: Sequence[Wordable]) -> LineUp:
    view = decision.view
    against = None if decision.rival is None else [decision.rival]
    everyone = [troop.id for troop in decision.candidates]
    shown = lined_up(view, decision.move_with(everyone), against)
    chosen = lined_up(view, decision.move, against)
    if not (foreseen := preview(view, decision.move, against)):
        if decision.question.kind == "block":
            key = "block_nobody" if decision.picked else "block_how"
        else:
            key = "no_troops" if decision.rivals else "no_rivals"
        return LineUp(shown, _powers(chosen), says(f"news.{key}"))
    left = [troop for side in foreseen.combat.sides for troop in side.troops]
    sent = {troop.piece.id for side in chosen.sides for troop in side.troops}
    return LineUp(
        shown,
        foreseen.strike.powers,
        _told("first", foreseen.combat, foreseen.strike, names),
        foreseen.strike.side,
        frozenset(troop.piece.id for troop in left if troop.stunned),
        frozenset(sent - {troop.piece.id for troop in left}),
    )


def _powers(fight: Combat) -> tuple[Power, Power]:
    return combat.power(fight, 0), combat.power(fight, 1)


def side_name(fight: Combat, side: int, names: Sequence[Wordable]) -> Wordable:
    seats = fight.sides[side].seats
    return says("role.led_by", name=names[seats[0]]) if len(seats) > 1 else names[seats[0]]


def _told(key: str, fight: Combat, strike: Strike, names: Sequence[Wordable]) -> Wordable:
    return says(
        f"news.{key}",
        name=side_name(fight, strike.side, names),
        own=strike.powers[strike.side].total,
        other=strike.powers[1 - strike.side].total,
        n=strike.losses,
    )
