"""What differs between systems: the screen's room, the audio device, and font copies."""

import ctypes
import os
import subprocess
import sys
import threading
import weakref
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from PIL import Image, ImageFont
from pygame import Rect

from assets.lettering import fitting
from game.reason import FudayaError
from saves.settings import Settings
from scenes import window
from scenes.ui.system import memory, sdl
from scenes.ui.system.sound import FOLDER, Device, Sound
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
    for module, name in ((sdl, "open_mixer"), (pygame.mixer, "quit")):
        monkeypatch.setattr(
            module,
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
    assert names == ("open_mixer", "quit") * 2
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


def test_a_screen_that_counts_in_points_gets_a_window_that_fits():
    screen = Rect(0, 0, 960, 540)  # Wayland on 1920 x 1080 at 200%
    assert screen.contains(placed(None, screen.size, screen))
    assert screen.contains(placed((1800, 1000), screen.size, screen))


@pytest.mark.parametrize("xwayland", [True, False])
def test_wayland_without_opengl_is_left_for_x11_or_explained(monkeypatch, xwayland):
    opened = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "wayland")
    monkeypatch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
    monkeypatch.setenv("DISPLAY", ":9")
    monkeypatch.setattr(sdl, "has_opengl", lambda: False)
    display = SimpleNamespace(
        init=lambda: opened.append(os.environ["SDL_VIDEODRIVER"]),
        get_driver=lambda: opened[-1],
        quit=lambda: None,
    )
    monkeypatch.setattr(pygame, "display", display)
    if xwayland:
        window._open_display()
        assert opened == ["wayland", "x11"]
    else:
        monkeypatch.delenv("DISPLAY")
        with pytest.raises(FudayaError) as raised:
            window._open_display()
        assert raised.value.reason.key == "common/cli.play.no_opengl"


def test_the_size_of_macoss_own_full_screen_is_not_remembered(launch, monkeypatch):
    opened = launch().window
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sdl, "work_area", lambda: Rect(0, 25, 1440, 805))
    for size, kept in (((1440, 777), (1440, 777)), ((1440, 900), None)):
        opened.system.size = size
        assert opened.own_size() == kept


SLOW_DEVICE = """
import os, time
from scenes.ui.system.sound import FOLDER, Device
import pygame
device = Device(None)
time.sleep(0.3)
assert not device.ready.is_set()
pipe = open(os.environ["SDL_DISKAUDIOFILE"], "rb")
device.ready.wait()
pygame.mixer.Sound(FOLDER / "bell.wav").play()
assert any(pipe.read(60_000))
os._exit(0)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a named pipe and SDL's disk driver")
def test_the_window_goes_on_while_an_audio_device_is_slow_to_open(tmp_path):
    os.mkfifo(pipe := tmp_path / "device")  # opening it waits for a reader
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(pipe)}
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", SLOW_DEVICE], env=env, cwd=root, check=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always Unicode")
def test_a_dropped_file_whose_name_is_not_utf_8_opens(launch, tmp_path):
    name = os.fsencode(tmp_path) + "/棋譜.json".encode("cp932")
    record = '{"game": "jobutsu", "version": 1, "deal": 7, "moves": ["end"]}'
    Path(os.fsdecode(name)).write_text(record, encoding="utf-8")
    driver, library = launch(), sdl.library()
    library.SDL_strdup.restype = ctypes.c_void_p
    drop = sdl.Drop.from_buffer(room := ctypes.create_string_buffer(sdl.EVENT_BYTES))
    drop.type, drop.file = pygame.DROPFILE, library.SDL_strdup(name)
    library.SDL_PushEvent(room)
    driver.send(*(event for event in sdl.events() if event.type == pygame.DROPFILE))
    driver.settle()
    assert driver.scene.session.history.moves == ["end"]


def test_the_mixer_opens_and_plays(audio):
    device = Device(None)
    assert device.ready.wait(10)
    assert pygame.mixer.Sound(FOLDER / "bell.wav").play().get_busy()
    device.release()
    device.join()
