"""The secrets on the story's page."""

from game.shinsengumi.cards import societies
from scenes.shinsengumi.ceremony.story_page import _secrets


def test_every_secret_card_is_listed_and_spare_copies_are_called_so():
    cat, signs = map(societies.load(societies.CLASSIC).card, ("giant_cat", "swap_signs"))
    assert _secrets([cat, signs], [cat, signs]) == ("shinsengumi/story.secrets", [cat, signs])
    assert _secrets([signs], [cat, signs]) == ("shinsengumi/story.face_down", [signs, cat])
    assert _secrets([], [cat, signs]) == ("shinsengumi/story.spare", [cat, signs])
