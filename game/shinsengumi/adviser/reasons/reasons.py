"""One reason for a move, whatever the question, and what was wrong with another."""

from game.reason import Reason
from game.shinsengumi.adviser.reasons import action_facts, effect_facts, fight_facts, pick_facts
from game.shinsengumi.adviser.reasons.blocks_needed import needed
from game.shinsengumi.adviser.reasons.sentences import arms, decider
from game.shinsengumi.analysis.forecast import forecast
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import View

NO_FACT = Reason("shinsengumi/adviser.no_fact")


def why(view: View, move: str, played: str | None = None) -> Reason:
    """Say what speaks for `move`, after what speaks against the one that was `played`."""
    flaw = _flaw(view, played, move) if played else None
    fact = _fact(view, move)
    if flaw and fact:
        return Reason("shinsengumi/adviser.instead", first=flaw, second=fact)
    return flaw or fact or NO_FACT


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
    if verb == "operate" and (rivals := action_facts.blockers(view)):
        need = needed(view, played, rivals, arms(view))
        other = needed(view, advised, rivals, arms(view)) if better == "operate" else None
        if need and need.n and not (other and other.n and other.n <= need.n):
            name = view.seats[need.seat].name
            return Reason("shinsengumi/adviser.flaw.stoppable", name=name, n=need.n)
        if len(numbers) > 1 and better != "operate":
            home = len(view.societies[decider(view)].field) - len(numbers) + 1
            return Reason("shinsengumi/adviser.flaw.spends", n=len(numbers) - 1, left=home)
    if verb == better in ("operate", "block") and len(numbers) > len(theirs):
        return Reason("shinsengumi/adviser.flaw.too_many", n=len(numbers) - len(theirs))
    lost = verb in ("raid", "block") and _loses(view, played)
    if lost and not (better == verb and _loses(view, advised)):
        return Reason(f"shinsengumi/adviser.flaw.{verb}")
    return None


def _loses(view: View, move: str) -> bool:
    """Tell whether a raid or a block is lost, whichever treasure the decider plays."""
    ends = (forecast(view, move, treasure=arm) for arm in arms(view))
    return all(end and end.winner != end.ended.side_of(decider(view)) for end in ends)
