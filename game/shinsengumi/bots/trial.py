"""How a deck fares against each built-in one, heads-up between `normal` players."""

from dataclasses import replace
from math import sqrt
from typing import Literal

from game.progress import Progress
from game.shinsengumi import bots
from game.shinsengumi.bots import matches
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules.setup import Level, Seat, Setup, host
from game.shinsengumi.rules.state import View
from game.shuffle import MAX_DEAL, Dice

RIVALS = (societies.CLASSIC, *societies.IDS)
PAIRS = 10  # of games against each rival: one deal from both seats, so that its luck cancels out
_SEATS = (Seat("0", 1, "normal"), Seat("1", 2, "normal"))
_FAIR = 0.15  # how far from even a share may lie


def standing(share: float) -> Literal["weak", "fair", "strong"]:
    return "weak" if share < 0.5 - _FAIR else "strong" if share > 0.5 + _FAIR else "fair"


def equal_openings(one: CardSet, other: CardSet) -> tuple[CardSet, CardSet]:
    """Cut the larger of two openings down, so that it is the cards that are compared."""
    troops = min(len(one.opening_field), len(other.opening_field))
    dealt = zip(one.opening_hand, other.opening_hand, strict=True)
    hand = tuple((kind, min(n, theirs)) for (kind, n), (_, theirs) in dealt)
    rally_below = min(one.rally_below, other.rally_below)

    def cut(deck: CardSet) -> CardSet:
        field = tuple(sorted(deck.opening_field, key=lambda id: id != deck.leader)[:troops])
        leader = deck.leader if field else ""
        return replace(
            deck, opening_field=field, opening_hand=hand, rally_below=rally_below, leader=leader
        )

    return cut(one), cut(other)


class Trial:
    """Another thread may read the results while `play` adds to them."""

    def __init__(self, cards: CardSet) -> None:
        self._cards = cards
        self.results = dict.fromkeys(RIVALS, (0, 0))  # games won, and played
        self._turns = 0.0

    @property
    def games(self) -> int:
        return sum(played for _, played in self.results.values())

    @property
    def share(self) -> float:
        return sum(won for won, _ in self.results.values()) / self.games

    @property
    def verdict(self) -> Literal["weak", "like_classic", "fair", "strong"]:
        """The societies' cards are stronger than Classic's, so a match for Classic is not weak."""
        won, played = self.results[societies.CLASSIC]
        overall = standing(self.share)
        return "like_classic" if overall == "weak" != standing(won / played) else overall

    @property
    def turns_per_seat(self) -> float:
        return self._turns / self.games

    @property
    def margin(self) -> int:
        """The percentage points by which chance may move one rival's share, 19 times in 20."""
        fewest = min(played for _, played in self.results.values())
        return round(100 / sqrt(max(1, fewest)))

    def play(self, progress: Progress) -> None:
        """Play more games, going round the rivals so that stopping early is fair to all."""
        order = RIVALS * PAIRS
        for done, rival in enumerate(order):

            def player(level: Level, view: View, seed: int, done: int = done) -> str:
                progress(done, len(order))
                return bots.choose(level, view, seed)

            won, played = self.results[rival]
            deal = Dice(self.games).below(MAX_DEAL)
            turns = 0.0
            decks = equal_openings(self._cards, societies.load(rival))
            for own, seated in enumerate((decks, decks[::-1])):
                setup = Setup(_SEATS, deal, cards=host(decks), decks=seated)
                *_, (end, _) = matches.play(setup, player)
                won += end.winner == own
                turns += end.turn_number / len(_SEATS)
            self._turns += turns
            self.results[rival] = (won, played + 2)
