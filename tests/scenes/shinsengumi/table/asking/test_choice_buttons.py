"""The buttons beside the hand."""

import pytest

from scenes.shinsengumi.table.layout import PEEK
from scenes.ui.widgets import toasts
from scenes.ui.widgets.buttons import note
from tests.scenes.shinsengumi.playing import arranged, people, sit


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_tip_of_a_choice_hides_the_peek_button(launch, language, monkeypatch):
    history = arranged(people(2), ["ronin"] * 3)
    history.play("raid 1")
    driver, slips = sit(launch, history, language=language), []
    monkeypatch.setattr(toasts, "note", lambda *given: slips.append(note(*given)))
    driver.hover("to_the_end")
    driver.send(seconds=1)
    assert driver.ui.find("secrets") and slips
    assert PEEK.collidelist(slips) == -1
