"""What is asked of the deciding person, in a sentence."""

from collections.abc import Sequence

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.line_up import wins_by_using
from game.shinsengumi.rules.events import Befell, Event
from game.shinsengumi.rules.finale import finales
from game.shinsengumi.rules.state import View, points_of
from scenes.shinsengumi.table.asking.decision import Decision, worst_case

Names = Sequence[Wordable]


def prompt(decision: Decision, names: Names, last: Event | None) -> Reason:
    """`last` is what has just been shown."""
    words, fight = _question(decision, names, last), decision.view.combat
    if fight and decision.asked_again:
        name = names[fight.sides[1].seats[-1]]
        return Reason("shinsengumi/table.ask.again", name=name, question=words)
    if decision.on_auto and decision.treasures:
        return Reason("shinsengumi/table.ask.on_auto", question=words)
    return words


def _question(decision: Decision, names: Names, last: Event | None) -> Reason:
    question, view = decision.question, decision.view
    if decision.verb:
        return _begun(decision)
    if question.kind == "block":
        assert view.combat
        wins = any(one.why == "goal" for one in finales(view, view.combat))
        key = "block_to_win" if wins else "block"
        words = Reason(f"shinsengumi/table.ask.{key}", name=names[view.turn], n=points_of(view.pot))
        several = len(decision.pledges) > 1
        return Reason("shinsengumi/table.ask.together", question=words) if several else words
    first = view.turn_number <= len(view.seats) and not decision.barred  # or a note says what to do
    if question.kind == "action" and first and decision.has_backs:
        return Reason("shinsengumi/table.ask.first_action")
    if question.kind == "opening" and not decision.treasures:
        return Reason("shinsengumi/table.ask.switch")
    if question.kind == "by_hand" and question.source:
        return Reason("shinsengumi/by_hand.ask", card=question.source.card.name)
    if question.kind == "fine" and question.effect:
        shishi = sum(troop.card.kind == "shishi" for troop in view.societies[question.seat].field)
        payee = question.seat if question.payee is None else question.payee
        key = "fine" if payee == question.seat else "fine_to"
        n, troops = question.effect.fine, min(shishi, question.effect.n)
        return Reason(f"shinsengumi/table.ask.{key}", n=n, troops=troops, name=names[payee])
    if question.kind == "rally" and isinstance(last, Befell) and last.fate == "rally":
        return Reason("shinsengumi/table.ask.rally_more", n=question.n)  # the leader came first
    victim = "" if question.victim is None else names[question.victim]
    return Reason(f"shinsengumi/table.ask.{question.kind}", n=question.n, name=victim)


def outlook(view: View, plot: int) -> Reason:
    """Say what a plot would need, were any one rival to block it with a whole field."""
    needed = worst_case(view, plot).needed
    if needed is None:
        return Reason("shinsengumi/table.outlook.too_few")
    return Reason(f"shinsengumi/table.outlook.{'needs' if needed else 'unopposed'}", n=needed)


def _begun(decision: Decision) -> Reason:
    card = decision.card
    if decision.verb == "raid":
        several = len(decision.question.seats) > 1 and not decision.barred
        return Reason(f"shinsengumi/table.ask.{'raid_whom' if several else 'raid'}")
    if decision.verb == "operate":
        return Reason(f"shinsengumi/table.ask.{'send' if decision.candidates else 'send_nobody'}")
    if not (card and card.card):
        return Reason(f"shinsengumi/table.ask.{'plot' if decision.verb == 'plot' else 'use_what'}")
    if decision.verb == "plot":
        return Reason("shinsengumi/table.ask.reveal", outlook=outlook(decision.view, card.id))
    key = "use_to_win" if wins_by_using(decision.view, card.card) else "use"
    return Reason(f"shinsengumi/table.ask.{key}", card=card.card.name)
