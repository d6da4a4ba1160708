"""How a sensible player rates its answers to blocks, openings, retreats and effects."""

from collections.abc import Iterator

from game.shinsengumi.bots import raids
from game.shinsengumi.bots.actions import sizes
from game.shinsengumi.bots.forecast import Force, Unit, Units, forecast
from game.shinsengumi.bots.judgement import TREASURE, VICTORY, Guesses, Judge, Rated, armed, force
from game.shinsengumi.bots.values import fine_cost, harm, prize
from game.shinsengumi.legal import write
from game.shinsengumi.state import Combat, Piece, around

_DENIED = 0.8  # of a stake; a plot that is stopped still lies in the pot
_HELP = 0.3  # the chance that later players make up a block that falls short
_DESPERATE_HELP = 0.6  # and when the game hangs on it


def rate_block(judge: Judge) -> Iterator[Rated]:
    view, field, fight = judge.view, judge.question.troops, _fight(judge)
    operators, (ours, theirs) = _force(judge, 0), (_units(judge, 1), _units(judge, 0))
    allies, ranked = fight.sides[1], judge.ranked(field, ours)
    sent = [troop.piece for troop in allies.troops]
    rivals = around(view.societies, view.turn)
    later = [
        troop
        for seat in rivals[rivals.index(judge.seat) + 1 :]
        for troop in view.societies[seat].field
    ]
    threat, guesses = _threat(judge), judge.guesses(view.turn, theirs)
    weapons: list[Units] = [()]
    rulings = view.cards.rulings
    reward = 0 if allies.seats else judge.scale * judge.card * rulings.reward(len(view.seats))
    saved = rulings.survivors if rulings.each_ally or not allies.seats else 0
    if not allies.seats or rulings.ally_treasure:
        weapons += [(ours[piece.card.key],) for piece in judge.weapons()]
    hope = 0.0 if not later else _DESPERATE_HELP if threat >= VICTORY else _HELP
    for n in sizes(len(field)):
        blockers = force(sent + ranked[:n], ours, len(allies.seats) + bool(n))
        helped = force(sent + ranked[:n] + later, ours, blockers.seats + 1) if hope else blockers
        price = judge.cost(ranked[saved:n], len(field))
        price -= prize(judge, ranked[:n], "blocking", judge.seat, view.turn)
        value, failure = 0.0, 0.0
        for chance, enemy_weapon in guesses:
            enemy = armed(operators, enemy_weapon)
            for weapon in weapons if n else weapons[:1]:
                if (ahead := forecast(enemy, armed(blockers, weapon))).winner:
                    value -= chance * (price + (judge.scale * TREASURE if weapon else 0))
                    if judge.book.societies and n and ahead.tallies:
                        # Those who fall in the fight cannot slip home. Allies are lost first.
                        left = min(n, len(blockers.troops) - ahead.tallies[-1][1])
                        value += chance * (
                            reward
                            - judge.cost(
                                ranked[left:n][: saved - left] if left < saved else (), len(field)
                            )
                        )
                    break
            else:
                rescue = hope if hope and forecast(enemy, helped).winner else 0
                rescue += rescue * (1 - rescue) * len(blockers.troops) / (len(enemy.troops) + 2)
                lost = min(n, forecast(enemy, blockers).first_blow[1])
                beaten = threat + judge.cost(ranked[n - lost : n], len(field))
                if judge.book.societies and n:
                    beaten -= reward * (lost < n)
                    if enemy_weapon and forecast(operators, blockers).winner:
                        beaten -= judge.share * judge.scale * TREASURE  # it must be spent on us
                value -= chance * (rescue * price + (1 - rescue) * beaten)
                failure += chance
        yield value, write("block", *[troop.id for troop in ranked[:n]]) if n else "decline"
        if not failure and (n or (allies.seats and not rulings.each_ally)):
            break


def rate_opening(judge: Judge) -> Iterator[Rated]:
    fight = _fight(judge)
    side = fight.side_of(judge.seat)
    own, enemy, units = _force(judge, side), _force(judge, 1 - side), _units(judge, side)
    guesses: Guesses = [(1.0, ())]
    if side:
        guesses = judge.guesses(judge.view.turn, _units(judge, 0))
    else:  # the defenders have had their opening, and only their steady effects remain
        enemy = Force(_steadied(enemy.troops), _steadied(enemy.extras), enemy.seats)
    for weapon in (None, *judge.weapons()):
        ours = armed(own, (units[weapon.card.key],)) if weapon else own
        value = -judge.scale * TREASURE if weapon else 0
        for chance, enemy_weapon in guesses:
            value += chance * _prospect(judge, side, ours, armed(enemy, enemy_weapon))
        yield value, write("play", weapon.id) if weapon and not weapon.card.is_trick else "fight"


def rate_trick(judge: Judge) -> Iterator[Rated]:
    side = _fight(judge).side_of(judge.seat)
    own, enemy = _force(judge, side), _force(judge, 1 - side)
    for weapon in (None, *(piece for piece in judge.weapons() if piece.card.is_trick)):
        ours, theirs = own, enemy
        if weapon:
            card = _units(judge, side)[weapon.card.key]
            out = sum([trick.n for trick in card.tricks if trick.do != "first_strike"])
            ours = armed(own, (card,))
            theirs = enemy._replace(troops=enemy.troops[: max(1, len(enemy.troops) - out)])
        value = _prospect(judge, side, ours, theirs, striker=side)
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
    fight = _fight(judge)
    assert fight.striker is not None
    side, striker = fight.side_of(judge.seat), 1 - fight.striker
    if not fight.sides[0].plot and judge.book.societies:
        both, struck = _stakes(judge), [one.struck for one in fight.sides]
        ahead = forecast(_force(judge, 0), _force(judge, 1), striker)
        gain = raids.worth(ahead, both, struck)[side] - raids.ending(both, (0, 0), 1 - side)[side]
    elif not fight.sides[0].plot:
        gain = 1.0 if side == striker else -1.0  # after each strike, the striker may walk away
    elif side == 0:
        gain = 1.0  # the troops are lost either way
    else:
        own = [troop.piece for troop in fight.sides[1].troops if troop.home == judge.seat]
        field_size = len(judge.view.societies[judge.seat].field) + len(own)
        if forecast(_force(judge, 0), _force(judge, 1), striker).winner:
            captain = fight.sides[1].seats[0] == judge.seat
            rulings = judge.view.cards.rulings
            saved = rulings.survivors if captain or rulings.each_ally else 0
            gain = _threat(judge) - judge.cost(own[saved:], field_size)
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
    if fight := judge.view.combat:
        side = fight.side_of(judge.seat)
        units = _units(judge, side)
        yet_to_open = side == 0 and fight.striker is None
        for piece, home, _, _ in fight.sides[side].troops:
            if piece.id in value:
                card = units[piece.card.key]
                use = (card if yet_to_open else _steady(card)).use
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
        fight = _fight(judge)
        for piece, _, _, off in fight.sides[fight.side_of(judge.seat)].troops:
            for index, effect in enumerate(piece.card.effects):
                if effect.n < 0 and index not in off and piece.id in judge.question.switches:
                    return write("off", piece.id, index)
    return None


def _fight(judge: Judge) -> Combat:
    assert judge.view.combat
    return judge.view.combat


def _units(judge: Judge, side: int) -> dict[str, Unit]:
    fight = _fight(judge)
    return judge.units(fight.sides[side].role, fight.pot_size)


def _force(judge: Judge, side: int) -> Force:
    own, units = _fight(judge).sides[side], _units(judge, side)
    extras = tuple([units[piece.card.key] for piece in (own.plot, own.treasure) if piece])
    troops = force([troop.piece for troop in own.standing], units).troops
    return Force(troops, extras, len(own.seats), own.struck)


def _stakes(judge: Judge) -> tuple[raids.Stakes, raids.Stakes]:
    raiders, raided = _fight(judge).sides
    first, second = (
        raids.stakes(
            judge, own.seats[0], foe.seats[0], own.role, [one.piece for one in own.standing]
        )
        for own, foe in ((raiders, raided), (raided, raiders))
    )
    return first, second


def _steady(card: Unit) -> Unit:
    """Return a card without the stuns and blasts of its opening."""
    if not card.tricks:
        return card
    later = tuple(
        one for one in card.tricks if one.do == "first_strike" or one.condition == "struck"
    )
    use = card.use - sum(2 * trick.n for trick in card.tricks if trick not in later)
    return card._replace(use=use, tricks=later)


def _steadied(cards: Units) -> Units:
    return tuple(sorted(map(_steady, cards), reverse=True))


def _threat(judge: Judge) -> float:
    """Return what it is worth to the decider that this operation fails."""
    stake = judge.stake(judge.view.turn)
    return stake if stake >= VICTORY else _DENIED * stake * judge.spite


def _prospect(
    judge: Judge, side: int, own: Force, enemy: Force, striker: int | None = None
) -> float:
    ahead = forecast(enemy, own, striker) if side else forecast(own, enemy, striker)
    if not _fight(judge).sides[0].plot and judge.book.societies:
        struck = [one.struck for one in _fight(judge).sides]
        return raids.worth(ahead, _stakes(judge), struck)[side]
    if not _fight(judge).sides[0].plot:
        return judge.scale * (judge.share * ahead.exchange[1 - side] - ahead.exchange[side])
    if ahead.winner != side:
        return 0
    return _threat(judge) if side else judge.stake(judge.seat)
