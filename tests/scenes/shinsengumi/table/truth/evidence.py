"""What is so at a moment of a game. It knows the rules, and nothing of the table."""

from collections import Counter

from game.reason import Reason
from game.shinsengumi.analysis.forecast import natural_pick
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules import events as happened

PREFIX = "shinsengumi/"


def key_of(words):
    return words.key.removeprefix(PREFIX)


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Checks(dict):
    """A check for each message, by its key. To judge any other message is a failure."""

    def __call__(self, *keys):
        def register(check):
            self.update(dict.fromkeys(keys, check))
            return check

        return register

    def judge(self, seen, words, *evidence):
        assert isinstance(words, Reason), f"nothing checks {words!r}"
        key = key_of(words)
        assert key in self, f"nothing checks {key}"
        try:
            assert self[key](*evidence, key.split(".")[-1], **words.values)
        except AssertionError as error:
            raise AssertionError(f"false: {words!r}") from error
        seen[key] += 1


class Ledger:
    """Each seat's counts, kept from the deal by following every card that moves."""

    def __init__(self, start):
        seats = range(len(start.seats))
        self.places = {one.id: ("pot", one.owner, one.card) for one in start.pot}  # by id
        for seat in seats:
            society = start.societies[seat]
            self.places |= {one.id: ("field", seat, one.card) for one in society.field}
            held = (*society.hand, *start.secrets[seat])
            self.places |= {one.id: ("hand", seat, one.card) for one in held}
        self.decks = [len(deck) for deck in start.decks]
        self.bonus = [start.societies[seat].bonus for seat in seats]
        self.answers = {}  # to the present operation, in order: by seat, whether it blocked

    def __copy__(self):
        other = object.__new__(Ledger)
        vars(other).update({name: part.copy() for name, part in vars(self).items()})
        return other

    def follow(self, events):
        for event in events:
            match event:
                case happened.Moved(piece, source, (zone, seat)):
                    self.places[piece.id] = zone, seat, piece.card
                    self.decks[source.seat] -= source.zone == "deck"
                case happened.Stashed(seat):
                    self.decks[seat] -= 1
                case happened.Gained(seat, points):
                    self.bonus[seat] += points
                case happened.Operated() | happened.Raided():
                    self.answers = {}
                case happened.Blocked(seat) | happened.Declined(seat):
                    self.answers[seat] = isinstance(event, happened.Blocked)

    def cards(self, seat, *zones):
        lying = self.places.values()
        return [card for zone, at, card in lying if zone in zones and seat in (at, None)]

    def troops(self, seat):
        return sum(card.is_troop for card in self.cards(seat, "field", "combat"))

    def points(self, seat):
        return self.bonus[seat] + sum(card.points for card in self.cards(seat, "scored"))

    @property
    def blockers(self):
        return [seat for seat, blocked in self.answers.items() if blocked]


class PlayedOn:
    """The real position, with its real secrets, from `moves` to the end of their turn.

    `blocks` are the troops that seats block with, and those that `arm` play any treasure.
    """

    def __init__(self, state, *moves, blocks=None, arm=()):
        self.events, self.asked = [], []
        moves, turn = list(moves), state.turn_number
        while (question := state.question) and state.turn_number == turn:
            self.asked.append(question)
            move = moves.pop(0) if moves else plain_move(state, blocks or {}, arm)
            state, events = engine.apply(state, move)
            self.events += events
        self.state = state

    def first(self, kind):
        return next(iter(of(kind, self.events)), None)

    @property
    def winner(self):
        return self.first(happened.Decided).winner

    @property
    def blockers_asked(self):
        return [question.seat for question in self.asked if question.kind == "block"]

    def moved(self, source, target):
        """Return the ids of the cards that went from one zone to another."""
        moves = of(happened.Moved, self.events)
        return {e.piece.id for e in moves if (e.source.zone, e.target.zone) == (source, target)}

    def befell(self, fate):
        return [event for event in of(happened.Befell, self.events) if event.fate == fate]


def plain_move(state, blocks, arm):
    question = state.question
    if question.kind == "block":
        sent = blocks.get(question.seat)
        return legal.write("block", *sent) if sent else "decline"
    if "pick" in question.verbs:
        return legal.write("pick", *natural_pick(state))
    if "play" in question.verbs and question.seat in arm and legal.playable(state):
        return legal.write("play", legal.playable(state)[-1].id)
    return "fight" if "fight" in question.verbs else next(legal.legal_moves(state))


def ids(pieces):
    return [piece.id for piece in pieces]


def whole_fields(state, seats):
    return {seat: ids(state.societies[seat].field) for seat in seats}


def names_of(cards):
    return Counter(card.name for card in cards)
