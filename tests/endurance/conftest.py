import os
import random
import secrets
from pathlib import Path

import pygame
import pytest

from game.shinsengumi.bots import trial
from saves.disk import folders, named_places
from scenes.ui.widgets.file_list import FileList
from tests.assets.packs.author import mock_site
from tests.endurance import prepared
from tests.endurance.fence import fenced


@pytest.fixture
def dice(request, monkeypatch):
    """Each test has its own, and the app's deals come from them too."""
    dice = random.Random(f"{request.node.name} {request.config.getoption('--seed')}")
    monkeypatch.setattr(secrets, "randbelow", dice.randrange)
    return dice


@pytest.fixture(scope="session")
def master(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prepared")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FUDAYA_HOME", str(folder / "home"))
        prepared.fill_home(folder / "home")
    prepared.fill_desk(folder / "desk")
    return folder


@pytest.fixture
def desk(tmp_path, tmp_path_factory, monkeypatch):
    """The only folder that file lists show, on a computer whose network is one mock site."""
    desk, clipboard, open_folder = tmp_path / "desk", ['貼り付け "#\\\n'], FileList._open

    def open_within(self, folder):
        open_folder(self, folder if Path(os.path.normpath(folder)).is_relative_to(desk) else desk)

    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(desk))
    for name in ("documents", "downloads"):
        monkeypatch.setattr(folders, name, lambda: desk)
    monkeypatch.setattr(named_places, "usual", lambda: {"home": desk, "pictures": desk / "loose"})
    monkeypatch.setattr(FileList, "_open", open_within)
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    monkeypatch.setattr(trial, "PAIRS", 1)
    with mock_site.serving(monkeypatch) as site:
        site.files = mock_site.usual_files()
        with fenced([tmp_path_factory.getbasetemp()], site.server_address):
            yield desk
