"""A check for each `sage.fact` message. It gets the sage's line, the rival's, and the values."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, HAND_SIZE, IN_DRAWS
from game.jobutsu.state import State
from game.jobutsu.table_help import turns_to_crossing
from tools.benchmarks.claims.by_rules import (
    Played,
    can_trash,
    fewest_turns,
    holding,
    most_trashed,
    trashable,
)
from tools.benchmarks.claims.counting import (
    beyond_all_merit,
    beyond_five,
    free,
    last_copy,
    no_change,
    no_hand,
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
    return len(line.after.higan)


def _turns(line: Played) -> int | None:
    return fewest_turns(line.after)


def _desires(line: Played) -> int:
    return sum(n for card, n in line.left.items() if CARDS[card].kind == "desire")


def _put_back(line: Played) -> State:
    """Return the position once the line's put-backs are made."""
    hand = tuple((Counter(line.start.hand) - line.back).elements())
    return replace(line.start, hand=hand)


def _near(odds: float, said: int) -> bool:
    return abs(odds - said) <= (1 if said in (1, 99) else 0.501 if 0 < said < 100 else 1e-9)


def _payers(ours: Played, theirs: Played, said: Said) -> bool:
    n, target = theirs.left[said.card], said.target
    pays = CARDS[said.card].merit > 0 and said.card != target and theirs.left[target] > 0
    counted = n == said.n and (said.key == "no_payers") == (n == 0)
    return pays and counted and _goes(ours, theirs, said.card)


def _tool(ours: Played, theirs: Played, said: Said) -> bool:
    work, left, tool = said.work, theirs.left, CARDS[said.card]
    if work.key == "takes":
        works = left[work.card] > 0 and CARDS[work.card].cost <= tool.reach
    elif work.key == "en":
        copied = all(left[c] and CARDS[c].kind in ("action", "reaction") for c in work.cards)
        works = tool.id == "en" and copied
    else:
        works = work.key == tool.id and work.n == left.total()
    return works and _goes(ours, theirs, tool.id) and left[tool.id] == (said.key == "one_tool")


def _not_held(ours: Played, theirs: Played, said: Said) -> bool:
    use, (card,) = said.use, said.cards
    if use.key == "pay":
        near = use.card in ours.sure + ours.pool and costs_right(use, ours.start)
        wanted = near and CARDS[card].merit > 0 and use.card != card
    else:
        wanted = use.key in (card, "merit" if CARDS[card].merit else "trash")
    odds = theirs.odds(said.cards.elements())
    sure = said.cards <= Counter(ours.sure) and not (ours.cause or theirs.cause)
    return wanted and sure and said.odds < 100 and _near(odds, said.odds)


def _helped(ours: Played, said: Said, helps: Callable[[State], bool]) -> bool:
    """Try each card that 因 may draw, and count the draws that hold one that helps."""
    hand = list(ours.start.hand)
    hand.remove("in" if ours.moves[-1] == "use in" else "en")
    cards = {*ours.sure, *ours.pool}
    helpers = {card for card in cards if helps(replace(ours.start, hand=(*hand, card)))}
    if said.key.startswith("sure"):
        return said.helper in helpers and _near(ours.odds([said.helper]), 100)
    draws = list(combinations(ours.pool, ours.draws))
    good = sum(bool(helpers.intersection(draw)) for draw in draws)
    return said.helper in helpers and said.odds == min(99, 100 * good // len(draws))


def _draw_reaches(ours: Played, theirs: Played, said: Said) -> bool:
    short = said.card in ours.start.hand and not can_trash(ours.start, said.card)
    return short and _helped(ours, said, lambda state: can_trash(state, said.card))


def _draw_adds(ours: Played, theirs: Played, said: Said) -> bool:
    most = most_trashed(ours.start)
    return said.most == most and _helped(ours, said, lambda state: most_trashed(state) > most)


def _spent(ours: Played, theirs: Played, said: Said) -> bool:
    wanted = (ours.back if said.key == "spent_back" else ours.trashed)[said.card]
    unused = Counter(theirs.start.hand + theirs.start.used) - Counter(theirs.after.used)
    used = theirs.after.used.count(said.card) > theirs.start.used.count(said.card)
    used = used and said.cards in (None, ours.trashed)
    return used and wanted > 0 and (ours.back + ours.trashed)[said.card] > unused[said.card]


def _crosses_anyway(ours: Played, theirs: Played, said: Said) -> bool:
    start = ours.start
    room = start.question.left if start.question and start.question.kind == "put_back" else 0
    certain = len(start.deck) + room < HAND_SIZE and theirs.crosses
    return certain and ours.crosses and said.n == len(start.discard)


def _set_broken(ours: Played, theirs: Played, said: Said) -> bool:
    pile = tuple(sorted(said.cards.elements()))
    alone = pile in trashable(holding(ours.top.elements()))
    return said.held == ours.top and alone and not said.held <= theirs.top and not ours.cause


def _crosses(ours: Played, theirs: Played, said: Said) -> bool:
    drawing = theirs.cause == (said.key == "cause_crosses")
    return drawing and theirs.crosses and not ours.crosses and said.n == len(theirs.before.deck)


def _greed(ours: Played, theirs: Played, said: Said) -> bool:
    reachable = bool(theirs.left["satori"]) == (said.key == "greed_stays")
    return said.card == "zaiyoku" and reachable and _stays(ours, theirs, said.card)


CHECKS: dict[str, Callable[[Played, Played, Said], object]] = {
    "toll_unpaid": lambda o, t, s: (
        t.after.status == "lost" != o.after.status and s.higan == _higan(t)
    ),
    "toll_short": lambda o, t, s: (
        s.higan == _higan(t) < s.toll
        and _higan(o) > _higan(t)
        and s.n == turns_to_crossing(rules.view(t.before))
    ),
    "toll_after": lambda o, t, s: t.crosses and s.higan == _higan(t) < min(s.toll, _higan(o)),
    "no_free_card": lambda o, t, s: t.left and not free(t.left) and free(o.left),
    "few_free_cards": lambda o, t, s: s.n == free(t.left) < free(o.left),
    "too_dear": lambda o, t, s: (
        beyond_all_merit(t.left, s.card) and not beyond_all_merit(o.left, s.card)
    ),
    "last_copy": lambda o, t, s: last_copy(t.left, s.card) and not last_copy(o.left, s.card),
    "last_change": lambda o, t, s: (
        t.left["toku1"] == 1 < o.left["toku1"]
        and not no_change(t.left)
        and no_change(t.left - Counter(yurushi=2))
    ),
    "no_change": lambda o, t, s: (
        s.n == t.left["toku1"] and not t.cause and no_change(t.left) and not no_change(o.left)
    ),
    "no_hand": lambda o, t, s: no_hand(t.left, s.card) and not no_hand(o.left, s.card),
    "never_clear": lambda o, t, s: (
        s.cards == t.left and not any(fewest_turns(each, free_river=True) for each in t.outcomes())
    ),
    "toll_runs_out": lambda o, t, s: (
        (s.higan, s.left) == (_higan(t), t.left.total())
        and not any(map(fewest_turns, t.outcomes()))
    ),
    "needs_cause": lambda o, t, s: beyond_five(t.left, s.card) and not beyond_five(o.left, s.card),
    "slower_finish": lambda o, t, s: (
        s.cards == t.left and (s.n, s.ours) == (_turns(t), _turns(o)) and s.n > s.ours
    ),
    "dear_stays": lambda o, t, s: (
        _stays(o, t, s.card) and all(card.reach < s.cost for card in CARDS.values())
    ),
    "fewer_payers": _payers,
    "no_payers": _payers,
    "greed_stays": _greed,
    "greed_stays_unreached": _greed,
    "desires_stay": lambda o, t, s: (
        not t.cause and (s.n, s.left) == (_desires(t), t.left.total()) and s.n > _desires(o)
    ),
    "fewer_go": lambda o, t, s: (
        not t.cause and s.left == t.left.total() and s.n == s.left - o.left.total() > 0
    ),
    "one_tool": _tool,
    "no_tool": _tool,
    "costly_stays": lambda o, t, s: (
        _stays(o, t, s.card) and _goes(o, t, s.cheap) and s.less == CARDS[s.cheap].cost < s.cost
    ),
    "pace": lambda o, t, s: (
        s.left == t.left.total()
        and s.n == _higan(t) // t.start.toll < s.ours == _higan(o) // t.start.toll
    ),
    "free_to_spare": lambda o, t, s: s.n == free(o.left) < free(t.left),
    "merit_done": lambda o, t, s: (
        _stays(o, t, s.card) and all(CARDS[card].cost <= s.cost for card in t.left)
    ),
    "pay_later": lambda o, t, s: _stays(o, t, s.card),
    "river_sooner": _crosses,
    "cause_crosses": _crosses,
    "crosses_early": lambda o, t, s: t.cause and t.crosses and not o.cause and s.higan == _higan(t),
    "crosses_anyway": _crosses_anyway,
    "needed_for": lambda o, t, s: o.trashed[s.card] and not can_trash(_put_back(t), s.card),
    "needed_now": lambda o, t, s: s.n == most_trashed(_put_back(t)) < s.ours == o.trashed.total(),
    "set_broken": _set_broken,
    "not_held": _not_held,
    "never_held": _not_held,
    "crowded_out": lambda o, t, s: (
        t.top.total() > o.top.total()
        and _near(o.odds([s.card]), s.before)
        and _near(t.odds([s.card]), s.odds)
        and s.odds < s.before
    ),
    "drawn_again": lambda o, t, s: (
        t.cause and o.cause and o.top.total() < s.n == t.top.total() <= IN_DRAWS
    ),
    "draw_reaches": _draw_reaches,
    "draw_adds": _draw_adds,
    "draw_starts": _draw_adds,
    "sure_reaches": _draw_reaches,
    "sure_adds": _draw_adds,
    "sure_starts": _draw_adds,
    "sure_draw": lambda o, t, s: all(_near(o.odds([card] * n), 100) for card, n in s.cards.items()),
    "draw_odds": lambda o, t, s: o.cause and _near(o.odds([s.card]), s.odds),
    "spent_back": _spent,
    "spent_trash": _spent,
    "trashed_early": lambda o, t, s: o.cause and t.cause and t.trashed and not o.trashed,
}
