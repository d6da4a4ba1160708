"""Short ways to set up a position and to play it by card names."""

from dataclasses import replace
from itertools import count

from game.reason import Text
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Card, Effect
from game.shinsengumi.rules import engine, events
from game.shinsengumi.rules.legal import action_question
from game.shinsengumi.rules.setup import Seat, Setup
from game.shinsengumi.rules.state import Piece, Secret, Society, piece_id

NAMES = ("Ryoma", "Katsura", "Saigo", "Takasugi", "Okubo", "Ito")


def company(n, level=None):
    return tuple(Seat(NAMES[seat], seat + 1, level) for seat in range(n))


def card(card_id, kind, *effects, points=0):
    """Make a card. Each effect is `Effect`'s arguments, as a tuple or an `Effect`."""
    effects = tuple(one if isinstance(one, Effect) else Effect(*one) for one in effects)
    return Card(card_id, kind, 1, Text(card_id, card_id), Text("", ""), effects, points)


def ronin(n):
    return "ronin " * n


def seat(field="", *, hand="", secret="", deck="ronin ronin ronin", discard="", scored=""):
    """Decks are listed from the top."""
    return {
        "field": field,
        "hand": hand,
        "secret": secret,
        "deck": deck,
        "discard": discard,
        "scored": scored,
    }


PLAIN_PLOT = card("plain_plot", "plot", points=2)


class Game:
    """Seat 0 is to move. A seat may be given as just its field. `table` changes the set."""

    def __init__(self, *seats, pot="", extra=(), goal=8, computers=(), **table):
        cards = replace(built_in(), cards=(*built_in().cards, PLAIN_PLOT, *extra), **table)
        numbers = count(1)

        def pile(owner, names):
            return tuple(
                Piece(piece_id(owner, 500 + next(numbers)), owner, cards.card(name))
                for name in names.split()
            )

        societies, decks, secrets = [], [], []
        for at, given in enumerate(seats):
            zones = seat(given) if isinstance(given, str) else given
            piles = {zone: pile(at, names) for zone, names in zones.items()}
            decks.append(tuple(piece.card for piece in reversed(piles.pop("deck"))))
            secrets.append(piles.pop("secret"))
            backs = tuple(Secret(piece.id, piece.card.kind) for piece in secrets[-1])
            societies.append(Society(len(decks[-1]), secrets=backs, **piles))
        players = tuple(
            replace(one, level="normal" if at in computers else None)
            for at, one in enumerate(company(len(seats)))
        )
        self.events = []
        self.state = replace(
            engine.start(Setup(players, points_to_win=goal, cards=cards)),
            first=0,
            turn=0,
            societies=tuple(societies),
            decks=tuple(decks),
            secrets=tuple(secrets),
            pot=pile(len(seats) - 1, pot),
            question=action_question(societies, 0),
        )

    def move(self, text):
        """Replace card names by ids: those on offer first, and each card once."""
        state, question = self.state, self.state.question
        verb, *words = text.split()
        pieces = [
            *question.troops,
            *state.societies[question.seat].hand,
            *state.secrets[question.seat],
            *(piece for piece, _ in state.face_up() if piece.id in question.switches),
            *(piece for piece, _ in state.face_up()),
        ]
        for at, name in enumerate(words):
            if not name.isdigit():
                words[at] = next(
                    str(piece.id)
                    for piece in pieces
                    if piece.card.id == name and str(piece.id) not in words
                )
        return " ".join([verb, *words])

    def play(self, *texts):
        for text in texts:
            self.state, happened = engine.apply(self.state, self.move(text))
            self.events += happened
        return self

    def open(self):
        """Go through the openings without a treasure."""
        while self.state.question and self.state.question.kind == "opening":
            self.play("fight")
        return self

    def fight_out(self):
        """Nobody retreats, and the first troops listed are picked."""
        while self.state.combat:
            question = self.state.question
            picks = " ".join(str(troop.id) for troop in question.troops[: question.n])
            self.play(f"pick {picks}" if question.n else "fight")
        return self

    def refusal(self, text):
        reason = engine.refusal(self.state, self.move(text))
        return reason and reason.key.removeprefix("shinsengumi/game.refused.")

    @property
    def asked(self):
        return self.state.question.kind, self.state.question.seat

    @property
    def strikes(self):
        """Each strike so far: the side, its power, the other's, and the losses."""
        strikes = [event.strike for event in self.saw(events.Struck)]
        return [
            (side, powers[side].total, powers[1 - side].total, losses)
            for side, powers, losses in strikes
        ]

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def befell(self, fate):
        found = [event for event in self.saw(events.Befell) if event.fate == fate]
        return [(event.seat, names(event.pieces)) for event in found]

    def field(self, at):
        return names(self.state.societies[at].field)

    def hand(self, at):
        return names(self.state.societies[at].hand)

    def discard(self, at):
        return names(self.state.societies[at].discard)

    def points(self, at):
        return self.state.societies[at].points


def names(pieces):
    return [piece.card.id for piece in pieces]
