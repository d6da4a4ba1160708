"""The Workshop: a game's art packs on one tab, and its printing on the other."""

from functools import partial
from pathlib import Path

from pygame import FRect

from assets.packs import store
from assets.packs.deck import Deck, load_deck
from assets.packs.store import Pack
from game import GAMES
from game.reason import FudayaError, Reason
from game.shinsengumi.cards import CardSet
from saves import card_sets
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.canvas import Canvas
from scenes.ui.file_list import FileList
from scenes.ui.widgets import button, choice
from scenes.workshop.art_tab.importer import Importer
from scenes.workshop.art_tab.tab import Shelf
from scenes.workshop.layout import HEAD, foot, setting
from scenes.workshop.print_tab.tab import Press
from scenes.workshop.progress import Busy

_CARD_SET = ".toml"


class Workshop(Scene):
    keys = (
        ("← →", Reason("workshop.keys.step")),
        ("PgUp  PgDn", Reason("workshop.keys.pages")),
    )

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self.decks = {game: load_deck(game) for game in GAMES}
        self.importer = Importer(self)
        self.packs: list[Pack] = []
        self.pack: Pack | None = None  # the one in use
        self._game, self._tab = "jobutsu", "art"
        self._set_name = ""  # the file of a player's own card set
        self._shelf, self._press = Shelf(self), Press(self)

    @property
    def deck(self) -> Deck:
        return self.decks[self._game]

    def reveal(self, game: str) -> None:
        """Come to the front, showing a game's packs."""
        self._game, self._tab = game, "art"
        if self not in self.app.stack:
            self.app.push(self)
        elif self is not self.app.top:
            self.app.stack[self.app.stack.index(self) + 1].close()
        self.refresh()

    def refresh(self) -> None:
        self.packs, self.pack = store.packs(self._game), store.active_pack(self._game)
        self._shelf.refresh()
        self.app.notices += [w for w in store.troubles(self._game) if w not in self.app.notices]

    def use(self, pack: Pack | None) -> None:
        try:
            store.activate(self._game, pack)
        except FudayaError as error:
            self.app.refuse(error.reason)
        self.refresh()

    def shown(self) -> None:
        self.refresh()

    def closed(self) -> None:
        self._press.stop()

    def dropped(self, paths: list[Path]) -> bool:
        if len(paths) == 1 and paths[0].suffix.lower() == _CARD_SET:
            self._load_set(paths[0])
        else:
            self.importer.take(paths)
        return True

    def draw(self, ui: Canvas) -> None:
        setting(ui, Reason("workshop.name"), "匠")
        side = FRect(HEAD.topleft, (680, HEAD.height))
        games = [(game, Reason(f"{game}.name")) for game in GAMES]
        choice(ui, "game", side, games, self._game, self._show_game, 27)
        tabs = [(tab, Reason(f"workshop.tab.{tab}")) for tab in ("art", "print")]
        show_tab = partial(setattr, self, "_tab")
        choice(ui, "tab", side.move(HEAD.width - side.width, 0), tabs, self._tab, show_tab, 27)
        (self._shelf if self._tab == "art" else self._press).draw(ui)
        button(ui, "back", foot(0, 200), Reason("ui.back"), self.close)
        if self._set_name:
            words, tip = Reason("workshop.set.leave"), self._set_name
            button(ui, "set", foot(214, 346), words, self._leave_set, "washi", size=26, tip=tip)
        elif self.deck.card_set:
            button(ui, "set", foot(214, 346), Reason("workshop.set.own"), self._choose_set, size=26)

    def _show_game(self, game: str) -> None:
        self._game = game
        self.refresh()

    def _choose_set(self) -> None:
        title = Reason("workshop.set.choose")
        self.app.push(FileList(self.app, title, (_CARD_SET,), self._load_set))

    def _load_set(self, path: Path) -> None:
        loaded = partial(self._use_set, path.name)
        self.app.push(Busy(self.app, "set", lambda _: card_sets.load(path), loaded))

    def _leave_set(self) -> None:
        self._use_set("", None)

    def _use_set(self, name: str, cards: CardSet | None) -> None:
        self._set_name, self.decks["shinsengumi"] = name, load_deck("shinsengumi", cards)
        self._show_game("shinsengumi")
