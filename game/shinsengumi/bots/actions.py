"""How a sensible player rates each main action, looking one action ahead."""

from collections.abc import Iterator

from game.shinsengumi.bots.judgement import Judge, Rated, armed, force, sizes
from game.shinsengumi.bots.operations import rate_operations
from game.shinsengumi.bots.quick_fight import forecast
from game.shinsengumi.bots.race import Fields, Race
from game.shinsengumi.bots.raids import rate_raids
from game.shinsengumi.bots.values import gain, harm
from game.shinsengumi.rules.effects import targets
from game.shinsengumi.rules.legal import playable, write
from game.shinsengumi.rules.state import Piece, Pile

__all__ = ["Rated", "harm", "rate_actions", "sizes"]

_RALLY = 0.5
_RECRUIT = 0.45  # the chance that a card drawn is a troop
_SOCIETY_RALLY = 0.9  # for each troop
_PATIENCE = 1.0  # a treasure may do more good later
_SOCIETY_PATIENCE = 0.4  # but a society's games are short


def rate_actions(judge: Judge) -> Iterator[Rated]:
    view, verbs = judge.view, judge.question.verbs
    race = Race(judge)
    # Each action is credited with how much it lessens the peril of doing nothing.
    peril = race.peril({}, view.pot) if race.is_close() else 0
    if "draw" in verbs:
        relief = peril - _peril_after_draw(judge, race) if peril else 0
        yield judge.scale * (judge.card + _rally(judge)) + relief, "draw"
    treasures = playable(view)
    for treasure in {piece.card.key: piece for piece in treasures}.values():
        relief = peril - race.peril(_fields_after(judge, treasure), view.pot) if peril else 0
        yield _use(judge, treasure) + relief, write("use", treasure.id)
    if "raid" in verbs:
        yield from (
            rate_raids(judge, race, peril) if judge.book.societies else _raids(judge, race, peril)
        )
    if "operate" in verbs:
        yield from rate_operations(judge, race, peril)
    if "pass" in verbs and not treasures:
        yield 0, "pass"


def _rally(judge: Judge) -> float:
    own, table = judge.view.societies[judge.seat], judge.view.cards
    short = judge.view.cards_of(judge.seat).rally_below - len(own.field)
    if not judge.book.societies:
        return _RALLY if short > 0 and own.discard else 0
    fallen = sum([piece.card.is_troop for piece in own.discard])
    return _SOCIETY_RALLY * max(0, min(short - 0.5, fallen, table.rulings.rallied))


def _peril_after_draw(judge: Judge, race: Race) -> float:
    view, deck = judge.view, judge.view.cards_of(judge.seat)
    field, recruit = view.societies[judge.seat].field, view.societies[judge.seat].field[-1:]
    field += _fallen(judge)[
        : max(0, min(deck.rally_below - len(field), view.cards.rulings.rallied))
    ]
    plain, lucky = (race.peril({judge.seat: own}, view.pot) for own in (field, field + recruit))
    return plain + _RECRUIT * (lucky - plain)


def _fallen(judge: Judge) -> Pile:
    """Return our discarded troops, the best first."""
    troops = [piece for piece in judge.view.societies[judge.seat].discard if piece.card.is_troop]
    return tuple(sorted(troops, key=lambda troop: -judge.book.worth[troop.card.key]))


def _fields_after(judge: Judge, used: Piece) -> Fields:
    """Return roughly what a card's main action leaves on the fields, if aimed at the leader."""
    societies, seat = judge.view.societies, judge.seat
    fields = {at: [one for one in own.field if one != used] for at, own in enumerate(societies)}
    leader = max((at for at in fields if at != seat), key=judge.scores.__getitem__)
    for effect in used.card.effects:
        if effect.when == "main" and effect.do == "revive":
            fields[seat] += _fallen(judge)[: effect.n]
        elif effect.when == "main" and effect.do in ("arrest", "poach"):
            hit = [leader] if effect.who == "chosen" else targets(societies, seat, effect.who, ())
            for target in hit:
                shishi = [one for one in fields[target] if one.card.kind == "shishi"]
                shishi.sort(key=lambda troop: judge.book.price[troop.card.key])
                fields[target] = [one for one in fields[target] if one not in shishi[: effect.n]]
                fields[seat] += shishi[: effect.n] if effect.do == "poach" else []
    return fields


def _use(judge: Judge, piece: Piece) -> float:
    effects = [effect for effect in piece.card.effects if effect.when == "main"]
    value = sum([gain(judge, effect, judge.seat) for effect in effects])
    if piece.card.is_troop:
        return judge.scale * value - judge.cost((piece,), len(judge.question.troops))
    return judge.scale * (value - (_SOCIETY_PATIENCE if judge.book.societies else _PATIENCE))


def _raids(judge: Judge, race: Race, peril: float) -> Iterator[Rated]:
    """Between sensible players a raid is one strike each, and then somebody retreats."""
    view, field = judge.view, judge.question.troops
    ours, theirs = (judge.units(role, len(view.pot)) for role in ("raiding", "raided"))
    raiders, expendable = force(field, ours), judge.ranked(field, ours)[::-1]
    for rival in judge.question.seats:
        victims = view.societies[rival].field
        raided = force(victims, theirs)
        lost, slain = forecast(raiders, raided).exchange
        if slain <= lost and not peril and view.societies[judge.seat].deck_size:
            continue
        weakest, value = judge.ranked(victims, theirs)[::-1], 0.0
        menace = judge.menace(rival, judge.seat)
        for chance, weapon in judge.guesses(rival, theirs):
            lost, slain = forecast(raiders, armed(raided, weapon)).exchange
            harmed = menace * judge.cost(weakest[:slain], len(victims))
            value += chance * (harmed - judge.cost(expendable[:lost], len(field)))
            if peril:
                left = {judge.seat: expendable[lost:], rival: weakest[slain:]}
                value += chance * (peril - race.peril(left, view.pot))
        yield value, write("raid", rival)
