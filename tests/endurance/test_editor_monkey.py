"""The monkey, kept in the card editor. `--events 200000` makes this the long run."""

import pygame
import pytest

from game.shinsengumi import editing
from game.shinsengumi.problems import has_faults
from saves import card_sets, folders, set_library, set_text
from scenes.workshop.workshop import Workshop
from tests.endurance.monkey import Monkey, files_to_drop

MONKEYS = 2


@pytest.mark.long
@pytest.mark.parametrize("seed", range(MONKEYS))
def test_whatever_a_monkey_makes_is_saved_as_it_stands(seed, request, tmp_path, home, monkeypatch):
    desk = tmp_path / "desk"
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(desk))
    for name in ("documents", "downloads"):
        monkeypatch.setattr(folders, name, lambda: desk)
    monkeypatch.setattr(pygame.scrap, "put_text", lambda _: None)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: '貼り付け "#\\\n')
    monkeypatch.setattr("game.shinsengumi.trial.PAIRS", 1)
    monkey = Monkey(seed, files_to_drop(desk))
    monkey.acts[monkey.type] = 15
    driver, app = monkey.driver, monkey.driver.app
    try:
        while driver.sent < request.config.getoption("--events") / 5:
            if not driver.ui.find("add") or not isinstance(app.top, Workshop):
                if not any(isinstance(scene, Workshop) for scene in app.stack):
                    app.go_home()
                app.screens.card_editor()
                driver.send()
            monkey.play(driver.sent + 40)
    finally:
        driver.quit()
    entries = set_library.entries()
    assert entries
    for entry in entries:
        if not has_faults(entry.cards):
            written = card_sets.load(entry.folder / card_sets.SET_FILE)
            assert set_text.same(written, editing.finished(entry.cards))
    assert not [*home.rglob("*.damaged-*"), *home.rglob("edited-outside*")]
