"""Which moves the rules allow, and why they refuse the others."""

from game.jobutsu.cards import CARDS
from game.jobutsu.state import Pile, Position, Question
from game.jobutsu.variant import Variant
from game.reason import MalformedMoveError, Reason


def parse(move: str) -> tuple[str, str]:
    """Split a move into its verb and its card, which is empty for `end` and `done`."""
    verb, _, card = move.partition(" ")
    if move in ("end", "done") or (verb in ("use", "trash", "pick") and card in CARDS):
        return verb, card
    raise MalformedMoveError(Reason("jobutsu/game.refused.malformed"))


def candidates(question: Question, hand: Pile, used: Pile, variant: Variant) -> set[str]:
    """Return the cards that answer `question`."""
    match question.kind:
        case "put_back":
            return set(hand)
        case "copy_action":
            return {c for c in (*hand, *used) if CARDS[c].kind == "action" and c != "en"}
        case "copy_reaction":
            return {c for c in hand if CARDS[c].kind == "reaction"}
        case "trash":
            reach = variant.cards[question.ability].reach
            return {c for c in hand if variant.cards[c].cost <= reach}


def legal_moves(position: Position) -> list[str]:
    """Return every distinct legal move, sorted."""
    if position.status != "playing":
        return []
    if question := position.question:
        answers = candidates(question, position.hand, position.used, position.variant)
        moves = [f"pick {card}" for card in answers]
        return sorted(moves if question.kind == "trash" else [*moves, "done"])
    moves, cards = ["end"], position.variant.cards
    for card in set(position.hand):
        if cards[card].usable:
            moves.append(f"use {card}")
        if position.rights and cards[card].cost <= position.merit:
            moves.append(f"trash {card}")
    return sorted(moves)


def refusal(position: Position, move: str) -> Reason | None:
    """Return why `move` is illegal, or None if it is legal."""
    verb, card = parse(move)
    if position.status != "playing":
        return Reason("jobutsu/game.refused.over")
    if position.question:
        return _answer_refusal(position, position.question, verb, card)
    if verb in ("pick", "done"):
        return Reason("jobutsu/game.refused.no_question")
    if verb == "end":
        return None
    held = position.variant.cards[card]
    name, cost = held.name, held.cost
    if card not in position.hand:
        where = "already_used" if card in position.used else "not_in_hand"
        return Reason(f"jobutsu/game.refused.{where}", card=name)
    if verb == "use":
        return None if held.usable else Reason(f"jobutsu/game.refused.use_{held.kind}")
    if not position.rights:
        return Reason("jobutsu/game.refused.no_right")
    if cost > position.merit:
        return Reason("jobutsu/game.refused.no_merit", card=name, cost=cost, merit=position.merit)
    return None


def _answer_refusal(position: Position, question: Question, verb: str, card: str) -> Reason | None:
    asker = position.variant.cards[question.ability]
    if verb == "done":
        compulsory = question.kind == "trash"
        return Reason("jobutsu/game.refused.must_pick", asker=asker.name) if compulsory else None
    if verb != "pick":
        return Reason("jobutsu/game.refused.answer_first", asker=asker.name)
    if card in candidates(question, position.hand, position.used, position.variant):
        return None
    if card not in position.hand and question.kind != "copy_action":
        where = "already_used" if card in position.used else "not_in_hand"
        return Reason(f"jobutsu/game.refused.{where}", card=CARDS[card].name)
    return Reason(f"jobutsu/game.refused.pick_{question.kind}", asker=asker.name, reach=asker.reach)
