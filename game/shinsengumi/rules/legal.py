"""Which moves are allowed, and why the others are not. `Question` lists the moves' forms."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from game.reason import MalformedMoveError, Reason
from game.shinsengumi.cards.model import CardSet, When
from game.shinsengumi.rules import by_hand, party, seating
from game.shinsengumi.rules.state import (
    Piece,
    Pile,
    Position,
    Question,
    Society,
    State,
    View,
    around,
)

_NUMBER = " (?:0|[1-9][0-9]{0,3})"
_MOVE = re.compile(
    f"draw|pass|decline|fight|pay|(?:raid|reveal|use|play|retreat|target){_NUMBER}"
    f"|(?:on|off)(?:{_NUMBER}){{1,2}}|operate(?:{_NUMBER})+|(?:block|pick)(?:{_NUMBER})*"
    f"|{by_hand.pattern(_NUMBER)}"
)


def write(verb: str, *numbers: int) -> str:
    """Return a move's text, such as `write("operate", plot_id, *troop_ids)`."""
    return " ".join([verb, *map(str, numbers)])


def parse(move: str) -> tuple[str, list[int]]:
    if not _MOVE.fullmatch(move):
        raise MalformedMoveError(Reason("shinsengumi/game.refused.malformed"))
    verb, *numbers = move.split(" ")
    return verb, [int(number) for number in numbers]


def offered_treasures(society: Society, when: When) -> tuple[int, ...]:
    """Return the known treasures that work now, and all the secret ones (rule 5)."""
    secret = [secret.id for secret in society.secrets if secret.kind == "treasure"]
    return (*secret, *(piece.id for piece in _treasures(society.hand, when)))


def offered_tricks(society: Society, cards: CardSet) -> tuple[int, ...]:
    """Return the known tricks, and the secret treasures if the seat's deck has any trick."""
    known = tuple(piece.id for piece in society.hand if piece.card.is_trick)
    secret = [secret.id for secret in society.secrets if secret.kind == "treasure"]
    return (*secret, *known) if secret and any(card.is_trick for card in cards.cards) else known


def foregone(position: Position) -> str | None:
    """Return the answer to a question that nobody need be troubled with.

    Once an operation without troops is blocked it has failed, and a further block only loses
    troops. The rules still ask, because stored games hold the answers.
    """
    question, fight = position.question, position.combat
    if question and fight and question.kind == "block":
        return "decline" if fight.sides[1].troops and not fight.sides[0].troops else None
    return None


def action_question(societies: Sequence[Society], seat: int) -> Question:
    own = societies[seat]
    rivals = around(societies, seat)[1:]
    targets = tuple(rival for rival in rivals if own.field and societies[rival].field)
    plots = (
        *(secret.id for secret in own.secrets if secret.kind == "plot"),
        *(piece.id for piece in own.hand if piece.card.kind == "plot"),
    )
    treasures = offered_treasures(own, "main")
    abilities = tuple([troop.id for troop in _able(own)])
    stuck = not (own.deck_size or targets or plots or abilities or _treasures(own.hand, "main"))
    usable = treasures + abilities
    offers = {"draw": own.deck_size, "raid": targets, "operate": plots, "use": usable}
    verbs = tuple(verb for verb, offered in (offers | {"pass": stuck}).items() if offered)
    return Question(
        "action", seat, verbs, own.field, 0, targets, plots, treasures, abilities=abilities
    )


def playable(position: State | View) -> Pile:
    """Return the cards that the decider could use or play now, as far as the viewer knows."""
    question = position.question
    if not question or not (question.treasures or question.abilities):
        return ()
    if isinstance(position, State):
        secrets = position.secrets[question.seat]
    else:
        secrets = position.secrets if position.seat == question.seat else ()
    own = position.societies[question.seat]
    hand = own.hand + secrets
    if question.kind == "action":
        return (*_treasures(hand, "main"), *_able(own))
    if question.kind == "trick":
        return tuple(piece for piece in hand if piece.card.is_trick)
    return _treasures(hand, "combat")


def legal_moves(position: State | View) -> Iterator[str]:
    """Yield the legal moves, lazily: a dozen troops can be picked in thousands of ways.

    Troops come in one order only, and switches by whole troops.
    """
    if not (question := position.question):
        return
    if question.kind == "by_hand":
        yield from by_hand.legal_moves(position)
        return
    troops = [troop.id for troop in question.troops]
    for verb in question.verbs:
        choices: Iterable[Sequence[int]] = [()]
        if verb in ("raid", "retreat", "target"):
            choices = [(seat,) for seat in question.seats]
        elif verb in ("use", "play"):
            choices = [(piece.id,) for piece in playable(position)]
        elif verb == "operate":
            choices = ((plot, *sent) for sent in _subsets(troops, 0) for plot in question.plots)
        elif verb == "block":
            choices = _subsets(troops, 1)
        elif verb == "pick":
            choices = combinations(troops, question.n)
        elif verb == "pass" and playable(position):
            continue
        yield from (write(verb, *numbers) for numbers in choices)
    for troop in question.switches:
        yield from (write(verb, troop) for verb in ("off", "on"))


def refusal(position: State | View, move: str) -> Reason | None:
    """Return why `move` is not allowed, or None. No reason names a secret card.

    A view that hides the decider's secret treasures refuses to play them.
    """
    if change := seating.parse(move):
        return seating.refusal(position, change)
    if move in party.MOVES:
        return party.refusal(position)
    verb, numbers = parse(move)
    if not (question := position.question):
        return Reason("shinsengumi/game.refused.over")
    if verb in ("on", "off"):
        return _refuse_switch(position, question, numbers)
    if verb == "reveal" and question.kind == "action":
        return refusal(position, write("operate", *numbers))
    if verb not in question.verbs:
        return _refuse_verb(position, question, verb)
    if question.kind == "by_hand":
        return by_hand.refusal(position, move, verb, numbers)
    if verb == "pass" and playable(position):
        return Reason("shinsengumi/game.refused.pass")
    if verb in ("raid", "retreat", "target") and numbers[0] not in question.seats:
        return Reason(f"shinsengumi/game.refused.seat.{verb}")
    if verb in ("use", "play") and all(piece.id != numbers[0] for piece in playable(position)):
        return Reason(
            "shinsengumi/game.refused.treasure.trick"
            if question.kind == "trick"
            else f"shinsengumi/game.refused.treasure.{verb}"
        )
    if verb == "operate" and numbers.pop(0) not in question.plots:
        revealed = question.kind == "send"
        return Reason(f"shinsengumi/game.refused.{'revealed' if revealed else 'plot'}")
    return _refuse_troops(question, verb, numbers) if verb in ("operate", "block", "pick") else None


def _refuse_verb(position: Position, question: Question, verb: str) -> Reason:
    if question.kind == "action" and verb in ("draw", "raid", "operate", "use", "pass"):
        alone = verb == "raid" and not question.troops
        return Reason(
            "shinsengumi/game.refused.no_field" if alone else f"shinsengumi/game.refused.{verb}"
        )
    if question.kind == "send":
        return Reason("shinsengumi/game.refused.revealed")
    if question.kind == "opening" and verb == "play":
        return Reason("shinsengumi/game.refused.treasure.play")
    return Reason("shinsengumi/game.refused.not_now", name=position.seats[question.seat].name)


def _refuse_troops(question: Question, verb: str, chosen: list[int]) -> Reason | None:
    if len(set(chosen)) < len(chosen):
        return Reason("shinsengumi/game.refused.twice")
    if not set(chosen) <= {troop.id for troop in question.troops}:
        return Reason("shinsengumi/game.refused.troop")
    if verb == "block" and not chosen:
        return Reason("shinsengumi/game.refused.empty_block")
    if verb == "pick" and len(chosen) != question.n:
        return Reason("shinsengumi/game.refused.count", n=question.n)
    return None


def _refuse_switch(position: Position, question: Question, numbers: list[int]) -> Reason | None:
    if numbers[0] in question.switches:
        card = next(piece.card for piece, _ in position.face_up() if piece.id == numbers[0])
        indices = {index for index, effect in enumerate(card.effects) if effect.when == "combat"}
        if indices.issuperset(numbers[1:]):
            return None
    return Reason("shinsengumi/game.refused.switch")


def _treasures(hand: Pile, when: When) -> Pile:
    found = [one for one in hand if one.card.kind == "treasure" and when in one.card.times]
    return tuple([piece for piece in found if not piece.card.is_trick])


def _able(society: Society) -> list[Piece]:
    return [troop for troop in society.field if "main" in troop.card.times]


def _subsets(items: list[int], least: int) -> Iterator[tuple[int, ...]]:
    for size in range(least, len(items) + 1):
        yield from combinations(items, size)
