"""The skyline follows from the plots that have been scored."""

from dataclasses import replace

import pytest

from assets.art_files import baked
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.state import Piece
from scenes.shinsengumi.table.kyoto.sights import HAVOC, sights
from tests.game.shinsengumi.positions import PLAIN_PLOT, Game, seat

DECKS = [societies.load(one) for one in (societies.CLASSIC, *societies.IDS)]
PLOTS = {card.id: card for deck in DECKS for card in deck.cards if card.kind == "plot"}


def after(*plots):
    state = Game("", "").state
    scored = tuple(Piece(at, 0, card) for at, card in enumerate(plots))
    return replace(
        state, societies=(state.societies[0]._replace(scored=scored), *state.societies[1:])
    )


def test_every_built_in_plot_has_its_own_joke():
    assert HAVOC.keys() == PLOTS.keys()
    assert len({havoc.brings[0].name for havoc in HAVOC.values()}) == len(PLOTS)


@pytest.mark.parametrize("plot", [*PLOTS.values(), PLAIN_PLOT], ids=lambda card: card.id)
def test_each_copy_changes_the_city_and_what_the_earlier_did_stays(plot):
    for copies in range(1, 13):
        before, now = ({*sights(after(*[plot] * n))} for n in (copies - 1, copies))
        assert now - before
        assert {sight for sight in before if sight.plot} <= now
    assert all(baked(f"props/kyoto/{sight.name}").exists() for sight in now)


def test_the_city_is_the_same_in_whatever_order_it_was_ruined():
    plots = [*PLOTS.values()] * 2
    assert {*sights(after(*plots))} == {*sights(after(*reversed(plots)))}


def test_a_plot_that_is_blocked_does_nothing_until_the_pot_is_won():
    game = Game(seat(hand="add_a_dot"), seat("ronin", hand="giant_cat"))
    peace = sights(game.state)
    assert sights(game.play("operate add_a_dot", "block ronin").state) == peace
    assert {"dot", "cat"} <= {sight.name for sight in sights(game.play("operate giant_cat").state)}
