"""Drawing, using, and the effects that work outside a combat (rules 11 to 13, 36 and 39)."""

from collections.abc import Sequence

from game.shinsengumi.cards import HELD, Effect, Who
from game.shinsengumi.events import Befell, Drew, Fired, Shuffled, Targeted, Used
from game.shinsengumi.state import Piece, Pile, Place, Question, Society, Task, around
from game.shinsengumi.table import Table


def draw_action(table: Table) -> None:
    table.push(_rally)
    table.push(_draw, 1)


def use(table: Table, piece: Piece) -> None:
    table.events.append(Used(table.turn, piece))
    _resolve(table, piece, Place("hand", table.turn))


def name_target(table: Table, target: int) -> None:
    """Answer `target`. The effect that asked is waiting, short of its last argument."""
    table.events.append(Targeted(table.turn, target))
    step, arguments = table.agenda.pop()
    step(table, *arguments, target)


def picked(table: Table, question: Question, troops: Pile) -> None:
    """Answer `rally`, `revive`, `poach` or `arrest`."""
    field = Place("field", question.seat)
    for troop in troops:
        if question.kind == "arrest":
            table.discard(troop, field)
        elif question.victim is not None:
            table.move(troop, Place("field", question.victim), field)
        else:
            table.move(troop, Place("discard", question.seat), field)


def _rally(table: Table) -> None:
    if len(table.societies[table.turn].field) < table.before.cards.rally_below:
        table.ask_pick("rally", table.turn, _fallen(table), 1)


def _fallen(table: Table) -> list[Piece]:
    return [piece for piece in table.societies[table.turn].discard if piece.card.is_troop]


def _draw(table: Table, n: int) -> None:
    if n and (deck := table.decks[table.turn]):
        table.push(_draw, n - 1)
        _take(table, len(deck) - 1, searched=False)


def _search(table: Table, effect: Effect, n: int) -> None:
    seat = table.turn
    deck = table.decks[seat]
    found = [index for index, card in enumerate(deck) if card.kind == effect.of]
    if n and found:
        table.push(_search, effect, n - 1)
        _take(table, table.dice().choice(found), searched=True)
    else:
        table.decks[seat] = tuple(table.dice().shuffled(deck))
        table.events.append(Shuffled(seat))


def _take(table: Table, index: int, *, searched: bool) -> None:
    seat = table.turn
    piece, deck = table.take_from_deck(seat, index), Place("deck", seat)
    table.events.append(Drew(seat, piece, searched))
    if piece.card.kind in HELD:
        table.move(piece, deck, Place("hand", seat))
    elif piece.card.is_troop:
        table.move(piece, deck, Place("field", seat))
        _queue_effects(table, piece)
    else:
        _resolve(table, piece, deck)
    table.watch_for_dawn(seat)


def _resolve(table: Table, piece: Piece, source: Place) -> None:
    shown = Place("resolving", table.turn)
    table.move(piece, source, shown)
    table.push(Table.discard, piece, shown)
    _queue_effects(table, piece)


def _queue_effects(table: Table, piece: Piece) -> None:
    for effect in reversed(piece.card.effects):
        if effect.when != "combat":
            table.push(_fire, piece, effect)


def _fire(table: Table, piece: Piece, effect: Effect) -> None:
    seat = table.turn
    table.events.append(Fired(seat, piece, effect))
    if effect.do == "draw":
        _draw(table, effect.n)
    elif effect.do == "search":
        _search(table, effect, effect.n)
    elif effect.do == "revive":
        table.ask_pick("revive", seat, _fallen(table), effect.n, piece)
    elif effect.who == "chosen" and len(table.societies) > 2:
        rivals = tuple(around(table.societies, seat)[1:])
        table.question = Question("target", seat, ("target",), seats=rivals, source=piece)
        table.agenda.append(Task(_hit, (piece, effect)))
    else:
        for target in reversed(targets(table.societies, seat, effect.who)):
            table.push(_hit, piece, effect, target)


def targets(societies: Sequence[Society], player: int, who: Who | None) -> list[int]:
    """Return the seats that `who` means, in order; for `chosen`, all that could be named."""
    seats = around(societies, player)
    if who in ("leader", "biggest"):
        sizes = [one.points if who == "leader" else len(one.field) for one in societies]
        return [seat for seat in seats if sizes[seat] == max(sizes)]
    return seats if who == "all" else seats[:1] if who == "self" else seats[1:]


def _hit(table: Table, piece: Piece, effect: Effect, target: int) -> None:
    shishi = [troop for troop in table.societies[target].field if troop.card.kind == "shishi"]
    if effect.do == "arrest":
        table.ask_pick("arrest", target, shishi, effect.n, piece)
    elif effect.do == "poach":
        if target != table.turn:
            table.ask_pick("poach", table.turn, shishi, effect.n, piece, target)
    elif held := [other for other in table.hand(target) if other.card.kind == effect.of]:
        seized = tuple(table.dice().shuffled(held)[: effect.n])
        table.events.append(Befell("seize", target, seized, piece))
        for other in seized:
            table.discard(other, Place("hand", target))
