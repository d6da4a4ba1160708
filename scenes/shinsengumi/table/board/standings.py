"""What each seat's plaque says, as data."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.line_up import is_within_reach
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.events import Declined, Event
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.table.asking.decision import Decision, deciders, yet_to_answer
from scenes.shinsengumi.table.fight.line_up import would_win
from scenes.ui.draw.panels import Style


class Tab(NamedTuple):
    """The words that hang beneath a plaque."""

    words: Wordable
    style: Style = "lacquer"
    ticked: bool = False


class Standing(NamedTuple):
    """One plaque."""

    name: Wordable
    points: int
    goal: int
    troops: Reason  # those that are away in a combat included
    tab: Tab | None
    leading: bool  # it has won or must decide, or else it is its turn
    warning: Tab | None = None  # that it could win next, where a choice has taken its tab


def standings(
    view: View, names: Sequence[Wordable], decision: Decision | None, turn: Sequence[Event]
) -> list[Standing]:
    """`turn` is what has happened in the present turn."""
    sides = view.combat.sides if view.combat else ()
    away = [troop.home for side in sides for troop in side.troops]
    leading = deciders(view.question) if view.question else () if view.combat else (view.turn,)
    if decision and decision.pledges:
        leading = (decision.seat,)
    if view.winner is not None:
        leading = (view.winner,)
    passed = {event.seat for event in turn if isinstance(event, Declined)}
    choices = [_choice(decision, seat) if decision else None for seat in range(len(view.seats))]
    return [
        Standing(
            name=names[seat],
            points=society.points,
            goal=view.goal,
            troops=Reason("shinsengumi/table.seat.troops", n=len(society.field) + away.count(seat)),
            tab=choices[seat]
            or _part_in_a_block(view, seat, passed, leading)
            or _usual(view, seat),
            leading=seat in leading,
            warning=_near(view, seat) if choices[seat] else None,
        )
        for seat, society in enumerate(view.societies)
    ]


def _choice(decision: Decision, seat: int) -> Tab | None:
    """Say how a raid on the seat would go, or that it is the one chosen."""
    chosen = seat in decision.against
    if decision.verb == "raid" and chosen:
        return Tab(Reason("shinsengumi/table.tab.raided"), "indigo", True)
    if decision.verb == "raid" and seat in decision.choosable:
        wins = would_win(decision.view, legal.write("raid", seat))
        return Tab(Reason(f"shinsengumi/table.tab.{'weaker' if wins else 'stronger'}"))
    if not chosen:
        return None
    if decision.question.kind == "target":
        return Tab(Reason("shinsengumi/table.tab.named"), "indigo", True)
    return Tab(Reason("shinsengumi/table.tab.supposed"), "indigo", True)


def _part_in_a_block(view: View, seat: int, passed: set[int], leading: Sequence[int]) -> Tab | None:
    """People answer together, with one button. Only a computer makes anyone wait for a turn."""
    fight = view.combat
    if not fight or fight.sides[0].role != "operating" or seat == view.turn:
        return None
    blockers, waiting = fight.sides[1].seats, yet_to_answer(view)
    if seat in leading:
        return Tab(Reason("shinsengumi/table.tab.deciding"), "vermilion")
    if seat in blockers:
        part = "captain" if seat == blockers[0] else "ally"
        return Tab(Reason(f"shinsengumi/table.tab.{part}"), "indigo")
    if seat in passed:
        return Tab(Reason("shinsengumi/table.tab.passed"), "dull")
    if not waiting:
        return None
    if seat not in waiting:
        return Tab(Reason("shinsengumi/table.tab.cannot"), "dull")
    if not (view.seats[seat].level or view.seats[leading[0]].level):
        return Tab(Reason("shinsengumi/table.tab.conferring"))
    if (after := waiting.index(seat) - waiting.index(leading[0])) > 0:
        return Tab(Reason(f"shinsengumi/table.tab.{'next' if after == 1 else 'later'}"))
    return None


def _near(view: View, seat: int) -> Tab | None:
    if view.question and view.question.kind == "action" and is_within_reach(view, seat):
        return Tab(Reason("shinsengumi/table.tab.near"), "washi")
    return None


def _usual(view: View, seat: int) -> Tab | None:
    question = view.question
    if seat == view.winner:
        return Tab(Reason("shinsengumi/table.tab.winner"), "vermilion")
    if question and seat in deciders(question) and (view.combat or seat != view.turn):
        return Tab(Reason("shinsengumi/table.tab.deciding"), "vermilion")
    if seat == view.turn and view.winner is None:
        if view.combat:
            return Tab(Reason("shinsengumi/table.tab.attacker"), "wood")
        waiting = question and seat not in deciders(question)  # only one tab is red
        return Tab(Reason("shinsengumi/table.tab.turn"), "wood" if waiting else "vermilion")
    if near := _near(view, seat):
        return near
    if view.seats[seat].level:
        return Tab(Reason("shinsengumi/table.tab.computer"), "dull")
    if view.handicap and view.handicap.king == seat and not view.combat:
        return Tab(Reason("shinsengumi/table.tab.handicap"))
    return None
