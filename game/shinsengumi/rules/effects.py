"""Drawing, using, and the effects that work outside a combat (rules 11 to 13, 36, 39, 44 to 49)."""

from collections.abc import Sequence
from typing import assert_never

from game.shinsengumi.cards.model import HELD, AimedVerb, Effect, Kind, When, Who
from game.shinsengumi.rules import by_hand
from game.shinsengumi.rules.events import (
    Aimless,
    Befell,
    Drew,
    Fired,
    Missed,
    Shuffled,
    Targeted,
    Used,
)
from game.shinsengumi.rules.state import Piece, Pile, Place, Question, Society, around
from game.shinsengumi.rules.working_state import WorkingState


def draw_action(work: WorkingState) -> None:
    work.push(_rally)
    work.push(draw, work.turn, 1)


def use(work: WorkingState, piece: Piece) -> None:
    """Use a treasure from the hand, or a troop from the field."""
    seat = work.turn
    work.tell(Used(seat, piece))
    _resolve(work, seat, piece, Place("field" if piece.card.is_troop else "hand", seat), "main")


def name_target(work: WorkingState, target: int) -> None:
    """Answer `target`. The effect that asked is waiting, with a target as its last argument."""
    assert work.before.question
    work.tell(Targeted(work.before.question.seat, target))
    task = work.agenda.pop()
    work.agenda.append(task._replace(arguments=(*task.arguments[:-1], target)))


def pay(work: WorkingState, question: Question) -> None:
    """Answer `fine` with `pay`: the arrest that is waiting is called off."""
    assert question.effect and question.payee is not None
    work.agenda.pop()
    work.gain(question.seat, -question.effect.fine, question.source)
    if question.payee != question.seat:
        work.gain(question.payee, question.effect.fine, question.source)


def picked(work: WorkingState, question: Question, troops: Pile) -> None:
    """Answer `rally`, `revive`, `recover`, `poach` or `arrest`."""
    field, discards = Place("field", question.seat), Place("discard", question.seat)
    for troop in troops:
        if question.kind == "arrest":
            work.discard(troop, field)
        elif question.kind == "recover":
            work.move(troop, discards, Place("hand", question.seat))
        elif question.victim is not None:
            work.move(troop, Place("field", question.victim), field)
        else:
            work.move(troop, discards, field)


def draw(work: WorkingState, seat: int, n: int) -> None:
    if n and (deck := work.decks[seat]):
        work.push(draw, seat, n - 1)
        _take(work, seat, len(deck) - 1, searched=False)


def queue(work: WorkingState, seat: int, piece: Piece, when: When) -> None:
    """Put a card's effects of one time ahead of all that is waiting."""
    for effect in reversed(piece.card.effects):
        if effect.when == when:
            work.push(fire, seat, piece, effect, ())


def fire(
    work: WorkingState, seat: int, piece: Piece, effect: Effect, foes: tuple[int, ...]
) -> None:
    """Carry an effect out for `seat`. `foes` are the seats that it has just beaten, if any."""
    if effect.do == "by_hand":
        by_hand.begin(work, seat, piece, effect)
        return
    work.tell(Fired(seat, piece, effect))
    discards = work.societies[seat].discard
    match effect.do:
        case "draw":
            draw(work, seat, effect.n)
        case "search" | "stash" | "plant":
            _search(work, seat, piece, effect, effect.n)
        case "revive":
            fallen = [one for one in discards if one.card.is_troop and one != piece]
            work.ask_pick("revive", seat, fallen, effect.n, piece)
        case "recover":
            spent = [one for one in discards if one.card.kind == "treasure"]
            work.ask_pick("recover", seat, spent, effect.n, piece)
        case "return":
            if piece in discards:
                work.tell(Befell("return", seat, (piece,), piece))
                work.move(piece, Place("discard", seat), Place("field", seat))
        case "score":
            work.gain(seat, effect.n, piece)
        case "skim":
            if cheapest := sorted(work.pot, key=lambda plot: plot.card.points)[: effect.n]:
                work.score(seat, tuple(cheapest))
        case "poach" | "arrest" | "seize" | "loot":
            _aim(work, seat, piece, effect, effect.do, foes)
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


def _rally(work: WorkingState) -> None:
    own, cards = work.societies[work.turn], work.before.cards_of(work.turn)
    n = min(work.before.cards.rulings.rallied, cards.rally_below - len(own.field))
    leaders = [piece for piece in own.discard if piece.card.id == cards.leader][:1]
    if n > 0 and leaders:
        work.push(_rally_others, n - 1)
        work.ask_pick("rally", work.turn, leaders, 1)
    else:
        _rally_others(work, n)


def _rally_others(work: WorkingState, n: int) -> None:
    if n > 0:
        fallen = [piece for piece in work.societies[work.turn].discard if piece.card.is_troop]
        work.ask_pick("rally", work.turn, fallen, n)


def _search(work: WorkingState, seat: int, piece: Piece, effect: Effect, n: int) -> None:
    """Take `n` cards of one kind from the deck at random, and then shuffle it."""
    deck = work.decks[seat]
    kind: Kind = effect.of or "plot"
    found = [index for index, card in enumerate(deck) if card.kind == kind]
    if not n or not found:
        work.decks[seat] = tuple(work.dice().shuffled(deck))
        work.tell(Shuffled(seat))
        return
    work.push(_search, seat, piece, effect, n - 1)
    index = work.dice().choice(found)
    if effect.do == "search":
        _take(work, seat, index, searched=True)
        return
    taken = work.take_from_deck(seat, index)
    if effect.do == "stash":
        work.stash(taken)
    else:
        work.tell(Befell("plant", seat, (taken,), piece))
        work.move(taken, Place("deck", seat), Place("pot", seat))
    work.watch_for_dawn(seat)


def _take(work: WorkingState, seat: int, index: int, *, searched: bool) -> None:
    piece, deck = work.take_from_deck(seat, index), Place("deck", seat)
    work.tell(Drew(seat, piece, searched))
    if piece.card.kind in HELD:
        work.move(piece, deck, Place("hand", seat))
    elif piece.card.is_troop:
        work.move(piece, deck, Place("field", seat))
        queue(work, seat, piece, "drawn")
    else:
        _resolve(work, seat, piece, deck, "drawn")
    work.watch_for_dawn(seat)


def _resolve(work: WorkingState, seat: int, piece: Piece, source: Place, when: When) -> None:
    shown = Place("resolving", piece.owner)
    work.move(piece, source, shown)
    work.push(WorkingState.discard, piece, shown)
    queue(work, seat, piece, when)


def _aim(
    work: WorkingState,
    seat: int,
    piece: Piece,
    effect: Effect,
    do: AimedVerb,
    foes: tuple[int, ...],
) -> None:
    hit = targets(work.societies, seat, effect.who, foes)
    if effect.who == "chosen" and len(hit) > 1:
        work.question = Question(
            "target", seat, ("target",), seats=tuple(hit), source=piece, effect=effect
        )
        work.push(_hit, seat, piece, effect, do, hit[0])  # until `name_target` changes it
    elif effect.who in ("leader", "biggest", "ahead") and _spares_all(seat, do, hit):
        work.tell(Aimless(seat, piece, effect.who))
    else:
        for target in reversed(hit):
            work.push(_hit, seat, piece, effect, do, target)


def _spares_all(seat: int, do: AimedVerb, hit: list[int]) -> bool:
    return not hit or (hit == [seat] and do in ("poach", "loot"))


def _hit(
    work: WorkingState, seat: int, piece: Piece, effect: Effect, do: AimedVerb, target: int
) -> None:
    kind: Kind = effect.of if effect.of and do in ("seize", "loot") else "shishi"
    sweeping = effect.who in ("all", "rivals", "ahead")
    if not sweeping and (target != seat or do in ("arrest", "seize")):
        cards = (*work.societies[target].field, *work.hand(target))
        if all(one.card.kind != kind for one in cards):
            work.tell(Missed(target, piece, kind))
    match do:
        case "arrest":
            work.push(_arrest, piece, effect, target)
            if 0 < effect.fine <= work.societies[target].points and _shishi(work, target):
                work.question = Question(
                    "fine", target, ("pay", "decline"), source=piece, payee=seat, effect=effect
                )
        case "poach":
            if target != seat:
                work.ask_pick("poach", seat, _shishi(work, target), effect.n, piece, target)
        case "seize":
            if seized := _at_random(work, target, effect):
                work.tell(Befell("seize", target, seized, piece))
                for other in seized:
                    work.discard(other, Place("hand", target))
        case "loot":
            if target != seat and (looted := _at_random(work, target, effect)):
                work.tell(Befell("loot", seat, looted, piece, target))
                for other in looted:
                    work.move(other, Place("hand", target), Place("hand", seat))
        case _:
            assert_never(do)


def _arrest(work: WorkingState, piece: Piece, effect: Effect, target: int) -> None:
    work.ask_pick("arrest", target, _shishi(work, target), effect.n, piece)


def _shishi(work: WorkingState, seat: int) -> list[Piece]:
    return [troop for troop in work.societies[seat].field if troop.card.kind == "shishi"]


def _at_random(work: WorkingState, seat: int, effect: Effect) -> Pile:
    held = [piece for piece in work.hand(seat) if piece.card.kind == effect.of]
    return tuple(work.dice().shuffled(held)[: effect.n]) if held else ()


STEPS = (WorkingState.discard, draw, fire, queue, _rally, _rally_others, _search, _hit, _arrest)
