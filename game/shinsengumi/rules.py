"""The rules: `start` a game, `apply` a move, take a seat's `view`.

`state.question` says what is asked now and of whom. Forced choices are never asked.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import fields
from operator import attrgetter
from typing import Any, NamedTuple, cast

from game.reason import IllegalMoveError
from game.shinsengumi import battle, by_hand, effects, party, seating
from game.shinsengumi.cards import Card, CardSet, Kind
from game.shinsengumi.events import Befell, DawnNears, Declined, Event, Passed, TurnBegan
from game.shinsengumi.legal import action_question, legal_moves, parse, refusal
from game.shinsengumi.setup import Setup
from game.shinsengumi.state import (
    Party,
    Pick,
    Piece,
    Pile,
    Position,
    Question,
    Secret,
    Society,
    State,
    View,
    around,
    piece_id,
)
from game.shinsengumi.table import Table
from game.shinsengumi.verbs import version_of
from game.shuffle import Dice

__all__ = ["apply", "decider", "legal_moves", "outcome", "refusal", "start", "view"]

LAST_ROUND = 60  # rule 50
_STEPS: tuple[Callable[..., None], ...] = (*effects.STEPS, *battle.STEPS, *by_hand.STEPS)
STEPS = {step.__name__: step for step in _STEPS}  # what a `Task` on the agenda may name

face_up_fields = attrgetter(*(field.name for field in fields(Position) if not field.kw_only))
_KEYWORDS = [field.name for field in fields(Position) if field.kw_only]


class Outcome(NamedTuple):
    """How a game ended."""

    winner: int
    at_dawn: bool  # by leading at dawn, not by reaching the points


def start(setup: Setup) -> State:
    """Draw the lot and deal (rule 4)."""
    dice, first = Dice(setup.deal), lot(setup.deal, len(setup.seats))
    societies, decks, secrets = [], [], []
    for seat in range(len(setup.seats)):
        field, hand, deck = _deal(setup.cards_of(seat), seat, dice)
        known, secret = (hand, ()) if setup.open_hands else ((), hand)
        backs = tuple(Secret(piece.id, piece.card.kind) for piece in secret)
        societies.append(Society(len(deck), field, known, backs))
        decks.append(deck)
        secrets.append(secret)
    return State(
        cards=setup.cards,
        seats=setup.seats,
        goal=setup.goal,
        first=first,
        turn=first,
        turn_number=1,
        societies=tuple(societies),
        pot=(),
        resolving=(),
        combat=None,
        question=action_question(societies, first),
        agenda=(),
        turns_left=None,
        winner=None,
        deal=setup.deal,
        rolls=0,
        decks=tuple(decks),
        secrets=tuple(secrets),
        card_sets=setup.decks,
        open_hands=setup.open_hands,
        party=Party() if setup.party else None,
    )


def lot(deal: int, seats: int) -> int:
    """Return the seat that goes first."""
    return Dice(deal, 0).below(seats)


def decider(position: Position) -> int | None:
    """Return the seat that must decide now, or None when the game is over."""
    return position.question.seat if position.question else None


def outcome(position: Position) -> Outcome | None:
    if (winner := position.winner) is None:
        return None
    return Outcome(winner, at_dawn=position.societies[winner].points < position.goal)


def view(state: State, seat: int | None) -> View:
    """Return what `seat` may know, or with None what everyone may."""
    secrets = () if seat is None else state.secrets[seat]
    values: tuple[Any, ...] = (*face_up_fields(state), seat, secrets)
    return View(*values, **face_up_keywords(state))


def face_up_keywords(position: Position) -> dict[str, Any]:
    """Return the fields of a `Position` that `face_up_fields` leaves out."""
    return {name: getattr(position, name) for name in _KEYWORDS}


def apply(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """Return the position at the next real choice after `move`, and what happened on the way."""
    if reason := refusal(state, move):
        raise IllegalMoveError(reason)
    table = Table(state)
    carry_out(table, move)
    return table.result(), tuple(table.events)


def carry_out(table: Table, move: str) -> None:
    """Make a legal move on `table`, and every step after it up to the next real choice."""
    assert table.before.question
    if change := seating.parse(move):
        seating.carry_out(table, table.before.question, change)
    elif move in party.MOVES:
        party.carry_out(table, table.before.question, move)
    else:
        _answer(table, table.before.question, *parse(move))
    while table.winner is None:
        if not (question := table.question):
            if table.agenda:
                step, arguments = table.agenda.pop()
                STEPS[step](table, *arguments)
            else:
                _end_turn(table)
        elif question.n and _is_forced(table, question):
            table.question = None
            _pick(table, question, question.troops[: question.n])
        else:
            break
    if table.party:
        party.ask(table, table.party)


def _deal(cards: CardSet, seat: int, dice: Dice) -> tuple[Pile, Pile, tuple[Card, ...]]:
    copies = Counter({card.id: card.copies for card in cards.cards}) - Counter(cards.opening_field)
    deck = dice.shuffled(card for card in cards.cards for _ in range(copies[card.id]))
    dealt = [cards.card(card_id) for card_id in cards.opening_field]
    for kind, count in cards.opening_hand:
        for _ in range(count):
            dealt.append(take_first(deck, kind))
    pieces = tuple(Piece(piece_id(seat, at), seat, card) for at, card in enumerate(dealt, 1))
    on_field = len(cards.opening_field)
    # Dealing took the foremost plots and treasures, so the rest needs its own shuffle.
    return pieces[:on_field], pieces[on_field:], tuple(dice.shuffled(deck))


def take_first(deck: list[Card], kind: Kind) -> Card:
    return deck.pop(next(at for at, card in enumerate(deck) if card.kind == kind))


def _answer(table: Table, question: Question, verb: str, numbers: list[int]) -> None:
    seat = question.seat

    def troops(ids: list[int]) -> Pile:
        by_id = {troop.id: troop for troop in question.troops}
        return tuple(by_id[number] for number in ids)

    match verb:
        case _ if verb in by_hand.VERBS:
            by_hand.answer(table, question, verb, numbers)
        case "draw":
            effects.draw_action(table)
        case "use" if numbers[0] in question.abilities:
            effects.use(table, *troops(numbers))
        case "use":
            effects.use(table, table.to_play(seat, numbers[0]))
        case "target":
            effects.name_target(table, numbers[0])
        case "pass":
            table.events.append(Passed(seat))
        case "raid":
            battle.raid(table, numbers[0])
        case "operate":
            battle.operate(table, table.to_play(seat, numbers[0]), troops(numbers[1:]))
        case "block":
            battle.block(table, seat, troops(numbers))
        case "pay":
            effects.pay(table, question)
        case "decline" if question.kind == "block":
            table.events.append(Declined(seat))
        case "play":
            battle.open_with(table, seat, table.to_play(seat, numbers[0]))
        case "fight" if question.kind in ("opening", "trick"):
            battle.open_with(table, seat, None)
        case "retreat":
            battle.retreat(table, numbers[0])
        case "pick":
            _pick(table, question, troops(numbers))
        case "on" | "off":
            battle.switch(table, seat, numbers[0], numbers[1:], on=verb == "on")
            table.question = question


def _pick(table: Table, question: Question, troops: Pile) -> None:
    fate = cast(Pick, question.kind)
    table.events.append(Befell(fate, question.seat, troops, question.source, question.victim))
    (battle if table.combat else effects).picked(table, question, troops)


def _is_forced(table: Table, question: Question) -> bool:
    """There is no choice when all must go, or when nothing tells the troops apart."""
    if question.n == len(question.troops):
        return True
    if len({(troop.card.key, troop.owner) for troop in question.troops}) > 1:
        return False
    if not table.combat:
        return True
    fighters = table.combat.sides[table.combat.side_of(question.seat)].troops
    return len({(one.home, one.off) for one in fighters if one.piece in question.troops}) == 1


def _end_turn(table: Table) -> None:
    following = around(table.societies, table.turn)[1]
    if table.turns_left == 0:
        societies = table.societies
        # `max` keeps the first of equals, who played earliest in the last round.
        leader = max(
            around(table.societies, following),
            key=lambda seat: (societies[seat].points, len(societies[seat].field)),
        )
        table.win(leader, at_dawn=True)
        return
    if table.turns_left:
        table.turns_left -= 1
    table.turn, table.fallen = following, ()
    table.turn_number += 1
    table.events.append(TurnBegan(following, table.turn_number))
    if table.turns_left is None and _is_last_round(table):
        table.turns_left = len(table.societies) - 1
        table.events.append(DawnNears(following, late=True))
    table.question = action_question(table.societies, following)


def _is_last_round(table: Table) -> bool:
    """Later effects can bring cards back for ever, so only the clock is sure to end their games."""
    seats = range(len(table.societies))
    if table.turn_number != (LAST_ROUND - 1) * len(seats) + 1:
        return False
    return any(version_of(table.before.cards_of(seat)) > 1 for seat in seats)
