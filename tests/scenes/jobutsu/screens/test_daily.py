"""The calendar of daily deals."""

from datetime import date

import pytest

from scenes.ui.system import clipboard
from tests.scenes.jobutsu.hands import par_game


@pytest.mark.long
def test_todays_deal_is_played_from_the_calendar_and_its_result_copied(launch, monkeypatch):
    copied, today = [], date.today()
    monkeypatch.setattr(clipboard, "copy", lambda line: copied.append(line) or True)
    driver, game = launch(), par_game(int(f"{today:%Y%m%d}"))
    for moves in (game.moves[:3], game.moves[3:]):  # the second time, it is continued
        driver.app.go_home()
        driver.settle()
        driver.click("jobutsu:daily")
        assert driver.spot("copy").why
        driver.click("play")
        driver.scene.play(moves)
        driver.settle()
    driver.click("calendar")
    driver.click("copy")
    assert copied[0].startswith(f"Fudaya Jōbutsu-kun {today}: ")
    if game.state.status == "won":
        assert copied[0].endswith(f"(par {game.state.turn}), Silver medal")
        assert driver.says("1 day so far")
