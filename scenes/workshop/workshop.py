"""The Workshop: a game's deck, and a tab for each thing that can be done with it."""

from functools import partial
from pathlib import Path

from assets.cards.deck import Deck, load_deck
from assets.packs import belonging, store
from assets.packs.store import Pack
from assets.sharing import any_file, set_zip
from game import GAMES
from game.reason import Reason
from game.shinsengumi.cards.model import CardSet
from saves.card_sets.set_file import SET_FILE, called
from saves.card_sets.set_library import LibrarySet
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi.pack_question import ask_if_in_doubt
from scenes.shinsengumi.set_up.library_list import choose_set
from scenes.ui.draw.layout import cut_left, cut_right
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button, choice
from scenes.workshop.art_tab.importer import Importer
from scenes.workshop.art_tab.tab import ArtTab
from scenes.workshop.editor_tab.tab import EditorTab
from scenes.workshop.layout import HEAD, draw_heading, foot
from scenes.workshop.print_tab.tab import PrintTab
from scenes.workshop.progress import Busy
from scenes.workshop.tab import Tab

_SIDE = 680  # the width of the choices on either side of the name


class Workshop(Scene):
    """Holds the game, deck and pack that its `tabs` work on."""

    keys = (
        ("← →", Reason("workshop/workshop.keys.step")),
        ("PgUp  PgDn", Reason("workshop/workshop.keys.pages")),
    )

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self.decks = {game: load_deck(game) for game in GAMES}
        self.importer = Importer(self)
        self.packs: list[Pack] = []
        self.pack: Pack | None = None  # the one in use
        self._game = "jobutsu"
        self._set_name = ""  # the file of a player's own card set
        self.editor_tab = EditorTab(self)
        self.tabs: list[Tab] = [ArtTab(self, self.importer), self.editor_tab, PrintTab(self)]
        self._tab = self.tabs[0]
        app.files.start(lambda _: store.clear_leftovers(), lambda _: None)

    @property
    def deck(self) -> Deck:
        return self.decks[self._game]

    def reveal(self, game: str, tab: str = "art") -> None:
        """Come to the front, showing one tab for a game."""
        self._game = game
        self._show_tab(tab)
        if self not in self.app.stack:
            self.app.push(self)
        elif self is not self.app.top:
            self.app.stack[self.app.stack.index(self) + 1].close()
        self.refresh()

    def refresh(self) -> None:
        self.packs, self.pack = store.packs(self._game), belonging.in_use(self.deck)
        for tab in self.tabs:
            tab.refresh()
        self.app.notices += [w for w in store.troubles(self._game) if w not in self.app.notices]

    def use(self, pack: Pack | None) -> None:
        belonging.use(self.deck, pack, self.app.notices)
        self.refresh()

    def shown(self) -> None:
        self.refresh()

    def closed(self) -> None:
        for tab in self.tabs:
            tab.stop()

    def dropped(self, paths: list[Path]) -> bool:
        if self._tab.dropped(paths):
            return True
        if len(paths) == 1 and paths[0].name.lower().endswith(any_file.PLAIN):
            self._load_set(paths[0])
        else:
            self.take(paths)
        return True

    def take(self, paths: list[Path]) -> None:
        """Import card images, or open a shared card set, whichever the files prove to be."""

        def sort(is_set: bool) -> None:
            if is_set:
                self.editor_tab.library.take(paths[0])
            else:
                self.importer.take(paths)

        if len(paths) == 1 and paths[0].suffix.lower() == set_zip.SUFFIX:
            self.app.push(Busy(self.app, "import", lambda _: set_zip.holds_set(paths[0]), sort))
        else:
            sort(False)

    def draw(self, ui: Canvas) -> None:
        draw_heading(ui, Reason("workshop/workshop.name"), "匠")
        head, shown = HEAD.copy(), self._tab
        if shown.follows_deck:
            games = [(game, Reason(f"{game}/game.name")) for game in GAMES]
            choice(ui, "game", cut_left(head, _SIDE), games, self._game, self._show_game, 27)
        tabs = [(tab.name, Reason(f"workshop/workshop.tab.{tab.name}")) for tab in self.tabs]
        choice(ui, "tab", cut_right(head, _SIDE), tabs, shown.name, self._turn_to, 27)
        shown.draw(ui)
        button(ui, "back", foot(0, 200), Reason("common/ui.back"), self.close)
        if shown.follows_deck and self.deck.one_each:
            self._draw_set_button(ui)

    def _draw_set_button(self, ui: Canvas) -> None:
        if self._set_name:
            words, tip = Reason("workshop/workshop.set.leave"), self._set_name
            button(ui, "set", foot(214, 346), words, self._leave_set, "washi", size=26, tip=tip)
        else:
            button(
                ui,
                "set",
                foot(214, 346),
                Reason("workshop/workshop.set.own"),
                self._choose_set,
                size=26,
            )

    def _turn_to(self, name: str) -> None:
        if name == self._tab.name or self._tab.may_leave():
            self._show_tab(name)

    def _show_tab(self, name: str) -> None:
        self._tab = next(tab for tab in self.tabs if tab.name == name)

    def _show_game(self, game: str) -> None:
        self._game = game
        self.refresh()

    def _choose_set(self) -> None:
        choose_set(self.app, self._use_entry, self._load_set)

    def _use_entry(self, entry: LibrarySet) -> None:
        self._load_set(entry.folder / SET_FILE)

    def _load_set(self, path: Path) -> None:
        app, loaded = self.app, partial(self.use_set, called(path))
        app.push(Busy(app, "set", lambda _: any_file.read(path, app.notices).cards, loaded))

    def _leave_set(self) -> None:
        self.use_set("", None)

    def use_set(self, name: str, cards: CardSet | None) -> None:
        """Show a player's own Gyōsatsu Shinsengumi set, or with None the built-in one."""
        self._set_name, self.decks["shinsengumi"] = name, load_deck("shinsengumi", cards)
        self._show_game("shinsengumi")
        ask_if_in_doubt(self.app, [self.deck])
