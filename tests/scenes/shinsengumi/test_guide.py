"""Shinsengumi's How to play."""

import pytest


@pytest.mark.parametrize("language", ["en", "ja"])
def test_how_to_play_fits_and_tells_source_from_invention(launch, language):
    driver = launch("shinsengumi", language=language)
    driver.click("how_to_play")
    for page in driver.spots("page:"):
        driver.click(page)
        assert not driver.ui.cramped
    assert driver.says("What we invented" if language == "en" else "私たちが創作したこと")
    assert driver.says("DOP")
