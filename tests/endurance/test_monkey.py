"""`--events 200000` makes this the long run."""

import secrets

import pygame
import pytest

from saves import folders
from tests.assets.packs import mock_site
from tests.endurance.monkey import Monkey, files_to_drop

MONKEYS = 4


@pytest.mark.parametrize("seed", range(MONKEYS))
@pytest.mark.long
def test_a_monkey_breaks_nothing(seed, request, tmp_path, home, monkeypatch):
    desk = tmp_path / "desk"
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(desk))
    for name in ("documents", "downloads"):
        monkeypatch.setattr(folders, name, lambda: desk)
    clipboard = ["貼り付け"]
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    monkey = Monkey(seed, files_to_drop(desk))
    monkeypatch.setattr(secrets, "randbelow", monkey.dice.randrange)
    with mock_site.serving(monkeypatch) as site:
        site.files = mock_site.usual_files()
        try:
            monkey.play(request.config.getoption("--events") / MONKEYS)
            monkey.find_the_way_out()
        finally:
            monkey.driver.quit()
    print(dict(monkey.visited))
    assert len(monkey.visited) > 3
    assert not list(home.rglob("*.damaged-*"))
