"""The rules: `start` a game, `apply` a move, take a seat's `view`.

`state.question` says what is asked now and of whom. Forced choices are never asked.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any, NamedTuple, cast

from game.reason import IllegalMoveError
from game.shinsengumi.cards.model import Card, CardSet, Kind
from game.shinsengumi.rules import by_hand, effects, fight_flow, last_round, party, seating
from game.shinsengumi.rules.events import Befell, DawnNears, Declined, Event, Passed, TurnBegan
from game.shinsengumi.rules.legal import action_question, legal_moves, parse, refusal
from game.shinsengumi.rules.setup import Setup
from game.shinsengumi.rules.state import (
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
from game.shinsengumi.rules.working_state import WorkingState
from game.shuffle import Dice

__all__ = ["apply", "decider", "legal_moves", "outcome", "refusal", "start", "view"]

_STEPS: tuple[Callable[..., None], ...] = (*effects.STEPS, *fight_flow.STEPS, *by_hand.STEPS)
STEPS = {step.__name__: step for step in _STEPS}  # what a `Task` on the agenda may name

face_up_fields = attrgetter(*(field.name for field in fields(Position) if not field.kw_only))
_KEYWORDS = [field.name for field in fields(Position) if field.kw_only]


class Outcome(NamedTuple):
    """How a game ended."""

    winner: int
    at_dawn: bool  # by leading at dawn, not by reaching the points


def start(setup: Setup) -> State:
    """Draw the lot and deal (rule 4)."""
    dice, twist = Dice(setup.deal), setup.twist
    first = lot(setup.deal, len(setup.seats)) if twist.first is None else twist.first
    societies, decks, secrets = [], [], []
    pot: Pile = ()
    for seat in range(len(setup.seats)):
        field, hand, heaped, deck = _deal(setup.cards_of(seat), seat, dice, twist.pot)
        known, secret = (hand, ()) if setup.open_hands or seat in twist.shown else ((), hand)
        backs = tuple(Secret(piece.id, piece.card.kind) for piece in secret)
        societies.append(Society(len(deck), field, known, backs, bonus=setup.head_start(seat)))
        pot += heaped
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
        pot=pot,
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
        last_round_anyway=setup.last_round_anyway,
        handicap=setup.handicap,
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


def with_secrets_shown(state: State) -> State:
    """Return the position with every hand face up. It is for showing, not for playing on."""
    societies = tuple(
        society._replace(hand=secrets + society.hand, secrets=())
        for society, secrets in zip(state.societies, state.secrets, strict=True)
    )
    return replace(state, societies=societies, secrets=((),) * len(societies))


def face_up_keywords(position: Position) -> dict[str, Any]:
    """Return the fields of a `Position` that `face_up_fields` leaves out."""
    return {name: getattr(position, name) for name in _KEYWORDS}


def apply(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """Return the position at the next real choice after `move`, and what happened on the way."""
    work = WorkingState(state)
    _carry_out(work, move)
    return work.result(), tuple(work.events)


def apply_watched(state: State, move: str) -> tuple[tuple[State, ...], tuple[Event, ...]]:
    """Like `apply`, but the position after the move follows one for each event but `Moved`."""
    work = WorkingState(state, watched=True)
    _carry_out(work, move)
    return (*work.snapshots, work.result()), tuple(work.events)


def _carry_out(work: WorkingState, move: str) -> None:
    """Make a move, and every step after it up to the next real choice."""
    if reason := refusal(work.before, move):
        raise IllegalMoveError(reason)
    assert work.before.question
    if change := seating.parse(move):
        seating.carry_out(work, work.before.question, change)
    elif move in party.MOVES:
        party.carry_out(work, work.before.question, move)
    else:
        _answer(work, work.before.question, *parse(move))
    while work.winner is None:
        if not (question := work.question):
            if work.agenda:
                step, arguments = work.agenda.pop()
                STEPS[step](work, *arguments)
            else:
                _end_turn(work)
        elif question.n and _is_forced(work, question):
            work.question = None
            _pick(work, question, question.troops[: question.n])
        else:
            break
    if work.party:
        party.ask(work, work.party)


def _deal(
    cards: CardSet, seat: int, dice: Dice, to_pot: int
) -> tuple[Pile, Pile, Pile, tuple[Card, ...]]:
    """Return a seat's field, its hand, its plots for the pot, and its deck."""
    copies = Counter({card.id: card.copies for card in cards.cards}) - Counter(cards.opening_field)
    deck = dice.shuffled(card for card in cards.cards for _ in range(copies[card.id]))
    dealt = [cards.card(card_id) for card_id in cards.opening_field]
    for kind, count in cards.opening_hand:
        for _ in range(count):
            dealt.append(take_first(deck, kind))
    held = len(dealt)
    dealt += [take_first(deck, "plot") for _ in range(to_pot)]
    pieces = tuple(Piece(piece_id(seat, at), seat, card) for at, card in enumerate(dealt, 1))
    on_field = len(cards.opening_field)
    # Dealing took the foremost plots and treasures, so the rest needs its own shuffle.
    return pieces[:on_field], pieces[on_field:held], pieces[held:], tuple(dice.shuffled(deck))


def take_first(deck: list[Card], kind: Kind) -> Card:
    return deck.pop(next(at for at, card in enumerate(deck) if card.kind == kind))


def _answer(work: WorkingState, question: Question, verb: str, numbers: list[int]) -> None:
    seat = question.seat

    def troops(ids: list[int]) -> Pile:
        by_id = {troop.id: troop for troop in question.troops}
        return tuple(by_id[number] for number in ids)

    match verb:
        case _ if verb in by_hand.VERBS:
            by_hand.answer(work, question, verb, numbers)
        case "draw":
            effects.draw_action(work)
        case "use" if numbers[0] in question.abilities:
            effects.use(work, *troops(numbers))
        case "use":
            effects.use(work, work.to_play(seat, numbers[0]))
        case "target":
            effects.name_target(work, numbers[0])
        case "pass":
            work.tell(Passed(seat))
        case "raid":
            fight_flow.raid(work, numbers[0])
        case "reveal":
            fight_flow.reveal(work, work.to_play(seat, numbers[0]))
        case "operate":
            fight_flow.operate(work, work.to_play(seat, numbers[0]), troops(numbers[1:]))
        case "block":
            fight_flow.block(work, seat, troops(numbers))
        case "pay":
            effects.pay(work, question)
        case "decline" if question.kind == "block":
            work.tell(Declined(seat))
        case "play":
            fight_flow.open_with(work, seat, work.to_play(seat, numbers[0]))
        case "fight" if question.kind in ("opening", "trick"):
            fight_flow.open_with(work, seat, None)
        case "retreat":
            fight_flow.retreat(work, numbers[0])
        case "pick":
            _pick(work, question, troops(numbers))
        case "on" | "off":
            fight_flow.switch(work, seat, numbers[0], numbers[1:], on=verb == "on")
            work.question = question


def _pick(work: WorkingState, question: Question, troops: Pile) -> None:
    fate = cast(Pick, question.kind)
    senders = work.combat.senders(troops) if work.combat else ()
    work.tell(Befell(fate, question.seat, troops, question.source, question.victim, senders))
    (fight_flow if work.combat else effects).picked(work, question, troops)


def _is_forced(work: WorkingState, question: Question) -> bool:
    """There is no choice when all must go, or when nothing tells the troops apart."""
    if question.n == len(question.troops):
        return True
    if len({(troop.card.key, troop.owner) for troop in question.troops}) > 1:
        return False
    if not work.combat:
        return True
    fighters = work.combat.sides[work.combat.side_of(question.seat)].troops
    return len({(one.home, one.off) for one in fighters if one.piece in question.troops}) == 1


def _end_turn(work: WorkingState) -> None:
    following = around(work.societies, work.turn)[1]
    if work.turns_left == 0:
        societies = work.societies
        # `max` keeps the first of equals, who played earliest in the last round.
        leader = max(
            around(work.societies, following),
            key=lambda seat: (societies[seat].points, len(societies[seat].field)),
        )
        work.win(leader, at_dawn=True)
        return
    if work.turns_left:
        work.turns_left -= 1
    work.turn, work.fallen = following, ()
    work.turn_number += 1
    work.tell(TurnBegan(following, work.turn_number))
    if work.turns_left is None and _is_last_round(work):
        work.turns_left = len(work.societies) - 1
        work.tell(DawnNears(following, late=True))
    work.question = action_question(work.societies, following)


def _is_last_round(work: WorkingState) -> bool:
    if work.turn_number != (last_round.LAST_ROUND - 1) * len(work.societies) + 1:
        return False
    position = work.before
    return position.last_round_anyway or last_round.needed(position.card_sets or [position.cards])
