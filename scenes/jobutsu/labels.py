"""Moves and chances, put into words."""

from collections.abc import Mapping, Sequence

from game.jobutsu.cards import CARDS, Card
from game.jobutsu.legal import parse
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.rules import apply
from game.jobutsu.sage.hindsight.findings import ReviewedDecision
from game.jobutsu.state import State
from game.reason import Reason
from scenes.common.wording import percent


def move_name(state: State, move: str) -> Reason:
    return answer_name(state.question.kind if state.question else "", move)


def answer_name(question: str, move: str) -> Reason:
    """Word a move that answers a kind of question, or none."""
    verb, card = parse(move)
    if question == "trash":
        verb = "by_effect"
    elif question:
        verb = question if card else f"{question}_done"
    return Reason(f"jobutsu/review.move.{verb}", card=CARDS[card].name if card else "")


def line_name(history: JobutsuHistory, cursor: int, moves: Sequence[str]) -> list[Reason]:
    """Word a line of play without the merit cards that only pay for a later trash."""
    state, words = history.states[cursor], []
    cards = state.variant.cards
    for at, move in enumerate(moves):
        pays = move.startswith("use") and cards[parse(move)[1]].pays
        if not (pays and any(_costs_merit(later, cards) for later in moves[at:])):
            words.append(move_name(state, move))
        state = apply(state, move)[0]
    return words


def _costs_merit(move: str, cards: Mapping[str, Card]) -> bool:
    verb, card = parse(move)
    return verb == "trash" and cards[card].cost > 0


def chance_words(chance: float) -> Reason | str:
    """Give a chance in a sentence, where there is room to say that it is all but certain."""
    if 0 < chance < 0.005:
        return Reason("jobutsu/review.nearly_none")
    return Reason("jobutsu/review.nearly_all") if 0.995 < chance < 1 else percent(chance)


def cost_words(mistake: ReviewedDecision) -> Reason:
    if not mistake.risky:
        return Reason("jobutsu/review.slower", turns=f"{mistake.turns_lost:.1f}")
    before, after = chance_words(mistake.win), chance_words(mistake.win_left)
    return Reason("jobutsu/review.fell", before=before, after=after)


def par_words(last: State, par: int | None) -> Reason:
    over = last.turn - (par or 0)
    kind = "under" if over < 0 else "over" if over else "level"
    kind = "none" if par is None else kind if last.status == "won" else "only"
    return Reason(f"jobutsu/table.par.{kind}", par=par, n=abs(over))
