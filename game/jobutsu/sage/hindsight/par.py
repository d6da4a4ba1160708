"""Par: the sage's own game on the same deal."""

from game.jobutsu import rules
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.advice import advise, play_out
from game.progress import Progress


def par_game(history: JobutsuHistory, progress: Progress | None = None) -> JobutsuHistory:
    """Return the game that sets par, move by move."""
    first = history.states[0]
    game = JobutsuHistory(first.deal, first.variant, first.shuffles[:1])
    while game.state.status == "playing":
        game.replay(advise(rules.view(game.state)).moves)
        if progress:
            progress(game.state.trashed, len(first.variant.deck))
    return game


def par(history: JobutsuHistory, progress: Progress | None = None) -> int | None:
    """Return the sage's turns on the same deal, variant and first shuffle, or None if it loses."""
    first = history.states[0]
    last = play_out(rules.start(first.deal, first.variant, first.shuffles[:1]), progress)
    return last.turn if last.status == "won" else None
