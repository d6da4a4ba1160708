"""A record of Jōbutsu-kun on the table."""

from game.jobutsu.state import State
from game.jobutsu.table_help import last_turn
from scenes.common.replay import Replay
from scenes.jobutsu.table.script import Frame, TableScript


class TableReplay(Replay[Frame], TableScript):
    """What the review and the sage's par game share."""

    def turn_of(self, state: State) -> int:
        return last_turn(state)
