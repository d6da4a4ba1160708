"""The sage's answer to a position, and whole games played by it."""

from dataclasses import dataclass

from game.jobutsu import rules
from game.jobutsu.sage.doom import by_counting, why_doomed
from game.jobutsu.sage.reasons.plan import clicks
from game.jobutsu.sage.search.choices import END, Choice, Situation, arrive, prospect
from game.jobutsu.sage.search.lines import line, situation_of
from game.jobutsu.sage.search.outlook import LOST, Outlook
from game.jobutsu.state import State, View
from game.progress import Progress as Progress
from game.reason import Reason

DOUBTFUL = 0.1  # below this chance, the sage searches for a proof that there is none
HOPELESS = 0.005


@dataclass(frozen=True, slots=True)
class Advice:
    """What the sage would do. `moves` is empty only when the game is over."""

    moves: tuple[str, ...]  # up to and including the next move that draws or wins
    win: float  # its chance, from 0 to 1
    turns: float  # still needed if it wins, this one included; 0 when doomed or over
    doom: Reason | None = None  # why no win is possible, when that is proved

    @property
    def doomed(self) -> bool:
        return self.doom is not None

    @property
    def hopeless(self) -> bool:
        """Tell whether the game is as good as lost, with a proof or without."""
        return self.win < HOPELESS


def advise(view: View) -> Advice:
    """Advise on any position. Follow the whole line, or only its first move and ask again."""
    if view.status == "won":
        return Advice((), 1.0, 0.0)
    if view.status == "lost":
        return Advice((), *LOST, Reason("jobutsu/sage.doom.lost"))
    situation = situation_of(view)
    found, outlook = _plan(situation)
    moves = [move for click in clicks(view, found) for move in click.moves]
    if doom := (why_doomed if outlook.win < DOUBTFUL else by_counting)(situation):
        return Advice(tuple(moves), *LOST, doom)
    return Advice(tuple(moves), outlook.win, max(outlook.turns, 1.0))


def moves_of(view: View, choice: Choice) -> tuple[str, ...]:
    """Return the moves of any choice, in the form in which `advise` gives its own."""
    situation = situation_of(view)
    found = line(situation, choice)
    if _draws_nothing(situation, choice):
        found += _plan(arrive(prospect(situation, *choice), 0))[0]
    return tuple(move for click in clicks(view, found) for move in click.moves)


def plain_moves(view: View) -> list[str]:
    """Return the line that `advise` gives, sooner, but not in the order of clicks."""
    return _plan(situation_of(view))[0]


def play_out(state: State, progress: Progress | None = None) -> State:
    """Let the sage finish a game, seeing only its views, and return the last position."""
    while state.status == "playing":
        for move in plain_moves(rules.view(state)):
            state, _ = rules.apply(state, move)
        if progress:
            cards = len(state.variant.deck)
            progress(state.trashed if state.status == "playing" else cards, cards)
    return state


def _plan(situation: Situation) -> tuple[list[str], Outlook]:
    from game.jobutsu.sage.search.thinking import best_choice  # loads NumPy

    choice, outlook = best_choice(situation)
    choice = _without_idle_put_back(situation, choice)
    moves = line(situation, choice)
    if _draws_nothing(situation, choice):
        more, outlook = _plan(arrive(prospect(situation, *choice), 0))
        moves += more
    return moves, outlook


def _without_idle_put_back(situation: Situation, choice: Choice) -> Choice:
    """Keep the cards in hand, where 因 would draw them again to reach the very same position."""
    back, trashed, after = choice
    if not back or trashed or after == END:
        return choice
    kept = 0, 0, after + back
    return kept if prospect(situation, *kept) == prospect(situation, *choice) else choice


def _draws_nothing(situation: Situation, choice: Choice) -> bool:
    back, _, after = choice
    return after != END and not (back or situation.known or situation.unseen or situation.discard)
