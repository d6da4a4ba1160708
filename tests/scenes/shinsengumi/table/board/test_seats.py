"""The tabs beneath the plaques."""

import pytest

from tests.scenes.shinsengumi.playing import arranged, clicks, people, sit


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.parametrize("count", [4, 6])
def test_choosing_whom_to_raid_keeps_the_warning_of_a_win(launch, language, count):
    history = arranged(people(count), ["ronin"], open_hands=True, points_to_win=1)
    driver = sit(launch, history, language=language)
    clicks(driver, "raid")
    rivals, drawn = driver.scene.claims.standings[1:], [line.words for line in driver.ui.lines]
    warning = {"ja": "あと一手で勝利", "en": "Could win next"}[language]
    assert drawn.count(warning) == count - 1
    assert count == 6 or all(driver.ui.say(one.tab.words) in drawn for one in rivals)
