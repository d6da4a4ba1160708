"""Make the pictures of the manual and the READMEs: python tools/make_screenshots.py [SCENE...]

It works the real screens in both languages, with no display, and writes into `docs/images/`.
It also writes the record of the manual's game of Shinsengumi.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from unittest.mock import patch

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)
    os.environ.update(
        SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )

import pygame
from PIL import Image
from pygame.event import Event

from game.jobutsu import rules, sage
from game.jobutsu.rebirth import stand_in as sage_alone
from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.record import JobutsuHistory
from game.reason import Language, Reason
from game.runs import steps
from game.runs.course import Course
from game.shinsengumi import bots
from game.shinsengumi.campaign import stand_in
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.setup import Level, Seat, Setup
from game.shinsengumi.rules.state import State
from saves.disk import folders
from saves.disk.documents import encode
from saves.games.session import Session
from saves.jobutsu.pilgrimage import Pilgrim
from saves.runs import under_way
from saves.runs.run_file import RunFile
from scenes.shinsengumi.table.scene import Table
from scenes.ui.draw import card_masters
from scenes.ui.input.click_guard import DOUBLE_CLICK
from scenes.ui.system.gamepads import PAD_DOWN, PAD_UP, XBOX
from tools.benchmarks.offscreen import Offscreen

Crop = tuple[int, int, int, int]  # left, top, right and bottom

DOCS = Path(__file__).resolve().parent.parent / "docs"
_LANGUAGES: tuple[Language, ...] = ("en", "ja")
_WHOLE: Crop = (0, 0, 1920, 1080)
_THIS_SHORE: Crop = (380, 590, 1920, 1080)
_WIDTH = 1200
_MOST_BYTES = 200_000
_NOW = datetime(2027, 1, 8, 12)

# The manual's examples. tests/test_manual.py checks what it says of them.
_JOBUTSU_DEAL, _SHINSENGUMI_DEAL = 7, 125


class Camera(Offscreen):
    """The app at its title screen, in a window that it can photograph."""

    def __init__(self, language: Language) -> None:
        super().__init__(language)
        self.language = language
        self._window.system.size = _WHOLE[2:]
        self.app.configure(offered=["jobutsu", "shinsengumi"])
        self.app.go_home()
        self.send(Event(pygame.WINDOWSIZECHANGED, x=_WHOLE[2], y=_WHOLE[3]))
        self.settle()

    def go(self, spots: str) -> None:
        """Click each spot in turn. `*` ends a spot's first letters."""
        for spot in spots.split():
            self.click(self._named(spot))
            self.settle()
            self.send(seconds=DOUBLE_CLICK + 0.01)

    def point_at(self, spot: str) -> None:
        self.hover(self._named(spot))
        self.settle()

    def snap(self, name: str, crop: Crop = _WHOLE, *, pointing: bool = False) -> None:
        if not pointing:
            self.send(Event(pygame.MOUSEMOTION, pos=(0, 0)))
        self.settle()
        self.app.show()  # asks for the cards
        card_masters.wait()
        self.settle()
        self.app.show()
        surface = self._window.surface()
        picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        picture = picture.crop(crop)
        picture.thumbnail((_WIDTH, _WIDTH), Image.Resampling.LANCZOS)
        suffix = ".jpg" if self.language == "en" else f".{self.language}.jpg"
        path = DOCS / "images" / f"{name}{suffix}"
        for quality in range(80, 50, -5):
            picture.save(path, quality=quality, optimize=True, progressive=True)
            if path.stat().st_size <= _MOST_BYTES:
                break

    def seats(self, *levels: Level | None) -> tuple[Seat, ...]:
        return tuple(
            Seat(self.ui.say(Reason(f"shinsengumi/set_up.names.n{n}")), n, level)
            for n, level in enumerate(levels, 1)
        )

    def sit_at(self, history: JobutsuHistory | ShinsengumiHistory) -> None:
        """Store a game, and continue it from the title screen."""
        name = "jobutsu" if isinstance(history, JobutsuHistory) else "shinsengumi"
        session = Session.begin(self.app.screens.game(name).policy(), history, [])
        if session.ending:
            session.ending.close()
        session.close()
        self.go(name)

    def _named(self, spot: str) -> str:
        if not spot.endswith("*"):
            return spot
        return next(one.id for one in self.ui.spots if one.id.startswith(spot[:-1]))


def title(camera: Camera) -> None:
    camera.snap("title")


def today(camera: Camera) -> None:
    progress = Pilgrim([])
    for days in range(4):
        progress.solve_daily(_NOW.date() - timedelta(days), [])
    camera.go("today")
    camera.snap("today")


# Jōbutsu-kun


def _sages_game(turn: int) -> JobutsuHistory:
    history = JobutsuHistory(_JOBUTSU_DEAL)
    while history.state.turn < turn:
        history.replay(sage.advise(rules.view(history.state)).moves)
    return history


def jobutsu_turn(camera: Camera) -> None:
    camera.sit_at(JobutsuHistory(_JOBUTSU_DEAL))
    camera.snap("jobutsu-turn-1", _THIS_SHORE)
    camera.go("card:kizuki:* card:toku1:*")
    camera.point_at("card:yurushi:*")
    camera.snap("jobutsu-turn-2", _THIS_SHORE, pointing=True)
    camera.go("trash card:toku2:*")
    camera.point_at("card:zaiyoku:*")
    camera.snap("jobutsu-turn-3", _THIS_SHORE, pointing=True)
    camera.go("trash")
    camera.snap("jobutsu-turn-4", (380, 110, 1920, 550))


def jobutsu_table(camera: Camera) -> None:
    camera.sit_at(_sages_game(8))
    camera.snap("jobutsu-table")
    camera.go("hint")
    camera.snap("hint", (380, 110, 1920, 1080))


def controller(camera: Camera) -> None:
    camera.sit_at(_sages_game(3))
    for button in ("right", "right"):
        camera.send(*(Event(kind, key=button, labels=XBOX) for kind in (PAD_DOWN, PAD_UP)))
    camera.snap("controller", _THIS_SHORE, pointing=True)


def pilgrimage(camera: Camera) -> None:
    progress = Pilgrim([])
    for realm, solved in {"hell": 10, "ghosts": 8, "animals": 6, "asuras": 2}.items():
        for place in range(1, solved + 1):
            if place % 3 == 0:
                progress.slip(f"{realm}-{place}")
            progress.solve(f"{realm}-{place}", [])
    camera.go("jobutsu:pilgrimage")
    camera.snap("pilgrimage")
    camera.go("realm:2 puzzle:3")
    camera.snap("puzzle")


# Gyōsatsu Shinsengumi


def shinsengumi_turn(camera: Camera) -> None:
    setup = Setup(camera.seats(None, None), _SHINSENGUMI_DEAL)
    camera.sit_at(ShinsengumiHistory(setup))
    with camera.holding("s"):
        camera.snap("shinsengumi-turn-1", (0, 514, 1920, 1080), pointing=True)
        camera.go("take:4")
    camera.go("send:0:2 confirm send:1:3")
    camera.snap("shinsengumi-turn-2")
    camera.go("confirm fight")
    with camera.holding("s"):
        camera.go("take:5")
    camera.snap("shinsengumi-turn-3")
    camera.go("retreat")
    camera.snap("shinsengumi-turn-4", (0, 0, 1550, 524))

    assert isinstance(camera.app.top, Table)
    history = ShinsengumiHistory(setup)
    history.replay(camera.app.top.session.history.played)
    stand_in.play_out("normal", history)  # only a game that was won can be taken over
    record = camera.app.screens.shinsengumi.policy().rules.to_record(history)
    (DOCS / "manual" / camera.language / "example-game.json").write_bytes(encode(record))


def _evening(seats: tuple[Seat, ...], wanted: Callable[[State], bool]) -> ShinsengumiHistory:
    """Return the first game of four societies, by deal, to reach such a position."""
    decks = tuple(map(societies.load, ("clockwork", "tea_circle", "headlong", "octopus")))
    for deal in range(1, 200):
        history = ShinsengumiHistory(Setup(seats, deal, cards=decks[0], decks=decks))
        while history.state.winner is None and not wanted(history.state):
            view = engine.view(history.state, engine.decider(history.state))
            history.play(bots.choose("normal", view, deal))
        if wanted(history.state):
            return history
    raise SystemExit("No deal reaches the position to be photographed.")


def _is_lively(state: State, question: str, seat: int) -> bool:
    asked = state.question and (state.question.kind, state.question.seat)
    return asked == (question, seat) and all(
        one.points and len(one.field) >= 2 for one in state.societies
    )


def shinsengumi_table(camera: Camera) -> None:
    def wanted(state: State) -> bool:
        kinds = {troop.card.id for troop in state.societies[0].field}
        return _is_lively(state, "action", 0) and bool(state.pot) and len(kinds) >= 3

    camera.sit_at(_evening(camera.seats(None, "normal", "normal", "normal"), wanted))
    camera.snap("shinsengumi-table")


def fight(camera: Camera) -> None:
    def wanted(state: State) -> bool:
        sent = state.combat.sides[0].troops if state.combat else ()
        return _is_lively(state, "block", 1) and state.turn == 0 and len(sent) >= 3

    camera.sit_at(_evening(camera.seats(None, None, None, None), wanted))
    camera.go("send:1:2 send:2:2")
    camera.snap("fight")


def set_up(camera: Camera) -> None:
    camera.go("shinsengumi:new_game add")
    camera.snap("set-up")


def poems(camera: Camera) -> None:
    seats = camera.seats(None, None, None, None)
    camera.sit_at(_evening(seats, lambda state: state.winner is not None))
    camera.go("next next theme:tea next rest")
    camera.snap("poems")


# The runs


def _on_a_run(
    camera: Camera, course: Course[Any, Any, Any], start: str, play: Callable[[Any], None]
) -> None:
    """Store the first run, by number, in which `play` wins three times."""
    for seed in range(1, 100):
        run = steps.begin(course, seed, start, 1)
        while run.phase == "choosing" and run.wins < 3:
            run = steps.choose(course, run, 0, camera.language)
            assert run.current
            history = course.rules.from_record(run.current)
            play(history)
            run = steps.play(course, run, history, course.rules.to_record(history))
            if run.phase == "picking":
                run = steps.pick(course, run, 0)
        if run.wins == 3:
            RunFile.begin(course, run, []).release()
            under_way.note_played(course.id)
            camera.go(course.rules.game)
            return
    raise SystemExit("No run gets far enough to be photographed.")


def rebirth(camera: Camera) -> None:
    _on_a_run(camera, REBIRTH, "wanderer", sage_alone.play_out)
    camera.go("next")
    camera.snap("rebirth")


def road(camera: Camera) -> None:
    _on_a_run(camera, KYOTO, "ninja", lambda history: stand_in.play_out("normal", history))
    camera.snap("road")


# The Workshop


def editor(camera: Camera) -> None:
    camera.go("workshop tab:editor start:classic card:dojo_crasher")
    camera.snap("editor")


def printing(camera: Camera) -> None:
    folder = folders.home() / camera.ui.say(Reason("common/ui.files.documents"))
    folder.mkdir()
    camera.app.configure(print_folder=str(folder))  # or the picture would name one of yours
    camera.go("workshop tab:print")
    camera.snap("printing")


_SCENES = (
    *(title, today, jobutsu_turn, jobutsu_table, controller, pilgrimage, shinsengumi_turn),
    *(shinsengumi_table, fight, set_up, poems, rebirth, road, editor, printing),
)


def main(names: list[str]) -> None:
    scenes = {scene.__name__: scene for scene in _SCENES}
    if not set(names) <= set(scenes):
        raise SystemExit(f"The scenes are: {' '.join(scenes)}")
    for name in names or scenes:
        for language in _LANGUAGES:
            with (
                tempfile.TemporaryDirectory() as home,
                patch.dict(os.environ, FUDAYA_HOME=home),
                patch("scenes.ui.system.clock.this_hour", lambda: _NOW),
                closing(Camera(language)) as camera,
            ):
                scenes[name](camera)
        print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
