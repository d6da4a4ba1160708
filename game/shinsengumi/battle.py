"""The course of a raid or an operation (rules 14 to 33). `combat` does the arithmetic."""

from collections.abc import Iterable

from game.shinsengumi import by_hand, combat, effects, seating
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
    Rewarded,
    Struck,
    Switched,
)
from game.shinsengumi.legal import offered_treasures, offered_tricks
from game.shinsengumi.state import (
    Ask,
    Combat,
    Fighter,
    Pick,
    Piece,
    Pile,
    Place,
    Question,
    Side,
    around,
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
    table.move(plot, Place("hand", seat), Place("pot", plot.owner))
    table.combat = Combat((Side("operating", plot=plot), Side("blocking")), len(table.pot))
    _send(table, 0, seat, troops)
    table.push(_begin)
    for rival in reversed(around(table.societies, seat)[1:]):
        table.push(_ask_block, rival)


def block(table: Table, seat: int, troops: Pile) -> None:
    table.events.append(Blocked(seat, troops, captain=not table.fight.sides[1].seats))
    _send(table, 1, seat, troops)


def open_with(table: Table, seat: int, treasure: Piece | None) -> None:
    """Answer `opening` or `trick`."""
    side = table.fight.side_of(seat)
    own = table.fight.sides[side]
    if treasure or (seat == own.seats[0] and not own.struck):
        table.events.append(Opened(seat, treasure))
    if treasure:
        table.move(treasure, Place("hand", seat), own.place_of(treasure))
        table.combat = table.fight.with_side(side, own._replace(treasure=treasure))
    _offer(table, side, own.seats[own.seats.index(seat) + 1 :])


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
    while table.agenda.pop().step != _strike.__name__:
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
            if home:
                table.move(piece, Place("combat", seat), Place("field", seat))
            else:
                table.discard(piece, Place("combat", seat))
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


def _offer(table: Table, side: int, seats: tuple[int, ...]) -> None:
    """Let the first of `seats` who can do so play a treasure. After the last, stun and blast."""
    own, position = table.fight.sides[side], table.before
    for seat in () if own.treasure else seats:
        if seat != own.seats[0] and not position.cards.rulings.ally_treasure:
            break
        if own.struck:
            treasures = offered_tricks(table.societies[seat], position.cards_of(seat))
        else:
            treasures = offered_treasures(table.societies[seat], "combat")
        if treasures:
            kind: Ask = "trick" if own.struck else "opening"
            table.question = Question(kind, seat, ("play", "fight"), treasures=treasures)
            return
    for source, effect in reversed(combat.shots(table.fight, side)):
        if own.struck == (effect.condition == "struck"):
            table.push(_shoot, side, source, effect)
    for source, effect in reversed(list(combat.effects(table.fight, side))):
        if effect.do == "by_hand" and own.struck == (effect.condition == "struck"):
            table.push(by_hand.begin_in_combat, side, source, effect)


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
    first = not table.fight.sides[1 - strike.side].struck
    enemy = table.fight.sides[1 - strike.side]._replace(struck=True)
    table.combat = table.fight.with_side(1 - strike.side, enemy)._replace(striker=strike.side)
    table.events.append(Struck(table.fight, strike))
    table.push(_after_strike, strike.side, first)
    table.ask_pick("losses", enemy.seats[0], _pieces(enemy.standing), strike.losses)


def _after_strike(table: Table, striker: int, first: bool) -> None:
    own, enemy = table.fight.sides[striker], table.fight.sides[1 - striker]
    if not enemy.standing:
        _decide(table, striker)
        return
    prompts: list[tuple[int, ...]] = []
    for side in (enemy, own) if own.struck else (enemy,):
        people = tuple(seat for seat in side.seats if table.seats[seat].level is None)
        prompts += [(seat,) for seat in side.seats if seat not in people]
        prompts += [people] if people else []
    table.push(_strike)
    for seats in reversed(prompts):
        table.push(_ask_retreat, seats)
    if first:
        _offer(table, 1 - striker, enemy.seats)


def _ask_retreat(table: Table, seats: tuple[int, ...]) -> None:
    seats = seating.still_sharing(table.seats, seats)
    verbs, switches = ("fight", "retreat"), table.switches(*seats)
    table.question = Question("retreat", seats[0], verbs, seats=seats, switches=switches)


def _decide(table: Table, winner: int) -> None:
    challengers, defenders = table.fight.sides
    table.events.append(Decided(table.fight, winner))
    table.push(_clear_away, winner, table.fight)
    if challengers.plot and winner == 1:
        each = table.before.cards.rulings.each_ally
        for seat in reversed(defenders.seats if each else defenders.seats[:1]):
            table.push(_slip_home, seat)


def _slip_home(table: Table, seat: int) -> None:
    rulings, troops = table.before.cards.rulings, table.fight.sides[1].troops
    saved = (troop for troop in troops if troop.home == seat or not rulings.each_ally)
    table.ask_pick("slip_home", seat, _pieces(saved), rulings.survivors)


def _clear_away(table: Table, winner: int, ended: Combat) -> None:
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
    for side in (defenders, challengers):
        if side.treasure:
            table.discard(side.treasure, side.place_of(side.treasure))
    table.combat = None
    _queue_rewards(table, ended, winner)
    if operation and winner == 0:
        table.score(table.turn, table.pot)


def _queue_rewards(table: Table, ended: Combat, winner: int) -> None:
    """The winners' `won` effects come first, and then the captain's cards (rules 46 and 53)."""
    blockers, n = ended.sides[1], table.before.cards.rulings.reward(len(table.seats))
    fought = blockers.role == "blocking" and ended.striker is not None
    if n and fought and any(troop.home == blockers.seats[0] for troop in blockers.troops):
        table.push(_reward, blockers.seats[0], n)
    own, foes = ended.sides[winner], ended.sides[1 - winner].seats
    cards = [(own.seats[0], own.plot)] if own.plot else []
    cards += [(troop.home, troop.piece) for troop in own.standing]
    for seat, piece in reversed(cards):
        for effect in reversed(piece.card.effects):
            if effect.when == "won" and effect.condition in (None, own.role):
                table.push(effects.fire, seat, piece, effect, foes)


def _reward(table: Table, seat: int, n: int) -> None:
    if table.decks[seat]:
        table.events.append(Rewarded(seat, n))
        effects.draw(table, seat, n)


def _pieces(troops: Iterable[Fighter]) -> Pile:
    return tuple(troop.piece for troop in troops)


STEPS = (
    _ask_block, _begin, _ask_opening, _shoot, _spend, _strike, _after_strike, _ask_retreat,
    _slip_home, _clear_away, _reward,
)  # fmt: skip
