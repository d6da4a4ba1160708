"""What has been chosen at set-up so far, and the game that would come of it."""

from functools import partial
from pathlib import Path

from game.reason import Reason
from game.shinsengumi.cards import problems, societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from game.shinsengumi.rules.length import Length, goal
from game.shinsengumi.rules.match import Match
from game.shinsengumi.rules.setup import CRESTS, Level, Seat, Setup, host
from saves.shinsengumi.company import BY_LOT, CompanyFile
from scenes.manager import Manager
from scenes.shinsengumi.set_up import chairs
from scenes.shinsengumi.set_up.chairs import Chair
from scenes.shinsengumi.set_up.own_sets import OwnSets


class Plan:
    """It starts as the last company left it."""

    def __init__(self, app: Manager, path: Path | None, cards: CardSet | None) -> None:
        """`path` is a card set for everyone. Its `cards` are loaded here, unless they are given."""
        self._ui, self._file, self.sets = app.ui, CompanyFile(app.notices), OwnSets(app)
        company = self.company = self._file.load()
        company.mode = company.plays
        self.chairs = [Chair.of(seat) for seat in company.seats]
        while len(self.chairs) < (SEAT_COUNTS[0] if company.seats else 3):
            self.add_chair("normal" if self.chairs else None)
        self.shared = ""  # the own set that everyone plays in Classic, if any
        for chair, deck in zip(self.chairs, company.decks, strict=False):
            if deck in (BY_LOT, *societies.IDS):
                chair.deck = deck
            else:
                self.sets.load(Path(deck), partial(setattr, chair, "deck"))
        if path and cards:
            self.share(self.sets.add(path, cards))
        elif path:
            self.sets.load(path, self.share)
        elif company.cards:
            self.sets.load(Path(company.cards), partial(setattr, self, "shared"))

    def add_chair(self, level: Level | None) -> None:
        crest = next(crest for crest in CRESTS if all(c.crest != crest for c in self.chairs))
        names = (self._ui.say(Reason(f"shinsengumi/set_up.names.n{n}")) for n in (crest, *CRESTS))
        taken = [chair.seat.name for chair in self.chairs]
        name = next(name for name in names if name not in taken)
        self.chairs.append(Chair.of(Seat(name, crest, level)))

    def next_crest(self, chair: Chair) -> None:
        wanted = chair.crest % len(CRESTS) + 1
        for other in self.chairs:
            if other.crest == wanted:
                other.crest = chair.crest
        chair.crest = wanted

    def share(self, file: str) -> None:
        self.shared, self.company.mode = file, "classic"

    def deck(self, key: str) -> CardSet | None:
        return societies.load(key) if key in societies.IDS else self.sets.cards.get(key)

    def decks(self) -> list[CardSet]:
        """Return each seat's deck. Until the lots are drawn, the first society stands in."""
        if self.company.mode == "classic":
            return [self.deck(self.shared) or built_in()] * len(self.chairs)
        return [self.deck(c.deck) or societies.load(societies.IDS[0]) for c in self.chairs]

    def goal(self, length: Length) -> int:
        people = any(chair.level is None for chair in self.chairs)
        return goal(self.decks(), length, acts=self.company.party and people)

    def warnings(self) -> list[Reason]:
        """Return what the players should know of the own sets that will be played."""
        notes = self.sets.warnings(self._in_play())
        if any(chair.level for chair in self.chairs) and any(
            map(problems.has_free_text, self.decks())
        ):
            notes.insert(0, Reason("shinsengumi/by_hand.blank"))
        return notes

    def fault(self) -> Reason | None:
        """Return why the game cannot begin yet."""
        if self.sets.loading:
            return Reason("shinsengumi/set_up.loading")
        spoilt = (self.sets.faults.get(key) for key in self._in_play())
        return next(filter(None, spoilt), None) or chairs.fault(self.chairs)

    def _in_play(self) -> list[str]:
        return [self.shared] if self.company.mode == "classic" else [c.deck for c in self.chairs]

    def remember(self) -> None:
        company = self.company
        company.seats = [chair.seat for chair in self.chairs]
        company.cards = _storable(self.shared) or None
        company.decks = [_storable(chair.deck) for chair in self.chairs]
        self._file.remember(company)

    def setup(self) -> Setup:
        company, decks = self.company, tuple(self.decks())
        drawing = [seat for seat, chair in enumerate(self.chairs) if chair.deck == BY_LOT]
        points = self.goal(company.length)
        return Setup(
            tuple(chair.seat for chair in self.chairs),
            points_to_win=None if points == host(decks).goal(len(decks)) else points,
            open_hands=company.open_hands,
            cards=host(decks),
            decks=decks,
            by_lot=tuple(drawing) if company.mode == "societies" else (),
            party=company.party,
            match=Match(company.handicap) if company.match else None,
        )


def _storable(path: str) -> str:
    """A path that is not valid Unicode cannot be stored in JSON, and is simply not remembered."""
    return path if path == path.encode(errors="replace").decode() else ""
