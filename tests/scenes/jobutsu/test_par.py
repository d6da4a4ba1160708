"""Par, as the table shows it."""

import pytest

from tests.scenes.jobutsu.hands import par_game


@pytest.mark.parametrize("shown", [True, False])
def test_par_shows_from_the_start_as_a_setting_and_is_not_help(launch, shown):
    driver = launch("jobutsu", "--deal", 7, par=shown)
    for spot in ("undo", "end"):
        driver.hover(spot)
    driver.settle()
    assert driver.says(f"Par {par_game(7).state.turn}") == shown
    assert not driver.scene.session.marks.assisted
