"""What differs on Windows and macOS: the screen's room, the audio device, and font copies."""

import threading
import weakref

import pygame
import pytest
from PIL import Image, ImageFont
from pygame import Rect

from assets.lettering import fitting
from saves.settings import Settings
from scenes.ui.system import memory
from scenes.ui.system.sound import Sound
from scenes.window import SMALLEST, placed


@pytest.mark.parametrize("wanted", [None, (2560, 1440), (1920, 1080), (100, 100)])
@pytest.mark.parametrize("reported", [True, False])
@pytest.mark.parametrize(
    ("screen", "scaling"),
    [
        *[((1920, 1080), scaling) for scaling in (1, 1.25, 1.5, 1.75)],
        *[((1366, 768), 1), ((1600, 900), 1.25), ((3840, 2160), 3)],
    ],
)
def test_the_window_and_its_title_bar_clear_the_task_bar(screen, scaling, wanted, reported):
    work = Rect(0, 0, screen[0], screen[1] - 48 * scaling)
    box = placed(wanted, screen, work if reported else Rect((0, 0), screen))
    assert work.contains(box.union(box.move(0, -30 * scaling)))
    assert box.width >= SMALLEST[0] and box.height >= SMALLEST[1]


def test_a_size_that_fits_is_kept_beside_a_task_bar_at_the_left():
    work = Rect(100, 0, 1820, 1080)
    box = placed((1800, 900), (1920, 1080), work)
    assert box.size == (1800, 900)
    assert work.contains(box)


def test_the_audio_device_is_closed_by_the_thread_that_opened_it(monkeypatch):
    calls = []
    for name in ("init", "quit"):
        monkeypatch.setattr(
            pygame.mixer,
            name,
            lambda *_, name=name, **__: calls.append((name, threading.current_thread())),
        )
    sound = Sound(Settings())
    for start in (0, 100):
        sound.play("click")
        sound.tick(start)
        sound.device.ready.wait()
        sound.tick(start)
        sound.tick(start + 31)
        assert sound.device is None
    sound.close()
    names, threads = zip(*calls, strict=True)
    assert names == ("init", "quit", "init", "quit")
    assert threads[::2] == threads[1::2]
    assert threading.current_thread() not in threads


def test_few_fonts_are_open_while_lettering_and_none_at_rest(monkeypatch):

    alive, load = weakref.WeakSet(), ImageFont.truetype

    def watched(*arguments, **options):
        alive.add(font := load(*arguments, **options))
        return font

    monkeypatch.setattr(ImageFont, "truetype", watched)
    for size in range(201, 213):
        fitting.letter(Image.new("RGB", (9, 9)), (4, 4), ["徳"], "bold", size, "white")
    assert 0 < len(alive) <= 4
    memory.release()
    assert not alive
