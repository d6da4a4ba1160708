"""The sage: near-perfect Jobutsu-kun, played from a `View` and never from the deck's order.

- `advise(view)`: the line to play, the chance to win, the turns to go, and any proof of doom.
- `explain(view, advice)`: a teaching sentence on the line's first move.
- `last_chance(history)`, `par(history)` and `review(history)` look back on a game.
- `play_out(state)` finishes a game.

Answers depend on the arguments alone, and any thread may ask. The calls that take `progress` call
it with (done, total), and it may raise to cancel. NumPy loads at the first question.
"""

from game.jobutsu.sage.advice import Advice, Progress, advise, play_out
from game.jobutsu.sage.hindsight import Decision, Point, Review, last_chance, par, review
from game.jobutsu.sage.teaching import explain

__all__ = [
    "Advice",
    "Decision",
    "Point",
    "Progress",
    "Review",
    "advise",
    "explain",
    "last_chance",
    "par",
    "play_out",
    "review",
]
