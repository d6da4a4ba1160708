"""The course of a raid or an operation (rules 14 to 33). `combat` does the arithmetic."""

from collections.abc import Iterable

from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import by_hand, effects, fight_maths, seating
from game.shinsengumi.rules.events import (
    Befell,
    Blocked,
    Decided,
    Fired,
    Opened,
    Operated,
    Raided,
    Retreated,
    Revealed,
    Rewarded,
    Struck,
    Switched,
)
from game.shinsengumi.rules.legal import offered_treasures, offered_tricks
from game.shinsengumi.rules.state import (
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
from game.shinsengumi.rules.working_state import WorkingState


def raid(work: WorkingState, target: int) -> None:
    work.tell(Raided(work.turn, target))
    work.combat = Combat((Side("raiding"), Side("raided")), len(work.pot))
    for side, seat in enumerate((work.turn, target)):
        _send(work, side, seat, work.societies[seat].field)
    work.push(_begin)


def reveal(work: WorkingState, plot: Piece) -> None:
    """The plot stays in the hand, face up, until its troops are sent (rule 16)."""
    seat = work.turn
    work.tell(Revealed(seat, plot))
    if plot in work.secrets[seat]:
        work.move(plot, Place("hand", seat), Place("hand", seat))
    field = work.societies[seat].field
    work.question = Question("send", seat, ("operate",), field, plots=(plot.id,))


def operate(work: WorkingState, plot: Piece, troops: Pile) -> None:
    seat = work.turn
    work.tell(Operated(seat, plot, troops))
    work.move(plot, Place("hand", seat), Place("pot", plot.owner))
    work.combat = Combat((Side("operating", plot=plot), Side("blocking")), len(work.pot))
    _send(work, 0, seat, troops)
    work.push(_begin)
    for rival in reversed(around(work.societies, seat)[1:]):
        work.push(_ask_block, rival)


def block(work: WorkingState, seat: int, troops: Pile) -> None:
    work.tell(Blocked(seat, troops, captain=not work.fight.sides[1].seats))
    _send(work, 1, seat, troops)


def open_with(work: WorkingState, seat: int, treasure: Piece | None) -> None:
    """Answer `opening` or `trick`."""
    side = work.fight.side_of(seat)
    own = work.fight.sides[side]
    if treasure or (seat == own.seats[0] and not own.struck):
        work.tell(Opened(seat, treasure))
    if treasure:
        work.move(treasure, Place("hand", seat), own.place_of(treasure))
        work.combat = work.fight.with_side(side, own._replace(treasure=treasure))
    _offer(work, side, own.seats[own.seats.index(seat) + 1 :])


def switch(work: WorkingState, seat: int, troop_id: int, indices: list[int], *, on: bool) -> None:
    """Switch these of a troop's effects, or all of them if none is named."""
    side = work.fight.side_of(seat)
    own = work.fight.sides[side]
    troops = list(own.troops)
    at = next(at for at, troop in enumerate(troops) if troop.piece.id == troop_id)
    piece, _, _, off = troops[at]
    named = set(indices) or {
        index for index, effect in enumerate(piece.card.effects) if effect.when == "combat"
    }
    troops[at] = troops[at]._replace(off=tuple(sorted(set(off) - named if on else {*off, *named})))
    work.combat = work.fight.with_side(side, own._replace(troops=tuple(troops)))
    work.tell(Switched(own.seats[0], piece, on))


def retreat(work: WorkingState, seat: int) -> None:
    work.tell(Retreated(seat))
    while work.agenda.pop().step != _strike.__name__:
        pass  # the other prompts, and the next strike, are off
    _decide(work, 1 - work.fight.side_of(seat))


def picked(work: WorkingState, question: Question, troops: Pile) -> None:
    """Answer `stun`, `blast`, `losses` or `slip_home`."""
    side = work.fight.side_of(question.seat)
    if question.kind == "stun":
        work.combat = fight_maths.stunned(work.fight, side, troops)
    else:
        _leave(work, side, troops, home=question.kind == "slip_home")


def _send(work: WorkingState, side: int, seat: int, troops: Pile) -> None:
    for troop in troops:
        work.move(troop, Place("field", seat), Place("combat", seat))
    work.combat = fight_maths.joined(work.fight, side, seat, troops)


def _leave(work: WorkingState, side: int, troops: Pile, *, home: bool) -> None:
    for piece, seat, _, _ in work.fight.sides[side].troops:
        if piece in troops:
            if home:
                work.move(piece, Place("combat", seat), Place("field", seat))
            else:
                work.discard(piece, Place("combat", seat))
    work.combat = fight_maths.without(work.fight, side, troops)


def _ask_block(work: WorkingState, seat: int) -> None:
    if field := work.societies[seat].field:
        work.question = Question("block", seat, ("block", "decline"), troops=field)


def _begin(work: WorkingState) -> None:
    challengers, defenders = work.fight.sides
    if not defenders.troops:
        _decide(work, 0)
    elif not challengers.troops:
        _decide(work, 1)
    else:
        work.push(_strike)
        work.push(_ask_opening, challengers.seats[0])
        work.push(_ask_opening, defenders.seats[0])


def _ask_opening(work: WorkingState, seat: int) -> None:
    treasures, switches = offered_treasures(work.societies[seat], "combat"), work.switches(seat)
    if treasures or switches:
        verbs = ("play", "fight") if treasures else ("fight",)
        work.question = Question("opening", seat, verbs, treasures=treasures, switches=switches)
    else:
        open_with(work, seat, None)


def _offer(work: WorkingState, side: int, seats: tuple[int, ...]) -> None:
    """Let the first of `seats` who can do so play a treasure. After the last, stun and blast."""
    own, position = work.fight.sides[side], work.before
    for seat in () if own.treasure else seats:
        if seat != own.seats[0] and not position.cards.rulings.ally_treasure:
            break
        if own.struck:
            treasures = offered_tricks(work.societies[seat], position.cards_of(seat))
        else:
            treasures = offered_treasures(work.societies[seat], "combat")
        if treasures:
            kind: Ask = "trick" if own.struck else "opening"
            work.question = Question(kind, seat, ("play", "fight"), treasures=treasures)
            return
    for source, effect in reversed(fight_maths.shots(work.fight, side)):
        if own.struck == (effect.condition == "struck"):
            work.push(_shoot, side, source, effect)
    for source, effect in reversed(list(fight_maths.effects(work.fight, side))):
        if effect.do == "by_hand" and own.struck == (effect.condition == "struck"):
            work.push(by_hand.begin_in_combat, side, source, effect)


def _shoot(work: WorkingState, side: int, source: Piece, effect: Effect) -> None:
    if n := fight_maths.reach(work.fight, side, source, effect):
        seat, enemy = work.fight.sides[side].seats[0], work.fight.sides[1 - side]
        work.tell(Fired(seat, source, effect))
        if effect.do == "blast" and source.card.is_troop:
            work.push(_spend, side, (source,))
        kind: Pick = "stun" if effect.do == "stun" else "blast"
        work.ask_pick(kind, enemy.seats[0], _pieces(enemy.standing), n, source)


def _spend(work: WorkingState, side: int, troops: Pile) -> None:
    if troops:
        own = work.fight.sides[side]
        work.tell(Befell("spent", own.seats[0], troops, senders=work.fight.senders(troops)))
        _leave(work, side, troops, home=False)


def _strike(work: WorkingState) -> None:
    strike = fight_maths.next_strike(work.fight)
    first = not work.fight.sides[1 - strike.side].struck
    enemy = work.fight.sides[1 - strike.side]._replace(struck=True)
    work.combat = work.fight.with_side(1 - strike.side, enemy)._replace(striker=strike.side)
    work.tell(Struck(work.fight, strike))
    work.push(_after_strike, strike.side, first)
    work.ask_pick("losses", enemy.seats[0], _pieces(enemy.standing), strike.losses)


def _after_strike(work: WorkingState, striker: int, first: bool) -> None:
    own, enemy = work.fight.sides[striker], work.fight.sides[1 - striker]
    if not enemy.standing:
        _decide(work, striker)
        return
    prompts: list[tuple[int, ...]] = []
    for side in (enemy, own) if own.struck else (enemy,):
        people = tuple(seat for seat in side.seats if work.seats[seat].level is None)
        prompts += [(seat,) for seat in side.seats if seat not in people]
        prompts += [people] if people else []
    work.push(_strike)
    for seats in reversed(prompts):
        work.push(_ask_retreat, seats)
    if first:
        _offer(work, 1 - striker, enemy.seats)


def _ask_retreat(work: WorkingState, seats: tuple[int, ...]) -> None:
    seats = seating.still_sharing(work.seats, seats)
    verbs, switches = ("fight", "retreat"), work.switches(*seats)
    work.question = Question("retreat", seats[0], verbs, seats=seats, switches=switches)


def _decide(work: WorkingState, winner: int) -> None:
    challengers, defenders = work.fight.sides
    work.tell(Decided(work.fight, winner))
    work.push(_clear_away, winner, work.fight)
    if challengers.plot and winner == 1:
        each = work.before.cards.rulings.each_ally
        for seat in reversed(defenders.seats if each else defenders.seats[:1]):
            work.push(_slip_home, seat)


def _slip_home(work: WorkingState, seat: int) -> None:
    rulings, troops = work.before.cards.rulings, work.fight.sides[1].troops
    saved = (troop for troop in troops if troop.home == seat or not rulings.each_ally)
    work.ask_pick("slip_home", seat, _pieces(saved), rulings.survivors)


def _clear_away(work: WorkingState, winner: int, ended: Combat) -> None:
    challengers, defenders = work.fight.sides
    operation = challengers.plot is not None
    survivors = _pieces(defenders.troops)
    caught = operation and winner == 1
    if caught and survivors:
        work.tell(
            Befell("caught", defenders.seats[0], survivors, senders=work.fight.senders(survivors))
        )
    _leave(work, 1, survivors, home=not caught)
    if operation:
        _spend(work, 0, _pieces(challengers.troops))
    else:
        _leave(work, 0, _pieces(challengers.troops), home=True)
    for side in (defenders, challengers):
        if side.treasure:
            work.discard(side.treasure, side.place_of(side.treasure))
    work.combat = None
    _queue_rewards(work, ended, winner)
    if operation and winner == 0:
        work.score(work.turn, work.pot)


def _queue_rewards(work: WorkingState, ended: Combat, winner: int) -> None:
    """The winners' `won` effects come first, and then the captain's cards (rules 46 and 53)."""
    blockers, n = ended.sides[1], work.before.cards.rulings.reward(len(work.seats))
    fought = blockers.role == "blocking" and ended.striker is not None
    if n and fought and any(troop.home == blockers.seats[0] for troop in blockers.troops):
        work.push(_reward, blockers.seats[0], n)
    own, foes = ended.sides[winner], ended.sides[1 - winner].seats
    cards = [(own.seats[0], own.plot)] if own.plot else []
    cards += [(troop.home, troop.piece) for troop in own.standing]
    for seat, piece in reversed(cards):
        for effect in reversed(piece.card.effects):
            if effect.when == "won" and effect.condition in (None, own.role):
                work.push(effects.fire, seat, piece, effect, foes)


def _reward(work: WorkingState, seat: int, n: int) -> None:
    if work.decks[seat]:
        work.tell(Rewarded(seat, n))
        effects.draw(work, seat, n)


def _pieces(troops: Iterable[Fighter]) -> Pile:
    return tuple(troop.piece for troop in troops)


STEPS = (
    _ask_block, _begin, _ask_opening, _shoot, _spend, _strike, _after_strike, _ask_retreat,
    _slip_home, _clear_away, _reward,
)  # fmt: skip
