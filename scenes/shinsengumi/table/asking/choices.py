"""What is asked of the deciding person, and the answers that they are offered.

Each kind of answer keeps one of four places, so that a hand learns where they are.
"""

from collections.abc import Sequence
from functools import partial

from assets.wording.card_rules import rules_text
from assets.wording.words import Wordable
from game.reason import Reason, Text
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import points_of
from scenes.shinsengumi.table.asking.choice_buttons import Choice
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.ui.frame.spot import Action

Names = Sequence[Wordable]
BACK_OUT, OTHER, SHORTCUT, CONFIRM = range(4)


def prompt(decision: Decision, names: Names) -> Reason:
    question, view = decision.question, decision.view
    if question.kind == "block":
        total = view.societies[view.turn].points + points_of(view.pot)
        key = "ask.block_to_win" if total >= view.goal else "ask.block"
        return Reason(f"shinsengumi/table.{key}", name=names[view.turn], n=points_of(view.pot))
    if question.kind == "opening" and not decision.treasures:
        return Reason("shinsengumi/table.ask.begin")
    if question.kind == "by_hand" and question.effect and question.source:
        name, text = question.source.card.name, question.effect.text
        return Reason("shinsengumi/by_hand.ask", card=name, text=text)
    if question.kind == "fine" and question.effect:
        shishi = sum(troop.card.kind == "shishi" for troop in view.societies[question.seat].field)
        payee = question.seat if question.payee is None else question.payee
        key = "ask.fine" if payee == question.seat else "ask.fine_to"
        n, troops = question.effect.fine, min(shishi, question.effect.n)
        return Reason(f"shinsengumi/table.{key}", n=n, troops=troops, name=names[payee])
    if decision.verb == "use" and decision.card and (card := decision.card.card):
        does = Text(rules_text(card, "ja"), rules_text(card, "en"))
        return Reason("shinsengumi/table.ask.use", card=card.name, rules=does)
    if decision.verb == "operate" and not question.troops:
        return Reason("shinsengumi/table.ask.operate_alone")
    if decision.verb == "raid" and len(question.seats) > 1:
        return Reason("shinsengumi/table.ask.raid_whom")
    victim = "" if question.victim is None else names[question.victim]
    return Reason(
        f"shinsengumi/table.ask.{decision.verb or question.kind}", n=question.n, name=victim
    )


def choices(decision: Decision, names: Names, ask_who_retreats: Action) -> list[Choice]:
    question = decision.question
    if decision.verb:
        return _begun(decision, names)
    if question.kind == "action":
        return _actions(decision)
    if question.kind == "block":
        decline = _plain(decision, "decline", "見", "n", BACK_OUT)
        decline = decline._replace(default=not decision.picked)
        return [decline, _all(decision), _commit(decision, "block", "阻", _troops(decision))]
    if question.kind in ("opening", "trick"):
        return _openings(decision)
    if question.kind == "retreat":
        retreat = _choice("retreat", "退", ask_who_retreats, "x", BACK_OUT)
        if len(question.seats) == 1:
            move = partial(decision.play, legal.write("retreat", question.seat))
            retreat = retreat._replace(action=move)
        return [retreat, _to_the_end(decision), _fight(decision)]
    if question.kind == "fine":
        refuse = _choice("refuse", "縄", partial(decision.play, "decline"), "n", BACK_OUT)
        pay = _plain(decision, "pay", "金", "c", CONFIRM)
        return [refuse._replace(id="decline"), pay._replace(primary=True)]
    if question.kind == "target":
        return [_commit(decision, "target", "指", names[decision.against[0]])]
    count = Reason("shinsengumi/table.choice.picked", n=len(decision.picked), of=question.n)
    pick = _commit(decision, "pick", "決", count)
    fighting = decision.view.combat and question.kind != "slip_home"
    return [_to_the_end(decision), pick] if fighting else [pick]


def _choice(name: str, seal: str, action: Action, key: str, place: int) -> Choice:
    return Choice(
        name,
        place,
        seal,
        Reason(f"shinsengumi/table.choice.{name}"),
        Reason(f"shinsengumi/table.detail.{name}"),
        action,
        (key,),
    )


def _plain(decision: Decision, move: str, seal: str, key: str, place: int) -> Choice:
    return _choice(move, seal, partial(decision.play, move), key, place)._replace(default=True)


def _commit(decision: Decision, name: str, seal: str, detail: Wordable) -> Choice:
    why = legal.refusal(decision.view, decision.move)
    ready = not why and bool(decision.picked or not decision.candidates)
    title, action = Reason(f"shinsengumi/table.commit.{name}"), decision.commit
    return Choice("confirm", CONFIRM, seal, title, detail, action, ("c",), why, ready, primary=True)


def _fight(decision: Decision) -> Choice:
    return _plain(decision, "fight", "戦", "f", CONFIRM)._replace(keys=("f", "c"), primary=True)


def _to_the_end(decision: Decision) -> Choice:
    action = partial(decision.fight_to_the_end, decision.move)
    choice = _choice("to_the_end", "徹", action, "e", SHORTCUT)
    return choice._replace(
        why=legal.refusal(decision.view, decision.move),
        tip=Reason("shinsengumi/table.tip.to_the_end"),
    )


def _troops(decision: Decision) -> Reason:
    n = len(decision.picked)
    return Reason(
        "shinsengumi/table.choice.with_troops" if n else "shinsengumi/table.choice.no_troops", n=n
    )


def _cancel(decision: Decision) -> Choice:
    return _choice("cancel", "戻", decision.cancel, "backspace", BACK_OUT)


def _all(decision: Decision) -> Choice:
    if len(decision.picked) == len(decision.candidates):
        return _choice("none", "無", decision.toggle_all, "a", SHORTCUT)._replace(id="all")
    return _choice("all", "総", decision.toggle_all, "a", SHORTCUT)


def _actions(decision: Decision) -> list[Choice]:
    question = decision.question
    offered = [
        _plain(decision, "draw", "引", "d", 0),
        _choice("raid", "討", decision.begin_raid, "r", 1),
        _choice("operate", "策", decision.begin_operation, "o", 2),
        _choice("use", "札", decision.begin_treasure, "t", 3),
    ]
    own, deck = decision.view.societies[question.seat], decision.view.cards_of(question.seat)
    if len(own.field) + 1 < deck.rally_below and any(one.card.is_troop for one in own.discard):
        offered[0] = offered[0]._replace(detail=Reason("shinsengumi/table.detail.rally"))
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
    offered = [_cancel(decision)]
    if decision.verb == "raid":
        return [*offered, _commit(decision, "raid", "討", names[decision.against[0]])]
    if decision.verb == "use":
        return [
            *offered,
            _commit(decision, "use", "札", Reason("shinsengumi/table.detail.this_card")),
        ]
    launch, everyone = _commit(decision, "operate", "策", _troops(decision)), _all(decision)
    if decision.unescorted:
        launch = launch._replace(default=False, primary=False)
        everyone = everyone._replace(default=True, primary=True)
    if len(decision.rivals) > 1:
        name = "one_blocks" if decision.against == decision.rivals else "all_block"
        what_if = _choice(name, "仮", decision.toggle_everyone, "i", OTHER)
        offered.append(what_if._replace(id="what_if"))
    return [*offered, everyone, launch] if decision.candidates else [*offered, launch]


def _openings(decision: Decision) -> list[Choice]:
    if decision.card:
        play = _commit(decision, "play", "宝", Reason("shinsengumi/table.detail.this_card"))
        return [_cancel(decision), _to_the_end(decision), play]
    fight = _fight(decision)
    if decision.question.kind == "opening":
        fight = fight._replace(
            title=Reason("shinsengumi/table.choice.open"),
            detail=Reason("shinsengumi/table.detail.open"),
        )
    if not decision.treasures:
        return [_to_the_end(decision), fight]
    treasure = _choice("treasure", "宝", decision.begin_treasure, "t", OTHER)
    return [
        treasure,
        _to_the_end(decision),
        fight._replace(detail=Reason("shinsengumi/table.detail.bare")),
    ]
