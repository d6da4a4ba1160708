"""A position while one move changes it."""

from collections.abc import Callable, Iterable
from typing import TypeVarTuple

from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.events import (
    DawnNears,
    Drew,
    Event,
    Gained,
    Moved,
    Scored,
    Stashed,
    Won,
)
from game.shinsengumi.rules.state import (
    Combat,
    Pick,
    Piece,
    Pile,
    Place,
    Question,
    Secret,
    State,
    Task,
    piece_id,
    points_of,
)
from game.shuffle import Dice

A = TypeVarTuple("A")


class WorkingState:
    """A changeable copy of a `State`, which collects the events of one move."""

    def __init__(self, state: State, *, watched: bool = False) -> None:
        """A `watched` move keeps its `snapshots`, which a computer's search has no time for."""
        self.before = state
        self.seats, self.fallen, self.party = state.seats, state.fallen, state.party
        self.turn, self.turn_number = state.turn, state.turn_number
        self.turns_left, self.winner = state.turns_left, state.winner
        self.societies, self.agenda = list(state.societies), list(state.agenda)
        self.decks, self.secrets = list(state.decks), list(state.secrets)
        self.pot, self.resolving = state.pot, state.resolving
        self.combat, self.rolls = state.combat, state.rolls
        self.question: Question | None = None
        self.events: list[Event] = []
        self.snapshots: list[State] = []  # the position at each event but `Moved`
        self._watched = watched
        self._before_taking: State | None = None

    def result(self) -> State:
        before = self.before
        return State(
            cards=before.cards,
            seats=self.seats,
            goal=before.goal,
            first=before.first,
            turn=self.turn,
            turn_number=self.turn_number,
            societies=tuple(self.societies),
            pot=self.pot,
            resolving=self.resolving,
            combat=self.combat,
            question=self.question,
            agenda=tuple(self.agenda),
            turns_left=self.turns_left,
            winner=self.winner,
            deal=before.deal,
            rolls=self.rolls,
            decks=tuple(self.decks),
            secrets=tuple(self.secrets),
            card_sets=before.card_sets,
            fallen=self.fallen,
            party=self.party,
            open_hands=before.open_hands,
            last_round_anyway=before.last_round_anyway,
            handicap=before.handicap,
        )

    @property
    def fight(self) -> Combat:
        """The combat, for steps that happen only in one."""
        assert self.combat
        return self.combat

    def tell(self, event: Event) -> None:
        """Note that something happens. The cards that it moves follow, each by `move`."""
        if self._watched:
            self.snapshots.append(self._before_taking or self.result())
            self._before_taking = None
        self.events.append(event)

    def push(self, step: Callable[["WorkingState", *A], None], *arguments: *A) -> None:
        """Put a step ahead of all that are waiting. It must be one of `rules.STEPS`."""
        self.agenda.append(Task(step.__name__, arguments))

    def dice(self) -> Dice:
        self.rolls += 1
        return Dice(self.before.deal, self.rolls)

    def win(self, seat: int, *, at_dawn: bool) -> None:
        self.winner = seat
        self.agenda.clear()
        self.tell(Won(seat, self.societies[seat].points, at_dawn))

    def gain(self, seat: int, points: int, source: Piece | None = None) -> None:
        """Give a seat points that come from no plot, or take them away. This may win the game."""
        society = self.societies[seat]
        society = self.societies[seat] = society._replace(bonus=society.bonus + points)
        self.tell(Gained(seat, points, society.points, source))
        if society.points >= self.before.goal:
            self.win(seat, at_dawn=False)

    def score(self, seat: int, plots: Pile) -> None:
        """Give a seat these plots from the pot. This may win the game."""
        total = self.societies[seat].points + points_of(plots)
        self.tell(Scored(seat, plots, points_of(plots), total))
        for plot in plots:
            self.move(plot, Place("pot", plot.owner), Place("scored", seat))
        if total >= self.before.goal:
            self.win(seat, at_dawn=False)

    def ask_pick(
        self,
        kind: Pick,
        seat: int,
        troops: Iterable[Piece],
        n: int,
        source: Piece | None = None,
        victim: int | None = None,
    ) -> None:
        """Ask for `n` of `troops`, or as many as there are."""
        if troops := tuple(troops):
            self.question = Question(
                kind,
                seat,
                ("pick",),
                troops=troops,
                n=min(n, len(troops)),
                switches=() if kind == "slip_home" else self.switches(seat),
                source=source,
                victim=victim,
            )

    def switches(self, *seats: int) -> tuple[int, ...]:
        """Return the troops whose effects these seats of one side may switch."""
        if not self.combat:
            return ()
        side = self.combat.side_of(seats[0])
        commands = self.combat.sides[side].seats[0] in seats
        return fight_maths.switches(self.combat, side) if commands else ()

    def take_from_deck(self, seat: int, index: int) -> Piece:
        """Give a deck's card its id. It must be moved next."""
        if self._watched:
            self._before_taking = self.result()  # at its event, the card is in no pile at all
        deck = self.decks[seat]
        self.decks[seat] = deck[:index] + deck[index + 1 :]
        self.societies[seat] = self.societies[seat]._replace(deck_size=len(deck) - 1)
        number = self.before.cards_of(seat).size - len(deck) + 1
        return Piece(piece_id(seat, number), seat, deck[index])

    def stash(self, piece: Piece) -> None:
        """Put a card that has just left its deck into the hand, face down if hands are secret."""
        seat, secret = piece.owner, Secret(piece.id, piece.card.kind)
        if self.before.open_hands:
            self.tell(Drew(seat, piece, searched=True))
            self.move(piece, Place("deck", seat), Place("hand", seat))
            return
        society = self.societies[seat]
        self.societies[seat] = society._replace(secrets=(*society.secrets, secret))
        self.secrets[seat] += (piece,)
        self.tell(Stashed(seat, secret))

    def watch_for_dawn(self, seat: int) -> None:
        if not self.decks[seat] and self.turns_left is None:
            self.turns_left = len(self.societies)
            self.tell(DawnNears(seat))

    def hand(self, seat: int) -> Pile:
        return self.societies[seat].hand + self.secrets[seat]

    def to_play(self, seat: int, chosen: int) -> Piece:
        """Of two identical cards in a hand, the known one is played first (rule 5)."""
        piece = next(piece for piece in self.hand(seat) if piece.id == chosen)
        known = self.societies[seat].hand
        twins = (twin for twin in known if twin.card.key == piece.card.key)
        return piece if piece in known else next(twins, piece)

    def move(self, piece: Piece, source: Place, target: Place) -> None:
        """Change a card's place. The deck and the combat keep their own lists."""
        self.events.append(Moved(piece, source, target))
        zone, seat = source
        if zone == "hand" and piece in self.secrets[seat]:
            self.secrets[seat] = _less(self.secrets[seat], piece)
            society = self.societies[seat]
            backs = tuple(secret for secret in society.secrets if secret.id != piece.id)
            self.societies[seat] = society._replace(secrets=backs)
        else:
            self._change(source, lambda pile: _less(pile, piece))
        self._change(target, lambda pile: (*pile, piece))

    def discard(self, piece: Piece, source: Place) -> None:
        """Discard a card. Its `discarded` effects wait until all else in the turn is done."""
        self.move(piece, source, Place("discard", piece.owner))
        if piece.card.works("discarded") and piece.id not in self.fallen:
            self.fallen += (piece.id,)
            self.agenda.insert(0, Task("queue", (piece.owner, piece, "discarded")))

    def _change(self, place: Place, change: Callable[[Pile], Pile]) -> None:
        zone, seat = place
        if zone in ("pot", "resolving"):
            setattr(self, zone, change(getattr(self, zone)))
        elif zone not in ("deck", "combat"):
            society = self.societies[seat]
            self.societies[seat] = society._replace(**{zone: change(getattr(society, zone))})  # type: ignore[arg-type]


def _less(pile: Pile, piece: Piece) -> Pile:
    at = pile.index(piece)
    return pile[:at] + pile[at + 1 :]
