"""A move's events as beats: the positions that the table passes through, and for how long."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.shinsengumi import combat
from game.shinsengumi import events as happened
from game.shinsengumi.events import Event, Moved
from game.shinsengumi.state import Combat, Fighter, Piece, Place, Side, View
from scenes.ui.sound import Name


class Beat(NamedTuple):
    view: View
    moved: Mapping[int, Moved]  # by id, every card that this move has shifted so far
    told: int  # how many of the move's events the log may tell
    event: Event | None = None  # None once the move is played out
    seconds: float = 0
    sound: Name | None = None
    victor: int | None = None  # the side that has won the combat on show

    @property
    def falling(self) -> tuple[Piece, ...]:
        """The cards that are being struck down."""
        event = self.event
        return event.pieces if isinstance(event, happened.Befell) and _is_blow(event) else ()


def at_rest(view: View, events: Sequence[Event]) -> Beat:
    moved = {event.piece.id: event for event in events if isinstance(event, Moved)}
    blockers_won = view.question and view.question.kind == "slip_home"
    return Beat(view, moved, len(events), victor=1 if blockers_won else None)


def beats(before: View, events: Sequence[Event]) -> Iterator[Beat]:
    view, victor = replace(before, question=None), at_rest(before, ()).victor
    moved: dict[int, Moved] = {}
    waiting: Beat | None = None  # shown once the cards that follow its event have moved
    for told, event in enumerate(events, 1):
        if isinstance(event, Moved):
            view = _put(_lifted(view, event.piece, event.source), event.piece, event.target)
            moved = moved | {event.piece.id: event}
            continue
        if waiting:
            yield waiting._replace(view=view, moved=moved)
        view, waiting = _after(view, event), None
        victor = event.winner if isinstance(event, happened.Decided) else victor
        if timing := _timing(view, event):
            beat = Beat(view, moved, told, event, *timing, victor)
            if _is_blow(event):
                yield beat
            else:
                waiting = beat
    if waiting:
        yield waiting._replace(view=view, moved=moved)


def _is_blow(event: Event) -> bool:
    """A blow is shown with its victims still in their places."""
    if isinstance(event, happened.Befell):
        return event.fate not in happened.ARRIVALS
    return isinstance(event, happened.Struck | happened.Decided)


def _timing(view: View, event: Event) -> tuple[float, Name | None] | None:
    match event:
        case happened.Drew(_, piece) if piece.card.kind == "shinsengumi":
            return 1.4, "clappers"
        case happened.Drew(seat):
            return 0.66 if view.seats[seat].level else 1.0, "card"
        case happened.Used() | happened.Opened(_, Piece()):
            return 1.0, "card"
        case happened.Raided() | happened.Operated():
            return 1.1, "clappers"
        case happened.Blocked():
            return 0.8, "card"
        case happened.Befell():
            return 0.7 if _is_blow(event) else 0.45, "card"
        case happened.Declined():
            return 0.35, None
        case happened.Passed() | happened.Targeted() | happened.Retreated():
            return 0.7, None
        case happened.Struck():
            return 1.0, "clash"
        case happened.Decided():
            return 1.1, None
        case happened.Scored():
            return 1.5, "merit"
        case happened.DawnNears() | happened.Won():
            return 1.8, "bell"
    return None


def _after(view: View, event: Event) -> View:
    fight = view.combat
    match event:
        case happened.TurnBegan(seat, number):
            return replace(view, turn=seat, turn_number=number, combat=None)
        case happened.DawnNears():
            return replace(view, turns_left=len(view.seats))
        case happened.Gained(seat, points):
            return _with(view, seat, bonus=view.societies[seat].bonus + points)
        case happened.Stashed(seat, secret):
            own = view.societies[seat]
            return _with(view, seat, deck_size=own.deck_size - 1, secrets=(*own.secrets, secret))
        case happened.Raided(seat, target):
            fight = Combat((Side("raiding", (seat,)), Side("raided", (target,))), len(view.pot))
        case happened.Operated(seat, plot):
            sides = (Side("operating", (seat,), plot=plot), Side("blocking"))
            fight = Combat(sides, len(view.pot) + 1)
        case happened.Blocked(seat) if fight:
            fight = combat.joined(fight, 1, seat, ())
        case happened.Befell("stun", seat, pieces) if fight:
            fight = combat.stunned(fight, fight.side_of(seat), pieces)
        case happened.Struck() | happened.Decided():
            fight = event.combat
        case happened.Scored() | happened.Won():
            fight = None
    return replace(view, combat=fight)


def _lifted(view: View, piece: Piece, place: Place) -> View:
    if place.zone == "combat":
        assert view.combat
        side = view.combat.side_of(place.seat)
        fight = combat.without(view.combat, side, [piece])
        if piece == fight.sides[side].treasure:
            fight = fight.with_side(side, fight.sides[side]._replace(treasure=None))
        return replace(view, combat=fight)
    if place.zone == "deck":
        return _with(view, place.seat, deck_size=view.societies[place.seat].deck_size - 1)
    secrets = tuple(one for one in view.societies[place.seat].secrets if one.id != piece.id)
    rest = tuple(other for other in _pile(view, place) if other.id != piece.id)
    return _piled(_with(view, place.seat, secrets=secrets), place, rest)


def _put(view: View, piece: Piece, place: Place) -> View:
    if place.zone != "combat":
        return _piled(view, place, (*_pile(view, place), piece))
    assert view.combat
    index = view.combat.side_of(place.seat)
    side = view.combat.sides[index]
    if piece.card.is_troop:
        side = side._replace(troops=(*side.troops, Fighter(piece, place.seat)))
    else:
        side = side._replace(treasure=piece)
    return replace(view, combat=view.combat.with_side(index, side))


def _pile(view: View, place: Place) -> tuple[Piece, ...]:
    holder = view if place.zone in ("pot", "resolving") else view.societies[place.seat]
    return tuple(getattr(holder, place.zone))


def _piled(view: View, place: Place, pile: tuple[Piece, ...]) -> View:
    if place.zone == "pot":
        return replace(view, pot=pile)
    if place.zone == "resolving":
        return replace(view, resolving=pile)
    return _with(view, place.seat, **{place.zone: pile})


def _with(view: View, seat: int, **changes: object) -> View:
    societies = list(view.societies)
    societies[seat] = societies[seat]._replace(**changes)  # type: ignore[arg-type]
    return replace(view, societies=tuple(societies))
