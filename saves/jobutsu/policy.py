"""How Jōbutsu-kun is played and stored: undo goes anywhere, but unseeing a card counts as help."""

from collections.abc import Mapping

from game.jobutsu.adapter import RULES
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Event, View, revealed
from saves.games.policy import Mode, Policy
from saves.games.session import Session

PAR = "par"  # the task that an ending leaves
PUZZLE, DAILY_PUZZLE, PRACTICE = "puzzle", "daily-puzzle", "practice"  # the game's own modes


def _is_help(history: JobutsuHistory, cursor: int) -> bool:
    states, undone = history.states, range(cursor, history.cursor)
    seen = (revealed(states[at], history.events[at], states[at + 1]) for at in undone)
    return history.state.status != "playing" or any(seen)


JobutsuSession = Session[JobutsuHistory, View, Event]


def policy(modes: Mapping[str, Mode]) -> Policy[JobutsuHistory, View, Event]:
    return Policy(RULES, modes, is_help=_is_help)
