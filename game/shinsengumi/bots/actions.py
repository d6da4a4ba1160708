"""How a sensible player rates each main action, looking one action ahead."""

from collections.abc import Iterator

from game.shinsengumi.bots.judgement import (
    Judge,
    Rated,
    armed,
    force,
    sizes,
)
from game.shinsengumi.bots.operations import rate_operations
from game.shinsengumi.bots.quick_fight import forecast
from game.shinsengumi.bots.raids import rate_raids
from game.shinsengumi.bots.values import gain, harm
from game.shinsengumi.rules.legal import playable, write
from game.shinsengumi.rules.state import Piece

__all__ = ["Rated", "harm", "rate_actions", "sizes"]

_RALLY = 0.5
_SOCIETY_RALLY = 0.7  # for each troop
_PATIENCE = 1.0  # a treasure may do more good later
_SOCIETY_PATIENCE = 0.4  # but a society's games are short


def rate_actions(judge: Judge) -> Iterator[Rated]:
    view, verbs = judge.view, judge.question.verbs
    if "draw" in verbs:
        yield judge.scale * (judge.card + _rally(judge)), "draw"
    treasures = playable(view)
    for treasure in {piece.card.key: piece for piece in treasures}.values():
        yield _use(judge, treasure), write("use", treasure.id)
    if "raid" in verbs:
        yield from rate_raids(judge) if judge.book.societies else _raids(judge)
    if "operate" in verbs:
        yield from rate_operations(judge)
    if "pass" in verbs and not treasures:
        yield 0, "pass"


def _rally(judge: Judge) -> float:
    own, table = judge.view.societies[judge.seat], judge.view.cards
    short = judge.view.cards_of(judge.seat).rally_below - len(own.field)
    if not judge.book.societies:
        return _RALLY if short > 0 and own.discard else 0
    fallen = sum([piece.card.is_troop for piece in own.discard])
    return _SOCIETY_RALLY * max(0, min(short - 0.5, fallen, table.rulings.rallied))


def _use(judge: Judge, piece: Piece) -> float:
    effects = [effect for effect in piece.card.effects if effect.when == "main"]
    value = sum([gain(judge, effect, judge.seat) for effect in effects])
    if piece.card.is_troop:
        return judge.scale * value - judge.cost((piece,), len(judge.question.troops))
    return judge.scale * (value - (_SOCIETY_PATIENCE if judge.book.societies else _PATIENCE))


def _raids(judge: Judge) -> Iterator[Rated]:
    """Between sensible players a raid is one strike each, and then somebody retreats."""
    view, field = judge.view, judge.question.troops
    ours, theirs = (judge.units(role, len(view.pot)) for role in ("raiding", "raided"))
    raiders, expendable = force(field, ours), judge.ranked(field, ours)[::-1]
    for rival in judge.question.seats:
        victims = view.societies[rival].field
        raided = force(victims, theirs)
        lost, slain = forecast(raiders, raided).exchange
        if slain <= lost and view.societies[judge.seat].deck_size:
            continue
        weakest, value = judge.ranked(victims, theirs)[::-1], 0.0
        menace = judge.menace(rival, judge.seat)
        for chance, weapon in judge.guesses(rival, theirs):
            lost, slain = forecast(raiders, armed(raided, weapon)).exchange
            harmed = menace * judge.cost(weakest[:slain], len(victims))
            value += chance * (harmed - judge.cost(expendable[:lost], len(field)))
        yield value, write("raid", rival)
