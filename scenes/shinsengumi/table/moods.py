"""How each seat takes what has just happened."""

from typing import Literal

from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.state import Position

Mood = Literal["pleased", "wincing", "alarmed", "fierce"]


def moods(position: Position, event: Event | None) -> dict[int, Mood]:
    """Return the mood of each seat that `event` touches."""
    everyone = range(len(position.seats))
    match event:
        case happened.Raided(seat, target):
            return {seat: "fierce", target: "alarmed"}
        case happened.Operated(seat):
            return {one: "fierce" if one == seat else "alarmed" for one in everyone}
        case happened.Blocked(seat):
            return {position.turn: "alarmed", seat: "fierce"}
        case happened.Targeted(_, target):
            return {target: "alarmed"}
        case happened.Drew(seat, piece) if piece.card.kind == "shinsengumi":
            return {seat: "alarmed"}
        case happened.Opened(seat, treasure) if treasure:
            return {seat: "pleased"}
        case happened.Struck(combat, strike):
            return _by_side(combat.sides[strike.side].seats, "fierce") | _by_side(
                combat.sides[1 - strike.side].seats, "wincing"
            )
        case happened.Decided(combat, winner):
            return _by_side(combat.sides[winner].seats, "pleased") | _by_side(
                combat.sides[1 - winner].seats, "wincing"
            )
        case happened.Retreated(seat):
            return {seat: "wincing"}
        case happened.Befell():
            return _fate(position, event)
        case happened.Scored(seat) | happened.Won(seat):
            return {one: "pleased" if one == seat else "wincing" for one in everyone}
        case happened.Gained(seat, points):
            return {seat: "pleased" if points > 0 else "wincing"}
        case happened.DawnNears():
            return dict.fromkeys(everyone, "alarmed")
    return {}


def _by_side(seats: tuple[int, ...], mood: Mood) -> dict[int, Mood]:
    return dict.fromkeys(seats, mood)


def _fate(position: Position, event: happened.Befell) -> dict[int, Mood]:
    """In a combat the captain picks, but it is felt by those who sent the troops."""
    if event.fate == "spent":
        return {}
    sides = position.combat.sides if position.combat else ()
    homes = tuple(one.home for side in sides for one in side.troops if one.piece in event.pieces)
    if event.fate not in happened.ARRIVALS:
        return _by_side(homes or (event.seat,), "wincing")
    robbed = () if event.victim is None else (event.victim,)
    return _by_side(robbed, "wincing") | _by_side(homes or (event.seat,), "pleased")
