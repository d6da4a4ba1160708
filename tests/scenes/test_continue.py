"""The title offers Continue only for what can be continued."""

import pytest

from tests.saves.games.test_copies import copied
from tests.saves.stored import company, solitaire


@pytest.mark.parametrize("game", ["jobutsu", "shinsengumi"])
def test_an_emptied_save_is_not_offered_but_is_explained_on_playing(launch, game):
    session = solitaire(7, 2) if game == "jobutsu" else company("龍馬", "Ito")
    session.path.write_bytes(b"")
    driver = launch()
    assert not driver.says("Continue")
    driver.click(game)
    assert list(session.path.parent.glob("*.damaged-1"))


def test_a_sync_tools_copy_that_is_another_game_is_counted(launch):
    copied(solitaire(7, 2).path, moves=["trash toku1", "end"])
    assert launch().spots("jobutsu:others")


def test_a_copy_of_a_game_that_has_ended_is_not_offered(launch):
    session = solitaire(7, 2)
    copied(session.path)
    session.play(["end"] * 4)
    session.ending.done("par")
    assert not launch().says("Continue")


def test_pointing_at_continue_tells_which_game_it_resumes(launch):
    solitaire(7, 2, started="2026-12-26T20:15:00+09:00")
    solitaire(8, 2, started="2026-12-25T09:30:00+09:00")
    driver = launch()
    driver.hover("jobutsu:play")
    assert driver.says("The game begun 2026-12-25 09:30")
    driver.click("jobutsu:play")
    assert driver.scene.session.history.state.deal == 8
