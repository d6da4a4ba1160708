"""A computer in the player's seat, for measuring the road."""

from game.shinsengumi import bots
from game.shinsengumi.campaign.picks import Deck
from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.model import Card, CardSet, Kind
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.setup import Level

# What a deck opens with, in plain troops: rounded from a logistic fit to `normal`'s games.
_POWER, _TALENT, _PLOT_POINT, _TREASURE, _IN_HAND = 0.45, 0.3, 0.4, 0.3, 0.4
_USUAL_POINTS = 2  # one more such plot in the hand wins no more games


def play_out(level: Level, history: ShinsengumiHistory) -> None:
    setup = history.setup
    while (seat := engine.decider(history.state)) is not None:
        view = engine.view(history.state, seat)
        history.play(bots.choose(setup.seats[seat].level or level, view, setup.deal))


def worth(kit: Deck) -> float:
    """Judge a deck by its opening field and by the hand that it can expect."""
    deck = card_file.from_data(kit)
    field = sum(1 + _strength(deck.card(one)) for one in deck.opening_field)
    return field + sum(n * _mean(deck, kind) for kind, n in deck.opening_hand)


def _mean(deck: CardSet, kind: Kind) -> float:
    cards = [one for one in deck.cards if one.kind == kind for _ in range(one.copies)]
    own = (
        _PLOT_POINT * (one.points - _USUAL_POINTS) if kind == "plot" else _TREASURE for one in cards
    )
    return (sum(own) + _IN_HAND * sum(map(_strength, cards))) / len(cards)


def _strength(card: Card) -> float:
    """Power that waits for a condition counts half."""
    return sum(
        _POWER * one.n / (2 if one.condition else 1) if one.do == "power" else _TALENT
        for one in card.effects
    )
