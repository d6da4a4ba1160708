"""The users' own card sets that the set-up screen has opened."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from assets.sharing import any_file
from assets.wording.deck_names import title_of
from game.reason import FudayaError, Reason
from game.shinsengumi.cards import problems
from game.shinsengumi.cards.model import CardSet
from saves.card_sets.set_file import SET_FILE, called
from saves.card_sets.set_library import LibrarySet
from saves.disk import store
from scenes.common.which_reading import asking
from scenes.manager import Manager
from scenes.ui.system.worker import Job
from scenes.ui.widgets.dialog import Question

Then = Callable[[str], object]


def card_file_among(paths: list[Path]) -> Path | None:
    return next((path for path in paths if path.name.lower().endswith(any_file.PLAIN)), None)


class OwnSets:
    """Loads them in the background. Each is known by its absolute path, as a string."""

    def __init__(self, app: Manager) -> None:
        self.cards: dict[str, CardSet] = {}
        self.faults: dict[str, Reason] = {}  # of the sets that would not load when last read
        self._app = app
        self._warnings: dict[str, list[Reason]] = {}
        self._loading: list[Job] = []
        self._checking: list[Job] = []

    @property
    def loading(self) -> bool:
        return bool(self._loading)

    def browse(self, then: Then) -> None:
        """Offer the card editor's library, or else a file."""
        from scenes.shinsengumi.set_up.library_list import choose_set

        def choose(entry: LibrarySet) -> None:
            if entry.playable:
                then(self.add(entry.folder / SET_FILE, entry.playable))
            else:  # it is ambiguous
                self.load(entry.folder / SET_FILE, then)

        choose_set(self._app, choose, partial(self.load, then=then))

    def read_again(self) -> None:
        """The card editor may have changed a set. One that it has deleted plays as it was."""
        for key in self.cards:
            if store.exists(Path(key)):
                self.load(Path(key), lambda _: None)

    def load(self, path: Path, then: Then) -> None:
        """Call `then` with the set's key, or else tell the player why it cannot be used."""

        def loaded(cards: CardSet) -> None:
            self._loading.remove(job)
            then(self.add(path, cards))

        def refused(error: FudayaError) -> None:
            self._loading.remove(job)
            asking(self._app, partial(self.load, path, then), explain)(error)

        def explain(error: FudayaError) -> None:
            self.faults[str(path.absolute())] = error.reason
            self._app.push(Question(self._app, Reason("shinsengumi/set_up.bad_set"), error.reason))

        app = self._app
        job = app.files.start(lambda _: any_file.read(path, app.notices).cards, loaded, refused)
        self._loading.append(job)

    def add(self, path: Path, cards: CardSet) -> str:
        """Take a set that is loaded already, and return its key."""
        key = str(path.absolute())
        self.cards[key], self._warnings[key] = cards, []
        self.faults.pop(key, None)
        keep = partial(self._warnings.__setitem__, key)
        self._checking.append(self._app.files.start(lambda _: _warnings(cards), keep))
        return key

    def warnings(self, keys: Iterable[str]) -> list[Reason]:
        return [
            Reason(
                "shinsengumi/set_up.warning",
                file=title_of(self.cards[key], called(Path(key))),
                why=why,
            )
            for key in dict.fromkeys(keys)
            for why in self._warnings.get(key, ())
        ]

    def close(self) -> None:
        for job in (*self._loading, *self._checking):
            job.cancel()


def _warnings(cards: CardSet) -> list[Reason]:
    from assets.cards.card_warnings import set_warnings

    return [*(problem.why for problem in problems.warnings(cards)), *set_warnings(cards)]
