"""What the road's screens and the log say is true of the stored offers."""

import pytest

from assets.cards.card_warnings import set_warnings
from assets.wording.words import word
from game.reason import Reason
from game.shinsengumi.campaign import decks, picks
from game.shinsengumi.cards import card_file, editing, societies
from game.shinsengumi.cards.model import HELD
from scenes.shinsengumi.campaign import look
from scenes.shinsengumi.table.board import chronicle
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, travelled

CLASSIC = card_file.built_in()


def preface(stage):
    history = stage.dealt(1, "en")
    lines = chronicle.preface(history, lambda position: [seat.name for seat in position.seats])
    return history.state, [word(line.words, "en") for line in lines]


def test_the_log_tells_a_twisted_start_and_claims_no_lot():
    state, lines = preface(travelled().stages[0])
    points = sum(plot.card.points for plot in state.pot)
    assert lines == [f"The pot starts with {points} points.", "Grand Master goes first."]
    state, lines = preface(travelled(TO_MIBU, level=2).stages[0])
    assert lines[0].startswith(f"Kondo begins with {state.societies[1].points} point")
    assert lines[1:] == ["Kondo goes first."]


@pytest.mark.parametrize(
    ("card", "what", "gain"),
    [
        ("tomboy_hime", "power", "troop"),
        ("giant_cat", "points", "plot"),
        ("stun_gun", "power", "weapon"),
        ("tea", "draw", "errand"),
    ],
)
def test_a_promotion_names_what_the_card_gains(card, what, gain):
    after = editing.with_card(CLASSIC, decks.promoted(CLASSIC.card(card)))
    about = look._about(picks.Pick("promote", card, {}, {}), after.card(card), CLASSIC, after)
    n = getattr(decks.road().picks.promotion, gain)
    assert about.values["gain"] == Reason(f"shinsengumi/kyoto.pick.promote.{what}", n=n)


@pytest.mark.long
@pytest.mark.parametrize("society", [*societies.IDS, societies.MIBU])
def test_no_card_is_cut_short_even_when_promoted(society):
    deck = societies.load(society)
    for card in [one for one in deck.cards if one.is_troop or one.kind in HELD]:
        deck = editing.with_card(deck, decks.promoted(card))
    faults = {one.values["why"].key for one in set_warnings(editing.finished(deck))}
    assert faults <= {"workshop/lettering.small.rules"}  # whole, and pointing at it enlarges it
