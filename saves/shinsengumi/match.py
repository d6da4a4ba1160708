"""Between a match's games. One of them is always stored: as an ending, or as a game in progress."""

import re

from game.reason import Reason
from game.shinsengumi.record import GAME, ShinsengumiHistory
from game.shinsengumi.rules import lots
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.match import GAMES
from game.shinsengumi.rules.state import View
from saves.disk import store
from saves.games import game_folders
from saves.games.endings import Ending
from saves.games.marks import Marks
from saves.games.policy import Policy
from saves.games.session import Session
from saves.shinsengumi.policy import CEREMONY


def next_id(ending: Ending[ShinsengumiHistory]) -> str | None:
    """Name the match's next game, if it has one, alike however often the ceremony is offered."""
    match = ending.history.setup.match
    if not match or match.number == GAMES:
        return None
    time = re.sub("[^0-9]", "", ending.finished).ljust(14, "0")
    return f"{time[:8]}-{time[8:14]}-{ending.name[-8:]}"


def end_ceremony(
    policy: Policy[ShinsengumiHistory, View, Event],
    ending: Ending[ShinsengumiHistory],
    deal: int,
    notices: list[Reason],
) -> None:
    """Strike the ceremony off, but only once any next game is safe on the disk."""
    if (id := next_id(ending)) and not _is_stored(id):
        history = ShinsengumiHistory(lots.dealt(ending.history.rematch(), deal, again=True))
        if not Session.begin(policy, history, notices, Marks(id)).close():
            return
    ending.done(CEREMONY)


def _is_stored(id: str) -> bool:
    folders = (game_folders.playing_folder(GAME), game_folders.finished_folder(GAME))
    return any(path.name.startswith(id) for one in folders for path in store.listed(one, ".json"))
