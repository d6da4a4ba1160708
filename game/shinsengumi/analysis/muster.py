"""Which troops are alike, which go when a player only says how many, and how many win."""

from collections.abc import Callable, Hashable, Iterable, Sequence

from game.shinsengumi.analysis.forecast import Forecast
from game.shinsengumi.cards.model import Card, Effect
from game.shinsengumi.cards.verbs import ROLES
from game.shinsengumi.rules.state import Piece, Position, Role


def best_first(troops: Iterable[Piece], role: Role) -> list[int]:
    """Return their ids: the most useful in this role first, and of equals the least missed."""

    def rank(troop: Piece) -> tuple[float, float]:
        return -sum(_use(effect, role) for effect in troop.card.effects), _missed(troop.card, role)

    return [troop.id for troop in sorted(troops, key=rank)]


def thrifty(
    troops: Sequence[Piece], n: int, role: Role, will_do: Callable[[list[int]], bool]
) -> list[int]:
    """Return the best `n`, but with plainer ones in the place of any that are not needed.

    A troop that earns something by going, such as a point for the win, is never held back.
    """
    cards, ranked = {troop.id: troop.card for troop in troops}, best_first(troops, role)
    worth = {one: _worth(card, role) for one, card in cards.items()}
    sent, spare = ranked[:n], sorted(ranked[n:], key=worth.__getitem__)
    needed: set[str] = set()
    for dear in sorted(sent, key=lambda one: -worth[one]):
        card = cards[dear]
        if spare and worth[spare[0]] < worth[dear] and card.key not in needed:
            plainer = [spare[0] if one == dear else one for one in sent]
            if not _earns(card, role) and will_do(plainer):
                sent, spare = plainer, spare[1:]
            else:
                needed.add(card.key)
    return sent


def fewest(
    troops: Sequence[int], side: int, outcome: Callable[[Sequence[int]], Forecast | None]
) -> int | None:
    """Return how many of the first `troops` it takes for `side` to win, or None if all fail."""
    outcomes = ((n, outcome(troops[:n])) for n in range(len(troops) + 1))
    return next((n for n, end in outcomes if end and end.winner == side), None)


def likeness(position: Position, piece: Piece) -> Hashable:
    """Return all that the rules can still tell a card by. `drawn` effects never come again."""
    card, sides = piece.card, position.combat.sides if position.combat else ()
    effects = tuple(effect for effect in card.effects if effect.when != "drawn")
    fighter = [troop[1:] for side in sides for troop in side.troops if troop.piece == piece]
    leads = card.id == position.cards_of(piece.owner).leader
    return card.kind, effects, leads, piece.owner, *fighter


def _use(effect: Effect, role: Role) -> float:
    if effect.when != "combat" or _is_for_another(effect, role):
        return 0
    amount = effect.n if effect.do in ("power", "stun", "blast") else 0.5
    return amount if effect.condition in (None, role) else amount / 2


def _worth(card: Card, role: Role) -> float:
    return sum(_use(effect, role) for effect in card.effects) + _missed(card, role)


def _earns(card: Card, role: Role) -> bool:
    effects = (effect for effect in card.effects if not _is_for_another(effect, role))
    return any(effect.when in ("won", "discarded") for effect in effects)


def _missed(card: Card, role: Role) -> float:
    """Sending a troop forgoes what it could do later, but brings on what it does now."""

    def loss(effect: Effect) -> int:
        if effect.when == "main" or _is_for_another(effect, role):
            return 1
        return -1 if effect.when in ("won", "discarded") else 0

    return sum(map(loss, card.effects)) + (card.kind == "hime") / 2


def _is_for_another(effect: Effect, role: Role) -> bool:
    return effect.condition in ROLES and effect.condition != role
