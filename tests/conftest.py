import gc
import os
import sys
from functools import lru_cache

import pytest
from hypothesis import settings

# Closing even the dummy audio device takes a tenth of a second, so only tests of sound have one.
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # the usual rate spends much of the run searching cached games and cards


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty, non-ASCII user folder and an English system."""
    folder = tmp_path / "山田 太郎♥"
    monkeypatch.setenv("FUDAYA_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    return folder


@pytest.fixture(autouse=True)
def no_failed_saves():
    """A save that one test made fail is not tried again in the next."""
    yield
    from saves.disk import unsaved

    unsaved.forget()


@pytest.fixture(autouse=True)
def sound_reasons(monkeypatch):
    """Each reason that the product forms in a test has a message and its values, shown or not."""
    from game.reason import Reason
    from tests.assets.wording.messages import fault_in

    formed, begin = set(), Reason.__init__

    def noting(reason, key, /, **values):
        begin(reason, key, **values)
        if "test_" not in sys._getframe(1).f_globals["__name__"]:
            formed.add((key, *values))

    monkeypatch.setattr(Reason, "__init__", noting)
    yield
    assert not [why for key, *given in list(formed) if (why := fault_in(key, given))]


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """No test reaches the author's site or a real viewer. This lists what would be opened."""
    opened = []
    monkeypatch.setenv("FUDAYA_AUTHOR_PAGE", "about:blank")
    monkeypatch.setattr("webbrowser.open", lambda address: opened.append(address) or True)
    monkeypatch.setattr("saves.disk.viewer.show", lambda path: opened.append(path.as_uri()) or True)
    return opened


@pytest.fixture(autouse=True, scope="session")
def shared_pixels(tmp_path_factory):
    """Composing a card is slow, so all tests share one cache of them."""
    from assets.cards import pixels

    folder = tmp_path_factory.mktemp("pixels")
    pixels.folder = lambda: folder  # never undone: a card may be finished after the last test


@pytest.fixture(autouse=True, scope="session")
def shared_surfaces():
    """Tests visit many window sizes, so they keep more surfaces and fonts than a player needs."""
    from scenes.ui.draw import text
    from scenes.ui.frame import surfaces

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(surfaces, "_SPARE", 200_000_000)
        patch.setattr(text, "_font", lru_cache(maxsize=200)(text._font.__wrapped__))
        yield


@pytest.fixture(autouse=True, scope="session")
def no_waiting_for_the_disk():
    """Flushing shows only after a power cut. The tests of a failed flush replace it again."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        yield


@pytest.fixture
def audio(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def launch():
    """Return a function that starts the app as `fudaya play WORDS` would, and gives its driver."""
    from tests.scenes.driver import Driver

    drivers = []

    def start(*words, **options):
        drivers.append(Driver(*words, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.quit()


def pytest_addoption(parser):
    parser.addoption("--events", type=int, default=4000, help="how many events the monkeys send")
    parser.addoption("--kills", type=int, default=12, help="how often a playing process is killed")
    parser.addoption("--seed", type=int, default=0, help="of the monkeys, kills and damage")
    parser.addoption("--damage", type=int, default=1, help="multiplies the damaged files tried")
