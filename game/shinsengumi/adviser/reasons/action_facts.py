"""Why to draw, to raid or to launch an operation."""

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
    weapons,
)
from game.shinsengumi.analysis.forecast import Forecast, forecast
from game.shinsengumi.bots.judgement import unseen
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Piece, View, around, points_of

_Raid = tuple[Forecast, Piece | None, Piece | None]  # with the raider's treasure, and the reply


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
    if not _plots(view) and plots:
        return joined(Reason("shinsengumi/adviser.draw.no_plot", n=plots, deck=len(deck)), gain)
    if troops and not gain:
        gain = Reason("shinsengumi/adviser.draw.troops", n=troops, deck=len(deck))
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
    aim = (None if end.winner else prize(standing, "raiding")) or _menace(view, target)
    if len(end.strikes) > 2 and early[0] > early[1]:
        fact = Reason("shinsengumi/adviser.raid.exchange", name=name, n=early[0], lost=early[1])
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
    if not blockers(view):
        return joined(aim, Reason("shinsengumi/adviser.operate.unopposed"))
    need, weapon = _resistance(view, move)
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
        return joined(aim, fact, doubt(view, *need.ends))
    if len(sent) < len(own.field) and not decisive:
        home = len(own.field) - len(sent)
        return joined(aim, Reason("shinsengumi/adviser.operate.cheap", n=home))
    return aim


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
    field = [troop.id for troop in view.societies[decider(view)].field]
    moves = [legal.write("operate", plot.id, *field) for plot in _plots(view)]
    for rival in blockers(view) if moves else ():
        ends = (forecast(view, move, [rival], arm) for move in moves for arm in arms(view))
        if all(end and end.winner for end in ends):
            return Reason("shinsengumi/adviser.draw.outmatched", name=view.seats[rival].name)
    armed = [rival for rival in blockers(view) if _plots_held(view, rival)]
    if not (moves and field and armed):
        return None
    rival = max(armed, key=lambda one: (view.societies[one].points, len(view.societies[one].field)))
    n = len(view.societies[rival].field)
    return Reason("shinsengumi/adviser.draw.guard", name=view.seats[rival].name, n=n)


def _menace(view: View, rival: int) -> Reason | None:
    """Say that a plot which all can see would win the game for a rival."""
    society = view.societies[rival]
    short = view.goal - society.points - points_of(view.pot)
    plots = [one.card for one in society.hand if one.card.kind == "plot"]
    if plot := next((card for card in plots if card.points >= short), None):
        return Reason(
            "shinsengumi/adviser.raid.menace", name=view.seats[rival].name, card=plot.name
        )
    return None


def _rivals(view: View) -> list[int]:
    return around(view.seats, decider(view))[1:]


def blockers(view: View) -> list[int]:
    return [rival for rival in _rivals(view) if view.societies[rival].field]


def _plots(view: View) -> list[Piece]:
    return distinct(piece for piece in hand(view) if piece.card.kind == "plot")


def _plots_held(view: View, seat: int) -> bool:
    return any(held.kind == "plot" for held in view.hand(seat))
