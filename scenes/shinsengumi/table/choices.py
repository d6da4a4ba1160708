"""What is asked of the deciding person, and the answers that they are offered."""

from collections.abc import Sequence
from functools import partial

from assets.words import Wordable
from game.reason import Reason
from game.shinsengumi import legal
from game.shinsengumi.state import points_of
from scenes.shinsengumi.table.choice_buttons import Choice
from scenes.shinsengumi.table.decision import Decision
from scenes.shinsengumi.wording import says
from scenes.ui.spot import Action

Names = Sequence[Wordable]


def prompt(decision: Decision, names: Names) -> Reason:
    question, view = decision.question, decision.view
    if question.kind == "block":
        total = view.societies[view.turn].points + points_of(view.pot)
        key = "ask.block_to_win" if total >= view.goal else "ask.block"
        return says(key, name=names[view.turn], n=points_of(view.pot))
    if question.kind == "opening" and not decision.treasures:
        return says("ask.switches")
    if question.kind == "fine" and question.effect:
        return says("ask.fine", n=question.effect.fine, troops=question.effect.n)
    victim = "" if question.victim is None else names[question.victim]
    return says(f"ask.{decision.verb or question.kind}", n=question.n, name=victim)


def choices(decision: Decision, names: Names) -> list[Choice]:
    question = decision.question
    if decision.verb:
        return _begun(decision, names)
    if question.kind == "action":
        return _actions(decision)
    if question.kind == "block":
        block = _commit(decision, "block", "阻", _troops(decision))
        return [_all(decision), _plain(decision, "decline", "見", "n"), block]
    if question.kind in ("opening", "trick"):
        return _openings(decision)
    if question.kind == "fine":
        refuse = _choice("refuse", "縄", partial(decision.play, "decline"), "n")
        return [refuse._replace(id="decline"), _plain(decision, "pay", "金", "c")]
    if question.kind == "retreat":
        return [*_by_seat(decision, "retreat", names), _plain(decision, "fight", "戦", "f")]
    if question.kind == "target":
        return _by_seat(decision, "target", names)
    count = says("choice.picked", n=len(decision.picked), of=question.n)
    return [_commit(decision, "pick", "決", count)]


def _choice(name: str, seal: str, action: Action, key: str) -> Choice:
    return Choice(name, seal, says(f"choice.{name}"), says(f"detail.{name}"), action, (key,))


def _plain(decision: Decision, move: str, seal: str, key: str) -> Choice:
    return _choice(move, seal, partial(decision.play, move), key)._replace(default=True)


def _commit(decision: Decision, name: str, seal: str, detail: Wordable) -> Choice:
    why = legal.refusal(decision.view, decision.move)
    ready = not why and bool(decision.picked or not decision.candidates)
    title = says(f"commit.{name}")
    return Choice("confirm", seal, title, detail, decision.commit, ("c",), why, ready, primary=True)


def _troops(decision: Decision) -> Reason:
    n = len(decision.picked)
    return says("choice.with_troops" if n else "choice.no_troops", n=n)


def _cancel(decision: Decision) -> Choice:
    return _choice("cancel", "戻", decision.cancel, "backspace")


def _all(decision: Decision) -> Choice:
    if len(decision.picked) == len(decision.candidates):
        return _choice("none", "無", decision.toggle_all, "a")._replace(id="all")
    return _choice("all", "総", decision.toggle_all, "a")


def _actions(decision: Decision) -> list[Choice]:
    question = decision.question
    offered = [
        _plain(decision, "draw", "引", "d"),
        _choice("raid", "討", decision.begin_raid, "r"),
        _choice("operate", "策", decision.begin_operation, "o"),
        _choice("use", "札", decision.begin_treasure, "t"),
    ]
    if "pass" in question.verbs:
        offered[0] = _plain(decision, "pass", "休", "d")

    def why(verb: str) -> Reason | None:
        if verb == "use" and not (decision.treasures or decision.abilities):
            return Reason("shinsengumi.refused.use")
        if verb in question.verbs:
            return None
        return legal.refusal(decision.view, verb if verb == "draw" else legal.write(verb, 0))

    return [choice._replace(why=why(choice.id)) for choice in offered]


def _begun(decision: Decision, names: Names) -> list[Choice]:
    cancel = _cancel(decision)
    if decision.verb == "operate":
        launch = _commit(decision, "operate", "策", _troops(decision))
        everyone = _all(decision)
        if decision.unescorted:
            launch = launch._replace(default=False, primary=False)
            everyone = everyone._replace(default=True, primary=True)
        return [cancel, everyone, launch] if decision.candidates else [cancel, launch]
    if decision.verb == "raid" and decision.rival is not None:
        return [cancel, _commit(decision, "raid", "討", names[decision.rival])]
    # Cancel hangs where Treasure did, so that a double click spends nothing.
    return [_commit(decision, "use", "札", says("detail.this_card")), cancel]


def _openings(decision: Decision) -> list[Choice]:
    fight = _plain(decision, "fight", "戦", "f")
    if decision.question.kind == "opening":
        fight = fight._replace(title=says("choice.open"))
    if not decision.treasures:
        return [fight._replace(detail=says("detail.open"))]
    fight = fight._replace(detail=says("detail.bare"), default=not decision.card)
    if decision.card:
        return [_commit(decision, "play", "宝", says("detail.this_card")), _cancel(decision), fight]
    return [_choice("treasure", "宝", decision.begin_treasure, "t"), fight]


def _by_seat(decision: Decision, verb: str, names: Names) -> list[Choice]:
    seats = decision.question.seats
    return [
        Choice(
            f"{verb}:{seat}",
            decision.view.seats[seat].crest,
            says(f"choice.{verb}"),
            names[seat],
            partial(decision.play, legal.write(verb, seat)),
            ("x",) if len(seats) == 1 else (),
            default=verb == "target",
        )
        for seat in seats
    ]
