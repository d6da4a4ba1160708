"""The plaques, their tabs, what unfolds beneath them, the goal and the pot."""

from dataclasses import replace

from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules import events as happened
from tests.scenes.shinsengumi.table.truth.evidence import Checks, PlayedOn

CHECKS = check = Checks()  # each is given a `Moment`, a seat, and the last word of its key


@check("table.seat.troops")
def _(now, seat, _key, n):
    return n == now.ledger.troops(seat)


@check("table.goal", "table.seat.goal", "table.seat.goal_short")
def _(now, _seat, _key, n):
    now.game.goals.add(n)  # the end of the game tells
    return now.beat.view.winner is None or not now.game.history.events[-1][-1].at_dawn


@check("table.dawned")
def _(now, _seat, _key):
    return now.game.history.events[-1][-1].at_dawn


@check("table.tab.winner")
def _(now, seat, _key):
    return seat == now.game.history.events[-1][-1].seat


@check("table.dawn")
def _(now, _seat, _key, n):
    now.game.last_turns.add(now.turn_number + n - 1)  # likewise
    return n > 0


@check("table.pot.worth")
def _(now, _seat, _key, n):
    return n == sum(card.points for card in now.ledger.cards(None, "pot")) > 0


@check("table.pot.empty")
def _(now, _seat, _key):
    return not now.ledger.cards(None, "pot")


@check("table.about.deck")
def _(now, seat, _key, n):
    return n == now.ledger.decks[seat] == len(now.state.decks[seat])


@check("table.about.discards")
def _(now, seat, _key, n):
    return n == len(now.ledger.cards(seat, "discard"))


@check(*(f"table.about.{level}" for level in ("random", "easy", "normal", "hard")))
def _(now, seat, key):
    return now.state.seats[seat].level == key


@check("table.about.handicap", "table.tab.handicap")
def _(now, seat, _key, n=None):
    assert n or not now.fighting  # the tab would pass for a part in the fight
    began = [society.points for society in now.game.history.states[0].societies]
    own = began.pop(seat)
    return own == 0 < min(began) and (n is None or set(began) == {n})


@check("table.tab.near")
def _(now, seat, _key):
    """Were it that seat's turn, some move would win if nobody blocked."""
    own, question = now.state.societies[seat], legal.action_question(now.state.societies, seat)
    state = replace(now.state, turn=seat, question=question, turns_left=None)
    cards = (*own.hand, *own.field, *now.state.secrets[seat])
    moves = (legal.write(verb, one.id) for one in cards for verb in ("operate", "use"))
    return any(
        PlayedOn(state, m).state.winner == seat for m in moves if not engine.refusal(state, m)
    )


@check("table.about.match")
def _(now, seat, _key, n, points):
    games = now.game.history.setup.match.earlier
    won = [one for one in games if one.winner == seat]
    return (n, points) == (len(won), sum(one.points[seat] for one in games))


@check("table.tab.computer")
def _(now, seat, _key):
    return now.state.seats[seat].level is not None


@check("table.tab.turn", "table.tab.attacker")
def _(now, seat, key):
    actor = (now.state.first + now.turn_number - 1) % len(now.state.seats)
    return seat == actor and now.fighting == (key == "attacker")


@check("table.tab.deciding")
def _(now, seat, _key):
    return seat in now.choosing


@check("table.tab.captain", "table.tab.ally")
def _(now, seat, key):
    return (
        now.fighting and seat in now.ledger.blockers[slice(1) if key == "captain" else slice(1, 9)]
    )


@check("table.tab.passed")
def _(now, seat, _key):
    return now.fighting and now.ledger.answers.get(seat) is False


@check("table.tab.conferring", "table.tab.next", "table.tab.later", "table.tab.cannot")
def _(now, seat, key):
    asked = now.plainly.blockers_asked
    if key == "cannot":
        return seat not in (*asked, *now.ledger.answers) and not now.ledger.troops(seat)
    at = asked.index(*now.choosing)
    if {seat, *now.choosing} <= {*now.people_to_answer}:  # one button answers for them all
        return key == "conferring"
    return seat in {"conferring": (), "next": asked[at + 1 :][:1], "later": asked[at + 2 :]}[key]


@check("table.tab.raided")
def _(now, seat, _key):
    return now.confirmed.first(happened.Raided).target == seat


@check("table.tab.named")
def _(now, seat, _key):
    return now.confirmed.first(happened.Targeted).target == seat


@check("table.tab.supposed")
def _(now, seat, _key):
    """The street lines up the whole of each such field, and no other."""
    lined_up = {troop.piece.id for troop in now.claims.line_up.sent.sides[1].troops}
    supposed = [at for at, one in enumerate(now.claims.standings) if one.tab and one.tab.ticked]
    fields = {troop.id for at in supposed for troop in now.state.societies[at].field}
    return lined_up == fields and seat in now.confirmed.blockers_asked


@check("table.tab.weaker", "table.tab.stronger")
def _(now, seat, key):
    end = PlayedOn(now.state, legal.write("raid", seat)).first(happened.Decided)
    return end.winner == (key == "stronger")
