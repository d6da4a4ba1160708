"""The sage: near-perfect Jōbutsu-kun, played from a `View` and never from the deck's order.

- `advise(view)`: the line to play, the chance to win, the turns to go, and any proof of doom.
- `explain(view, advice)`: the plan and its reason in words; `explanation` gives them as data.
- `last_chance(history)`, `par(history)` and `review(history)` look back on a game.
- `play_out(state)` finishes a game.

Answers depend on the arguments alone, and any thread may ask. The calls that take `progress` call
it with (done, total), and it may raise to cancel. NumPy loads at the first question.
"""

from game.jobutsu.sage.advice import Advice, advise, play_out
from game.jobutsu.sage.hindsight.par import par, par_game
from game.jobutsu.sage.hindsight.reviewing import last_chance, review
from game.jobutsu.sage.reasons.plan import clicks
from game.jobutsu.sage.reasons.teaching import explain, explanation

__all__ = [
    "Advice",
    "advise",
    "clicks",
    "explain",
    "explanation",
    "last_chance",
    "par",
    "par_game",
    "play_out",
    "review",
]
