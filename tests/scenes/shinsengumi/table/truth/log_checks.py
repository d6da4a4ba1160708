"""The log. Each line is held against the positions on either side of it, and the move made."""

from collections import Counter
from typing import NamedTuple

from game.reason import Reason
from game.shinsengumi.rules.state import State
from tests.scenes.shinsengumi.table.truth.evidence import Checks, key_of

CHECKS = check = Checks()  # each is given a `Step`, and the last word of its key
_FATES = {  # where the cards go from, and to
    "blast": ("combat", "discard"),
    "losses": ("combat", "discard"),
    "spent": ("combat", "discard"),
    "caught": ("combat", "discard"),
    "slip_home": ("combat", "field"),
    "rally": ("discard", "field"),
    "revive": ("discard", "field"),
    "return": ("discard", "field"),
    "poach": ("field", "field"),
    "arrest": ("field", "discard"),
    "seize": ("hand", "discard"),
    "loot": ("hand", "hand"),
    "recover": ("discard", "hand"),
    "plant": ("deck", "pot"),
}


class Step(NamedTuple):
    """What surrounds one line."""

    asked: State  # where the move was made
    move: str
    past: list[State]  # every position up to `before`
    before: State
    after: State
    later: list[State]  # every position from `after` to the end of the game

    def seat(self, name):
        return [seat.name for seat in self.asked.seats].index(name)

    def made(self, name, verb):
        """Return the numbers of the move, if it is this one and the named seat's."""
        word, *numbers = self.move.split()
        assert (word, self.asked.question.seat) == (verb, self.seat(name))
        return [int(number) for number in numbers]

    def card(self, piece):
        return _places(self.asked)[piece][2].name

    def changes(self, source, target):
        """Return each card that went from one zone to another, and the seats at either end."""
        was = _places(self.before)
        return [
            (card, old[1], seat)
            for piece, (zone, seat, card) in _places(self.after).items()
            if (old := was.get(piece, ("deck", seat)))[:2] != (zone, seat)
            and (old[0], zone) == (source, target)
        ]

    @property
    def ended(self):
        """The first position after the combat."""
        return next(state for state in self.later if not state.combat)


def _places(state):
    hidden = {p.id: ("hand", at, p.card) for at, pile in enumerate(state.secrets) for p in pile}
    return hidden | {piece.id: (*place, piece.card) for piece, place in state.face_up()}


def _named(words):
    """Return the cards that some words name, with their copies."""
    if not isinstance(words, Reason):
        return sum(map(_named, words), Counter())
    if key_of(words) == "game.log.card":
        return Counter([words.values["card"]])
    if key_of(words) == "game.log.copies":
        return Counter(dict.fromkeys(_named(words.values["card"]), words.values["n"]))
    if key_of(words) == "game.log.owned":
        return _named(words.values["cards"])
    assert key_of(words) == "game.log.and"
    return _named(words.values.values())


def _owned(words, captain):
    """Return the cards that some words name, each with whose it is said to be."""
    if not isinstance(words, Reason):
        return sum((_owned(one, captain) for one in words), Counter())
    if key_of(words) == "game.log.and":
        return _owned(words.values.values(), captain)
    return Counter((words.values.get("name", captain), card) for card in _named(words).elements())


def _whose(step, troops):
    return Counter((step.asked.seats[one.home].name, one.piece.card.name) for one in troops)


def _one(words):
    [name] = _named(words).elements()
    return name


def _has_effect(step, source, *verbs):
    cards = (card for _, _, card in _places(step.before).values() if card.name == _one(source))
    return any(effect.do in verbs for card in cards for effect in card.effects)


@check("game.log.drew", "game.log.searched")
def _(step, key, name, card):
    was, now = (one.decks[step.seat(name)] for one in (step.before, step.after))
    taken = Counter(one.name for one in was) - Counter(one.name for one in now)
    return taken == _named(card) and (key == "searched" or was[-1].name == _one(card))


@check("game.log.draws")
def _(step, _key, name, source):
    return step.seat(name) is not None and _has_effect(step, source, "draw")


@check("game.log.stashed")
def _(step, _key, name, kind):
    was, now = (one.secrets[step.seat(name)] for one in (step.before, step.after))
    return now[:-1] == was and key_of(kind) == f"game.log.secret.{now[-1].card.kind}"


@check("game.log.used", "game.log.revealed", "game.log.played")
def _(step, key, name, card):
    verb = {"used": "use", "revealed": "reveal", "played": "play"}[key]
    return step.card(*step.made(name, verb)) == _one(card)


@check("game.log.on", "game.log.off")
def _(step, key, name, card):
    return step.card(step.made(name, key)[0]) == _one(card)


@check("game.log.passed", "game.log.declined")
def _(step, key, name):
    return step.made(name, "pass" if key == "passed" else "decline") == []


@check("game.log.raided", "game.log.targeted")
def _(step, key, name, target):
    return step.made(name, key.removesuffix("ed")) == [step.seat(target)]


@check("game.log.operated", "game.log.operated_alone")
def _(step, key, name, card, n):
    plot, *sent = step.made(name, "operate")
    return (step.card(plot), len(sent), bool(sent)) == (_one(card), n, key == "operated")


@check("game.log.blocked", "game.log.joined")
def _(step, key, name, n):
    joins = bool(step.asked.combat.sides[1].troops)
    return (len(step.made(name, "block")), joins) == (n, key == "joined")


@check("game.log.retreated")
def _(step, _key, name):
    return step.move == f"retreat {step.seat(name)}"


@check(*(f"game.log.fate.{fate}" for fate in (*_FATES, "stun")))
def _(step, key, name, cards, source, victim):
    seat, fight = step.seat(name), step.before.combat
    if source and key in ("stun", "blast", "revive", "arrest", "seize", "loot", "recover", "plant"):
        assert _has_effect(step, source, key)
    if key in ("stun", "blast"):
        enemy = fight.sides[1 - fight.side_of(seat)]
        theirs = filter(None, (enemy.plot, enemy.treasure, *(one.piece for one in enemy.troops)))
        assert _one(source) in {one.card.name for one in theirs}
    if key in ("stun", "blast", "losses", "spent", "caught", "slip_home"):
        side = fight.sides[at := fight.side_of(seat)]
        was, now = (
            own.standing if key == "stun" else own.troops
            for own in (side, (step.after.combat or fight).sides[at])
        )
        gone = [one for one in was if one not in now or not step.after.combat]
        assert _whose(step, gone) == _owned(cards, name if key == "slip_home" else None)
        if key == "stun":
            return True
    moved = [one for one in step.changes(*_FATES[key]) if one[0].is_troop or not fight]
    if key in ("blast", "losses", "spent", "caught", "slip_home"):
        moved = [one for one in moved if one[1] in side.seats]
    elif key in ("arrest", "seize"):
        moved = [one for one in moved if one[1] == seat]
    else:
        moved = [one for one in moved if one[1:] == (step.seat(victim or name), seat)]
    return Counter(card.name for card, _, _ in moved) == _named(cards)


@check(*(f"game.log.missed.{kind}" for kind in ("shishi", "plot", "treasure")))
def _(step, key, name, source):
    seat = step.seat(name)
    own = step.before.societies[seat]
    kinds = {one.card.kind for one in (*own.field, *own.hand, *step.before.secrets[seat])}
    verbs = ("arrest", "poach") if key == "shishi" else ("seize", "loot")
    return key not in kinds and _has_effect(step, source, *verbs)


@check(*(f"game.log.aimless.{who}" for who in ("leader", "biggest", "ahead")))
def _(step, key, name, source):
    """Other effects of the same step may change the standings, so either end of it will do."""

    def holds(state):
        sizes = [len(one.field) if key == "biggest" else one.points for one in state.societies]
        own = sizes.pop(step.seat(name))
        return own >= max(sizes) if key == "ahead" else own > max(sizes)

    verbs = ("poach", "loot", "arrest", "seize")
    return (holds(step.before) or holds(step.after)) and _has_effect(step, source, *verbs)


@check("game.log.sacrificed")
def _(step, _key, name, cards, source):
    own = [one.card.name for one in step.before.resolving if one.owner == step.seat(name)]
    taken = CHECKS["game.log.fate.arrest"](step, "arrest", name, cards, source, "")
    return taken and (_one(source) in own or step.before.turn == step.seat(name))


@check("game.log.struck", "game.log.struck_together")
def _(step, key, name, own, other):
    """The difference in power is what the other side then loses (rule 28)."""
    fight, seats = step.before.combat, tuple(map(step.seat, name))
    target = 1 - fight.side_of(seats[0])
    had = len(fight.sides[target].standing)
    left = (len(state.combat.sides[target].standing) for state in step.later)
    lost = had - next(n for n in left if n != had)
    return (
        fight.sides[1 - target].seats == seats
        and (len(seats) > 1) == (key == "struck_together")
        and lost == min(had, max(1, own - other))
    )


@check("game.log.no_lead")
def _(step, _key, struck):
    CHECKS.judge(Counter(), struck, step)
    return struck.values["own"] <= struck.values["other"]


@check("game.log.raid_won")
def _(step, _key, name):
    fight = step.before.combat
    side = fight.side_of(step.seat(name))
    loser = fight.sides[1 - side]
    beaten = not loser.standing or step.move == f"retreat {loser.seats[0]}"
    return fight.sides[0].role == "raiding" and fight.sides[side].standing and beaten


@check("game.log.unopposed", "game.log.succeeded", "game.log.failed")
def _(step, key, name):
    own, blockers = step.before.combat.sides
    ended = step.ended
    following = step.later[step.later.index(ended) :][:2][-1]
    scored = own.plot in following.societies[step.seat(name)].scored
    if key == "failed":
        return own.plot in ended.pot and not scored and own.seats == (step.seat(name),)
    return scored and bool(blockers.seats) == (key == "succeeded")


@check("game.log.scored", "game.log.gained", "game.log.paid")
def _(step, key, name, n, total, source=None):
    was, now = (one.societies[step.seat(name)].points for one in (step.past[-1], step.after))
    if key == "gained" and step.move != "act done":
        assert _has_effect(step, source, "score", "arrest")
    return (total, total - was) == (now, -n if key == "paid" else n)


@check("game.log.scored_plot", "game.log.scored_plots")
def _(step, key, name, n, total, card=None, plots=1):
    was, now = (one.societies[step.seat(name)].scored for one in (step.past[-1], step.after))
    taken = [one for one in now if one not in was]
    owners = Counter((step.asked.seats[one.owner].name, one.card.name) for one in taken)
    named = not card or owners == _owned(card, name)
    return named and len(taken) == plots and CHECKS["game.log.scored"](step, key, name, n, total)


@check("game.log.rewarded")
def _(step, _key, name, n):
    seat = step.seat(name)
    led = next(state.combat for state in reversed(step.past) if state.combat).sides[1].seats[0]
    turn = step.later[: 1 + sum(one.turn_number == step.before.turn_number for one in step.later)]
    drawn = [len(step.before.decks[seat]) - len(one.decks[seat]) for one in turn]
    return seat == led and drawn[1] == 1 and n in drawn  # a card drawn may act before the next


@check("game.log.dawn", "game.log.late")
def _(step, key, name):
    end, seat = step.later[-1], step.seat(name)
    last = step.before.turn_number + len(end.seats) - (key == "late")
    at_dawn = end.societies[end.winner].points < end.goal
    cause = step.before.turn == seat if key == "late" else not step.before.decks[seat]
    return cause and (end.turn_number == last if at_dawn else end.turn_number <= last)


@check("game.log.won", "game.log.won_at_dawn")
def _(step, key, name, n):
    end = step.later[-1]
    points = [society.points for society in end.societies]
    return (
        end.winner == step.seat(name)
        and n == points[end.winner] == max(points)
        and (n >= end.goal) == (key == "won")
    )


@check("party.log.done", "party.log.skipped")
def _(step, key, name, act):
    seat, piece = step.asked.party.waiting
    title = f"party.acts.{piece.card.id}.title"
    return (step.move, seat, key_of(act)) == (f"act {key}", step.seat(name), title)


@check("seats.log.renamed")
def _(step, _key, old, new, level):
    was, now = (one.seats[step.seat(old)] for one in (step.asked, step.after))
    return (now.name, now.level) == (new, was.level)


@check("kyoto.log.pot")
def _(step, _key, n):
    return sum(plot.card.points for plot in step.asked.pot) == n


@check("kyoto.log.ahead")
def _(step, _key, name, n):
    return step.asked.societies[step.seat(name)].points == n


@check("table.log.first", "kyoto.log.first")
def _(step, _key, name):
    return step.asked.question.seat == step.seat(name)


@check("table.log.handicap")
def _(step, _key, name, n):
    points = [society.points for society in step.asked.societies]
    return points.pop(step.seat(name)) == 0 and set(points) == {n}
