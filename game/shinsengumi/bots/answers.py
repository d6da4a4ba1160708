"""How a sensible player rates its answers to blocks, openings, retreats and effects."""

from collections.abc import Iterator

from game.shinsengumi.bots import fights, raids
from game.shinsengumi.bots.blocks import rate_block
from game.shinsengumi.bots.judgement import TREASURE, Judge, Rated, armed
from game.shinsengumi.bots.quick_fight import forecast
from game.shinsengumi.bots.values import fine_cost, harm, prize
from game.shinsengumi.rules.legal import write
from game.shinsengumi.rules.state import Piece

__all__ = [
    "handicap", "rate_block", "rate_fine", "rate_opening", "rate_pick", "rate_retreat",
    "rate_target", "rate_trick",
]  # fmt: skip


def rate_opening(judge: Judge) -> Iterator[Rated]:
    if not judge.weapons():
        yield 0, "fight"
        return
    fight = fights.current(judge)
    side = fight.side_of(judge.seat)
    own, units = fights.force_of(judge, side), fights.units_of(judge, side)
    if side:
        enemy = fights.force_of(judge, 0)
        guesses = judge.guesses(judge.view.turn, fights.units_of(judge, 0))
    else:
        enemy, guesses = fights.opened(judge, 1), fights.tricks_of(judge, 1)
    for weapon in (None, *judge.weapons()):
        ours = armed(own, (units[weapon.card.key],)) if weapon else own
        value = -judge.scale * TREASURE if weapon else 0
        for chance, enemy_weapon in guesses:
            value += chance * fights.prospect(judge, side, ours, armed(enemy, enemy_weapon))
        yield value, write("play", weapon.id) if weapon and not weapon.card.is_trick else "fight"


def rate_trick(judge: Judge) -> Iterator[Rated]:
    if not any(piece.card.is_trick for piece in judge.weapons()):
        yield 0, "fight"
        return
    side = fights.current(judge).side_of(judge.seat)
    own, enemy = fights.force_of(judge, side), fights.force_of(judge, 1 - side)
    for weapon in (None, *(piece for piece in judge.weapons() if piece.card.is_trick)):
        ours, theirs = own, enemy
        if weapon:
            card = fights.units_of(judge, side)[weapon.card.key]
            ours, theirs = armed(own, (card,)), fights.tricked(enemy, card)
        value = fights.prospect(judge, side, ours, theirs, striker=side)
        yield (
            (value - judge.scale * TREASURE, write("play", weapon.id))
            if weapon
            else (value, "fight")
        )


def rate_fine(judge: Judge) -> Iterator[Rated]:
    effect, payee = judge.question.effect, judge.question.payee
    assert effect and payee is not None
    field = judge.view.societies[judge.seat].field
    shishi = [troop for troop in field if troop.card.kind == "shishi"]
    shishi.sort(key=lambda troop: judge.book.price[troop.card.key])
    yield -judge.cost(shishi[: effect.n], len(field)), "decline"
    yield -judge.scale * fine_cost(judge, effect, judge.seat, payee), "pay"


def rate_retreat(judge: Judge) -> Iterator[Rated]:
    fight = fights.current(judge)
    assert fight.striker is not None
    side, striker = fight.side_of(judge.seat), 1 - fight.striker
    if not fight.sides[0].plot and judge.book.societies:
        both, struck = fights.stakes_of(judge), [one.struck for one in fight.sides]
        ahead = forecast(fights.force_of(judge, 0), fights.force_of(judge, 1), striker)
        gain = raids.worth(ahead, both, struck)[side] - raids.ending(both, (0, 0), 1 - side)[side]
    elif not fight.sides[0].plot:
        gain = 1.0 if side == striker else -1.0  # after each strike, the striker may walk away
    elif side == 0:
        gain = 1.0  # the troops are lost either way
    else:
        own = [troop.piece for troop in fight.sides[1].troops if troop.home == judge.seat]
        field_size = len(judge.view.societies[judge.seat].field) + len(own)
        if forecast(fights.force_of(judge, 0), fights.force_of(judge, 1), striker).winner:
            captain = fight.sides[1].seats[0] == judge.seat
            rulings = judge.view.cards.rulings
            saved = rulings.survivors if captain or rulings.each_ally else 0
            gain = fights.threat(judge) - judge.cost(own[saved:], field_size)
            gain += prize(judge, own, "blocking", judge.seat, judge.view.turn)
        else:
            gain = -1.0 if striker == 0 else 0.1
    yield gain, "fight"
    yield 0, write("retreat", judge.seat)


def rate_target(judge: Judge) -> Iterator[Rated]:
    source = judge.question.source
    assert source
    aimed = [effect for effect in source.card.effects if effect.who == "chosen"]
    for rival in judge.question.seats:
        yield sum(harm(judge, effect, rival) for effect in aimed), write("target", rival)


def rate_pick(judge: Judge) -> Iterator[Rated]:
    """Yield the natural pick, and a few that differ from it by one troop."""
    question = judge.question
    keeping = question.kind in ("rally", "revive", "recover", "poach", "slip_home")
    worth = judge.book.worth if keeping and question.kind != "slip_home" else judge.book.price
    value = {troop.id: worth[troop.card.key] for troop in question.troops}
    if question.kind == "poach":
        for troop in question.troops:
            value[troop.id] += judge.book.ransom.get(troop.card.key, 0)
    if fight := judge.view.combat:
        side = fight.side_of(judge.seat)
        units = fights.units_of(judge, side)
        yet_to_open = side == 0 and fight.striker is None
        for piece, home, _, _ in fight.sides[side].troops:
            if piece.id in value:
                card = units[piece.card.key]
                use = (card if yet_to_open else fights.steady(card)).use
                value[piece.id] *= 0.3 if home == judge.seat else 0.05
                value[piece.id] += 0 if keeping else use / 2
    order = sorted(question.troops, key=lambda troop: value[troop.id], reverse=keeping)
    *sure, _ = order[: question.n]
    last: dict[tuple[str, float], Piece] = {}
    for troop in order[question.n - 1 :]:
        last.setdefault((troop.card.key, value[troop.id]), troop)
    for troop in list(last.values())[:4]:
        move = write("pick", *[one.id for one in sure], troop.id)
        yield value[troop.id] * (1 if keeping else -1), move


def handicap(judge: Judge) -> str | None:
    """Return the move that switches off an effect which only weakens its own side."""
    if judge.question.switches:
        fight = fights.current(judge)
        for piece, _, _, off in fight.sides[fight.side_of(judge.seat)].troops:
            for index, effect in enumerate(piece.card.effects):
                if effect.n < 0 and index not in off and piece.id in judge.question.switches:
                    return write("off", piece.id, index)
    return None
