"""Why to pick these cards and not those."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import get_args

from game.reason import Reason
from game.shinsengumi.adviser.reasons.sentences import decider, joined, rewards
from game.shinsengumi.analysis.forecast import KEPT
from game.shinsengumi.analysis.muster import likeness
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.state import Piece, Role, View

_IN_A_FIGHT = ("losses", "stun", "blast")
_OF_KEPT = (".power", ".useful", ".scores", ".strong", ".hime")  # the others name a card that goes


def pick(view: View, ids: Sequence[int]) -> Reason | None:
    question = view.question
    assert question
    if len({likeness(view, troop) for troop in question.troops}) == 1:
        return Reason("shinsengumi/adviser.pick.alike")
    kept, gone = _split(view, ids)
    fact = _fact(view, kept, gone)
    return joined(fact, _forgone(view, kept, gone)) if fact else None


def against(view: View, ids: Sequence[int], played: Sequence[int]) -> Reason | None:
    """Speak only of cards on which the two picks differ."""
    assert view.question
    (kept, gone), (left, _) = _split(view, ids), _split(view, played)
    ours, theirs = (Counter(piece.card.name for piece in some) for some in (kept, left))
    saved, spent = ours - theirs, theirs - ours
    scoring = [piece.card.name for piece in view.question.troops if _scores(piece)]
    named = next((name for name in scoring if name in saved), None)
    if named and view.question.kind != "stun" and not any(name in spent for name in scoring):
        return Reason("shinsengumi/adviser.flaw.scorer", card=named)
    fact = _fact(view, kept, gone)
    card = fact and fact.values.get("card")
    if fact and card and card not in (saved if fact.key.endswith(_OF_KEPT) else spent):
        return None
    return joined(fact, _forgone(view, kept, gone)) if fact else None


def _split(view: View, ids: Sequence[int]) -> tuple[list[Piece], list[Piece]]:
    """Return the cards that a pick leaves to the player, and the others."""
    assert view.question
    keeping, troops = view.question.kind in KEPT, view.question.troops
    kept = [piece for piece in troops if (piece.id in ids) == keeping]
    return kept, [piece for piece in troops if piece not in kept]


def _fact(view: View, kept: list[Piece], gone: list[Piece]) -> Reason | None:
    """No comparison is made that a plain troop, kept at a better one's cost, would answer too."""
    question = view.question
    assert question
    thrifty = all(map(_lasts, kept)) or not any(map(_lasts, gone))
    if thrifty and question.kind in _IN_A_FIGHT and (fact := _power(view, kept, gone)):
        return fact
    if question.kind in ("losses", "blast", "arrest", "slip_home"):
        parting = (one for one in gone if one.card.works("discarded") and one.id not in view.fallen)
        if piece := next((one for one in parting if one.owner == question.seat), None):
            return Reason("shinsengumi/adviser.pick.parting", card=piece.card.name)
    if view.combat and question.kind != "stun" and (fact := _allies(view, kept, gone)):
        return fact
    if not any(map(_lasts, gone)):
        for ours, other in product(filter(_lasts, kept), gone):
            card, name = ours.card.name, other.card.name
            return Reason("shinsengumi/adviser.pick.useful", card=card, other=name)
    if thrifty and question.kind in KEPT and (fact := _stands_out(kept, gone)):
        return fact
    for ours, other in product(kept, gone) if thrifty else ():
        card, name = ours.card.name, other.card.name
        if (ours.card.kind, other.card.kind) == ("hime", "shishi"):
            return Reason("shinsengumi/adviser.pick.hime", card=card, other=name)
    if not any(map(_lasts, question.troops)) and len({p.card.kind for p in question.troops}) == 1:
        return Reason("shinsengumi/adviser.pick.plain")
    if question.kind == "stun":  # nobody is lost by it
        return _most_power(view, kept, gone)
    return _least_missed(view, kept, gone) if thrifty and question.kind not in KEPT else None


def _stands_out(kept: list[Piece], gone: list[Piece]) -> Reason | None:
    """Name what a picked card can do that none of those passed over can."""
    if not any(map(_scores, gone)) and (piece := next(filter(_scores, kept), None)):
        return Reason("shinsengumi/adviser.pick.scores", card=piece.card.name)
    if not any(map(_is_strong, gone)) and (piece := next(filter(_is_strong, kept), None)):
        return Reason("shinsengumi/adviser.pick.strong", card=piece.card.name)
    return None


def _scores(piece: Piece) -> bool:
    return any(one.do in ("score", "skim") and one.when != "drawn" for one in piece.card.effects)


def _is_strong(piece: Piece) -> bool:
    return any(one.do == "power" and one.n > 0 and not one.condition for one in piece.card.effects)


def _least_missed(view: View, kept: list[Piece], gone: list[Piece]) -> Reason | None:
    """Say why a troop with an effect can be spared, when those that stay have effects too."""
    assert view.question
    fight = view.combat if view.question.kind in _IN_A_FIGHT else None
    now = fight and fight.sides[fight.side_of(decider(view))].role
    staying = {piece.card.key for piece in kept}
    for piece in filter(_lasts, gone):
        if piece.card.key in staying:
            return Reason("shinsengumi/adviser.pick.spare", card=piece.card.name)
        needs = {one.condition for one in piece.card.effects if one.when != "drawn"}
        if role := next((role for role in get_args(Role) if needs == {role} != {now}), None):
            return Reason(f"shinsengumi/adviser.pick.only.{role}", card=piece.card.name)
    return _most_power(view, kept, gone) if fight else None


def _most_power(view: View, kept: list[Piece], gone: list[Piece]) -> Reason | None:
    n = _power_without(view, gone)
    swaps = ([ours, *(one for one in gone if one != other)] for ours, other in product(kept, gone))
    if any(_power_without(view, swap) > n for swap in swaps):
        return None
    return Reason("shinsengumi/adviser.pick.most_power", n=n)


def _power_without(view: View, pieces: Sequence[Piece]) -> int:
    fight = view.combat
    assert fight
    side = fight.side_of(decider(view))
    return fight_maths.power(fight_maths.without(fight, side, pieces), side).total


def _forgone(view: View, kept: list[Piece], gone: list[Piece]) -> Reason | None:
    """Admit that a reward for winning goes with a troop."""
    assert view.question
    if not (view.combat and view.question.kind in _IN_A_FIGHT):
        return None
    role = view.combat.sides[view.combat.side_of(decider(view))].role
    staying = {piece.card.name for piece in kept}
    lost = (one for one in gone if rewards(one, role) and one.card.name not in staying)
    piece = next(lost, None)
    return piece and Reason("shinsengumi/adviser.pick.forgoes", card=piece.card.name)


def switch_off(view: View, troop_id: int, indices: Sequence[int]) -> Reason | None:
    card = next(piece.card for piece, _ in view.face_up() if piece.id == troop_id)
    named = [card.effects[index] for index in indices]
    harmful = named and all(effect.do == "power" and effect.n < 0 for effect in named)
    return Reason("shinsengumi/adviser.switch_off", card=card.name) if harmful else None


def _power(view: View, kept: list[Piece], gone: list[Piece]) -> Reason | None:
    """Name the kept troop whose loss, in place of one that goes, would cost most power."""
    power = partial(_power_without, view)
    worst = min(kept, key=lambda troop: power([*gone[1:], troop]))
    n, otherwise = power(gone), power([*gone[1:], worst])
    if otherwise >= n:
        return None
    return Reason(
        "shinsengumi/adviser.pick.power",
        card=worst.card.name,
        other=gone[0].card.name,
        n=n,
        otherwise=otherwise,
    )


def _allies(view: View, kept: list[Piece], gone: list[Piece]) -> Reason | None:
    assert view.combat
    troops = (troop for side in view.combat.sides for troop in side.troops)
    own = {troop.piece for troop in troops if troop.home == decider(view)}
    if own.intersection(kept) and not own.intersection(gone):
        return Reason("shinsengumi/adviser.pick.allies")
    return None


def _lasts(piece: Piece) -> bool:
    """A `drawn` effect never comes again."""
    return any(when != "drawn" for when in piece.card.times)
