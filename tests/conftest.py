import os

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty, non-ASCII user folder and an English system."""
    folder = tmp_path / "山田 太郎♥"
    monkeypatch.setenv("FUDAYA_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder
