"""Games steered to an odd endgame. Left to themselves, they end with the same few dozen hands."""

from collections.abc import Hashable, Iterator
from random import Random

from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.puzzles.goal import cards_left
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import State
from game.jobutsu.variant import ORDINARY
from tools.puzzle_mining import finds, player

_GAMES, _ARRIVALS = 50, 4  # the most played towards one endgame, and enough that reach it
_SHORE = 8  # cards for the toll, in an imagined position
_DEALS = range(1, 1_000_000)


def steered(seed: int, seen: set[Hashable]) -> Iterator[JobutsuHistory]:
    """Imagine some last cards. If they would make a puzzle, yield real games that leave them."""
    chance = Random(seed)
    size, cards = ORDINARY.hand + (chance.random() < 0.85), chance.sample(DECK, len(DECK))
    while sum(CARDS[card].cost == 0 for card in cards[:size]) < 2 or "shikiyoku" in cards[:size]:
        chance.shuffle(cards)
    last, gone = tuple(cards[:size]), tuple(cards[size:])
    if (key := ("endgame", *sorted(last))) in seen:
        return
    seen.add(key)
    imagined = State(
        hand=last[: ORDINARY.hand],
        deck=last[ORDINARY.hand :],
        higan=gone[:_SHORE],
        beyond=gone[_SHORE:],
        shuffles=((),) * len(DECK),
    )
    if not finds.is_endgame_puzzle(imagined):
        return
    arrivals = 0
    for deal in chance.sample(_DEALS, _GAMES):
        game = player.play(deal, keeps=last)
        if game.state.status == "playing" and cards_left(game.state) == size:
            while len(game.state.higan) >= _SHORE:  # an idle turn deals another hand of them
                game.play("end")
            yield game
            if (arrivals := arrivals + 1) == _ARRIVALS:
                return
