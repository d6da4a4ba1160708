"""How a whole fight would go, played out by the rules from what one viewer knows.

Nobody retreats, plays a treasure or joins the block unless the caller says so, and each side
gives up its cheapest troops. A card that the viewer cannot see is taken to be blank.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from game.shinsengumi.cards.model import NO_WORDS, Card, When
from game.shinsengumi.rules import engine, fight_maths, legal
from game.shinsengumi.rules.events import Decided, Struck
from game.shinsengumi.rules.fight_maths import Strike
from game.shinsengumi.rules.state import Combat, Piece, Position, State, View

Pledges = Mapping[int, Sequence[int]]  # by seat, the ids of the troops that would block
KEPT = ("slip_home", "rally", "revive", "poach", "recover")  # the picks that save what is picked
_WORTH: dict[When, float] = {"combat": 0.5, "main": 2, "won": 1.5, "discarded": -0.5}


class Forecast(NamedTuple):
    """The rest of a fight. Sides are indices of `Combat.sides`."""

    winner: int
    ended: Combat
    strikes: tuple[Strike, ...]
    at_strike: Combat | None  # just before the next strike falls, if one does
    doubts: frozenset[int | None]  # who could yet play a treasure; None for a card's free text
    may_join: bool  # someone else could yet block

    @property
    def left(self) -> int:
        """The winner's troops at the end, the stunned included."""
        return len(self.ended.sides[self.winner].troops)

    @property
    def may_arm(self) -> frozenset[int]:
        """The seats that could yet play a treasure."""
        return frozenset(seat for seat in self.doubts if seat is not None)


def forecast(
    view: View,
    move: str | None = None,
    against: Collection[int] = (),
    treasure: int | None = None,
    pledges: Pledges | None = None,
    reply: int | None = None,
) -> Forecast | None:
    """Play out the fight that `move` starts or continues, or None if there is none to come.

    The seats `against` block with their whole fields, and those in `pledges` with just these
    troops, or not at all. `treasure` is played when it can be, and so is the other side's `reply`.
    """
    state, pledges = _with_blanks(view), pledges or {}
    blows: list[Struck] = []
    doubts: set[int | None] = set()
    may_join = False
    while (question := state.question) and (move or state.combat):
        if not move:
            if question.kind == "slip_home":
                break
            move = _plain_answer(state, against, (treasure, reply), pledges)
            may_join |= move == "decline" and question.seat not in pledges
            if question.kind == "by_hand":
                doubts.add(None)
        if move == "fight" and _may_play(state, view):
            doubts.add(question.seat)
        state, happened = engine.apply(state, move)
        blows += (event for event in happened if isinstance(event, Struck))
        move = None
        if end := next((event for event in happened if isinstance(event, Decided)), None):
            strikes = tuple(one.strike for one in blows)
            first = before_strike(blows[0], view.combat) if blows else None
            return Forecast(end.winner, end.combat, strikes, first, frozenset(doubts), may_join)
    return None


def before_strike(blow: Struck, earlier: Combat | None) -> Combat:
    """Return the combat that a strike was worked out from. No other came after `earlier`."""
    target = 1 - blow.strike.side
    side = blow.combat.sides[target]._replace(struck=bool(earlier and earlier.sides[target].struck))
    return blow.combat.with_side(target, side)._replace(striker=earlier and earlier.striker)


def natural_pick(position: Position) -> list[int]:
    """Return the plain answer to a pick: the cheapest to lose, or the dearest to keep."""
    question, fight = position.question, position.combat
    assert question
    keeping = question.kind in KEPT
    side = fight.side_of(question.seat) if fight else 0
    homes = {troop.piece.id: troop.home for troop in fight.sides[side].troops} if fight else {}
    prices: dict[str, float] = {}
    for piece in question.troops:
        if piece.card.key not in prices:
            power = _printed_power(piece.card)
            if fight and not keeping:
                left = fight_maths.power(fight_maths.without(fight, side, [piece]), side)
                power = power / 10 - left.total
            prices[piece.card.key] = power + _worth(piece.card, keeping=keeping)

    def price(piece: Piece) -> tuple[float, bool]:
        wasted = not keeping and _is_wasted(position, piece, picked)
        # Of equals, a captain saves their own, and gives up their own before an ally's.
        return prices[piece.card.key] + wasted, (homes.get(piece.id) == question.seat) == keeping

    picked: list[Piece] = []
    for _ in range(question.n):
        rest = (piece for piece in question.troops if piece not in picked)
        picked.append((max if keeping else min)(rest, key=price))
    return [piece.id for piece in picked]


def _is_wasted(position: Position, troop: Piece, also_lost: list[Piece]) -> bool:
    """Tell whether a troop works on being discarded, but would find nothing to work on now."""
    if not troop.card.works("discarded"):
        return False
    owner = position.societies[troop.owner]
    pile = [one.card for one in (*owner.discard, *also_lost) if one.owner == troop.owner]
    finds = {
        "revive": any(card.is_troop for card in pile),
        "recover": any(card.kind == "treasure" for card in pile),
        "draw": owner.deck_size > 0,
    }
    return not all(finds.get(one.do, True) for one in troop.card.effects if one.when == "discarded")


def _worth(card: Card, *, keeping: bool) -> float:
    """An effect on being discarded makes a troop good to keep, and yet cheap to lose."""
    effects = (_WORTH.get(when, 0) for when in card.times)
    scores = any(one.when == "won" and one.do in ("score", "skim") for one in card.effects)
    return sum(map(abs, effects) if keeping else effects) + scores + (card.kind == "hime") / 4


def _printed_power(card: Card) -> float:
    return sum(effect.n for effect in card.effects if effect.do == "power") / 2


def _plain_answer(
    state: State, against: Collection[int], treasures: Collection[int | None], pledges: Pledges
) -> str:
    question = state.question
    assert question
    if question.kind == "block":
        everyone = [troop.id for troop in question.troops if question.seat in against]
        sent = pledges.get(question.seat, everyone)
        return legal.write("block", *sent) if sent else "decline"
    if "pick" in question.verbs:
        return legal.write("pick", *natural_pick(state))
    if played := [piece.id for piece in legal.playable(state) if piece.id in treasures]:
        return legal.write("play", played[0])
    return "fight" if "fight" in question.verbs else next(legal.legal_moves(state))


def _may_play(state: State, view: View) -> bool:
    """The decider holds a treasure that works now, or one that the viewer cannot rule out."""
    question = state.question
    assert question
    unseen = {held.id for held in view.hand(question.seat) if not held.card}
    return bool(unseen.intersection(question.treasures) or legal.playable(state))


def _with_blanks(view: View) -> State:
    """Return a state with nothing in it but what the viewer knows. Its decks are empty."""
    known = {piece.id: piece for piece in view.secrets}
    secrets = tuple(
        tuple(
            known.get(one.id) or Piece(one.id, seat, Card("", one.kind, 1, NO_WORDS, NO_WORDS))
            for one in society.secrets
        )
        for seat, society in enumerate(view.societies)
    )
    values: tuple[Any, ...] = (*engine.face_up_fields(view), 0, 0, ((),) * len(secrets), secrets)
    return State(*values, **engine.face_up_keywords(view))
