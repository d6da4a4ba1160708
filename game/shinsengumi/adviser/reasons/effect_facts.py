"""Why to use a card, whom to name, and whether to pay a fine."""

from game.reason import Reason
from game.shinsengumi.adviser.reasons.sentences import decider, hand
from game.shinsengumi.analysis.line_up import wins_by_using
from game.shinsengumi.bots.judgement import unseen
from game.shinsengumi.cards.model import Effect, Kind
from game.shinsengumi.rules.effects import targets
from game.shinsengumi.rules.state import View, points_of


def use(view: View, card_id: int) -> Reason | None:
    """Points come first. Else only the first effect, or that after a price, meets this table."""
    own = view.societies[decider(view)]
    card = next(piece.card for piece in (*hand(view), *own.field) if piece.id == card_id)
    if wins_by_using(view, card):
        return Reason("shinsengumi/adviser.use.wins")
    effects = [effect for effect in card.effects if effect.when == "main"]
    # Cards that come back from the discards change nobody's points.
    later = next((effect for effect in effects if effect.do not in ("revive", "recover")), None)
    if later and later.do in ("score", "skim") and (fact := _effect(view, later)):
        return fact
    first = next((effect for effect in effects if effect.who != "self"), None)
    return _effect(view, first) if first else None


def target(view: View, seat: int) -> Reason | None:
    assert view.question and view.question.effect
    name, effect = view.seats[seat].name, view.question.effect
    kind = effect.of or "shishi"
    if not (held := _exposed(view, seat, kind)):
        return None
    others = [rival for rival in view.question.seats if rival != seat]
    society, rest = view.societies[seat], [view.societies[rival] for rival in others]
    if not any(_exposed(view, rival, kind) for rival in others):
        return Reason("shinsengumi/adviser.target.only", name=name, kind=_kind(kind))
    if society.points > max(one.points for one in rest):
        return Reason("shinsengumi/adviser.target.points", name=name, n=society.points)
    if len(society.field) > max(len(one.field) for one in rest):
        return Reason("shinsengumi/adviser.target.field", name=name, n=len(society.field))
    if held <= effect.n and not effect.fine:
        return Reason("shinsengumi/adviser.target.all", name=name, kind=_kind(kind))
    if society.points == max(one.points for one in rest) > 0:
        return Reason("shinsengumi/adviser.target.level_points", name=name, n=society.points)
    if all(_exposed(view, rival, kind) <= held for rival in others):
        return Reason("shinsengumi/adviser.target.most", name=name, kind=_kind(kind), n=held)
    return None


def fine(view: View, *, paying: bool) -> Reason:
    question = view.question
    assert question and question.effect and question.payee is not None
    own, payee = view.societies[question.seat], view.societies[question.payee]
    lost = min(question.effect.n, _exposed(view, question.seat, "shishi"))
    if paying:
        return Reason("shinsengumi/adviser.fine.pay", n=lost)
    points = own.points - question.effect.fine
    if question.payee == question.seat:
        return Reason("shinsengumi/adviser.fine.keep", n=points, lost=lost)
    name, theirs = view.seats[question.payee].name, payee.points + question.effect.fine
    return Reason("shinsengumi/adviser.fine.deny", n=points, name=name, theirs=theirs)


def _effect(view: View, effect: Effect) -> Reason | None:
    seat = decider(view)
    own = view.societies[seat]
    match effect.do:
        case "score" | "skim":
            cheapest = sorted(view.pot, key=lambda plot: plot.card.points)[: effect.n]
            n = effect.n if effect.do == "score" else points_of(tuple(cheapest))
            total = own.points + n
            return Reason("shinsengumi/adviser.use.points", n=total, goal=view.goal) if n else None
        case "draw" if (n := min(effect.n, own.deck_size)) > 1:
            return Reason("shinsengumi/adviser.use.draws", n=n)
        case "search" | "stash" | "plant":
            kind = effect.of or "plot"
            deck = unseen(view, seat)
            if n := sum(card.kind == kind for card in deck):
                return Reason(
                    "shinsengumi/adviser.use.finds", kind=_kind(kind), n=n, deck=len(deck)
                )
        case "revive" if fallen := sum(piece.card.is_troop for piece in own.discard):
            n = min(effect.n, fallen)
            return Reason("shinsengumi/adviser.use.revives", n=n)
        case "recover" if spent := [one for one in own.discard if one.card.kind == "treasure"]:
            return Reason("shinsengumi/adviser.use.recovers", card=spent[-1].card.name)
        case "poach" | "arrest" | "seize" | "loot":
            kind = effect.of or "shishi"
            hit = [one for one in targets(view.societies, seat, effect.who) if one != seat]
            if hit := [one for one in hit if _exposed(view, one, kind)]:
                rival = max(hit, key=lambda one: view.societies[one].points)
                held, name = _exposed(view, rival, kind), view.seats[rival].name
                n, field = min(effect.n, held), view.societies[rival].field
                if any(troop.card.kind == kind for troop in field):
                    if effect.do == "poach" and not effect.fine:
                        return Reason("shinsengumi/adviser.use.poaches", name=name, n=n)
                    return Reason("shinsengumi/adviser.use.thins", name=name, n=n)
                return Reason(
                    "shinsengumi/adviser.use.takes", name=name, kind=_kind(kind), n=n, held=held
                )
    return None


def _exposed(view: View, seat: int, kind: Kind) -> int:
    """Count a seat's cards of a kind, on its field and in its hand."""
    kinds = [troop.card.kind for troop in view.societies[seat].field]
    return [*kinds, *(held.kind for held in view.hand(seat))].count(kind)


def _kind(kind: Kind) -> Reason:
    return Reason(f"shinsengumi/adviser.kind.{kind}")
