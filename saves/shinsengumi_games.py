"""How games of Gyosatsu Shinsengumi go on the shelf: `Shelf(FORMAT, notices)`."""

from game.shinsengumi import record
from game.shinsengumi.state import State
from saves.games import Format


def _result(state: State) -> tuple[str, int]:
    return "playing" if state.winner is None else "won", state.turn_number


FORMAT = Format(record.GAME, record.from_record, record.to_record, _result)
