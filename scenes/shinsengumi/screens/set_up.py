"""Setting a game up: the company, its length, open hands and the card set."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

from pygame import FRect

from game.reason import FudayaError, Reason
from game.shinsengumi.card_file import MAX_POINTS, built_in
from game.shinsengumi.cards import SEAT_COUNTS, CardSet
from game.shinsengumi.record import GAME
from game.shinsengumi.setup import CRESTS, Level, Seat, Setup
from saves import card_sets
from saves.company import CompanyFile, Length
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import starting
from scenes.shinsengumi.wording import king, says
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.dialog import Answer, Question, footer, sheet
from scenes.ui.file_list import FileList
from scenes.ui.pictures import backdrop, prop
from scenes.ui.shapes import bar, glow
from scenes.ui.spot import Spot
from scenes.ui.text import text
from scenes.ui.text_field import TextField
from scenes.ui.widgets import button, choice, toggle
from scenes.ui.worker import Job

SUFFIXES = (".toml", ".toml.txt")  # Notepad adds the second ending unasked
_NAME_LIMIT = 20
_PLAYERS: tuple[Level | None, ...] = (None, "easy", "normal", "hard")
_EXTRA_POINTS: dict[Length, int] = {"short": -3, "usual": 0, "long": 3}
_ROW = 76


def card_file_among(paths: list[Path]) -> Path | None:
    return next((path for path in paths if path.name.lower().endswith(SUFFIXES)), None)


@dataclass
class _Chair:
    name: TextField
    crest: int
    level: Level | None


class SetUp(Scene):
    def __init__(self, app: Manager, path: Path | None = None, cards: CardSet | None = None):
        """`path` is a card set to use. Its `cards` are loaded here, unless they are given."""
        super().__init__(app)
        self._file = CompanyFile(app.notices)
        self._company = self._file.load()
        self._chairs: list[_Chair] = []
        for seat in self._company.seats:
            self._seat(seat.name, seat.crest, seat.level)
        while len(self._chairs) < (SEAT_COUNTS[0] if self._company.seats else 3):
            self._add("normal" if self._chairs else None)
        self._cards, self._path = (cards, path) if cards else (built_in(), None)
        self._loading: Job | None = None
        remembered = Path(self._company.cards) if self._company.cards else None
        if not cards and (wanted := path or remembered):
            self.load(wanted)

    def load(self, path: Path) -> None:
        self.closed()
        self._loading = self.app.files.start(
            lambda _: card_sets.load(path), partial(self._use, path), self._refuse
        )

    def closed(self) -> None:
        if self._loading:
            self._loading.cancel()

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, GAME)
        box = FRect(230, 96, 1460, 964)
        room = sheet(ui, says("set_up.title"), box)
        for place, chair in enumerate(self._chairs):
            self._draw_chair(
                ui, place, chair, FRect(room.left, room.top + _ROW * place, room.width, 62)
            )
        if len(self._chairs) < SEAT_COUNTS[-1]:
            cell = FRect(room.left + 84, room.top + _ROW * len(self._chairs), 370, 62)
            button(ui, "add", cell, says("set_up.add"), partial(self._add, None), size=27)
        top = room.top + _ROW * SEAT_COUNTS[-1] + 6
        bar(ui, FRect(room.left, top, room.width, 1.5), palette.OCHRE)
        self._draw_options(ui, FRect(room.left, top + 24, room.width, 62))
        answers = [
            Answer("back", Reason("ui.back"), self.close),
            Answer("how_to_play", Reason("title.how_to_play"), self._how_to_play),
            Answer("lesson", says("lesson.name"), partial(starting.guided, self.app)),
            Answer("begin", says("set_up.begin"), self._begin, "vermilion", self._why_not()),
        ]
        footer(ui, box, answers, "begin")

    def _draw_chair(self, ui: Canvas, place: int, chair: _Chair, line: FRect) -> None:
        crest = around((line.left + 34, line.centery), 68, 68)
        change = partial(self._next_crest, chair)
        if ui.add(Spot(f"crest:{place}", crest, change, tip=says("set_up.crest"))):
            glow(ui, crest.center, 64, palette.PALE_GOLD)
        prop(ui, f"crest-{chair.crest}", crest.center, 66)
        field = FRect(line.left + 84, line.top, 370, line.height)
        chair.name.id = f"name:{place}"
        chair.name.draw(ui, field, says("set_up.name"))
        if (name := chair.name.value.strip()) in self._company.kings:
            crown = around((field.right + 34, field.centery), 54, 54)
            ui.add(
                Spot(
                    f"king:{place}",
                    crown,
                    tip=says("set_up.king", name=king(name)),
                    focusable=False,
                )
            )
            glow(ui, crown.center, 40, palette.PALE_GOLD)
            prop(ui, "crown", crown.center, 56)
        players = [(level, says(f"set_up.player.{level or 'person'}")) for level in _PLAYERS]
        cells = FRect(line.left + 522, line.top, 750, line.height)
        choice(
            ui, f"player:{place}", cells, players, chair.level, partial(setattr, chair, "level"), 24
        )
        why = says("set_up.fewest") if len(self._chairs) == SEAT_COUNTS[0] else None
        remove, cell = partial(self._chairs.remove, chair), FRect(line.right - 62, line.top, 62, 62)
        button(ui, f"remove:{place}", cell, "×", remove, why=why, tip=says("set_up.remove"))

    def _draw_options(self, ui: Canvas, line: FRect) -> None:
        company, cells = self._company, {}
        for place, name in enumerate(("length", "hands", "cards")):
            heading = FRect(line.left, line.top + 80 * place, 270, line.height)
            text(ui, says(f"set_up.{name}"), heading, 29, palette.PALE_GOLD, "black", "left")
            cells[name] = FRect(heading.right + 14, heading.top, line.width - 284, line.height)
        lengths = [
            (one, says(f"set_up.lengths.{one}", n=self._goal(one))) for one in get_args(Length)
        ]
        choice(
            ui,
            "length",
            cells["length"],
            lengths,
            company.length,
            partial(setattr, company, "length"),
        )
        opened = partial(setattr, company, "open_hands")
        toggle(
            ui, "open_hands", cells["hands"], says("set_up.open_hands"), company.open_hands, opened
        )
        cell = cells["cards"]
        name = self._path.name if self._path else ui.say(says("set_up.built_in"))
        words = (
            says("set_up.loading")
            if self._loading
            else says("set_up.set", name=name, n=self._cards.size)
        )
        text(ui, words, FRect(cell.topleft, (cell.width - 540, cell.height)), align="left")
        browse = FRect(cell.right - 260, cell.top, 260, cell.height)
        button(
            ui,
            "load",
            browse,
            says("set_up.load"),
            self._browse,
            size=25,
            tip=says("set_up.load_tip"),
        )
        if self._path:
            reset = partial(self._use, None, built_in())
            button(ui, "built_in", browse.move(-270, 0), says("set_up.built_in"), reset, size=25)

    def _seat(self, name: str, crest: int, level: Level | None) -> None:
        self._chairs.append(_Chair(TextField("", name, _NAME_LIMIT), crest, level))

    def _add(self, level: Level | None) -> None:
        crest = next(crest for crest in CRESTS if all(c.crest != crest for c in self._chairs))
        names = (self.app.ui.say(says(f"set_up.names.n{n}")) for n in (crest, *CRESTS))
        taken = [seat.name for seat in self._seats()]
        self._seat(next(name for name in names if name not in taken), crest, level)

    def _next_crest(self, chair: _Chair) -> None:
        wanted = chair.crest % len(CRESTS) + 1
        for other in self._chairs:
            if other.crest == wanted:
                other.crest = chair.crest
        chair.crest = wanted

    def _seats(self) -> list[Seat]:
        return [Seat(chair.name.value.strip(), chair.crest, chair.level) for chair in self._chairs]

    def _goal(self, length: Length) -> int:
        return max(1, min(MAX_POINTS, self._cards.goal(len(self._chairs)) + _EXTRA_POINTS[length]))

    def _why_not(self) -> Reason | None:
        names = [seat.name for seat in self._seats()]
        if self._loading:
            return says("set_up.loading")
        if not all(names):
            return says("set_up.nameless")
        twice = next((name for name in names if names.count(name) > 1), None)
        return says("set_up.namesakes", name=twice) if twice else None

    def _browse(self) -> None:
        self.app.push(FileList(self.app, says("set_up.cards"), SUFFIXES, self.load))

    def _use(self, path: Path | None, cards: CardSet) -> None:
        self.closed()
        self._path, self._cards, self._loading = path, cards, None

    def _refuse(self, error: FudayaError) -> None:
        self._loading = None
        self.app.push(Question(self.app, says("set_up.bad_set"), error.reason))

    def _how_to_play(self) -> None:
        from scenes.common.how_to_play import HowToPlay
        from scenes.shinsengumi import guide

        self.app.push(HowToPlay(self.app, GAME, guide.pages(self.app, self._cards)))

    def _begin(self) -> None:
        company = self._company
        company.seats = self._seats()
        # A path that is not valid Unicode cannot be stored in JSON, and is simply not remembered.
        path = str(self._path.absolute()) if self._path else ""
        company.cards = path if path and path == path.encode(errors="replace").decode() else None
        self._file.remember(company)
        goal = None if company.length == "usual" else self._goal(company.length)
        seats, hands = tuple(company.seats), company.open_hands
        starting.begin(
            self.app, Setup(seats, points_to_win=goal, open_hands=hands, cards=self._cards)
        )
