"""When a computer player says something, and what. The same game always has the same remarks."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import events as happened
from game.shuffle import Dice

Occasion = Literal["raid", "block", "score", "foiled", "arrested"]
VOICES = (*societies.IDS, societies.MIBU)
PLAIN = "plain"  # the voice of any other deck
LINES = 2  # that a voice has for each occasion
QUIET_TURNS = 4  # the fewest from one remark to the next
_DICE = 2**33  # keeps these apart from the deal's other dice


class Remark(NamedTuple):
    """It follows `history.events[move][event]`."""

    move: int
    event: int
    seat: int
    voice: str
    occasion: Occasion
    line: int  # from 1


def remarks(history: ShinsengumiHistory) -> Iterator[Remark]:
    """Yield them up to the cursor. No line is said twice, and half the chances are let go."""
    said: Counter[tuple[str, Occasion]] = Counter()
    last, deal = -QUIET_TURNS, history.setup.deal
    for move, events in enumerate(history.events[: history.cursor]):
        state = history.states[move]
        for at, event in enumerate(events if state.turn_number - last >= QUIET_TURNS else ()):
            if not (cue := _cue(event)) or state.seats[cue[0]].level is None:
                continue
            seat, occasion = cue
            deck = state.cards_of(seat).id
            voice = deck if deck in VOICES else PLAIN
            if said[voice, occasion] < LINES and Dice(deal, _DICE, move).below(2):
                first = Dice(deal, _DICE, len(occasion)).below(LINES)
                line = (first + said[voice, occasion]) % LINES + 1
                yield Remark(move, at, seat, voice, occasion, line)
                said[voice, occasion] += 1
                last = state.turn_number
                break


def _cue(event: happened.Event) -> tuple[int, Occasion] | None:
    match event:
        case happened.Raided(seat):
            return seat, "raid"
        case happened.Blocked(seat, _, True):
            return seat, "block"
        case happened.Scored(seat):
            return seat, "score"
        case happened.Decided(combat, 1):
            return combat.sides[0].seats[0], "foiled"
        case happened.Befell("arrest", seat) if not event.is_a_price:
            return seat, "arrested"
    return None
