"""The last few turns at a glance: a line for each, and what each seat has gained or lost."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.events import Event
from scenes.shinsengumi.table.cards.badges import Badge, signed
from scenes.shinsengumi.table.dialogs.log import events_shown
from scenes.shinsengumi.table.layout import GOAL, RECAP
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

Names = Sequence[Wordable]
_MOST = 5  # the rivals at the fullest table
_LINE = 28
_LOSS = 66  # the width of a crest and a figure


class Turn(NamedTuple):
    """One turn, summed up."""

    seat: int
    wordings: tuple[str, ...]  # the fullest first
    losses: tuple[tuple[int, int], ...] = ()  # each seat that it cost troops, and how many
    scored: bool = False


def turns(ui: Canvas, table: Frame, names: Names) -> Iterator[Turn]:
    """Yield the turns as far as the table has shown them, latest first."""
    events: list[Event] = []
    for event in chain(events_shown(table), [None]):
        if event and not isinstance(event, happened.TurnBegan):
            events.append(event)
        elif turn := _summed_up(ui, events[::-1], names):
            yield turn
            events = []


def change(history: ShinsengumiHistory, viewer: int, seat: int) -> Badge | None:
    """Return the troops that a seat has lost, and its change in points, since `viewer`'s turn."""
    now, at = history.state, history.cursor
    while at and (
        history.states[at - 1].turn != viewer
        or history.states[at - 1].turn_number == now.turn_number
    ):
        at -= 1
    before, after = history.states[at].societies[seat], now.societies[seat]
    troops, points = len(after.field) - len(before.field), after.points - before.points
    parts = ["troops", signed(troops) + " " * bool(points)] * (troops < 0) + [
        "points",
        signed(points),
    ] * bool(points)
    fill, ink = (palette.PALE_GOLD, palette.INK) if points > 0 else (palette.CRIMSON, palette.SHELL)
    return Badge(tuple(parts), fill, ink) if parts else None


class Recap:
    """The list of turns. It is summed up once for each beat, and only a changed line is redrawn."""

    def __init__(self, table: Frame) -> None:
        self._table = table
        self._made_for: Hashable = None
        self._turns: list[Turn] = []

    def draw(self, ui: Canvas, names: Names, open_log: Action) -> None:
        state = self._table.session.history.state
        if (moment := (self._table.timeline.count, ui.language, *names)) != self._made_for:
            most = min(_MOST, len(names) + 1)
            first = Turn(
                state.first,
                (ui.say(Reason("shinsengumi/table.recap.first", name=names[state.first])),),
            )
            self._turns = list(islice(turns(ui, self._table, names), most)) or [first]
            self._made_for = moment
        box = RECAP.move_to(height=max(2, len(self._turns)) * _LINE + 20)
        ui.add(Spot("latest", box, open_log, focusable=False))
        panel(ui, box)
        room = inset(box, 18, (box.height - len(self._turns) * _LINE) / 2)
        crests = tuple(seat.crest for seat in state.seats)
        for turn in reversed(self._turns):
            _draw_turn(ui, turn, tuple(cut_top(room, _LINE)), crests)


@steady
def draw_goal(ui: Canvas, goal: int, turns_left: int | None) -> None:
    if turns_left is None:
        label(ui, GOAL, Reason("shinsengumi/table.goal", n=goal), size=21)
    else:
        label(
            ui,
            GOAL,
            Reason("shinsengumi/table.dawn", n=turns_left + 1),
            seal="暁",
            size=22,
            style="vermilion",
        )


@steady
def _draw_turn(ui: Canvas, turn: Turn, place: tuple[float, ...], crests: tuple[int, ...]) -> None:
    line = FRect(place)
    prop(ui, f"crest-{crests[turn.seat]}", cut_left(line, 26, 6).center, 26)
    widths = [text_width(ui, words, CAPTION) + 2 for words in turn.wordings]
    fits = (at for at, width in enumerate(widths) if width + _LOSS * len(turn.losses) < line.width)
    chosen = next(fits, -1)
    for seat, lost in reversed(turn.losses):
        if line.width - _LOSS >= widths[chosen]:
            cell = cut_right(line, _LOSS)
            prop(ui, f"crest-{crests[seat]}", cut_left(cell, 24).center, 23)
            text(ui, signed(-lost), cell.move_to(width=50), CAPTION, "#ff9d8a", "black", "left")
    colour = palette.PALE_GOLD if turn.scored else palette.SHELL
    text(ui, turn.wordings[chosen], line, CAPTION, colour, align="left")


def _summed_up(ui: Canvas, events: list[Event], names: Names) -> Turn | None:
    acts = (happened.Drew, happened.Used, happened.Passed, happened.Raided, happened.Operated)
    if not (act := next((event for event in events if isinstance(event, acts)), None)):
        return None
    end = next((event for event in events if isinstance(event, happened.Decided)), None)
    scores = [one for one in events if isinstance(one, happened.Scored | happened.Gained)]
    points = sum(score.points for score in scores if score.seat == act.seat)
    values: dict[str, object] = {"name": names[act.seat], "n": points}
    match act:
        case happened.Drew(_, piece) | happened.Used(_, piece):
            key = "drew" if isinstance(act, happened.Drew) else "used"
            values |= {
                "card": piece.card.name,
                "kind": Reason(f"shinsengumi/table.recap.kind.{piece.card.kind}"),
            }
        case happened.Raided(_, target):
            key = "raids" if not end else "raid_lost" if end.winner else "raid_won"
            values["rival"] = names[target]
        case happened.Operated():
            blockers = end.combat.sides[1].seats if end else ()
            key = "blocked" if end and end.winner else "operates"
            if points > 0 and key == "operates":
                key = "fought" if blockers else "unopposed"
            values["rival"] = [names[seat] for seat in blockers]
        case _:
            key = "passed"
    wordings = tuple(
        ui.say(Reason(f"shinsengumi/table.recap.{key}.{form}", **values))
        for form in ("long", "short")
    )
    return Turn(act.seat, wordings, _losses(events), points > 0)


def _losses(events: list[Event]) -> tuple[tuple[int, int], ...]:
    """Count the troops that left each seat for the discards, or for a rival's field."""
    lost: Counter[int] = Counter()
    for event in events:
        if isinstance(event, happened.Moved) and event.piece.card.is_troop:
            source, target = event.source, event.target
            gone = target.zone == "discard" or target.seat != source.seat
            if source.zone in ("field", "combat") and gone:
                lost[source.seat] += 1
    return tuple(lost.most_common())
