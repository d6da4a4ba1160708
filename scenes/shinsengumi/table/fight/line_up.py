"""Every number and sentence of a fight, whether it is being fought or only thought of."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.wording.card_rules import signed
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.forecast import Forecast, Pledges, before_strike, forecast
from game.shinsengumi.analysis.head_count import smaller_block
from game.shinsengumi.analysis.line_up import lined_up
from game.shinsengumi.rules import fight_maths, legal
from game.shinsengumi.rules.events import Opened, Struck
from game.shinsengumi.rules.finale import finales, stake
from game.shinsengumi.rules.state import Combat, Piece, Position, View
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.fight import reasons
from scenes.shinsengumi.table.fight.entries import Entry, entries
from scenes.shinsengumi.table.fight.reasons import Names, side_name

UNKNOWN = "?"
_DOUBT = Reason("shinsengumi/fight.note.treasure")


class Tally(NamedTuple):
    """What decides the fight, for one side."""

    name: Wordable
    captain: int | None
    heads: Reason
    power: Reason | None  # None without troops
    entries: tuple[Entry, ...]
    blow: Reason | None = None  # what its strike or its reply costs the other side
    order: tuple[Reason, ...] = ()  # that it strikes first or next, and then in fewer words


class LineUp(NamedTuple):
    """The two sides, in the rules' order, and the words above them."""

    combat: Combat  # with the troops that could still be picked for it
    sent: Combat  # without those
    reckoned: Combat  # as the next strike falls: after the stuns, blasts and losses to come
    tallies: tuple[Tally, Tally]
    left: int  # the side that stands on the left
    stake: Reason | None  # of an operation
    last: Reason | None  # it would win the game, or dawn follows it
    headline: Wordable
    notes: tuple[Reason, ...] = ()  # without which the headline would mislead
    asides: tuple[Reason, ...] = ()  # told if there is room
    winning: bool | None = None  # for the deciding person, by the forecast
    threatened: bool = False  # a treasure that all can see would undo that win


def line_up(
    beat: Beat, decision: Decision | None, names: Names, *, hands_on: bool
) -> LineUp | None:
    view = beat.view
    if decision and decision.verb in ("raid", "operate"):
        return _planned(decision, names)
    if not view.combat:
        return None
    if decision and decision.question.kind == "block":
        return _blocking(decision, names)
    # Between the computers' moves there is no time to read a forecast, so the last news stays.
    if not view.question or (hands_on and not decision) or view.question.kind == "slip_home":
        return _told(beat, view.combat, names)
    return _answering(view, view.combat, decision, names)


def would_win(view: View, move: str) -> bool:
    """Tell whether the decider wins the fight after `move`, by the forecast."""
    outcome = forecast(view, move)
    assert outcome and view.question
    return outcome.winner == outcome.ended.side_of(view.question.seat)


def left_side(position: Position, fight: Combat) -> int:
    """The first person is always on the left, and a second on the right. With more, attackers."""
    people = [at for at, seat in enumerate(position.seats) if not seat.level]
    return int(0 < len(people) < 3 and fight.sides[0].seats[0] != people[0])


def _as_it_stands(
    view: View, shown: Combat, sent: Combat, names: Names, headline: Wordable
) -> LineUp:
    operators = sent.sides[0]
    worth = Reason("shinsengumi/fight.stake", n=stake(view, sent))
    return LineUp(
        combat=shown,
        sent=sent,
        reckoned=sent,
        tallies=(_tally(shown, sent, sent, 0, names), _tally(shown, sent, sent, 1, names)),
        left=left_side(view, sent),
        stake=worth if operators.role == "operating" else None,
        last=_last(view, sent, names),
        headline=headline,
    )


def _last(view: View, fight: Combat, names: Names, victor: int | None = None) -> Reason | None:
    """Announce that the game could end with this fight."""
    for why, side, seat, troops in finales(view, fight):
        if victor in (None, side):
            cards = list(dict.fromkeys(troop.card.name for troop in troops))
            quoted = [Reason("shinsengumi/game.log.card", card=card) for card in cards]
            return Reason(f"shinsengumi/fight.last.{why}", name=names[seat], cards=quoted)
    return None


def _tally(shown: Combat, sent: Combat, reckoned: Combat, side: int, names: Names) -> Tally:
    now, then = len(sent.sides[side].standing), len(reckoned.sides[side].standing)
    heads = Reason("shinsengumi/fight.panel.troops", n=now)
    if then != now:
        heads = Reason("shinsengumi/fight.panel.troops_then", now=now, n=then)
    parts = fight_maths.power(reckoned, side)
    power = Reason("shinsengumi/fight.panel.power", n=parts.total)
    if (added := parts.troops + sum(one.amount for one in parts.modifiers)) < 0:
        power = Reason("shinsengumi/fight.panel.floored", n=parts.total, added=signed(added))
    return Tally(
        name=side_name(sent, side, names),
        captain=next(iter(sent.sides[side].seats), None),
        heads=heads,
        power=power if now else None,
        entries=entries(shown, sent, reckoned, side),
    )


def _striking(tally: Tally, fight: Combat, losses: int) -> Tally:
    order = [Reason("shinsengumi/fight.order.next")]
    if fight.striker is None:
        why = reasons.why_first(fight)
        order = [
            Reason("shinsengumi/fight.order.because", why=why),
            Reason("shinsengumi/fight.order.short", why=why),
            Reason("shinsengumi/fight.order.first"),
        ]
    blow = Reason("shinsengumi/fight.panel.strike", n=losses)
    return tally._replace(blow=blow, order=tuple(order))


def _told(beat: Beat, fight: Combat, names: Names) -> LineUp:
    """Tell what has just happened."""
    event, question = beat.event or beat.last_event, beat.view.question
    if isinstance(event, Struck) and beat.event:
        return _blow(beat, event, names)
    headline = reasons.news(event, names)
    if question and question.kind == "slip_home":
        headline = Reason("shinsengumi/fight.news.slip_home")
    elif not headline and fight.sides[1].seats:
        headline = Reason("shinsengumi/fight.news.face_off")
    elif not headline:
        headline = Reason("shinsengumi/fight.news.who_blocks")
    shown = _as_it_stands(beat.view, fight, fight, names, headline)
    shown = shown._replace(last=_last(beat.view, fight, names, beat.victor))
    if isinstance(event, Opened):
        return shown._replace(notes=tuple(reasons.spared(fight, fight.side_of(event.seat))))
    return shown


def _blow(beat: Beat, event: Struck, names: Names) -> LineUp:
    fight, side = before_strike(event, beat.earlier), event.strike.side
    headline = reasons.news(event, names)
    assert headline
    if beat.winding_up:
        name, why = side_name(fight, side, names), reasons.why_first(fight)
        headline = Reason("shinsengumi/fight.news.first", name=name, why=why)
    shown = _as_it_stands(beat.view, fight, fight, names, headline)
    striker = _striking(shown.tallies[side], fight, event.strike.losses)
    if fight.striker is not None:
        striker = striker._replace(order=())
    return shown._replace(tallies=_paired(side, striker, shown.tallies[1 - side]))


def _paired(side: int, own: Tally, other: Tally) -> tuple[Tally, Tally]:
    return (other, own) if side else (own, other)


def _planned(decision: Decision, names: Names) -> LineUp:
    """A raid or an operation is being thought of."""
    view, move, against = decision.view, decision.move, decision.against
    everyone = decision.move_with([troop.id for troop in decision.candidates])
    sent = lined_up(view, move, against)
    shown = _as_it_stands(view, lined_up(view, everyone, against), sent, names, "")
    if decision.verb == "operate" and not sent.sides[0].plot:
        return _face_down(shown)
    if not sent.sides[1].seats:
        return shown._replace(headline=Reason("shinsengumi/fight.forecast.no_rivals"))
    if not sent.sides[0].troops:
        return shown._replace(headline=Reason("shinsengumi/fight.forecast.unescorted"))
    outcome = forecast(view, move, against)
    assert outcome
    shown = _foretold(shown, outcome._replace(may_join=False), view, decision.question.seat, names)
    if decision.verb == "operate":
        supposed = Reason("shinsengumi/fight.note.supposed", name=names[against[0]])
        if len(against) > 1:
            supposed = Reason("shinsengumi/fight.note.supposed_many", n=len(against))
        notes = [supposed]
        if shown.winning and (smaller := smaller_block(view, move)):
            name, n = names[smaller[0]], smaller[1]
            notes.append(Reason("shinsengumi/fight.note.smaller", name=name, n=n))
        shown = shown._replace(notes=(*notes, *shown.notes))
    return _with_reversal(shown, view, names, decision.question.seat, move, against)


def _face_down(shown: LineUp) -> LineUp:
    power = Reason("shinsengumi/fight.panel.power", n=UNKNOWN)
    return shown._replace(
        headline=Reason("shinsengumi/fight.forecast.unknown"),
        stake=Reason("shinsengumi/fight.stake", n=UNKNOWN),
        tallies=(shown.tallies[0]._replace(power=power), shown.tallies[1]._replace(power=power)),
    )


def _blocking(decision: Decision, names: Names) -> LineUp:
    """The people are making up their minds whether to block."""
    view, seat, pledges = decision.view, decision.seat, decision.pledges
    everyone = {**pledges, seat: [troop.id for troop in decision.candidates]}
    sent = lined_up(view, None, (), pledges)
    shown = _as_it_stands(view, lined_up(view, None, (), everyone), sent, names, "")
    shown = shown._replace(asides=_terms(view))
    if not sent.sides[0].troops:
        return shown._replace(headline=Reason("shinsengumi/fight.forecast.unescorted"))
    outcome = forecast(view, pledges=pledges)
    assert outcome
    shown = _foretold(shown, outcome, view, seat, names)
    return _with_reversal(shown, view, names, seat, None, pledges=pledges)


def _terms(view: View) -> tuple[Reason, ...]:
    """Say what blocking costs, and what it brings."""
    rulings = view.cards.rulings
    terms = [Reason("shinsengumi/fight.note.survivors", n=rulings.survivors)]
    if rulings.each_ally and len(view.seats) > 2:
        terms = [Reason("shinsengumi/fight.note.survivors_each", n=rulings.survivors)]
    assert view.combat
    if (reward := rulings.reward(len(view.seats))) and view.combat.sides[0].troops:
        terms.append(Reason("shinsengumi/fight.note.reward", n=reward))
    return tuple(terms)


def _answering(view: View, fight: Combat, decision: Decision | None, names: Names) -> LineUp:
    """A question within the fight is being answered, or a replay has stopped at one."""
    question = view.question
    assert question
    if decision and decision.card and decision.card.card:
        side = fight.side_of(question.seat)
        treasure = Piece(decision.card.id, question.seat, decision.card.card)
        fight = fight.with_side(side, fight.sides[side]._replace(treasure=treasure))
    shown = _as_it_stands(view, fight, fight, names, Reason("shinsengumi/fight.news.who_blocks"))
    move = decision.move if decision and not legal.refusal(view, decision.move) else None
    if not fight.sides[1].seats or not (outcome := forecast(view, move)):
        return shown
    shown = _foretold(shown, outcome, view, question.seat if decision else None, names)
    if question.kind in ("losses", "stun", "blast"):
        card = question.source.card.name if question.source else ""
        cause = Reason(f"shinsengumi/fight.note.{question.kind}", card=card, n=question.n)
        shown = shown._replace(notes=(cause, *shown.notes))
    if decision:
        # "fight" would pass up the chance to play a treasure.
        return _with_reversal(shown, view, names, question.seat, None if move == "fight" else move)
    return shown


def _spared(view: View, fight: Combat) -> list[Reason]:
    """The question tells how far the opening has got."""
    question = view.question
    if not question or not view.combat or question.kind == "block":
        return reasons.spared(fight, 1)
    if question.kind in ("stun", "blast"):
        return reasons.spared(fight, 1 - fight.side_of(question.seat), question)
    return reasons.spared(fight, fight.side_of(question.seat))


def _doubts(outcome: Forecast, view: View, seat: int | None) -> list[Reason]:
    """Say what could yet change it. A decider whose hand is on show is no doubt to themselves."""
    if None in outcome.doubts:
        return [Reason("shinsengumi/fight.note.by_hand")]
    known = seat is not None and all(held.card for held in view.hand(seat))
    others = outcome.doubts - {seat} if known else outcome.doubts
    return [_DOUBT] if others else []


def _foretold(
    shown: LineUp, outcome: Forecast, view: View, seat: int | None, names: Names
) -> LineUp:
    """Put the forecast into words, for the person at `seat` if there is one."""
    winner = outcome.winner
    name = side_name(outcome.ended, winner, names)
    notes = _spared(view, shown.sent) + _doubts(outcome, view, seat)
    if outcome.may_join:
        notes.append(Reason("shinsengumi/fight.note.others"))
    winning = None if seat is None else outcome.ended.side_of(seat) == winner
    shown = shown._replace(notes=tuple(notes), winning=winning)
    if not outcome.ended.sides[1].seats:
        n = stake(view, shown.sent)
        return shown._replace(
            headline=Reason("shinsengumi/fight.forecast.unblocked", name=name, n=n)
        )
    left = outcome.left
    if not (then := outcome.at_strike):
        if not shown.sent.sides[0].troops:
            return shown._replace(headline=Reason("shinsengumi/fight.forecast.unescorted"))
        return shown._replace(headline=Reason("shinsengumi/fight.forecast.over", name=name, n=left))
    why, lost = reasons.why_won(outcome), len(shown.sent.sides[winner].troops) - left
    key = "shinsengumi/fight.forecast.wins" if lost else "shinsengumi/fight.forecast.unhurt"
    if shown.stake:  # few come home from an operation, whoever wins
        key = (
            "shinsengumi/fight.forecast.stopped"
            if winner
            else "shinsengumi/fight.forecast.succeeds"
        )
    first, *later = outcome.strikes
    own, other = (
        _tally(shown.combat, shown.sent, then, side, names) for side in (first.side, 1 - first.side)
    )
    reply = Reason("shinsengumi/fight.panel.no_reply")
    if later:
        reply = Reason("shinsengumi/fight.panel.reply", n=later[0].losses)
    own = _striking(own, then, first.losses)
    return shown._replace(
        headline=Reason(key, name=name, n=lost, why=why),
        asides=(*reasons.idle_power(outcome, names), *shown.asides),
        reckoned=then,
        tallies=_paired(first.side, own, other._replace(blow=reply)),
    )


def _with_reversal(
    shown: LineUp,
    view: View,
    names: Names,
    seat: int,
    move: str | None,
    against: Sequence[int] = (),
    pledges: Pledges | None = None,
) -> LineUp:
    """Name a treasure that would turn the fight: the decider's, or an enemy's that lies face up."""
    if shown.winning is None:
        return shown
    enemies = shown.sent.sides[1 - shown.sent.side_of(seat)].seats
    for holder in enemies if shown.winning else (seat,):
        secrets = view.secrets if view.seat == holder == seat else ()
        hand = (*secrets, *view.societies[holder].hand)
        arms = {p.card.key: p for p in hand if p.card.kind == "treasure" and p.card.works("combat")}
        for piece in arms.values():
            outcome = forecast(view, move, against, piece.id, pledges)
            if not outcome or (outcome.winner == outcome.ended.side_of(seat)) == shown.winning:
                continue
            if holder == seat:
                remedy = Reason("shinsengumi/fight.note.remedy", card=piece.card.name)
                return shown._replace(notes=(*shown.notes, remedy))
            threat = Reason(
                "shinsengumi/fight.note.threat", name=names[holder], card=piece.card.name
            )
            notes = (*(note for note in shown.notes if note != _DOUBT), threat)
            return shown._replace(notes=notes, threatened=True)
    return shown
