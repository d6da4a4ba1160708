"""The words on the table's small cards."""

from game.shinsengumi.cards.model import Effect
from scenes.shinsengumi.table.cards.small_cards import lettering
from tests.game.shinsengumi.positions import card


def test_what_always_holds_comes_before_any_condition(launch):
    effects = Effect("combat", "power", 2, condition="struck"), Effect("combat", "power", 1)
    words = lettering(launch().ui, card("ram", "shishi", *effects), "shishi")
    assert words.effects == ("Power +1", "Once hit: Power +2")
