"""What is shown of a fight, whether it is being fought or only thought of, and its forecast."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.forecast import Forecast, forecast
from game.shinsengumi.analysis.line_up import lined_up
from game.shinsengumi.rules import fight_maths, legal
from game.shinsengumi.rules.events import Befell, Struck
from game.shinsengumi.rules.fight_maths import Power
from game.shinsengumi.rules.state import Combat, Piece, View, points_of
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.asking.decision import Decision

Names = Sequence[Wordable]


class LineUp(NamedTuple):
    """The two sides, and the words between them."""

    combat: Combat  # with the troops that could still be picked for it
    reckoned: Combat  # what `powers` count: without those, and after the stuns and blasts to come
    headline: Wordable
    detail: Wordable = ""
    stake: int = 0  # the points in the pot, this operation's plot included
    striker: int | None = None
    winning: bool | None = None  # for the deciding person, by the forecast
    stunned: frozenset[int] = frozenset()  # the ids of those that the forecast expects to be
    blasted: frozenset[int] = frozenset()

    @property
    def powers(self) -> tuple[Power, Power]:
        return fight_maths.power(self.reckoned, 0), fight_maths.power(self.reckoned, 1)


def line_up(
    beat: Beat, decision: Decision | None, names: Names, *, hands_on: bool
) -> LineUp | None:
    # Between the computers' moves there is no time to read a forecast, so the last news stays.
    view, event = beat.view, beat.last_event if hands_on and not decision else None
    event = beat.event or event
    if decision and (decision.verb in ("raid", "operate") or decision.question.kind == "block"):
        return _planned(decision, names)
    if not (fight := view.combat):
        return None
    if decision and decision.card and decision.card.card:
        seat = decision.question.seat
        treasure, side = Piece(decision.card.id, seat, decision.card.card), fight.side_of(seat)
        fight = fight.with_side(side, fight.sides[side]._replace(treasure=treasure))
    shown = LineUp(
        fight, fight, Reason("shinsengumi/table.news.who_blocks"), stake=points_of(view.pot)
    )
    if event and (line := log_line(event, names)):
        blow = isinstance(event, Struck) or (isinstance(event, Befell) and event.fate == "losses")
        return shown._replace(headline=line.words, striker=fight.striker if blow else None)
    if not (question := view.question) or not fight.sides[1].seats:
        return shown
    if question.kind == "slip_home":
        return shown._replace(headline=Reason("shinsengumi/table.news.slip_home"))
    move = decision.move if decision and not legal.refusal(view, decision.move) else None
    if not (outcome := forecast(view, move)):
        return shown._replace(headline="")
    shown = _foretold(shown, outcome, view, decision, move, names)
    if question.kind == "losses" and fight.striker is not None:
        powers, side = (fight_maths.power(fight, 0), fight_maths.power(fight, 1)), fight.striker
        now = _strike(
            "shinsengumi/table.news.now", fight, fight_maths.Strike(side, powers, question.n), names
        )
        return shown._replace(reckoned=fight, detail=now, striker=side, blasted=frozenset())
    if question.source and question.kind in ("stun", "blast"):
        cause = Reason(
            f"shinsengumi/table.news.{question.kind}", card=question.source.card.name, n=question.n
        )
        return shown._replace(detail=cause)
    return shown


def verdict(view: View, move: str) -> tuple[bool, Wordable]:
    """Return whether the decider would win the fight after `move`, and that in a few words."""
    outcome = forecast(view, move)
    assert outcome and view.question
    won = outcome.winner == outcome.ended.side_of(view.question.seat)
    return won, Reason(
        "shinsengumi/table.forecast.tag.win" if won else "shinsengumi/table.forecast.tag.lose",
        n=outcome.left,
    )


def side_name(fight: Combat, side: int, names: Names) -> Wordable:
    seats = fight.sides[side].seats
    return (
        Reason("shinsengumi/table.role.led_by", name=names[seats[0]])
        if len(seats) > 1
        else names[seats[0]]
    )


def _planned(decision: Decision, names: Names) -> LineUp:
    view, move, against = decision.view, decision.move, decision.against
    everyone = [troop.id for troop in decision.candidates]
    plot = decision.card.card if decision.card else None
    stake = points_of(view.pot) + (plot.points if plot else 0)
    fight = lined_up(
        view, decision.move_with(everyone), against, {decision.question.seat: everyone}
    )
    shown = LineUp(
        fight,
        lined_up(view, move, against, {decision.question.seat: decision.picked}),
        "",
        stake=stake,
    )
    if not view.combat:
        if not decision.rivals:
            return shown._replace(headline=Reason("shinsengumi/table.news.no_rivals"))
        if decision.unescorted:
            return shown._replace(
                headline=Reason("shinsengumi/table.news.send"),
                detail=Reason("shinsengumi/table.news.no_troops"),
            )
    elif not view.combat.sides[0].troops:
        return shown._replace(
            headline=Reason("shinsengumi/table.news.block_nobody"), detail=_survivors(view)
        )
    elif not decision.picked:
        shown = shown._replace(
            headline=Reason("shinsengumi/table.news.block_how"), detail=_survivors(view)
        )
        if view.combat.sides[1].seats and (alone := forecast(view, "decline")):
            key = "news.block_holds" if alone.winner else "news.block_fails"
            return shown._replace(headline=Reason(f"shinsengumi/table.{key}"))
        return shown
    outcome = forecast(view, move, against)
    return _foretold(shown, outcome, view, decision, move, names) if outcome else shown


def _survivors(view: View) -> Wordable:
    rulings = view.cards.rulings
    key = "news.survivors_each" if rulings.each_ally else "news.survivors"
    words = Reason(f"shinsengumi/table.{key}", n=rulings.survivors)
    first = view.combat and not view.combat.sides[1].seats
    reward = rulings.reward(len(view.seats)) if first else 0
    return Reason("shinsengumi/table.news.reward", survivors=words, n=reward) if reward else words


def _foretold(
    shown: LineUp,
    outcome: Forecast,
    view: View,
    decision: Decision | None,
    move: str | None,
    names: Names,
) -> LineUp:
    """Put the forecast into words, and mark whom it expects to be stunned or blasted."""
    ended, winner = outcome.ended, outcome.winner
    own = ended.side_of(decision.question.seat) if decision else None
    who = "they" if own is None else "win" if own == winner else "lose"
    words = Reason(
        f"shinsengumi/table.forecast.{who}", n=outcome.left, name=side_name(ended, winner, names)
    )
    but, armed = "plain", outcome.may_arm & {*ended.sides[1 - winner].seats}
    if decision and all(held.card for held in decision.hand):
        armed -= {decision.question.seat}  # `_remedy` tries those
    if armed:
        but = f"treasure.{who}"
    elif outcome.may_join and winner == 0 and not (decision and decision.verb):
        but = "others"
    headline = Reason(f"shinsengumi/table.forecast.{but}", outcome=words)
    if decision and who == "lose" and (remedy := _remedy(decision, move)):
        headline = Reason("shinsengumi/table.forecast.remedy", outcome=words, card=remedy.card.name)
    shown = shown._replace(headline=headline, winning=None if own is None else own == winner)
    if not (then := outcome.at_strike):
        return shown
    strike, first = outcome.strikes[0], shown.combat.striker is None
    sent = {troop.piece.id: troop for side in shown.reckoned.sides for troop in side.troops}
    left = {troop.piece.id: troop for side in then.sides for troop in side.troops}
    detail = _strike(
        "shinsengumi/table.news.first" if first else "shinsengumi/table.news.next",
        then,
        strike,
        names,
    )
    if decision and decision.verb == "operate":
        detail = Reason("shinsengumi/table.forecast.if_blocked", strike=detail)
    elif len(outcome.strikes) > 1:
        detail = Reason(
            "shinsengumi/table.forecast.then",
            strike=detail,
            reply=_strike("shinsengumi/table.news.reply", then, outcome.strikes[1], names),
        )
    # `at_strike` already counts its target as struck, as the strike's own powers do not.
    target = shown.reckoned.sides[1 - strike.side]
    then = then.with_side(
        1 - strike.side, then.sides[1 - strike.side]._replace(struck=target.struck)
    )
    stunned = (one for one, troop in left.items() if troop.stunned and not sent[one].stunned)
    return shown._replace(
        reckoned=then,
        detail=detail,
        striker=strike.side,
        stunned=frozenset(stunned),
        blasted=frozenset(sent.keys() - left.keys()),
    )


def _remedy(decision: Decision, move: str | None) -> Piece | None:
    """Return a treasure of the decider's that would turn a lost fight."""
    view, seat = decision.view, decision.question.seat
    hand = (*view.secrets, *view.societies[seat].hand)
    weapons = {p.card.key: p for p in hand if p.card.kind == "treasure" and p.card.works("combat")}
    for piece in weapons.values():
        first = None if move == "fight" else move  # that would pass the chance up
        outcome = forecast(view, first, decision.against, piece.id)
        if outcome and outcome.winner == outcome.ended.side_of(seat):
            return piece
    return None


def _strike(key: str, fight: Combat, strike: fight_maths.Strike, names: Names) -> Wordable:
    return Reason(
        key,
        name=side_name(fight, strike.side, names),
        own=strike.powers[strike.side].total,
        other=strike.powers[1 - strike.side].total,
        n=strike.losses,
    )
