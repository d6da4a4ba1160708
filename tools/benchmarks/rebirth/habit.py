"""Players who overlook a life's rules: all of them, or one burden."""

from collections import Counter
from dataclasses import replace

import numpy as np

from game.jobutsu import rules
from game.jobutsu.cards import ORDER
from game.jobutsu.rebirth.life import Change, Life
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.search import network, thinking
from game.jobutsu.sage.search.choices import END, Choice, Situation, prospect, remaining
from game.jobutsu.sage.search.lines import line, situation_of
from game.jobutsu.sage.search.outlook import worth
from game.jobutsu.sage.search.piles import size
from game.jobutsu.sage.search.terms import terms_of
from game.jobutsu.state import View
from game.jobutsu.variant import ORDINARY


def play_out(history: JobutsuHistory) -> None:
    while history.state.status == "playing":
        situation = situation_of(rules.view(history.state))
        history.replay(line(situation, _by_habit(situation)))


def _by_habit(situation: Situation) -> Choice:
    """See what each legal choice does now, and judge the future as in the author's game."""
    found = thinking.listed(situation)
    ahead, usual = prospect(situation, *np.array(found, np.int64).T), terms_of(ORDINARY)
    win, turns = network.judge(ahead._replace(toll=ORDINARY.toll, terms=usual))
    best = np.lexsort((size(remaining(ahead)), ahead.higan < 0, -worth(win, turns, usual.haste)))
    return found[int(best[0])]


def turns_on(life: Life, burden: Change, view: View) -> bool:
    """Tell whether the sage's line with this hand would be another, but for the burden."""
    unburdened = life.variant(without=burden)
    added = Counter(view.variant.deck) - Counter(unburdened.deck)
    missing = Counter(unburdened.deck) - Counter(view.variant.deck)
    deck, discard = Counter(view.unseen), Counter(view.discard)
    deck, discard = deck - added + missing, discard - (added - deck)
    lighter = replace(
        view,
        variant=unburdened,
        unseen=tuple(sorted(deck.elements(), key=ORDER.__getitem__)),
        discard=tuple(discard.elements()),
    )
    return _gist(lighter) != _gist(view)


def _gist(view: View) -> tuple[int, int, bool]:
    back, trashed, after = thinking.best_choice(situation_of(view))[0]
    return back, trashed, after == END
