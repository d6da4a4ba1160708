"""Chains: the cards that set one another off from one `use` or `trash`."""

from game.jobutsu.cards import CARDS
from game.jobutsu.legal import parse
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Fired, Moved
from game.reason import Text


def links(history: JobutsuHistory) -> list[Text]:
    """Return the names in the chain that the last move belongs to."""
    names: list[Text] = []
    for at in reversed(range(history.cursor)):
        for event in reversed(history.events[at]):
            if isinstance(event, Moved) and event.target in ("used", "higan"):
                names.insert(0, CARDS[event.card].name)
            elif isinstance(event, Fired) and event.copied:
                names.insert(0, CARDS[event.ability].name)
        if parse(history.moves[at])[0] not in ("pick", "done"):
            break
    return names


def grown_to(history: JobutsuHistory) -> int:
    """Return the chain's length if the last move has added a link to it, or else 0."""
    question = history.states[history.cursor - 1].question
    picked = parse(history.moves[history.cursor - 1])[0] == "pick"
    return len(links(history)) if picked and question and question.kind != "put_back" else 0
