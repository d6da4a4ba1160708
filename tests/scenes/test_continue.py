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
