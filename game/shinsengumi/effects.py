"""Drawing, using, and the effects that work outside a combat (rules 11 to 13, 36, 39, 44 to 49)."""

from collections.abc import Sequence
from typing import assert_never

from game.shinsengumi import by_hand
from game.shinsengumi.cards import HELD, AimedVerb, Effect, Kind, When, Who
from game.shinsengumi.events import Befell, Drew, Fired, Shuffled, Targeted, Used
from game.shinsengumi.state import Piece, Pile, Place, Question, Society, around
from game.shinsengumi.table import Table


def draw_action(table: Table) -> None:
    table.push(_rally)
    table.push(draw, table.turn, 1)


def use(table: Table, piece: Piece) -> None:
    """Use a treasure from the hand, or a troop from the field."""
    seat = table.turn
    table.events.append(Used(seat, piece))
    _resolve(table, seat, piece, Place("field" if piece.card.is_troop else "hand", seat), "main")


def name_target(table: Table, target: int) -> None:
    """Answer `target`. The effect that asked is waiting, with a target as its last argument."""
    assert table.before.question
    table.events.append(Targeted(table.before.question.seat, target))
    task = table.agenda.pop()
    table.agenda.append(task._replace(arguments=(*task.arguments[:-1], target)))


def pay(table: Table, question: Question) -> None:
    """Answer `fine` with `pay`: the arrest that is waiting is called off."""
    assert question.effect and question.payee is not None
    table.agenda.pop()
    table.gain(question.seat, -question.effect.fine, question.source)
    if question.payee != question.seat:
        table.gain(question.payee, question.effect.fine, question.source)


def picked(table: Table, question: Question, troops: Pile) -> None:
    """Answer `rally`, `revive`, `recover`, `poach` or `arrest`."""
    field, discards = Place("field", question.seat), Place("discard", question.seat)
    for troop in troops:
        if question.kind == "arrest":
            table.discard(troop, field)
        elif question.kind == "recover":
            table.move(troop, discards, Place("hand", question.seat))
        elif question.victim is not None:
            table.move(troop, Place("field", question.victim), field)
        else:
            table.move(troop, discards, field)


def draw(table: Table, seat: int, n: int) -> None:
    if n and (deck := table.decks[seat]):
        table.push(draw, seat, n - 1)
        _take(table, seat, len(deck) - 1, searched=False)


def queue(table: Table, seat: int, piece: Piece, when: When) -> None:
    """Put a card's effects of one time ahead of all that is waiting."""
    for effect in reversed(piece.card.effects):
        if effect.when == when:
            table.push(fire, seat, piece, effect, ())


def fire(table: Table, seat: int, piece: Piece, effect: Effect, foes: tuple[int, ...]) -> None:
    """Carry an effect out for `seat`. `foes` are the seats that it has just beaten, if any."""
    if effect.do == "by_hand":
        by_hand.begin(table, seat, piece, effect)
        return
    table.events.append(Fired(seat, piece, effect))
    discards = table.societies[seat].discard
    match effect.do:
        case "draw":
            draw(table, seat, effect.n)
        case "search" | "stash" | "plant":
            _search(table, seat, piece, effect, effect.n)
        case "revive":
            fallen = [one for one in discards if one.card.is_troop and one != piece]
            table.ask_pick("revive", seat, fallen, effect.n, piece)
        case "recover":
            spent = [one for one in discards if one.card.kind == "treasure"]
            table.ask_pick("recover", seat, spent, effect.n, piece)
        case "return":
            if piece in discards:
                table.events.append(Befell("return", seat, (piece,), piece))
                table.move(piece, Place("discard", seat), Place("field", seat))
        case "score":
            table.gain(seat, effect.n, piece)
        case "skim":
            if cheapest := sorted(table.pot, key=lambda plot: plot.card.points)[: effect.n]:
                table.score(seat, tuple(cheapest))
        case "poach" | "arrest" | "seize" | "loot":
            _aim(table, seat, piece, effect, effect.do, foes)
        case "power" | "first_strike" | "stun" | "blast":
            raise AssertionError("`battle` carries out the effects of a combat")
        case _:
            assert_never(effect.do)


def targets(
    societies: Sequence[Society], player: int, who: Who | None, foes: Sequence[int] = ()
) -> list[int]:
    """Return the seats that `who` means, in order; for `chosen`, all that could be named."""
    seats = around(societies, player)
    match who:
        case "leader" | "biggest":
            sizes = [one.points if who == "leader" else len(one.field) for one in societies]
            return [seat for seat in seats if sizes[seat] == max(sizes)]
        case "ahead":
            return [seat for seat in seats if societies[seat].points > societies[player].points]
        case "foe":
            return list(foes)
        case "all":
            return seats
        case "self":
            return seats[:1]
        case "rivals" | "chosen" | None:
            return seats[1:]
        case _:
            assert_never(who)


def _rally(table: Table) -> None:
    own, cards = table.societies[table.turn], table.before.cards_of(table.turn)
    n = min(table.before.cards.rulings.rallied, cards.rally_below - len(own.field))
    leaders = [piece for piece in own.discard if piece.card.id == cards.leader][:1]
    if n > 0 and leaders:
        table.push(_rally_others, n - 1)
        table.ask_pick("rally", table.turn, leaders, 1)
    else:
        _rally_others(table, n)


def _rally_others(table: Table, n: int) -> None:
    if n > 0:
        fallen = [piece for piece in table.societies[table.turn].discard if piece.card.is_troop]
        table.ask_pick("rally", table.turn, fallen, n)


def _search(table: Table, seat: int, piece: Piece, effect: Effect, n: int) -> None:
    """Take `n` cards of one kind from the deck at random, and then shuffle it."""
    deck = table.decks[seat]
    kind: Kind = effect.of or "plot"
    found = [index for index, card in enumerate(deck) if card.kind == kind]
    if not n or not found:
        table.decks[seat] = tuple(table.dice().shuffled(deck))
        table.events.append(Shuffled(seat))
        return
    table.push(_search, seat, piece, effect, n - 1)
    index = table.dice().choice(found)
    if effect.do == "search":
        _take(table, seat, index, searched=True)
        return
    taken = table.take_from_deck(seat, index)
    if effect.do == "stash":
        table.stash(taken)
    else:
        table.events.append(Befell("plant", seat, (taken,), piece))
        table.move(taken, Place("deck", seat), Place("pot", seat))
    table.watch_for_dawn(seat)


def _take(table: Table, seat: int, index: int, *, searched: bool) -> None:
    piece, deck = table.take_from_deck(seat, index), Place("deck", seat)
    table.events.append(Drew(seat, piece, searched))
    if piece.card.kind in HELD:
        table.move(piece, deck, Place("hand", seat))
    elif piece.card.is_troop:
        table.move(piece, deck, Place("field", seat))
        queue(table, seat, piece, "drawn")
    else:
        _resolve(table, seat, piece, deck, "drawn")
    table.watch_for_dawn(seat)


def _resolve(table: Table, seat: int, piece: Piece, source: Place, when: When) -> None:
    shown = Place("resolving", piece.owner)
    table.move(piece, source, shown)
    table.push(Table.discard, piece, shown)
    queue(table, seat, piece, when)


def _aim(
    table: Table, seat: int, piece: Piece, effect: Effect, do: AimedVerb, foes: tuple[int, ...]
) -> None:
    hit = targets(table.societies, seat, effect.who, foes)
    if effect.who == "chosen" and len(hit) > 1:
        table.question = Question(
            "target", seat, ("target",), seats=tuple(hit), source=piece, effect=effect
        )
        table.push(_hit, seat, piece, effect, do, hit[0])  # until `name_target` changes it
    else:
        for target in reversed(hit):
            table.push(_hit, seat, piece, effect, do, target)


def _hit(table: Table, seat: int, piece: Piece, effect: Effect, do: AimedVerb, target: int) -> None:
    match do:
        case "arrest":
            table.push(_arrest, piece, effect, target)
            if 0 < effect.fine <= table.societies[target].points and _shishi(table, target):
                table.question = Question(
                    "fine", target, ("pay", "decline"), source=piece, payee=seat, effect=effect
                )
        case "poach":
            if target != seat:
                table.ask_pick("poach", seat, _shishi(table, target), effect.n, piece, target)
        case "seize":
            if seized := _at_random(table, target, effect):
                table.events.append(Befell("seize", target, seized, piece))
                for other in seized:
                    table.discard(other, Place("hand", target))
        case "loot":
            if target != seat and (looted := _at_random(table, target, effect)):
                table.events.append(Befell("loot", seat, looted, piece, target))
                for other in looted:
                    table.move(other, Place("hand", target), Place("hand", seat))
        case _:
            assert_never(do)


def _arrest(table: Table, piece: Piece, effect: Effect, target: int) -> None:
    table.ask_pick("arrest", target, _shishi(table, target), effect.n, piece)


def _shishi(table: Table, seat: int) -> list[Piece]:
    return [troop for troop in table.societies[seat].field if troop.card.kind == "shishi"]


def _at_random(table: Table, seat: int, effect: Effect) -> Pile:
    held = [piece for piece in table.hand(seat) if piece.card.kind == effect.of]
    return tuple(table.dice().shuffled(held)[: effect.n]) if held else ()


STEPS = (Table.discard, draw, fire, queue, _rally, _rally_others, _search, _hit, _arrest)
