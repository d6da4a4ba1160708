"""Why to draw, to raid or to launch an operation."""

from dataclasses import replace

from game.reason import Reason
from game.shinsengumi.adviser.reasons.blocks_needed import Needed, needed
from game.shinsengumi.adviser.reasons.sentences import (
    arms,
    decider,
    distinct,
    doubt,
    hand,
    joined,
    known_weapons,
    prize,
    rewards,
    weapons,
)
from game.shinsengumi.analysis.forecast import Forecast, forecast
from game.shinsengumi.analysis.line_up import is_within_reach
from game.shinsengumi.bots.judgement import unseen
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Piece, View, around, points_of

_Raid = tuple[Forecast, Piece | None, Piece | None]  # with the raider's treasure, and the reply


def threat(view: View, move: str) -> Reason | None:
    """Name a rival who could win next, and first the one that `move` raids."""
    verb, numbers = legal.parse(move)
    near = [rival for rival in _rivals(view) if is_within_reach(view, rival)]
    if not near:
        return None
    rival = numbers[0] if verb == "raid" and numbers[0] in near else near[0]
    return Reason("shinsengumi/adviser.threat", name=view.seats[rival].name)


def draw(view: View) -> Reason | None:
    seat = decider(view)
    own, deck = view.societies[seat], unseen(view, seat)
    lead = own.points - max(view.societies[rival].points for rival in _rivals(view))
    if own.deck_size == 1 and view.turns_left is None and lead > 0:
        return Reason("shinsengumi/adviser.draw.dawn", n=lead)
    plots, troops = sum(card.kind == "plot" for card in deck), sum(card.is_troop for card in deck)
    gain = None
    below, fallen = view.cards_of(seat).rally_below, sum(one.card.is_troop for one in own.discard)
    if n := max(0, min(below - len(own.field), fallen, view.cards.rulings.rallied)):
        gain = Reason("shinsengumi/adviser.draw.rally", below=below, n=n)
    pressed = threat(view, "draw")
    if plots and not (pressed or _plots(view) or _finds_plots(view)):
        return joined(Reason("shinsengumi/adviser.draw.no_plot", n=plots, deck=len(deck)), gain)
    if troops and not gain:
        gain = Reason("shinsengumi/adviser.draw.troops", n=troops, deck=len(deck))
    if pressed and not own.field:
        return joined(Reason("shinsengumi/adviser.draw.defenceless"), gain)
    return joined(_why_wait(view), gain)


def raid(view: View, move: str) -> Reason | None:
    target = legal.parse(move)[1][0]
    replies = (*known_weapons(view, target), None)
    end, weapon, reply = min((_best_raid(view, move, one) for one in replies), key=_worth)
    name, theirs = view.seats[target].name, view.societies[target]
    fields = len(view.societies[decider(view)].field), len(theirs.field)
    lost, slain = (n - len(side.troops) for n, side in zip(fields, end.ended.sides, strict=True))
    early = {strike.side: strike.losses for strike in end.strikes[:2]}
    standing = [troop.piece for troop in end.ended.sides[0].standing]
    aim = winning_raid(view) or (None if end.winner else prize(standing, "raiding"))
    if len(end.strikes) > 2 and early[0] > early[1]:
        fact = Reason("shinsengumi/adviser.raid.exchange", name=name, n=early[0], lost=early[1])
    elif not (end.winner or slain):
        fact = Reason("shinsengumi/adviser.fight.wins")
    elif not (end.winner or lost):
        fact = Reason("shinsengumi/adviser.raid.unhurt", name=name, n=slain)
    elif not end.winner:
        fact = Reason("shinsengumi/adviser.raid.wins", name=name, n=slain, lost=lost)
    else:
        return aim
    if weapon:
        fact = Reason("shinsengumi/adviser.with_treasure", card=weapon.card.name, fact=fact)
    if reply:
        card = reply.card.name
        fact = Reason("shinsengumi/adviser.despite", name=name, card=card, fact=fact)
    return joined(aim, fact, doubt(view, end))


def winning_raid(view: View) -> Reason | None:
    """Name a troop whose reward for a raid is enough to reach the goal."""
    own = view.societies[decider(view)]
    for troop in own.field:
        n = sum(one.n for one in rewards(troop, "raiding") if one.do == "score")
        if own.points + n >= view.goal:
            return Reason("shinsengumi/adviser.raid.goal", card=troop.card.name)
    return None


def _best_raid(view: View, move: str, reply: Piece | None) -> _Raid:
    ends = (
        (forecast(view, move, treasure=one and one.id, reply=reply and reply.id), one)
        for one in (None, *weapons(view))
    )
    return max(((end, weapon, reply) for end, weapon in ends if end), key=_worth)


def _worth(raid: _Raid) -> tuple[bool, float]:
    """A treasure is counted on if it turns the raid, or saves more than one troop."""
    end, weapon, _ = raid
    return (False, 0) if end.winner else (True, end.left - 1.5 * bool(weapon))


def operation(view: View, move: str) -> Reason | None:
    plot_id, *sent = legal.parse(move)[1]
    own = view.societies[decider(view)]
    plot = next(piece for piece in hand(view) if piece.id == plot_id)
    stake = points_of((*view.pot, plot))
    if decisive := own.points + stake >= view.goal:
        aim = Reason("shinsengumi/adviser.operate.goal", n=stake)
    elif view.turns_left is not None and view.turns_left < len(view.seats):
        aim = Reason("shinsengumi/adviser.operate.last", n=stake)
    else:
        aim = Reason("shinsengumi/adviser.operate.stake", n=stake, total=own.points + stake)
    if not blockers(view) and len(view.seats) == 2:
        name = view.seats[_rivals(view)[0]].name
        return joined(aim, Reason("shinsengumi/adviser.operate.unopposed_by", name=name))
    if not blockers(view):
        return joined(aim, Reason("shinsengumi/adviser.operate.unopposed"))
    need, weapon = _resistance(view, move)
    warning = outmatched(view, [plot])
    if need and (need.n is None or need.n > view.cards.rulings.survivors):
        kept = view.cards.rulings.survivors
        name, alone = view.seats[need.seat].name, len(blockers(view)) == 1
        if need.n is None and alone:
            fact = Reason("shinsengumi/adviser.operate.safe_from", name=name)
        elif need.n is None:
            fact = Reason("shinsengumi/adviser.operate.safe")
        elif alone:
            fact = Reason("shinsengumi/adviser.operate.costly_for", name=name, n=need.n, kept=kept)
        else:
            fact = Reason("shinsengumi/adviser.operate.costly", n=need.n, kept=kept)
        if weapon:
            fact = Reason("shinsengumi/adviser.with_treasure", card=weapon.card.name, fact=fact)
        if warning:
            return joined(warning, fact, left_in_pot(view, plot), aim if decisive else None)
        return joined(aim, fact, doubt(view, *need.ends))
    if warning and not sent and own.field:
        return joined(warning, Reason("shinsengumi/adviser.operate.spare"), left_in_pot(view, plot))
    if need and not warning:
        name = view.seats[need.seat].name
        warning = Reason("shinsengumi/adviser.operate.stoppable", name=name, n=need.n)
    if not warning:
        return aim
    return joined(warning, left_in_pot(view, plot), aim)


def left_in_pot(view: View, plot: Piece) -> Reason:
    """Say where a stopped plot goes, and name a rival whom that puts within reach of the goal."""
    fed = replace(view, pot=(*view.pot, plot))
    for rival in _rivals(view):
        if is_within_reach(fed, rival):
            return Reason("shinsengumi/adviser.operate.feeds", name=view.seats[rival].name)
    return Reason("shinsengumi/adviser.operate.left_in_pot")


def outmatched(view: View, plots: list[Piece]) -> Reason | None:
    """Name a rival who stops each of these plots, whatever troops and treasure go with it."""
    field = [troop.id for troop in view.societies[decider(view)].field]
    moves = [legal.write("operate", plot.id, *field) for plot in plots]
    for rival in blockers(view) if moves else ():
        ends = (forecast(view, move, [rival], arm) for move in moves for arm in arms(view))
        if all(end and end.winner for end in ends):
            return Reason("shinsengumi/adviser.outmatched", name=view.seats[rival].name)
    return None


def _resistance(view: View, move: str) -> tuple[Needed | None, Piece | None]:
    """Return what one rival needs against an operation, and the treasure that makes it so."""
    best, chosen = needed(view, move, blockers(view)), None
    for weapon in weapons(view):
        if not best or best.n is None:
            break
        armed = needed(view, move, blockers(view), [weapon.id])
        if armed and (armed.n is None or armed.n > best.n):
            best, chosen = armed, weapon
    return best, chosen


def _why_wait(view: View) -> Reason | None:
    """Say what speaks against an operation now."""
    if fact := outmatched(view, _plots(view)):
        return fact
    armed = [rival for rival in blockers(view) if _plots_held(view, rival)]
    if not (_plots(view) and view.societies[decider(view)].field and armed):
        return None
    rival = max(armed, key=lambda one: (view.societies[one].points, len(view.societies[one].field)))
    n = len(view.societies[rival].field)
    return Reason("shinsengumi/adviser.draw.guard", name=view.seats[rival].name, n=n)


def _finds_plots(view: View) -> bool:
    """Tell whether a card at hand would fetch a plot more surely than a draw."""
    pieces = (*hand(view), *view.societies[decider(view)].field)
    effects = (one for piece in pieces for one in piece.card.effects if one.when == "main")
    return any(one.do in ("search", "stash") and one.of in (None, "plot") for one in effects)


def _rivals(view: View) -> list[int]:
    return around(view.seats, decider(view))[1:]


def blockers(view: View) -> list[int]:
    return [rival for rival in _rivals(view) if view.societies[rival].field]


def _plots(view: View) -> list[Piece]:
    return distinct(piece for piece in hand(view) if piece.card.kind == "plot")


def _plots_held(view: View, seat: int) -> bool:
    return any(held.kind == "plot" for held in view.hand(seat))
