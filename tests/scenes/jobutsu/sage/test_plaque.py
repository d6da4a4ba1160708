"""What the sage's plaque leaves in sight."""

import pytest
from pygame import FRect

from game.jobutsu import lesson
from scenes.jobutsu.sage import plaque
from scenes.jobutsu.table import layout
from scenes.ui.widgets.dialog import Answer
from tests.scenes.legible import ink

FERRY_REACH = 208  # from its centre to its stern


@pytest.mark.parametrize("large", [False, True])
def test_however_long_it_stays_under_the_label_of_beyond(launch, large):
    driver = launch("jobutsu", large_text=large, size=(1920, 1080))
    ui = driver.ui
    (label,) = (FRect(ink(line)).inflate(40, 24) for line in ui.lines if "Beyond" in line.words)
    for words in range(5, 70, 3):
        plaque.draw_plaque(ui, "", "merit " * words, [Answer("a", ""), Answer("b", "")])
        box = driver.spot(plaque.SPOT).box
        assert box.top > label.bottom and box.bottom < layout.PROMPT.top


@pytest.mark.parametrize(
    ("language", "large"),
    [
        ("en", False),
        *(
            pytest.param(*one, marks=pytest.mark.long)
            for one in (("en", True), ("ja", False), ("ja", True))
        ),
    ],
)
def test_no_set_lesson_hides_the_ferry(launch, language, large):
    driver = launch(language=language, large_text=large)
    for spot in ("jobutsu", "learn"):
        driver.click(spot)
    table = driver.scene
    berth = table.script.setting.berth
    while steps := lesson.steps_left(table.session.history):
        assert driver.spot(plaque.SPOT).box.left >= berth + FERRY_REACH
        assert not driver.ui.cramped
        table.play([steps[0].move])
        table.hurry()
        driver.send()
