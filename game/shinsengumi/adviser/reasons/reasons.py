"""One reason for a move, whatever the question, and what was wrong with another."""

from game.reason import Reason
from game.shinsengumi.adviser.reasons import action_facts, effect_facts, fight_facts, pick_facts
from game.shinsengumi.adviser.reasons.blocks_needed import needed
from game.shinsengumi.adviser.reasons.sentences import arms, decider, hand, joined
from game.shinsengumi.analysis.forecast import forecast
from game.shinsengumi.analysis.line_up import wins_by_using
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import View, points_of

NO_FACT = Reason("shinsengumi/adviser.no_fact")


def why(view: View, move: str, played: str | None = None) -> Reason:
    """Say what speaks for `move`, after any threat and the flaw of the move that was `played`."""
    assert view.question
    flaw = _flaw(view, played, move) if played else None
    fact = _fact(view, move)
    if played and move.startswith("pick") and played.startswith("pick"):
        fact = pick_facts.against(view, legal.parse(move)[1], legal.parse(played)[1])
    if played and fact == _fact(view, played):  # then it does not tell them apart
        fact = None
    said = flaw or fact
    if flaw and fact and _answers_a_flaw(move, fact):
        said = Reason("shinsengumi/adviser.instead", first=flaw, second=fact)
    if view.question.kind == "action" and not _plays_for_the_game(view, move):
        said = joined(action_facts.threat(view, move), said)
    return said or NO_FACT


def blames_the_plot(view: View, played: str, advised: str) -> bool:
    """Tell whether the mistake was to turn a secret plot up, whichever troops then went."""
    (verb, numbers), (better, theirs) = legal.parse(played), legal.parse(advised)
    if verb != "operate":
        return False
    plots = {piece.id: piece.card.key for piece in hand(view)}
    same = better == "operate" and plots[theirs[0]] == plots[numbers[0]]
    return not same and any(piece.id == numbers[0] for piece in view.secrets)


def _answers_a_flaw(move: str, fact: Reason) -> bool:
    """A card or two gained is beside the point, next to what the other move threw away."""
    scores = fact.key in ("shinsengumi/adviser.use.points", "shinsengumi/adviser.use.wins")
    return scores or legal.parse(move)[0] not in ("draw", "use")


def _plays_for_the_game(view: View, move: str) -> bool:
    (verb, numbers), own = legal.parse(move), view.societies[decider(view)]
    if verb not in ("operate", "use"):
        return verb == "raid" and bool(action_facts.winning_raid(view))
    piece = next(one for one in (*hand(view), *own.field) if one.id == numbers[0])
    if verb == "use":
        return wins_by_using(view, piece.card)
    return own.points + points_of((*view.pot, piece)) >= view.goal


def _fact(view: View, move: str) -> Reason | None:
    assert view.question
    verb, numbers = legal.parse(move)
    match view.question.kind, verb:
        case "by_hand", _:
            return Reason("shinsengumi/adviser.free_text")
        case _, "off":
            return pick_facts.switch_off(view, numbers[0], numbers[1:])
        case _, "pass":
            return Reason("shinsengumi/adviser.stuck")
        case _, "draw":
            return action_facts.draw(view)
        case _, "raid":
            return action_facts.raid(view, move)
        case _, "operate":
            return action_facts.operation(view, move)
        case _, "use":
            return effect_facts.use(view, numbers[0])
        case _, "target":
            return effect_facts.target(view, numbers[0])
        case "fine", _:
            return effect_facts.fine(view, paying=verb == "pay")
        case _, "block":
            return fight_facts.block(view, move)
        case _, "decline":
            return fight_facts.decline(view)
        case _, "play":
            return fight_facts.treasure(view, move)
        case "retreat", "fight":
            return fight_facts.fight_on(view)
        case _, "fight":
            return fight_facts.no_treasure(view)
        case _, "retreat":
            return fight_facts.retreat(view)
        case _, "pick":
            return pick_facts.pick(view, numbers)
    return None


def _flaw(view: View, played: str, advised: str) -> Reason | None:
    """It is named only if the advised move is free of it."""
    (verb, numbers), (better, theirs) = legal.parse(played), legal.parse(advised)
    if verb == "operate" and (flaw := _operation_flaw(view, played, advised)):
        return flaw
    if verb == better in ("operate", "block") and len(numbers) > len(theirs):
        return Reason("shinsengumi/adviser.flaw.too_many", n=len(numbers) - len(theirs))
    lost = verb in ("raid", "block") and _loses(view, played)
    if lost and not (better == verb and _loses(view, advised)):
        if verb == "raid":
            return Reason("shinsengumi/adviser.flaw.raid")
        end = forecast(view, played)
        if end and end.may_join:
            return Reason("shinsengumi/adviser.flaw.block_unhelped")
        return Reason("shinsengumi/adviser.flaw.block")
    return None


def _operation_flaw(view: View, played: str, advised: str) -> Reason | None:
    if not (rivals := action_facts.blockers(view)):
        return None
    (plot_id, *sent), better = legal.parse(played)[1], legal.parse(advised)[0]
    need = needed(view, played, rivals, arms(view))
    other = needed(view, advised, rivals, arms(view)) if better == "operate" else None
    if need and need.n and not (other and other.n and other.n <= need.n):
        name = view.seats[need.seat].name
        flaw = Reason("shinsengumi/adviser.flaw.stoppable", name=name, n=need.n)
        if blames_the_plot(view, played, advised):
            flaw = Reason("shinsengumi/adviser.flaw.launched", name=name)
        plot = next(piece for piece in hand(view) if piece.id == plot_id)
        if better != "operate" and (doomed := action_facts.outmatched(view, [plot])):
            flaw = Reason("shinsengumi/adviser.flaw.doomed", name=doomed.values["name"])
        return joined(flaw, action_facts.left_in_pot(view, plot))
    if not sent or better == "operate":
        return None
    if left := len(view.societies[decider(view)].field) - len(sent):
        return Reason("shinsengumi/adviser.flaw.spends", n=len(sent), left=left)
    return Reason("shinsengumi/adviser.flaw.spends_all")


def _loses(view: View, move: str) -> bool:
    """Tell whether a raid or a block is lost, whichever treasure the decider plays."""
    ends = (forecast(view, move, treasure=arm) for arm in arms(view))
    return all(end and end.winner != end.ended.side_of(decider(view)) for end in ends)
