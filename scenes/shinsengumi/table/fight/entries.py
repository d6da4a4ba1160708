"""What each card of a side does in this very fight."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from assets.wording.card_rules import brief, multiplied, signed
from game.reason import Reason
from game.shinsengumi.cards.model import Card, Effect
from game.shinsengumi.cards.verbs import ROLES
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.state import Combat, Fighter, Piece

_POWER = "shinsengumi/brief.do.power"
_COUNTED = "shinsengumi/fight.panel.counted"
_STUNNED = Reason("shinsengumi/fight.panel.stunned")
_OFF = Reason("shinsengumi/fight.panel.off")
STATES = (_STUNNED, _OFF)  # listed in place of a card's effects


class Entry(NamedTuple):
    """Like cards, and their effects."""

    card: Card
    working: tuple[Reason, ...]  # with the amount that each card really adds
    idle: tuple[Reason, ...]  # for another moment of it
    elsewhere: tuple[Reason, ...] = ()  # for another kind of fight, or for none
    copies: int = 1
    reserve: bool = False  # it could be sent, and is not

    def terse(self) -> "Entry":
        """Leave out the word for power, which a crowded list has already said."""
        short = (
            Reason("shinsengumi/brief.do.power_short", amount=one.values["amount"])
            if one.key in (_POWER, _COUNTED)
            else one
            for one in self.working
        )
        return self._replace(working=tuple(short))


def entries(shown: Combat, sent: Combat, reckoned: Combat, side: int) -> tuple[Entry, ...]:
    """List the cards `shown`, those at work first. The amounts add up to the power `reckoned`."""
    own = sent.sides[side]
    cards = [Fighter(piece, 0) for piece in (own.plot, own.treasure) if piece]
    reserves = {one.piece for one in shown.sides[side].troops} - {one.piece for one in own.troops}
    counts = Counter(
        _entry(one, sent, reckoned, side)._replace(reserve=one.piece in reserves)
        for one in (*cards, *shown.sides[side].troops)
    )
    found = [entry._replace(copies=n) for entry, n in counts.items()]
    found += [Entry(piece.card, (_power(n),), ()) for piece, n in own.by_hand]
    return tuple(sorted(found, key=_weight, reverse=True))


def _weight(entry: Entry) -> tuple[bool, ...]:
    """What changes heads or the first strike matters more than power."""
    decisive = any(words.key not in (_POWER, _COUNTED) for words in entry.working)
    return not entry.reserve, decisive, bool(entry.working), bool(entry.idle)


def _entry(fighter: Fighter, sent: Combat, reckoned: Combat, side: int) -> Entry:
    piece = fighter.piece
    if fighter.stunned:
        return Entry(piece.card, (), (_STUNNED,))
    working: list[Reason] = []
    idle, elsewhere = [], []
    other_roles = set(ROLES) - {sent.sides[side].role}
    for at, (effect, words) in enumerate(zip(piece.card.effects, brief(piece.card), strict=True)):
        if at in fighter.off:
            idle.append(_OFF)
        elif at_work := list(_at_work(piece, effect, words, sent, reckoned, side)):
            working += at_work
        elif effect.when in ("drawn", "main") or effect.condition in other_roles:
            elsewhere.append(words)
        else:
            idle.append(words)
    return Entry(piece.card, tuple(working), tuple(dict.fromkeys(idle)), tuple(elsewhere))


def _at_work(
    piece: Piece, effect: Effect, words: Reason, sent: Combat, reckoned: Combat, side: int
) -> Iterator[Reason]:
    opening = effect.do in ("stun", "blast", "by_hand")
    fight = sent if opening else reckoned
    if piece.card.is_troop and (piece, effect) not in fight_maths.effects(fight, side):
        return
    if effect.when != "combat" or not fight_maths.holds(effect.condition, fight, side):
        return
    if effect.do == "power":
        if amount := fight_maths.amount(fight, side, piece, effect):
            yield _counted(piece.card, effect, amount)
    elif fight.striker is not None and effect.condition != "struck":
        return  # the opening and the first strike are over
    elif effect.do == "first_strike":
        if fight.striker is None and not fight_maths.quickest(fight, 1 - side):
            yield Reason("shinsengumi/brief.do.first_strike")
    elif effect.do == "by_hand" or fight_maths.reach(fight, side, piece, effect) > 0:
        yield words


def _power(amount: int) -> Reason:
    return Reason(_POWER, amount=signed(amount))


def _counted(card: Card, effect: Effect, amount: int) -> Reason:
    """An amount that changes with the line-up comes with its rule."""
    if not (effect.per_foe or effect.per_hime):
        return _power(amount)
    each = Reason("shinsengumi/brief.do.power_short", amount=signed(effect.n))
    return Reason(_COUNTED, amount=signed(amount), rule=multiplied(card, effect, each))
