"""The answers that the deciding person is offered.

Each kind of answer keeps one of four places, so that a hand learns where they are.
"""

from collections.abc import Sequence
from functools import partial

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.line_up import wins_by_using
from game.shinsengumi.rules import legal
from scenes.shinsengumi.table.asking.choice_buttons import Choice
from scenes.shinsengumi.table.asking.decision import Decision, yet_to_answer
from scenes.ui.frame.spot import Action

Names = Sequence[Wordable]
BACK_OUT, OTHER, SHORTCUT, CONFIRM = range(4)
_CONFIRMING = ("c", "pad x")


def choices(decision: Decision, names: Names) -> list[Choice]:
    question = decision.question
    if decision.verb:
        return _begun(decision, names)
    if question.kind == "action":
        return _actions(decision)
    if question.kind == "block":
        return _blocks(decision)
    if question.kind in ("opening", "trick"):
        return _openings(decision)
    if question.kind == "retreat":
        return [_retreat(decision), _to_the_end(decision), _fight(decision, "fight")]
    if question.kind == "fine":
        refuse = _choice("refuse", "縄", partial(decision.play, "decline"), "n", BACK_OUT)
        pay = _plain(decision, "pay", "金", "c", CONFIRM)
        return [refuse._replace(id="decline"), pay]
    if question.kind == "target":
        return [_commit(decision, "target", "指", names[decision.against[0]])]
    count = Reason("shinsengumi/table.detail.picked", n=len(decision.picked), of=question.n)
    pick = _commit(decision, "pick", "決", count)
    fighting = decision.view.combat and question.kind != "slip_home"
    return [_to_the_end(decision), pick] if fighting else [pick]


def _choice(name: str, seal: str, action: Action, key: str, place: int) -> Choice:
    title = Reason(f"shinsengumi/table.choice.{name}")
    return Choice(
        name, place, seal, title, Reason(f"shinsengumi/table.detail.{name}"), action, (key,)
    )


def _plain(decision: Decision, move: str, seal: str, key: str, place: int) -> Choice:
    return _choice(move, seal, partial(decision.play, move), key, place)._replace(default=True)


def _commit(decision: Decision, name: str, seal: str, detail: Wordable) -> Choice:
    why = legal.refusal(decision.view, decision.move)
    title, action = Reason(f"shinsengumi/table.commit.{name}"), decision.commit
    return Choice(
        "confirm", CONFIRM, seal, title, detail, action, _CONFIRMING, why, not why, not why
    )


def _fight(decision: Decision, name: str) -> Choice:
    choice = _choice(name, "戦", partial(decision.play, "fight"), "f", CONFIRM)
    return choice._replace(id="fight", keys=("f", *_CONFIRMING), default=True)


def _retreat(decision: Decision) -> Choice:
    """The whole side loses whoever calls it, so the first of its people does."""
    seat, fight = decision.question.seat, decision.view.combat
    assert fight
    move = partial(decision.play, legal.write("retreat", seat))
    choice = _choice("retreat", "退", move, "x", BACK_OUT)
    if fight.sides[fight.side_of(seat)].role == "operating":
        return choice._replace(detail=Reason("shinsengumi/table.detail.retreat_spent"))
    return choice


def _to_the_end(decision: Decision) -> Choice:
    action = partial(decision.fight_to_the_end, decision.move)
    choice = _choice("to_the_end", "任", action, "e", SHORTCUT)
    return choice._replace(
        keys=("e", "pad y"),
        why=legal.refusal(decision.view, decision.move),
        tip=Reason("shinsengumi/table.tip.to_the_end"),
    )


def _with(troops: int) -> Reason:
    return Reason(f"shinsengumi/table.detail.{'with_troops' if troops else 'no_troops'}", n=troops)


def _cancel(decision: Decision) -> Choice:
    return _choice("cancel", "戻", decision.cancel, "backspace", BACK_OUT)


def _actions(decision: Decision) -> list[Choice]:
    question = decision.question
    own, deck = decision.view.societies[question.seat], decision.view.cards_of(question.seat)
    # A card that draws or revives others may yet fill the field, so the rally is not promised.
    thin = len(own.field) + 1 < deck.rally_below and any(one.card.is_troop for one in own.discard)
    thin = thin and "draw" in question.verbs
    left = Reason(f"shinsengumi/table.detail.{'rally' if thin else 'deck'}", n=own.deck_size)
    title, draw = Reason("shinsengumi/table.choice.draw"), partial(decision.play, "draw")
    offered = [
        Choice("draw", 0, "引", title, left, draw, ("d",), default=True),
        _choice("raid", "討", decision.begin_raid, "r", 1),
        _choice("operate", "策", decision.begin_operation, "o", 2),
        _choice("use", "札", decision.begin_use, "t", 3),
    ]
    if thin:
        n = decision.view.cards.rulings.rallied
        tip = Reason("shinsengumi/table.tip.rally", below=deck.rally_below, n=n)
        offered[0] = offered[0]._replace(tip=tip)
    if "pass" in question.verbs:
        offered[0] = _plain(decision, "pass", "休", "d", 0)

    def why(verb: str) -> Reason | None:
        if verb == "use" and not (decision.treasures or decision.abilities):
            return Reason("shinsengumi/game.refused.use")
        if verb in question.verbs:
            return None
        return legal.refusal(decision.view, verb if verb == "draw" else legal.write(verb, 0))

    return [choice._replace(why=why(choice.id)) for choice in offered]


def _begun(decision: Decision, names: Names) -> list[Choice]:
    offered = [_cancel(decision)] if decision.question.kind == "action" else []
    if decision.verb == "raid":
        return [*offered, _commit(decision, "raid", "討", names[decision.against[0]])]
    if not decision.card:
        return offered
    if decision.verb == "use":
        wins = decision.card.card and wins_by_using(decision.view, decision.card.card)
        then = Reason(f"shinsengumi/table.detail.{'wins' if wins else 'spent'}")
        return [*offered, _commit(decision, "use", "札", then)]
    if decision.verb == "plot":
        final = Reason("shinsengumi/table.detail.final")
        return [*offered, _commit(decision, "reveal", "策", final)]
    launch = _commit(decision, "operate", "策", _with(len(decision.picked)))
    if decision.rivals and decision.candidates and not decision.picked:
        launch = launch._replace(primary=False)
    if len(decision.rivals) > 1:
        name = "one_blocks" if decision.against == decision.rivals else "all_block"
        what_if = _choice(name, "仮", decision.toggle_everyone, "i", OTHER)
        offered.append(what_if._replace(id="what_if"))
    return [*offered, launch]


def _blocks(decision: Decision) -> list[Choice]:
    fight, troops = decision.view.combat, sum(map(len, decision.pledges.values()))
    assert fight
    name = "nobody_else" if fight.sides[1].seats else "nobody"
    if len(decision.pledges) == 1:
        name = "decline"
    elif len(decision.pledges) < len(yet_to_answer(decision.view)):
        name = "we_pass"  # a computer may yet block
    decline = _choice(name, "見", decision.let_it_pass, "n", BACK_OUT)
    why = None if troops else Reason("shinsengumi/game.refused.empty_block")
    title, ready = Reason("shinsengumi/table.commit.block"), bool(troops)
    return [
        decline._replace(id="decline", default=not troops, keys=("n", "pad y")),
        Choice(
            "confirm",
            CONFIRM,
            "阻",
            title,
            _with(troops) if troops else Reason("shinsengumi/table.detail.how_many"),
            decision.commit,
            _CONFIRMING,
            why,
            ready,
            ready,
        ),
    ]


def _openings(decision: Decision) -> list[Choice]:
    auto = [] if decision.on_auto else [_to_the_end(decision)]
    if decision.card:
        play = _commit(decision, "play", "宝", Reason("shinsengumi/table.detail.spent"))
        return [_cancel(decision), *auto, play]
    if decision.treasures:
        bare = Reason("shinsengumi/table.detail.bare_to_the_end")
        auto = [choice._replace(detail=bare) for choice in auto]
    return [*auto, _fight(decision, "bare" if decision.treasures else "fight")]
