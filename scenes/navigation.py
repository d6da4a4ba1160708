"""How one screen leads to another without importing it. `scenes/app.py` fills these in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from pygame import FRect

from saves.games.policy import E, H, Policy, V
from saves.games.session import Session
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action

if TYPE_CHECKING:  # a launch loads only the rules of the game that is played
    from game.jobutsu import state as jobutsu
    from game.jobutsu.record import JobutsuHistory
    from game.shinsengumi.cards.model import CardSet
    from game.shinsengumi.record import ShinsengumiHistory
    from game.shinsengumi.rules import events
    from game.shinsengumi.rules import state as shinsengumi


class Page(NamedTuple):
    """One page of How to play."""

    id: str
    label: object
    draw: Callable[[Canvas, FRect], object]


class Link(NamedTuple):
    """A small link on the title screen."""

    id: str
    label: object
    action: Action


class RunKind(NamedTuple):
    """A game's kind of run."""

    id: str
    name: object
    look: Callable[[], object]  # makes its `Look`, which `scenes.common.runs.look.look_of` returns


@dataclass(frozen=True)
class GameScreens(Generic[H, V, E]):
    """All that joins one game to the app."""

    id: str
    brushed: str  # its name, as written on the title screen in either language
    fan: Sequence[tuple[str, str, str]]  # the kind, picture and slip of the title's three cards
    policy: Callable[[], Policy[H, V, E]]
    play: Action  # continue the latest game, or else start one
    new_game: Action
    links: Sequence[Link]
    statistics: Action
    offer_lesson: Callable[[Action], object]  # if it never was, and otherwise do that
    pages: Callable[[], Sequence[Page]]
    open_table: Callable[[Session[H, V, E]], object]  # close every scene, and play on
    replay: Callable[[H], object]  # over the present scene
    recover: Callable[[], bool]  # see to ended games; tell whether one waits for the player
    runs: RunKind | None = None


AnyGame = GameScreens[Any, Any, Any]


@dataclass(frozen=True)
class Screens:
    """The app's screens, as `app.screens`."""

    jobutsu: "GameScreens[JobutsuHistory, jobutsu.View, jobutsu.Event]"
    shinsengumi: "GameScreens[ShinsengumiHistory, shinsengumi.View, events.Event]"
    home: Action
    pilgrimage: Action
    today: Action
    calendar: Callable[[str, date | None], object]  # of a daily, over Today
    workshop: Action
    card_editor: Action
    edit_set: Callable[[Path], object]  # close every scene, and open the library's set in a folder
    play_set: "Callable[[Path, CardSet], object]"  # set a game up with a file's set, as loaded
    key_list: Action
    dropped: Callable[[list[Path]], object]  # files that the scene in front did not take
    paste_record: Action
    ask_to_quit: Action  # something could not be saved

    @property
    def games(self) -> tuple[AnyGame, ...]:
        return self.jobutsu, self.shinsengumi

    def game(self, name: str) -> AnyGame:
        return next(game for game in self.games if game.id == name)
