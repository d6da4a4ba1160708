"""A check for each of the adviser's sentences, made by playing the real game on by its rules.

Each takes a `Case` and the sentence's values, and returns whether the sentence is true.
"""

from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple, get_args

from game.shinsengumi.analysis.forecast import KEPT, natural_pick
from game.shinsengumi.analysis.line_up import is_within_reach
from game.shinsengumi.rules import engine, fight_maths, legal
from game.shinsengumi.rules import events as happened
from game.shinsengumi.rules.state import Role, State, around, points_of

PREFIX = "shinsengumi/adviser."
CHECKS = {}


def check(key):
    return lambda function: CHECKS.setdefault(key, function)


class Fought(NamedTuple):
    winner: int
    sides: tuple
    strikes: list
    asked: list  # every question on the way
    events: list  # to the end of the turn
    after: State


@dataclass
class Case:
    state: State
    move: str
    played: str | None = None
    weapon: object = None  # the treasure that the sentence counts on
    reply: object = None  # and the rival's

    @property
    def seat(self):
        return self.state.question.seat

    @property
    def own(self):
        return self.state.societies[self.seat]

    @property
    def hand(self):
        return self.hand_of(self.seat)

    @property
    def side(self):
        fight = self.state.combat
        return fight.side_of(self.seat) if fight else 0

    @property
    def rivals(self):
        return around(self.state.seats, self.seat)[1:]

    @property
    def numbers(self):
        return legal.parse(self.move)[1]

    @property
    def arms(self):
        held = (one for one in self.hand if one.card.kind == "treasure")
        return [None, *(one for one in held if one.card.works("combat"))]

    def hand_of(self, seat):
        return self.state.societies[seat].hand + self.state.secrets[seat]

    def named(self, name):
        return [seat.name for seat in self.state.seats].index(name)

    def field(self, seat):
        return [troop.id for troop in self.state.societies[seat].field]

    def count(self, seat, kind):
        pieces = (*self.state.societies[seat].field, *self.hand_of(seat))
        return sum(one.card.kind == kind.key.rpartition(".")[2] for one in pieces)

    def blocks(self, seat):
        field = self.state.societies[seat].field
        parts = (part for n in range(len(field)) for part in combinations(field, n + 1))
        unlike = {tuple(sorted(one.card.key for one in part)): part for part in parts}
        return [[one.id for one in part] for part in unlike.values()]

    def fought(self, move=None, blocks=None, weapon=None):
        """Nobody retreats, and nobody plays a treasure or blocks but as given."""
        state, move, weapon = self.state, move or self.move, weapon or self.weapon
        asked, events = [], []
        while True:
            asked.append(state.question)
            state, news = engine.apply(state, move)
            events += news
            if not state.combat:
                break
            question = state.question
            if question.kind == "block":
                sent = (blocks or {}).get(question.seat)
                move = legal.write("block", *sent) if sent else "decline"
            elif question.n:
                move = legal.write("pick", *natural_pick(state))
            elif weapon in legal.playable(state):
                move = f"play {weapon.id}"
            elif self.reply in legal.playable(state):
                move = f"play {self.reply.id}"
            else:
                move = "done" if question.kind == "by_hand" else "fight"
        end = next(one for one in events if isinstance(one, happened.Decided))
        strikes = [one.strike for one in events if isinstance(one, happened.Struck)]
        return Fought(end.winner, end.combat.sides, strikes, asked, events, state)

    def turn(self, move=None, target=None):
        """Return the events of the rest of the turn, in which nobody pays a fine."""
        state, events = engine.apply(self.state, move or self.move)
        while state.question and state.turn_number == self.state.turn_number:
            question = state.question
            answer = next(legal.legal_moves(state))
            answer = {"fine": "decline", "by_hand": "done"}.get(question.kind, answer)
            if question.kind == "target" and target in question.seats:
                answer = f"target {target}"
            state, news = engine.apply(state, answer)
            events += news
        return events

    def stoppers(self, move=None):
        """Return the size of every block by one rival that stops an operation."""
        blocks = ((rival, sent) for rival in self.rivals for sent in self.blocks(rival))
        return [len(sent) for rival, sent in blocks if self.fought(move, {rival: sent}).winner]

    def own_stoppers(self, weapon=None):
        moves = [legal.write("block", *sent) for sent in self.blocks(self.seat)]
        return [move.count(" ") for move in moves if self.fought(move, weapon=weapon).winner]

    def mine(self, sides):
        return sum(troop.home == self.seat for side in sides for troop in side.troops)


def befell(events, fate):
    return [one for one in events if isinstance(one, happened.Befell) and one.fate == fate]


def scored(c, move=None):
    """Return the points of the pot if nobody blocks, or blocks any more."""
    state = c.state
    if state.combat:
        return points_of(state.pot)
    return next(one.points for one in c.fought(move).events if isinstance(one, happened.Scored))


def holds(c, reason):
    """Check a whole reason, and return the keys of its sentences."""
    key, values = reason.key.removeprefix(PREFIX), reason.values
    if key in ("both", "instead"):
        return [key, *holds(c, values["first"]), *holds(c, values["second"])]
    if key == "despite":
        reply = _card(c.state.societies[c.named(values["name"])].hand, values["card"])
        return [key, *holds(replace(c, reply=reply), values["fact"])]
    if key == "with_treasure":
        weapon = next(one for one in c.hand if one.card.name == values["card"])
        return [key, *holds(replace(c, weapon=weapon), values["fact"])]
    assert CHECKS[key](c, **values), (reason, c.move, c.played, c.state.deal, c.state.turn_number)
    return [key]


def _is_free_text(c):
    cards = (piece.card for piece, _ in c.state.face_up())
    held = (piece.card for piece in c.hand)
    return any(one.do == "by_hand" for card in (*cards, *held) for one in card.effects)


CHECKS |= {
    "no_fact": lambda c: True,
    "free_text": lambda c: c.state.question.kind == "by_hand",
    "stuck": lambda c: list(legal.legal_moves(c.state)) == ["pass"] and not c.own.deck_size,
    "doubt.free_text": _is_free_text,
    "doubt.treasure": lambda c: any(
        one.card.kind == "treasure" for rival in c.rivals for one in c.hand_of(rival)
    ),
    "draw.troops": lambda c, n, deck: (
        (n, deck) == (sum(card.is_troop for card in c.state.decks[c.seat]), c.own.deck_size)
    ),
    "operate.goal": lambda c, n: scored(c) == n and c.fought().after.winner == c.seat,
    "operate.stake": lambda c, n, total: scored(c) == n == total - c.own.points,
    "operate.last": lambda c, n: scored(c) == n and c.state.turns_left <= len(c.rivals),
    "operate.unopposed": lambda c: not any(map(c.field, c.rivals)),
    "operate.safe": lambda c: not c.stoppers(),
    "block.stops": lambda c: c.fought().winner == 1,
    "block.falls_short": lambda c: not any(c.fought(weapon=one).winner for one in c.arms),
    "decline.enough": lambda c: c.fought().winner == 1,
    "decline.hopeless": lambda c: not any(c.own_stoppers(one) for one in c.arms),
    "decline.needs_treasure": lambda c: not c.own_stoppers() and any(map(c.own_stoppers, c.arms)),
    "decline.armed": lambda c, name: any(
        one.card.kind == "treasure" for one in c.hand_of(c.named(name))
    ),
    "play.turns": lambda c: c.fought().winner == c.side != c.fought("fight").winner,
    "hold.none": lambda c: not any(move.startswith("play") for move in legal.legal_moves(c.state)),
    "hold.wins": lambda c: c.fought().winner == c.side,
    "hold.hopeless": lambda c: all(
        c.fought(f"play {one.id}").winner != c.side for one in legal.playable(c.state)
    ),
    "hold.raid": lambda c: c.state.combat.sides[0].role == "raiding",
    "fight.wins": lambda c: c.fought().winner == c.side,
    "flaw.raid": lambda c: all(c.fought(c.played, weapon=one).winner for one in c.arms),
    "flaw.block": lambda c: not any(c.fought(c.played, weapon=one).winner for one in c.arms),
    "flaw.too_many": lambda c, n: n == c.played.count(" ") - c.move.count(" ") > 0,
    "flaw.spends": lambda c, n, left: n == c.played.count(" ") - 1 == len(c.own.field) - left,
}


@check("prize")
def _(c, card):
    fired = (one for one in c.fought().events if isinstance(one, happened.Fired))
    end = c.fought()
    standing = [one.piece.card.name for one in end.sides[end.winner].standing]
    works = any(one.piece.card.name == card and one.effect.when == "won" for one in fired)
    return works or card not in standing or not end.after.question or end.after.question.source


@check("switch_off")
def _(c, card):
    before, after = c.state.combat, engine.apply(c.state, c.move)[0].combat
    named = next(one for one, _ in c.state.face_up() if one.id == c.numbers[0]).card.name
    gain = fight_maths.power(after, c.side).total - fight_maths.power(before, c.side).total
    return named == card and gain >= 0


@check("draw.dawn")
def _(c, n):
    dawn = any(isinstance(one, happened.DawnNears) for one in c.turn())
    return dawn and c.own.points - max(c.state.societies[one].points for one in c.rivals) == n > 0


@check("draw.no_plot")
def _(c, n, deck):
    kinds = [card.kind for card in c.state.decks[c.seat]]
    held = [one.card.kind for one in c.hand]
    return "plot" not in held and (kinds.count("plot"), len(kinds)) == (n, deck)


@check("draw.rally")
def _(c, below, n):
    """A plot on top changes nothing else, so the rally is then the whole of it."""
    plot = next((card for card in c.state.cards_of(c.seat).cards if card.kind == "plot"), None)
    if not plot:
        return len(c.own.field) < below
    decks = list(c.state.decks)
    decks[c.seat] = (*decks[c.seat][:-1], plot)
    rallied = befell(replace(c, state=replace(c.state, decks=tuple(decks))).turn(), "rally")
    return sum(len(one.pieces) for one in rallied) == n <= below - len(c.own.field)


def _outmatched(c, name, move):
    """It speaks of the move's plot, or else of all that are held."""
    (verb, numbers), rival = legal.parse(move), c.named(name)
    held = [one.id for one in c.hand if one.card.kind == "plot"]
    plots = numbers[:1] if verb == "operate" else held
    moves = [legal.write("operate", plot, *c.field(c.seat)) for plot in plots]
    block = {rival: c.field(rival)}
    return moves and all(c.fought(move, block, one).winner for move in moves for one in c.arms)


@check("draw.guard")
def _(c, name, n):
    rival = c.named(name)
    return len(c.field(rival)) == n and any(one.card.kind == "plot" for one in c.hand_of(rival))


@check("raid.exchange")
def _(c, name, n, lost):
    end = c.fought()
    early = {one.side: one.losses for one in end.strikes[:2]}
    offered = any(one.kind == "retreat" and c.seat in one.seats for one in end.asked)
    return c.named(name) == c.numbers[0] and early == {0: n, 1: lost} and offered


@check("raid.wins")
def _(c, name, n, lost):
    end, rival = c.fought(), c.named(name)
    left = [len(side.troops) for side in end.sides]
    return not end.winner and left == [len(c.own.field) - lost, len(c.field(rival)) - n]


@check("operate.costly")
def _(c, n, kept):
    rival, sent = next(
        (rival, sent)
        for rival in c.rivals
        for sent in c.blocks(rival)
        if len(sent) == n and c.fought(blocks={rival: sent}).winner
    )
    home = befell(c.fought(blocks={rival: sent}).events, "slip_home")
    return min(c.stoppers()) == n and sum(len(one.pieces) for one in home) <= kept < n


@check("flaw.stoppable")
def _(c, name, n):
    """It must hold whichever treasure the player would then have played."""
    rival = c.named(name)
    blocks = [sent for sent in c.blocks(rival) if len(sent) <= n]
    return all(any(c.fought(c.played, {rival: b}, one).winner for b in blocks) for one in c.arms)


@check("use.points")
def _(c, n, goal):
    gains = (one for one in c.turn() if isinstance(one, happened.Scored | happened.Gained))
    return goal == c.state.goal and next(one.total for one in gains if one.seat == c.seat) == n


@check("use.draws")
def _(c, n):
    events = c.turn()
    drawn = sum(isinstance(one, happened.Drew) and one.seat == c.seat for one in events)
    return drawn >= n or isinstance(events[-1], happened.Won)


@check("use.finds")
def _(c, kind, n, deck):
    kinds, wanted = [card.kind for card in c.state.decks[c.seat]], kind.key.rpartition(".")[2]
    events = c.turn()
    moved = [one for one in events if isinstance(one, happened.Moved) and one.source.zone == "deck"]
    found = [one.piece.card.kind for one in moved]
    found += [one.secret.kind for one in events if isinstance(one, happened.Stashed)]
    return (kinds.count(wanted), len(kinds)) == (n, deck) and wanted in found


@check("use.revives")
def _(c, n):
    return len(befell(c.turn(), "revive")[0].pieces) >= n


@check("use.recovers")
def _(c, card):
    return any(one.card.name == card for one in c.own.discard) and befell(c.turn(), "recover")


@check("use.takes")
def _(c, name, kind, n, held):
    rival = c.named(name)
    events = (one for one in c.turn(target=rival) if isinstance(one, happened.Befell))
    hit = (one for one in events if (one.seat if one.victim is None else one.victim) == rival)
    return c.count(rival, kind) == held and len(next(hit).pieces) == n


@check("target.only")
def _(c, name, kind):
    return [one for one in c.rivals if c.count(one, kind)] == c.numbers == [c.named(name)]


@check("target.points")
def _(c, name, n):
    ahead = [one for one in c.rivals if c.state.societies[one].points >= n]
    return ahead == c.numbers == [c.named(name)] and c.state.societies[ahead[0]].points == n


@check("target.field")
def _(c, name, n):
    large = [one for one in c.rivals if len(c.field(one)) >= n]
    return large == c.numbers == [c.named(name)] and len(c.field(large[0])) == n


@check("target.all")
def _(c, name, kind):
    taken = next(one for one in c.turn() if isinstance(one, happened.Befell))
    return len(taken.pieces) == c.count(c.named(name), kind)


def _unfined(c):
    return len(befell(c.turn("decline"), "arrest")[0].pieces)


def _fined(c):
    gains = (one for one in engine.apply(c.state, "pay")[1] if isinstance(one, happened.Gained))
    return [(one.seat, one.total) for one in gains]


CHECKS |= {
    "fine.pay": lambda c, n: n == _unfined(c),
    "fine.keep": lambda c, n, lost: _fined(c)[0] == (c.seat, n) and lost == _unfined(c),
    "fine.deny": lambda c, n, name, theirs: _fined(c)[:2] == [(c.seat, n), (c.named(name), theirs)],
}


def _operator(c, name):
    assert c.named(name) == c.state.turn and c.state.combat.sides[0].plot
    return c.state.societies[c.state.turn].points + scored(c)


CHECKS |= {
    "block.goal": lambda c, name: _operator(c, name) >= c.state.goal,
    "block.stake": lambda c, name, total: total == _operator(c, name),
    "decline.short": lambda c, name, n: c.state.goal - _operator(c, name) == n > 0,
}


@check("block.with_help")
def _(c, name):
    ally = c.named(name)
    return not c.fought().winner and c.fought(blocks={ally: c.field(ally)}).winner


@check("block.reward")
def _(c, n):
    captain = next(one.captain for one in c.fought().events if isinstance(one, happened.Blocked))
    rewards = [one.n for one in c.fought().events if isinstance(one, happened.Rewarded)]
    due = c.state.cards.rulings.captain_draws
    return captain and rewards in ([], [due]) and n == min(due, c.own.deck_size) > 0


@check("decline.costly")
def _(c, n, kept):
    return min(c.own_stoppers()) == n > kept == c.state.cards.rulings.survivors


def _left(c, side):
    return len(c.fought().sides[side].troops) - len(c.fought("fight").sides[side].troops)


@check("play.insures")
def _(c, name):
    asked = [one.seat for one in c.fought("fight").asked[1:] if one.treasures]
    return c.fought("fight").winner == c.side and c.named(name) in asked


@check("fight.spent")
def _(c):
    sent = [one.piece for one in c.state.combat.sides[c.side].troops]
    spent = befell(c.fought(f"retreat {c.seat}").events, "spent")
    return [piece for one in spent for piece in one.pieces] == sent


@check("fight.next")
def _(c, n):
    end, state = c.fought(), c.state
    first = end.strikes[0]
    again = [one for one in end.asked[1:] if one.kind == "retreat" and c.seat in one.seats]
    return (first.side, first.losses) == (c.side, n) and again and state.combat.striker != c.side


def _lost(c):
    return c.mine(c.state.combat.sides) - c.mine(c.fought("fight").sides)


@check("retreat.caught")
def _(c, n, kept):
    moved = (one for one in c.fought().events if isinstance(one, happened.Moved))
    home = [one for one in moved if one.source.zone == "combat" and one.target == ("field", c.seat)]
    saved = befell(c.fought("fight").events, "slip_home")
    return len(home) == n and all(len(one.pieces) <= kept for one in saved)


CHECKS |= {
    "play.saves": lambda c, n: _left(c, c.side) == n,
    "play.hurts": lambda c, n: _left(c, 1 - c.side) == -n,
    "retreat.loses": lambda c, n: c.fought("fight").winner != c.side and _lost(c) == n,
    "retreat.dear": lambda c, n: c.fought("fight").winner == c.side and _lost(c) == n,
}


def _split(c):
    """Return the cards that the pick leaves to the player, and the others."""
    question = c.state.question
    picked = [one for one in question.troops if one.id in c.numbers]
    rest = [one for one in question.troops if one not in picked]
    return (picked, rest) if question.kind in KEPT else (rest, picked)


def _fewer_scorers(c, card):
    ours, theirs = (_split(one)[0] for one in (c, Case(c.state, c.played)))
    scores = any(one.do in ("score", "skim") for one in _card(ours, card).card.effects)
    ours, theirs = (sum(one.card.name == card for one in kept) for kept in (ours, theirs))
    return scores and theirs < ours


def _card(pieces, name):
    return next(one for one in pieces if one.card.name == name)


def _lasting(piece):
    return [one for one in piece.card.effects if one.when != "drawn"]


@check("pick.alike")
def _(c):
    troops = c.state.question.troops
    return len({(one.card.kind, *_lasting(one), one.owner) for one in troops}) == 1


@check("pick.power")
def _(c, card, other, n, otherwise):
    def power(picked):
        fight = fight_maths.stunned(c.state.combat, c.side, picked)
        return fight_maths.power(fight, c.side).total

    kept, gone = _split(c)
    swaps = [
        [ours, *(one for one in gone if one != theirs)]
        for ours in kept
        for theirs in gone
        if (ours.card.name, theirs.card.name) == (card, other)
    ]
    return power(gone) == n > otherwise and otherwise in map(power, swaps)


@check("pick.allies")
def _(c):
    homes = {one.piece: one.home for side in c.state.combat.sides for one in side.troops}
    kept, gone = ({homes[one] for one in part} for part in _split(c))
    return c.seat in kept - gone


CHECKS |= {
    "pick.parting": lambda c, card: _card(_split(c)[1], card).card.works("discarded"),
    "pick.useful": lambda c, card, other: (
        _lasting(_card(_split(c)[0], card))
        and _card(_split(c)[1], other)
        and not any(map(_lasting, _split(c)[1]))
    ),
    "pick.hime": lambda c, card, other: (
        [_card(part, name).card.kind for part, name in zip(_split(c), (card, other), strict=True)]
        == ["hime", "shishi"]
    ),
}


def _rewards(c, pieces, card):
    role = c.state.combat.sides[c.side].role if c.state.combat else "raiding"
    effects = _card(pieces, card).card.effects
    return [one for one in effects if one.when == "won" and one.condition in (None, role)]


def _is_the_only_blocker(c, name):
    return [rival for rival in c.rivals if c.field(rival)] == [c.named(name)]


CHECKS |= {
    "prize_points": lambda c, card, n: (
        CHECKS["prize"](c, card)
        and n == sum(one.n for one in _rewards(c, c.own.field, card) if one.do == "score")
    ),
    "pick.forgoes": lambda c, card: _rewards(c, _split(c)[1], card),
    "doubt.known": lambda c, name, card: _card(c.state.societies[c.named(name)].hand, card),
    "doubt.named": lambda c, name: CHECKS["decline.armed"](c, name) and c.named(name) != c.seat,
    "operate.safe_from": lambda c, name: _is_the_only_blocker(c, name) and not c.stoppers(),
    "operate.costly_for": lambda c, name, n, kept: (
        _is_the_only_blocker(c, name) and CHECKS["operate.costly"](c, n, kept)
    ),
}


@check("target.level_points")
def _(c, name, n):
    points = [c.state.societies[one].points for one in c.rivals]
    named = c.state.societies[c.named(name)].points
    return c.numbers == [c.named(name)] and named == max(points) == n and points.count(n) > 1


@check("target.most")
def _(c, name, kind, n):
    most = max(c.count(one, kind) for one in c.rivals)
    return c.numbers == [c.named(name)] and c.count(c.named(name), kind) == most == n


@check("pick.most_power")
def _(c, n):
    def power(picked):
        fight = fight_maths.stunned(c.state.combat, c.side, picked)
        return fight_maths.power(fight, c.side).total

    gone = _split(c)[1]
    picks = combinations(c.state.question.troops, len(gone))
    near = (pick for pick in picks if sum(one not in gone for one in pick) <= 1)
    return power(gone) == n == max(map(power, near))


def _only(role):
    return lambda c, card: {one.condition for one in _lasting(_card(_split(c)[1], card))} == {role}


CHECKS |= {
    "pick.plain": lambda c: not any(map(_lasting, c.state.question.troops)),
    "pick.spare": lambda c, card: all(_card(part, card) for part in _split(c)),
    **{f"pick.only.{role}": _only(role) for role in get_args(Role)},
}


@check("operate.left_in_pot")
def _(c):
    """Only a card's effect takes it from there."""
    move = c.played if c.played and c.played.startswith("operate") else c.move
    ends = (c.fought(move, {rival: sent}) for rival in c.rivals for sent in c.blocks(rival))
    end = next(end for end in ends if end.winner)
    fired = [one.effect.do for one in end.events if isinstance(one, happened.Fired)]
    plot = next(one.plot for one in end.events if isinstance(one, happened.Operated))
    return plot in end.after.pot or "skim" in fired


def _could_be_helped(c, move):
    return any(one.kind == "block" for one in c.fought(move).asked[1:])


def _troops_taken(c, name):
    rival = c.named(name)
    events = (one for one in c.turn(target=rival) if isinstance(one, happened.Befell))
    hit = next(one for one in events if (one.seat if one.victim is None else one.victim) == rival)
    return hit.fate, sum(one.id in c.field(rival) for one in hit.pieces)


def _alone_in(trait):
    def has(piece):
        return any(map(trait, _lasting(piece)))

    return lambda c, card: has(_card(_split(c)[0], card)) and not any(map(has, _split(c)[1]))


CHECKS |= {
    "threat": lambda c, name: c.named(name) != c.seat and is_within_reach(c.state, c.named(name)),
    "outmatched": lambda c, name: _outmatched(c, name, c.move),
    "draw.defenceless": lambda c: not c.own.field,
    "raid.unhurt": lambda c, name, n: CHECKS["raid.wins"](c, name, n, 0),
    "operate.unopposed_by": lambda c, name: c.rivals == [c.named(name)] and not c.field(*c.rivals),
    "operate.stoppable": lambda c, name, n: any(
        c.fought(blocks={c.named(name): sent}, weapon=one).winner
        for sent in c.blocks(c.named(name))
        for one in c.arms
        if len(sent) == n
    ),
    "operate.spare": lambda c: len(c.numbers) == 1 and c.own.field,
    "use.poaches": lambda c, name, n: _troops_taken(c, name) == ("poach", n),
    "use.thins": lambda c, name, n: _troops_taken(c, name)[1] == n,
    "decline.hopeless_unhelped": lambda c: (
        CHECKS["decline.hopeless"](c) and _could_be_helped(c, c.move)
    ),
    "pick.scores": _alone_in(lambda one: one.do in ("score", "skim")),
    "pick.strong": _alone_in(lambda one: one.do == "power" and one.n > 0 and not one.condition),
    "flaw.scorer": _fewer_scorers,
    "flaw.block_unhelped": lambda c: CHECKS["flaw.block"](c) and _could_be_helped(c, c.played),
    "flaw.doomed": lambda c, name: _outmatched(c, name, c.played),
    "flaw.launched": lambda c, name: CHECKS["flaw.stoppable"](c, name, len(c.field(c.named(name)))),
    "flaw.spends_all": lambda c: c.played.count(" ") - 1 == len(c.own.field) > 0,
}


@check("operate.feeds")
def _(c, name):
    move = c.played if c.played and c.played.startswith("operate") else c.move
    plot = next(one for one in c.hand if one.id == legal.parse(move)[1][0])
    fed = replace(c.state, pot=(*c.state.pot, plot))
    return CHECKS["operate.left_in_pot"](c) and CHECKS["threat"](replace(c, state=fed), name)


@check("raid.goal")
def _(c, card):
    n = sum(one.n for one in _rewards(c, c.own.field, card) if one.do == "score")
    return c.own.points + n >= c.state.goal and CHECKS["prize"](c, card)


@check("use.wins")
def _(c):
    return [one.seat for one in c.turn() if isinstance(one, happened.Won)] == [c.seat]
