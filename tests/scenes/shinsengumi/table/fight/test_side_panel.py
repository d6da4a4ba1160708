"""How a side's cards are listed beneath it."""

import pytest

from game.shinsengumi.cards import societies
from scenes.shinsengumi.table.fight import side_panel
from tests.game.shinsengumi.positions import Game, ronin, seat
from tests.scenes.shinsengumi.table.fight.asking import shown_for

CARDS = {card.name.ja: card for deck in societies.IDS for card in societies.load(deck).cards}
GUARD, TOFU = CARDS["時給制の用心棒"], CARDS["豆腐買い占め"]


@pytest.fixture
def wordings(launch):
    """Every way to list an operation that leaves the guard at home."""
    game = Game(seat(f"{ronin(2)} {GUARD.id}", hand=TOFU.id), ronin(2), extra=[GUARD, TOFU])
    shown = shown_for(game.state, game.move(f"operate {TOFU.id} {ronin(2)}"), against=[1])
    ui = launch(language="ja").ui
    return [chips for chips, _ in side_panel._wordings(ui, shown.tallies[0].entries)]


def test_a_troop_left_behind_is_marked_or_left_out_and_says_its_condition_once(wordings):
    said = {one.bright + one.dull for chips in wordings for one in chips if one.card == GUARD}
    assert said == {"控え：時給制の用心棒　打たれる前：戦闘力+1、先制"}


def test_no_effect_is_parted_from_its_cards_picture(wordings):
    assert all(chip.card for chips in wordings for chip in chips)
