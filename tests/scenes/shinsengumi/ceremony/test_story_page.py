"""The secrets on the story's page."""

from game.shinsengumi.analysis import story
from game.shinsengumi.rules import legal
from scenes.shinsengumi.ceremony.story_page import _secret_words
from tests.scenes.shinsengumi.playing import CLASSIC, history_until, people


def test_a_secret_copy_of_a_card_that_was_only_drawn_is_called_another(launch):
    cat, signs = map(CLASSIC.card, ("giant_cat", "swap_signs"))

    def is_drawn(state):
        return {cat, signs} & {one.card for one, _ in state.face_up()} == {cat}

    history = history_until(people(2), is_drawn, lambda s: next(legal.legal_moves(s)))
    assert not history.state.pot
    ui = launch().ui
    [drawer] = {one.owner for one, _ in history.state.face_up() if one.card == cat}
    assert "another" not in ui.say(_secret_words(ui, [cat], 9999, story.seen(history, 1 - drawer)))
    assert ui.say(_secret_words(ui, [signs, cat], 9999, story.seen(history, drawer))) == (
        f"Still face down: “{ui.say(signs.name)}”, another “Giant Clockwork Lucky Cat”"
    )
