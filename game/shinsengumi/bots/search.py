"""`hard`: try the likeliest moves in many re-deals, with sensible play for a few turns after."""

from typing import Any

from game.progress import Progress as Progress
from game.shinsengumi.bots import outlook
from game.shinsengumi.bots.judgement import unseen
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.state import Piece, State, View
from game.shuffle import MAX_DEAL, Dice

POSITIONS = 400  # for one decision
_MOVES = 8
_DEALS = 4  # between one weeding of the moves and the next
_MOST_DEALS = 40
_DOUBT = 2.0  # standard errors by which a move must trail to be weeded out
_TURNS = 2


def choose(view: View, dice: Dice, progress: Progress | None) -> str:
    assert view.seat is not None
    results: dict[str, list[float]] = {
        move: [] for _, move in sorted(rated(view), reverse=True)[:_MOVES]
    }
    spent = 0
    for deals in range(1, _MOST_DEALS + 1):
        if len(results) == 1 or spent >= POSITIONS:
            break
        world = redeal(view, dice)
        for move, chances in results.items():
            if progress:
                progress(min(spent, POSITIONS), POSITIONS)
            state, positions = _play_on(world, move)
            chances.append(outlook.chance(state, view.seat))
            spent += positions
        if deals % _DEALS == 0:
            best = max(results.values(), key=sum)
            results = {move: own for move, own in results.items() if _may_beat(own, best)}
    return max(results, key=lambda move: sum(results[move]))


def redeal(view: View, dice: Dice) -> State:
    """Return one of the games that the viewer could be in."""
    decks, secrets = [], []
    for seat, society in enumerate(view.societies):
        cards = dice.shuffled(unseen(view, seat))
        if seat == view.seat:
            secrets.append(view.secrets)
        else:
            dealt = [(secret, engine.take_first(cards, secret.kind)) for secret in society.secrets]
            secrets.append(tuple(Piece(secret.id, seat, card) for secret, card in dealt))
            cards = dice.shuffled(cards) if dealt else cards
        decks.append(tuple(cards))
    hidden = (dice.below(MAX_DEAL), 0, tuple(decks), tuple(secrets))
    values: tuple[Any, ...] = (*engine.face_up_fields(view), *hidden)
    return State(*values, **engine.face_up_keywords(view))


def _play_on(world: State, move: str) -> tuple[State, int]:
    """Return the position a few turns after `move`, and how many it took to get there."""
    state, positions = engine.apply(world, move)[0], 1
    while state.question and state.turn_number < world.turn_number + _TURNS:
        state = engine.apply(state, max(rated(engine.view(state, state.question.seat)))[1])[0]
        positions += 1
    return state, positions


def _may_beat(own: list[float], best: list[float]) -> bool:
    if own is best:
        return True
    gaps = [theirs - ours for ours, theirs in zip(own, best, strict=True)]
    mean = sum(gaps) / len(gaps)
    variance = sum([(gap - mean) ** 2 for gap in gaps]) / (len(gaps) - 1)
    return mean * mean * len(gaps) < _DOUBT**2 * variance
