"""The course of a raid or an operation (rules 14 to 33). `combat` does the arithmetic."""

from collections.abc import Iterable

from game.shinsengumi import combat
from game.shinsengumi.cards import Effect
from game.shinsengumi.events import (
    Befell,
    Blocked,
    Decided,
    Fired,
    Opened,
    Operated,
    Raided,
    Retreated,
    Scored,
    Struck,
    Switched,
)
from game.shinsengumi.legal import offered_treasures
from game.shinsengumi.state import (
    Combat,
    Fighter,
    Pick,
    Piece,
    Pile,
    Place,
    Question,
    Side,
    around,
    points_of,
)
from game.shinsengumi.table import Table


def raid(table: Table, target: int) -> None:
    table.events.append(Raided(table.turn, target))
    table.combat = Combat((Side("raiding"), Side("raided")), len(table.pot))
    for side, seat in enumerate((table.turn, target)):
        _send(table, side, seat, table.societies[seat].field)
    table.push(_begin)


def operate(table: Table, plot: Piece, troops: Pile) -> None:
    seat = table.turn
    table.events.append(Operated(seat, plot, troops))
    table.move(plot, Place("hand", seat), Place("pot", seat))
    table.combat = Combat((Side("operating", plot=plot), Side("blocking")), len(table.pot))
    _send(table, 0, seat, troops)
    table.push(_begin)
    for rival in reversed(around(table.societies, seat)[1:]):
        table.push(_ask_block, rival)


def block(table: Table, seat: int, troops: Pile) -> None:
    table.events.append(Blocked(seat, troops, captain=not table.fight.sides[1].seats))
    _send(table, 1, seat, troops)


def open_with(table: Table, seat: int, treasure: Piece | None) -> None:
    side = table.fight.side_of(seat)
    table.events.append(Opened(seat, treasure))
    if treasure:
        table.move(treasure, Place("hand", seat), Place("combat", seat))
        own = table.fight.sides[side]
        table.combat = table.fight.with_side(side, own._replace(treasure=treasure))
    for source, effect in reversed(combat.shots(table.fight, side)):
        table.push(_shoot, side, source, effect)


def switch(table: Table, seat: int, troop_id: int, indices: list[int], *, on: bool) -> None:
    """Switch these of a troop's effects, or all of them if none is named."""
    side = table.fight.side_of(seat)
    own = table.fight.sides[side]
    troops = list(own.troops)
    at = next(at for at, troop in enumerate(troops) if troop.piece.id == troop_id)
    piece, _, _, off = troops[at]
    named = set(indices) or {
        index for index, effect in enumerate(piece.card.effects) if effect.when == "combat"
    }
    troops[at] = troops[at]._replace(off=tuple(sorted(set(off) - named if on else {*off, *named})))
    table.combat = table.fight.with_side(side, own._replace(troops=tuple(troops)))
    table.events.append(Switched(own.seats[0], piece, on))


def retreat(table: Table, seat: int) -> None:
    table.events.append(Retreated(seat))
    while table.agenda.pop().step is not _strike:
        pass  # the other prompts, and the next strike, are off
    _decide(table, 1 - table.fight.side_of(seat))


def picked(table: Table, question: Question, troops: Pile) -> None:
    """Answer `stun`, `blast`, `losses` or `slip_home`."""
    side = table.fight.side_of(question.seat)
    if question.kind == "stun":
        table.combat = combat.stunned(table.fight, side, troops)
    else:
        _leave(table, side, troops, home=question.kind == "slip_home")


def _send(table: Table, side: int, seat: int, troops: Pile) -> None:
    for troop in troops:
        table.move(troop, Place("field", seat), Place("combat", seat))
    table.combat = combat.joined(table.fight, side, seat, troops)


def _leave(table: Table, side: int, troops: Pile, *, home: bool) -> None:
    for piece, seat, _, _ in table.fight.sides[side].troops:
        if piece in troops:
            target = Place("field", seat) if home else Place("discard", piece.owner)
            table.move(piece, Place("combat", seat), target)
    table.combat = combat.without(table.fight, side, troops)


def _ask_block(table: Table, seat: int) -> None:
    if field := table.societies[seat].field:
        table.question = Question("block", seat, ("block", "decline"), troops=field)


def _begin(table: Table) -> None:
    challengers, defenders = table.fight.sides
    if not defenders.troops:
        _decide(table, 0)
    elif not challengers.troops:
        _decide(table, 1)
    else:
        table.push(_strike)
        table.push(_ask_opening, challengers.seats[0])
        table.push(_ask_opening, defenders.seats[0])


def _ask_opening(table: Table, seat: int) -> None:
    treasures, switches = offered_treasures(table.societies[seat], "combat"), table.switches(seat)
    if treasures or switches:
        verbs = ("play", "fight") if treasures else ("fight",)
        table.question = Question("opening", seat, verbs, treasures=treasures, switches=switches)
    else:
        open_with(table, seat, None)


def _shoot(table: Table, side: int, source: Piece, effect: Effect) -> None:
    if n := combat.reach(table.fight, side, source, effect):
        seat, enemy = table.fight.sides[side].seats[0], table.fight.sides[1 - side]
        table.events.append(Fired(seat, source, effect))
        if effect.do == "blast" and source.card.is_troop:
            table.push(_spend, side, (source,))
        kind: Pick = "stun" if effect.do == "stun" else "blast"
        table.ask_pick(kind, enemy.seats[0], _pieces(enemy.standing), n, source)


def _spend(table: Table, side: int, troops: Pile) -> None:
    if troops:
        own = table.fight.sides[side]
        table.events.append(Befell("spent", own.seats[0], troops))
        _leave(table, side, troops, home=False)


def _strike(table: Table) -> None:
    strike = combat.next_strike(table.fight)
    enemy = table.fight.sides[1 - strike.side]._replace(struck=True)
    table.combat = table.fight.with_side(1 - strike.side, enemy)._replace(striker=strike.side)
    table.events.append(Struck(table.fight, strike))
    table.push(_after_strike, strike.side)
    table.ask_pick("losses", enemy.seats[0], _pieces(enemy.standing), strike.losses)


def _after_strike(table: Table, striker: int) -> None:
    own, enemy = table.fight.sides[striker], table.fight.sides[1 - striker]
    if not enemy.standing:
        _decide(table, striker)
        return
    prompts: list[tuple[int, ...]] = []
    for side in (enemy, own) if own.struck else (enemy,):
        people = tuple(seat for seat in side.seats if table.before.seats[seat].level is None)
        prompts += [(seat,) for seat in side.seats if seat not in people]
        prompts += [people] if people else []
    table.push(_strike)
    for seats in reversed(prompts):
        table.push(_ask_retreat, seats)


def _ask_retreat(table: Table, seats: tuple[int, ...]) -> None:
    verbs, switches = ("fight", "retreat"), table.switches(*seats)
    table.question = Question("retreat", seats[0], verbs, seats=seats, switches=switches)


def _decide(table: Table, winner: int) -> None:
    challengers, defenders = table.fight.sides
    table.events.append(Decided(table.fight, winner))
    table.push(_clear_away, winner)
    if challengers.plot and winner == 1:
        table.ask_pick("slip_home", defenders.seats[0], _pieces(defenders.troops), 1)


def _clear_away(table: Table, winner: int) -> None:
    challengers, defenders = table.fight.sides
    operation = challengers.plot is not None
    survivors = _pieces(defenders.troops)
    caught = operation and winner == 1
    if caught and survivors:
        table.events.append(Befell("caught", defenders.seats[0], survivors))
    _leave(table, 1, survivors, home=not caught)
    if operation:
        _spend(table, 0, _pieces(challengers.troops))
    else:
        _leave(table, 0, _pieces(challengers.troops), home=True)
    for treasure in (defenders.treasure, challengers.treasure):
        if treasure:
            table.discard(treasure, Place("combat", treasure.owner))
    table.combat = None
    if operation and winner == 0:
        _score(table)


def _score(table: Table) -> None:
    seat, plots = table.turn, table.pot
    total = table.societies[seat].points + points_of(plots)
    table.events.append(Scored(seat, plots, points_of(plots), total))
    for plot in plots:
        table.move(plot, Place("pot", plot.owner), Place("scored", seat))
    if total >= table.before.goal:
        table.win(seat, at_dawn=False)


def _pieces(troops: Iterable[Fighter]) -> Pile:
    return tuple(troop.piece for troop in troops)
