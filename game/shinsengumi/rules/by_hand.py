"""Free-text effects: all see the words, and the players carry them out with these moves.

    to_field CARD SEAT, to_hand CARD SEAT, to_discard CARD, to_pot CARD, to_scored CARD SEAT
    deal SEAT N                    that seat draws; in a combat, once the combat is over
    gain SEAT N, lose SEAT N       points
    raise SIDE N, lower SIDE N     power, until the combat ends
    done

No card returns to a deck, and one effect allows `MOST_MOVES`, so every turn still ends.
A computer player's free text is blank: it is neither shown nor asked about.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.reason import Reason
from game.shinsengumi.cards.model import HELD, TROOPS, Card, Effect, Kind
from game.shinsengumi.cards.verbs import MAX_N
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.events import Fired, Handled
from game.shinsengumi.rules.state import Piece, Place, Position, Question, Task, Zone, owner_of
from game.shinsengumi.rules.working_state import WorkingState

MOST_MOVES = 20
ZONES: dict[str, Zone] = {
    "to_field": "field",
    "to_hand": "hand",
    "to_discard": "discard",
    "to_pot": "pot",
    "to_scored": "scored",
}
AMOUNTS = ("deal", "gain", "lose", "raise", "lower")
VERBS = ("done", *ZONES, *AMOUNTS)
_SEATLESS = ("to_discard", "to_pot")  # there a card counts as its owner's


class Movable(NamedTuple):
    """A card that the players may move. A secret one is turned up as it goes."""

    id: int
    kind: Kind
    card: Card | None  # None while it is secret
    place: Place


def pattern(number: str) -> str:
    """Return a regular expression for these moves, given one for a space and a number."""
    pairs = (verb for verb in VERBS[1:] if verb not in _SEATLESS)
    return f"done|(?:{'|'.join(_SEATLESS)}){number}|(?:{'|'.join(pairs)}){number}{number}"


def begin(work: WorkingState, seat: int, piece: Piece, effect: Effect) -> None:
    if work.seats[seat].level is None:
        work.tell(Fired(seat, piece, effect))
        _ask_by_hand(work, seat, piece, effect, MOST_MOVES)


def begin_in_combat(work: WorkingState, side: int, piece: Piece, effect: Effect) -> None:
    """Ask whoever brought the card, if it is still in the fight and its condition holds."""
    own = work.fight.sides[side]
    homes = {troop.piece.id: troop.home for troop in own.standing}
    if (piece.id in homes or not piece.card.is_troop) and fight_maths.holds(
        effect.condition, work.fight, side
    ):
        begin(work, homes.get(piece.id, own.place_of(piece).seat), piece, effect)


def movable(position: Position) -> list[Movable]:
    """Return the cards that have somewhere to go."""
    cards = [Movable(one.id, one.card.kind, one.card, place) for one, place in position.face_up()]
    for seat, society in enumerate(position.societies):
        cards += [Movable(one.id, one.kind, None, Place("hand", seat)) for one in society.secrets]
    return [card for card in cards if destinations(position, card)]


def destinations(position: Position, card: Movable) -> list[tuple[str, Place]]:
    """Return each move of a card, with where it leads."""
    if _is_fixed(position, card):
        return []
    verbs = ["to_field"] if card.kind in TROOPS else ["to_hand"] if card.kind in HELD else []
    verbs += ["to_scored"] if card.place.zone == "pot" else []
    seats = range(len(position.seats))
    found = [(f"{verb} {card.id} {at}", Place(ZONES[verb], at)) for verb in verbs for at in seats]
    for verb in _SEATLESS if card.kind == "plot" else _SEATLESS[:1]:
        if ZONES[verb] != card.place.zone:
            found.append((f"{verb} {card.id}", Place(ZONES[verb], owner_of(card.id))))
    return [(move, place) for move, place in found if place != card.place]


def most(position: Position, verb: str, target: int) -> int:
    """Return the largest amount that one of `AMOUNTS` may have, for a seat or a side."""
    if verb in ("raise", "lower"):
        return MAX_N if position.combat and target in (0, 1) else 0
    if target >= len(position.seats):
        return 0
    society = position.societies[target]
    return min(MAX_N, {"deal": society.deck_size, "lose": society.points}.get(verb, MAX_N))


def legal_moves(position: Position) -> Iterator[str]:
    """Yield `done` first, and amounts of 1 only."""
    yield "done"
    for verb in AMOUNTS:
        targets = range(len(position.seats))
        yield from (f"{verb} {target} 1" for target in targets if most(position, verb, target))
    for card in movable(position):
        yield from (move for move, _ in destinations(position, card))


def refusal(position: Position, move: str, verb: str, numbers: list[int]) -> Reason | None:
    if verb in AMOUNTS and not 1 <= numbers[1] <= most(position, verb, numbers[0]):
        return Reason(f"shinsengumi/by_hand.refused.{verb}")
    if verb in ZONES:
        named = (card for card in movable(position) if card.id == numbers[0])
        if not any(move in dict(destinations(position, card)) for card in named):
            return Reason("shinsengumi/by_hand.refused.move")
    return None


def answer(work: WorkingState, question: Question, verb: str, numbers: list[int]) -> None:
    """Make a legal move. The question comes again afterwards, unless the move is `done`."""
    assert question.source
    if verb == "done":
        work.agenda.pop()
    elif verb in ZONES:
        _move(work, question.seat, verb, numbers)
    elif verb == "deal":
        target, n = numbers
        told, place = ("deal_later", 0) if work.combat else (verb, len(work.agenda))
        work.tell(Handled(question.seat, told, target, n))
        work.agenda.insert(place, Task("draw", (target, n)))
    elif verb == "gain":
        work.gain(numbers[0], numbers[1], question.source)
    elif verb == "lose":
        work.gain(numbers[0], -numbers[1])
    else:
        side, n = numbers
        own = work.fight.sides[side]
        changes = dict(own.by_hand)
        changes[question.source] = changes.get(question.source, 0) + (n if verb == "raise" else -n)
        work.combat = work.fight.with_side(side, own._replace(by_hand=tuple(changes.items())))
        work.tell(Handled(question.seat, verb, own.seats[0], n))


def _ask_by_hand(work: WorkingState, seat: int, piece: Piece, effect: Effect, left: int) -> None:
    if left:
        work.push(_ask_by_hand, seat, piece, effect, left - 1)
        work.question = Question("by_hand", seat, VERBS, source=piece, effect=effect)


def _is_fixed(position: Position, card: Movable) -> bool:
    """The rules still need some cards where they are, and each side needs a troop to fight on."""
    fight, zone = position.combat, card.place.zone
    if zone in ("resolving", "scored") or card.kind == "shinsengumi":
        return True
    if fight and zone == "combat":
        standing = fight.sides[fight.side_of(card.place.seat)].standing
        return card.kind == "treasure" or [troop.piece.id for troop in standing] == [card.id]
    plot = fight.sides[0].plot if fight else None
    return plot is not None and plot.id == card.id


def _move(work: WorkingState, seat: int, verb: str, numbers: list[int]) -> None:
    places = dict(work.before.face_up())
    places |= {one: Place("hand", one.owner) for hand in work.secrets for one in hand}
    piece = next(one for one in places if one.id == numbers[0])
    source, target = places[piece], piece.owner if verb in _SEATLESS else numbers[1]
    work.tell(Handled(seat, verb, target, piece=piece))
    if verb == "to_scored":
        work.score(target, (piece,))
    elif verb == "to_discard":
        work.discard(piece, source)
    else:
        work.move(piece, source, Place(ZONES[verb], target))
    if source.zone == "combat":
        work.combat = fight_maths.without(work.fight, work.fight.side_of(source.seat), (piece,))


STEPS = (begin_in_combat, _ask_by_hand)
