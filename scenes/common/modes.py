"""A way of playing a game, as its screens list it: see each game's `modes.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.reason import FudayaError, Reason
from saves.games.policy import Mode
from saves.games.session import Session
from scenes.common.script import Script
from scenes.manager import Manager

AnySession = Session[Any, Any, Any]
MakeScript = Callable[[Manager, AnySession], Script[Any]]  # it may raise a `FudayaError`


@dataclass(frozen=True)
class TableMode(Mode):
    """How a mode is stored, and what it puts on the table."""

    script: MakeScript
    title: Callable[[str], Reason] | None = None  # by its subject, if not called by its deal


def script_for(app: Manager, session: AnySession, make: MakeScript | None = None) -> Any:
    """Return the script of a session's mode. If its puzzle or the like is gone, say so instead."""
    try:
        return (make or _on_table(session.mode).script)(app, session)
    except FudayaError as error:
        app.notices.append(error.reason)
        session.discard()
        app.go_home()
        return None


def _on_table(mode: Mode) -> TableMode:
    assert isinstance(mode, TableMode)
    return mode


def title_of(mode: Mode, subject: str) -> Reason | None:
    title = _on_table(mode).title
    return title(subject) if title else None
