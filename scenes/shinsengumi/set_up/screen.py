"""Setting a game up: the company, its decks, its length and its extras."""

from functools import partial
from pathlib import Path
from typing import get_args

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.cards import problems, societies
from game.shinsengumi.cards.card_file import MAX_POINTS, built_in
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from game.shinsengumi.record import GAME
from game.shinsengumi.rules import party
from game.shinsengumi.rules.setup import CRESTS, Level, Seat, Setup, host
from saves.shinsengumi.company import BY_LOT, CompanyFile, Length, Mode
from scenes.common.how_to_play import HowToPlay
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import guide, starting
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up import chairs, seat_row
from scenes.shinsengumi.set_up.chairs import Chair
from scenes.shinsengumi.set_up.deck_chooser import DeckChooser
from scenes.shinsengumi.set_up.deck_pages import title_of
from scenes.shinsengumi.set_up.own_sets import OwnSets
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_left, cut_right, cut_top, row
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button, choice, toggle
from scenes.ui.widgets.dialog import Answer, Question, footer, sheet

_EXTRA_POINTS: dict[Length, int] = {"short": -3, "usual": 0, "long": 3}
_SHEET = FRect(90, 22, 1740, 1040)
_LINE, _GAP = 60, 11
_WARNINGS_LISTED = 8


class SetUp(Scene):
    """It starts as the last company left it."""

    def __init__(self, app: Manager, path: Path | None = None, cards: CardSet | None = None):
        """`path` is a card set for everyone. Its `cards` are loaded here, unless they are given."""
        super().__init__(app)
        self._file, self._sets, self._faces = CompanyFile(app.notices), OwnSets(app), Faces()
        company = self._company = self._file.load()
        company.mode = company.plays
        self._chairs = [Chair.of(seat) for seat in company.seats]
        while len(self._chairs) < (SEAT_COUNTS[0] if company.seats else 3):
            self._add("normal" if self._chairs else None)
        self._editing = False  # the card editor lies over this screen
        self._shared = ""  # the own set that everyone plays in Classic, if any
        for chair, deck in zip(self._chairs, company.decks, strict=False):
            if deck in (BY_LOT, *societies.IDS):
                chair.deck = deck
            else:
                self._sets.load(Path(deck), partial(setattr, chair, "deck"))
        if path and cards:
            self._share(self._sets.add(path, cards))
        elif path:
            self.load(path)
        elif company.cards:
            self._sets.load(Path(company.cards), partial(setattr, self, "_shared"))

    def load(self, path: Path) -> None:
        """Let everyone play a user's set."""
        self._sets.load(path, self._share)

    def shown(self) -> None:
        if self._editing:
            self._editing = False
            self._sets.read_again()

    def closed(self) -> None:
        self._sets.close()

    def draw(self, ui: Canvas) -> None:
        backdrop(ui, GAME)
        room = sheet(ui, Reason("shinsengumi/set_up.title"), _SHEET)
        lines = [cut_top(room, _LINE, _GAP) for _ in range(SEAT_COUNTS[-1])]
        for place, chair in enumerate(self._chairs):
            self._draw_chair(ui, place, chair, lines[place])
        for line in lines[len(self._chairs) :][:1]:
            cut_left(line, _LINE, 14)
            button(
                ui,
                "add",
                cut_left(line, 310),
                Reason("shinsengumi/set_up.add"),
                partial(self._add, None),
                size=27,
            )
        bar(ui, cut_top(room, 1.5, 16), palette.OCHRE)
        options = {
            "mode": self._draw_mode,
            "cards": self._draw_cards,
            "length": self._draw_length,
            "extras": self._draw_extras,
        }
        for name, draw in options.items():
            line = cut_top(room, _LINE, _GAP)
            text(
                ui,
                Reason(f"shinsengumi/set_up.{name}"),
                cut_left(line, 270, 14),
                29,
                palette.PALE_GOLD,
                "black",
                "left",
            )
            draw(ui, line)
        self._draw_notes(ui, room)
        why = (
            Reason("shinsengumi/set_up.loading")
            if self._sets.loading
            else chairs.fault(self._chairs)
        )
        guided = partial(starting.guided, self.app)
        answers = [
            Answer("back", Reason("common/ui.back"), self.close),
            Answer("how_to_play", Reason("common/title.how_to_play"), self._how_to_play),
            Answer("lesson", Reason("shinsengumi/table.lesson.name"), guided),
            Answer("begin", Reason("shinsengumi/set_up.begin"), self._begin, "vermilion", why),
        ]
        footer(ui, _SHEET, answers, "begin")

    def _draw_chair(self, ui: Canvas, place: int, chair: Chair, line: FRect) -> None:
        crest = cut_left(line, _LINE, 14)
        seat_row.draw_crest(ui, place, crest, chair.crest, partial(self._next_crest, chair))
        chair.draw_name(ui, place, cut_left(line, 310, 6))
        name = chair.seat.name
        seat_row.draw_crown(ui, place, cut_left(line, 52, 6), name, self._company.crowns_of(name))
        last = cut_right(line, _LINE, 14)
        own = cut_right(line, 370, 14) if self._company.mode == "societies" else None
        chair.draw_player(ui, place, line, partial(setattr, chair, "level"))
        if own:
            deck = self._deck(chair.deck)
            title = (
                title_of(deck, Path(chair.deck).name)
                if deck
                else Reason("shinsengumi/set_up.deck.lot")
            )
            choose = partial(self._choose_deck, chair)
            seat_row.draw_deck(ui, place, own, self._faces, deck, title, choose)
        why = Reason("shinsengumi/set_up.fewest") if len(self._chairs) == SEAT_COUNTS[0] else None
        remove = partial(self._chairs.remove, chair)
        button(
            ui,
            f"remove:{place}",
            last,
            "×",
            remove,
            why=why,
            tip=Reason("shinsengumi/set_up.remove"),
        )

    def _draw_mode(self, ui: Canvas, line: FRect) -> None:
        modes = [(one, Reason(f"shinsengumi/set_up.modes.{one}")) for one in get_args(Mode)]
        choice(ui, "mode", line, modes, self._company.mode, partial(setattr, self._company, "mode"))

    def _draw_cards(self, ui: Canvas, line: FRect) -> None:
        words, make = Reason("shinsengumi/set_up.each_seat"), cut_right(line, 220, 8)
        button(
            ui,
            "make_cards",
            make,
            Reason("shinsengumi/set_up.make"),
            self._make_cards,
            size=25,
            tip=Reason("shinsengumi/set_up.make_tip"),
        )
        if self._company.mode == "classic":
            browse, tip = (
                partial(self._sets.browse, self._share),
                Reason("shinsengumi/set_up.load_tip"),
            )
            button(
                ui,
                "load",
                cut_right(line, 250, 8),
                Reason("shinsengumi/set_up.load"),
                browse,
                size=25,
                tip=tip,
            )
            if self._shared:
                reset = partial(self._share, "")
                button(
                    ui,
                    "built_in",
                    cut_right(line, 250, 8),
                    Reason("shinsengumi/set_up.built_in"),
                    reset,
                    size=25,
                )
            deck = self._deck(self._shared)
            name = (
                title_of(deck, Path(self._shared).name)
                if deck
                else Reason("shinsengumi/set_up.built_in")
            )
            words = Reason("shinsengumi/set_up.set", name=name, n=self._decks()[0].size)
        text(
            ui,
            Reason("shinsengumi/set_up.loading") if self._sets.loading else words,
            line,
            BODY,
            align="left",
        )

    def _draw_length(self, ui: Canvas, line: FRect) -> None:
        company = self._company
        lengths = [
            (one, Reason(f"shinsengumi/set_up.lengths.{one}", n=self._goal(one)))
            for one in get_args(Length)
        ]
        choice(ui, "length", line, lengths, company.length, partial(setattr, company, "length"))

    def _draw_extras(self, ui: Canvas, line: FRect) -> None:
        company = self._company
        tips = {
            "open_hands": None,
            "party": Reason("shinsengumi/set_up.party_tip", n=party.BONUS, most=party.MOST_ACTS),
        }
        for cell, (name, tip) in zip(row(line, len(tips), 8), tips.items(), strict=True):
            switch = partial(setattr, company, name)
            toggle(
                ui,
                name,
                cell,
                Reason(f"shinsengumi/set_up.{name}"),
                getattr(company, name),
                switch,
                tip=tip,
            )

    def _draw_notes(self, ui: Canvas, room: FRect) -> None:
        if notes := self._notes():
            words = Reason("shinsengumi/set_up.warnings", n=len(notes))
            listed = [ui.say(note) for note in notes[:_WARNINGS_LISTED]]
            body = "\n".join(listed + ["…"] * (len(notes) > len(listed)))
            show = partial(self.app.push, Question(self.app, words, body))
            cell = cut_left(room, 270, 14).move_to(height=_LINE)
            button(ui, "warnings", cell, words, show, "crimson", size=25)
            paragraph(
                ui, notes[0], room.move_to(height=_LINE + 6), SMALL, palette.PINK, middle=True
            )

    def _notes(self) -> list[Reason]:
        """Return what the players should know of the own sets that will be played."""
        classic = self._company.mode == "classic"
        notes = self._sets.warnings([self._shared] if classic else [c.deck for c in self._chairs])
        if any(map(problems.has_free_text, self._decks())):
            notes.insert(0, Reason("shinsengumi/by_hand.blank"))
        return notes

    def _make_cards(self) -> None:
        self._editing = True
        self.app.screens.card_editor()

    def _add(self, level: Level | None) -> None:
        crest = next(crest for crest in CRESTS if all(c.crest != crest for c in self._chairs))
        names = (
            self.app.ui.say(Reason(f"shinsengumi/set_up.names.n{n}")) for n in (crest, *CRESTS)
        )
        taken = [chair.seat.name for chair in self._chairs]
        name = next(name for name in names if name not in taken)
        self._chairs.append(Chair.of(Seat(name, crest, level)))

    def _next_crest(self, chair: Chair) -> None:
        wanted = chair.crest % len(CRESTS) + 1
        for other in self._chairs:
            if other.crest == wanted:
                other.crest = chair.crest
        chair.crest = wanted

    def _share(self, file: str) -> None:
        self._shared, self._company.mode = file, "classic"

    def _choose_deck(self, chair: Chair) -> None:
        others: dict[str, list[str]] = {}
        for other in self._chairs:
            if other is not chair:
                others.setdefault(other.deck, []).append(other.seat.name)
        choose = partial(setattr, chair, "deck")
        self.app.push(
            DeckChooser(self.app, chair.seat.name, chair.deck, others, self._sets, choose)
        )

    def _deck(self, key: str) -> CardSet | None:
        return societies.load(key) if key in societies.IDS else self._sets.cards.get(key)

    def _decks(self) -> list[CardSet]:
        """Return each seat's deck. Until the lots are drawn, the first society stands in."""
        if self._company.mode == "classic":
            return [self._deck(self._shared) or built_in()] * len(self._chairs)
        return [self._deck(c.deck) or societies.load(societies.IDS[0]) for c in self._chairs]

    def _goal(self, length: Length) -> int:
        usual = host(self._decks()).goal(len(self._chairs))
        return max(1, min(MAX_POINTS, usual + _EXTRA_POINTS[length]))

    def _how_to_play(self) -> None:
        decks = self._decks()
        self.app.push(HowToPlay(self.app, GAME, guide.pages(self.app, host(decks), decks)))

    def _begin(self) -> None:
        company, decks = self._company, tuple(self._decks())
        company.seats = [chair.seat for chair in self._chairs]
        company.cards = _storable(self._shared) or None
        company.decks = [_storable(chair.deck) for chair in self._chairs]
        self._file.remember(company)
        goal = None if company.length == "usual" else self._goal(company.length)
        drawing = [seat for seat, chair in enumerate(self._chairs) if chair.deck == BY_LOT]
        setup = Setup(
            tuple(company.seats),
            points_to_win=goal,
            open_hands=company.open_hands,
            cards=host(decks),
            decks=decks,
            by_lot=tuple(drawing) if company.mode == "societies" else (),
            party=company.party,
        )
        starting.begin(self.app, setup)


def _storable(path: str) -> str:
    """A path that is not valid Unicode cannot be stored in JSON, and is simply not remembered."""
    return path if path == path.encode(errors="replace").decode() else ""
