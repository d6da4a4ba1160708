"""A check for each `fact` and `point`. It gets the sage's line, the rival's, and the values."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.jobutsu.state import State
from tools.benchmarks.claims.by_rules import (
    Played,
    can_trash,
    cards_left,
    fewest_turns,
    most_trashed,
    payable,
    trashable,
    trashes_more,
)
from tools.benchmarks.claims.counting import (
    beyond_a_hand,
    beyond_all_merit,
    free,
    last_copy,
    no_change,
    no_hand,
    short_change,
)
from tools.benchmarks.claims.said import Said, costs_right


def holds(said: Said, ours: Played, theirs: Played) -> bool:
    """Tell whether a fact is true of the rival's line, and sets it apart from the sage's."""
    return costs_right(said, ours.start) and bool(CHECKS[said.key](ours, theirs, said))


def _stays(ours: Played, theirs: Played, card: str) -> bool:
    return not theirs.cause and theirs.left[card] > ours.left[card]


def _goes(ours: Played, theirs: Played, card: str) -> bool:
    return theirs.left[card] < ours.left[card]


def _higan(line: Played) -> int:
    return line.after.purse


def _turns(line: Played) -> int | None:
    return fewest_turns(line.after)


def _put_back(line: Played) -> State:
    """Return the position once the line's put-backs are made."""
    hand = tuple((Counter(line.start.hand) - line.back).elements())
    return replace(line.start, hand=hand)


def near(odds: float, said: float) -> bool:
    """Tell whether a share is rounded truly, and never to a certainty."""
    if said in (0, 100) or odds in (0, 100):
        return abs(odds - said) < 1e-9
    return abs(odds - said) <= (0.501 if 1 <= said <= 99 else 0.0501)


def _falls(ours: float, theirs: float, said: Said) -> bool:
    return near(ours, said.ours) and near(theirs, said.odds) and said.odds < said.ours


def _trashing(line: Played, card: str) -> float:
    return line.share(lambda state: can_trash(state, card))


def _payable_now(line: Played, card: str) -> float:
    return payable(cards_left(line.start), card, line.variant)


def _draws(ours: Played, theirs: Played) -> bool:
    return ours.cause and not theirs.cause


def _drawn_share(odds: float, said: Said) -> bool:
    return near(odds, said.odds) and said.key.startswith("always") == (said.odds == 100)


def _reaches(ours: Played, theirs: Played, said: Said) -> bool:
    short = _draws(ours, theirs) and not can_trash(ours.start, said.card)
    return short and _drawn_share(_trashing(ours, said.card), said)


def _adds(ours: Played, theirs: Played, said: Said) -> bool:
    most = most_trashed(ours.start)
    counted = said.n == most and said.key.endswith("starts") == (not most)
    odds = ours.share(lambda state: trashes_more(state, most))
    return _draws(ours, theirs) and counted and _drawn_share(odds, said)


def _draws_again(ours: Played, theirs: Played, said: Said) -> bool:
    works = said.card == "in" or (said.card == "en" and "in" in ours.after.used)
    held = said.card in ours.before.hand and said.card in ours.certain.hand and not ours.trashed
    return _draws(ours, theirs) and held and works and bool(ours.after.deck)


def _can_wait(ours: Played, theirs: Played, said: Said) -> bool:
    later = trashable(ours.certain)
    waits = tuple(sorted(said.cards.elements())) in later
    return ours.cause and not ours.trashed and said.cards == theirs.trashed and waits


def _crosses(ours: Played, theirs: Played, said: Said) -> bool:
    drawing = theirs.cause == (said.key == "cause_crosses")
    return drawing and theirs.crosses and not ours.crosses and said.n == len(theirs.before.deck)


def _held(ours: Played, theirs: Played, said: Said) -> bool:
    odds = theirs.odds(said.cards.elements())
    sure = said.cards <= ours.top and not (ours.cause or theirs.cause)
    counted = near(odds, said.odds) and (said.key == "held") == (odds > 0) and odds < 100
    return (
        sure and counted and [said.use.key] == list(said.cards) and said.use.n == ours.variant.draws
    )


def _toll_short(ours: Played, theirs: Played, said: Said) -> bool:
    short, shorter = (max(0, line.start.toll - _higan(line)) for line in (ours, theirs))
    worded = (said.key == "toll_short") == (not short) and (said.due.key == "after") == ours.crosses
    return worded and (said.ours, said.n) == (short, shorter) and short < shorter


def _merit(line: Played, card: str, *besides: str) -> int:
    """Add up what the cards left pay, and those `besides`, but for one that is to be paid for."""
    others = (line.cards[each] for each in (line.left - Counter([card])).elements())
    return sum(one.merit for one in others if one.pays or one.id in besides)


def _newly(holds: Callable[..., object]) -> Callable[[Played, Played, Said], bool]:
    """Return a check that something is so of a card after the rival's line, and not the sage's."""
    return lambda ours, theirs, said: (
        bool(holds(theirs.left, said.card, ours.variant))
        and not holds(ours.left, said.card, ours.variant)
    )


def _no_opener(ours: Played, theirs: Played, said: Said) -> bool:
    worded = (said.key == "no_free_card") == ours.variant.lone_last
    gone = theirs.left and not free(theirs.left, ours.variant) and free(ours.left, ours.variant)
    return worded and bool(gone)


def _merit_tight(ours: Played, theirs: Played, said: Said) -> bool:
    more, less = (_merit(line, said.card, "yurushi") for line in (ours, theirs))
    all_of_it = not (ours.variant.opening or ours.cards["kizuki"].merit)
    worded = all_of_it and (said.key == "merit_tight") == bool(theirs.left["yurushi"])
    return (
        worded and bool(theirs.left[said.card]) and said.n == less < more and less <= said.cost + 1
    )


def _spare_merit(ours: Played, theirs: Played, said: Said) -> bool:
    most = max(ours.cards[card].cost for card in ours.left)
    sums = {_merit(ours, card) for card in ours.left if ours.cards[card].cost == most}
    return _stays(ours, theirs, said.card) and said.n in sums and said.n >= said.most == most


def _saved_for(helper: str) -> Callable[[Played, Played, Said], bool]:
    def check(ours: Played, theirs: Played, said: Said) -> bool:
        waits = bool(ours.left[said.card] and theirs.left[said.card])
        card = ours.cards[helper]
        works = said.n == card.merit > 0 if helper == "yurushi" else said.cost <= card.reach
        return said.cards == Counter([helper]) and _goes(ours, theirs, helper) and waits and works

    return check


def _desire(ours: Played, theirs: Played, said: Said) -> bool:
    useful = all(_goes(ours, theirs, card) and ours.cards[card].merit for card in said.kept or ())
    idle = ours.cards[said.card].kind == "desire" and not ours.cards[said.card].merit
    return idle and _stays(ours, theirs, said.card) and useful


CHECKS: dict[str, Callable[[Played, Played, Said], object]] = {
    # The ending
    "toll_unpaid": lambda o, t, s: (
        t.after.status == "lost" != o.after.status and s.higan == _higan(t)
    ),
    "no_free_card": _no_opener,
    "no_opener": _no_opener,
    "too_dear": _newly(beyond_all_merit),
    "last_copy": _newly(last_copy),
    "last_change": lambda o, t, s: (
        t.left["toku1"] == 1 < o.left["toku1"]
        and not no_change(t.left, o.variant)
        and no_change(t.left - Counter(yurushi=2), o.variant)
    ),
    "no_change": lambda o, t, s: (
        not t.cause and no_change(t.left, o.variant) and not no_change(o.left, o.variant)
    ),
    "short_change": lambda o, t, s: (
        not t.cause
        and s.n == short_change(t.left, o.variant) > short_change(o.left, o.variant) == 0
    ),
    "no_hand": _newly(no_hand),
    "never_clear": lambda o, t, s: (
        s.cards == t.left and not any(fewest_turns(each, free_river=True) for each in t.outcomes())
    ),
    "toll_runs_out": lambda o, t, s: (
        (s.higan, s.left) == (_higan(t), t.left.total())
        and not any(map(fewest_turns, t.outcomes()))
    ),
    "needs_cause": _newly(beyond_a_hand),
    "slower_finish": lambda o, t, s: (
        s.cards == t.left and (s.n, s.ours) == (_turns(t), _turns(o)) and s.n > s.ours
    ),
    # Drawing, and putting back
    "often_reaches": _reaches,
    "always_reaches": _reaches,
    "often_adds": _adds,
    "always_adds": _adds,
    "often_starts": _adds,
    "always_starts": _adds,
    "draws_again": _draws_again,
    "trash_can_wait": lambda o, t, s: _can_wait(o, t, s) and o.variant.puts_back,
    "trash_after": _can_wait,
    "draw_sorts": lambda o, t, s: _draws(o, t) and s.n == o.variant.puts_back > 0,
    "draw_shows": lambda o, t, s: _draws(o, t),
    "river_sooner": _crosses,
    "cause_crosses": _crosses,
    "crosses_early": lambda o, t, s: (
        _draws(t, o) and t.crosses and s.n == len(t.after.deck) < len(o.after.deck)
    ),
    "cause_saved": lambda o, t, s: _draws(t, o) and o.back["in"] and s.n == o.trashed.total() > 0,
    "draws_saved": lambda o, t, s: _draws(t, o) and o.top[s.card] and s.card in t.sure,
    "cause_done": lambda o, t, s: (
        _draws(t, o) and o.trashed["in"] and t.moves[-1] == "use in" and s.n == t.left.total()
    ),
    "needed_for": lambda o, t, s: o.trashed[s.card] and not can_trash(_put_back(t), s.card),
    "sets_up": lambda o, t, s: _falls(_trashing(o, s.card), _trashing(t, s.card), s),
    "held": _held,
    "held_or_never": _held,
    "crowded_out": lambda o, t, s: (
        t.top.total() > o.top.total() and _falls(o.odds([s.card]), t.odds([s.card]), s)
    ),
    "drawn_again": lambda o, t, s: (
        t.cause and o.cause and o.top.total() < s.n == t.top.total() <= o.variant.draws
    ),
    # Trashing
    "rare_chance": lambda o, t, s: _stays(o, t, s.card) and near(_payable_now(o, s.card), s.odds),
    "toll_short": _toll_short,
    "toll_shorter": _toll_short,
    "fewer_tolls": lambda o, t, s: (
        s.left == t.left.total()
        and s.n == _higan(t) // t.start.toll < s.ours == _higan(o) // t.start.toll
    ),
    "payer_lost": lambda o, t, s: _falls(
        payable(o.left, s.card, o.variant), payable(t.left, s.card, o.variant), s
    ),
    "merit_tight": _merit_tight,
    "merit_cards_tight": _merit_tight,
    "forgiveness": _saved_for("yurushi"),
    "awakening": _saved_for("satori"),
    "awakening_pays": lambda o, t, s: (
        _stays(o, t, "satori") and _stays(o, t, s.card) and s.cost <= o.cards["satori"].reach
    ),
    "tool": lambda o, t, s: _goes(o, t, s.work.key) and s.work.n == o.variant.draws,
    "toll_fund": lambda o, t, s: (
        t.trashed < o.trashed
        and (s.n, s.left) == (o.start.purse // o.start.toll, cards_left(o.start).total())
    ),
    "greed_first": lambda o, t, s: (
        _stays(o, t, "zaiyoku")
        and _goes(o, t, "shokuyoku")
        and _falls(_payable_now(o, "shokuyoku"), _payable_now(o, "zaiyoku"), s)
    ),
    "desire": _desire,
    "desire_first": _desire,
    "desire_before_free": lambda o, t, s: (
        _desire(o, t, s) and o.cards[s.card].cost and not any(o.cards[c].cost for c in s.kept)
    ),
    "fewer_go": lambda o, t, s: (
        not t.cause and s.n == t.trashed.total() < s.ours == o.trashed.total()
    ),
    "spare_change": lambda o, t, s: (
        o.variant.usual_ending and _stays(o, t, "toku1") and s.n == o.left["toku1"] >= 2
    ),
    "spare_awareness": lambda o, t, s: (
        o.variant.lone_last and _stays(o, t, "kizuki") and s.n == free(o.left, o.variant) >= 2
    ),
    "spare_merit": _spare_merit,
    "merit_done": lambda o, t, s: (
        _stays(o, t, s.card) and all(o.cards[each].cost <= o.cards[s.card].cost for each in o.left)
    ),
    "work_done": lambda o, t, s: s.cards <= t.left - o.left and s.n == o.left.total(),
}
