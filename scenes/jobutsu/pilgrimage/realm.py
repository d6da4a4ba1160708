"""One realm's puzzles, to choose from."""

from functools import partial

from pygame import FRect

from assets import puzzle_files
from assets.wording.puzzle_text import goal_name, puzzle_words, realm_words
from game.jobutsu.puzzles.puzzle import HARD_FROM, PER_REALM, Puzzle, puzzle_id
from game.reason import FudayaError, Reason
from saves.games import in_progress
from saves.jobutsu.pilgrimage import Pilgrim
from saves.jobutsu.policy import PUZZLE
from scenes.jobutsu.pilgrimage import on_map
from scenes.jobutsu.pilgrimage.star import star
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top, grid, inset
from scenes.ui.draw.panels import LOOKS, Style, panel, pill
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import stamp
from scenes.ui.widgets.dialog import Dialog, footer

_NUMERALS = "一二三四五六七八九十"
_SEAL, _MARK = 110, 56


class RealmDialog(Dialog):
    """A puzzle that cannot be read says why, and the others can still be played."""

    def __init__(self, app: Manager, pilgrim: Pilgrim, realm: int) -> None:
        super().__init__(app)
        self._pilgrim, self._realm = pilgrim, realm
        self._puzzles = [_load(realm, place) for place in range(1, PER_REALM + 1)]
        self._begun = in_progress.subjects(app.screens.jobutsu.policy(), PUZZLE)

    def draw(self, ui: Canvas) -> None:
        realm, pilgrim = self._realm, self._pilgrim
        name, idea = realm_words(realm, "name"), realm_words(realm, "idea")
        title = Reason("pilgrimage/map.heading", name=name, idea=idea)
        box, room = self.frame(ui, title, 1760 if ui.large_text else 1480, 1020, light=True)
        head = cut_top(room, _SEAL, 18)
        alpha = 1 if pilgrim.has_seal(realm) else 0.3
        prop(ui, f"realm-{realm}", cut_left(head, _SEAL, 24).center, _SEAL, alpha=alpha)
        paragraph(ui, realm_words(realm, "about"), head, layout.BODY + 2, middle=True)
        places = range(1, PER_REALM + 1)
        begun = [at for at in places if puzzle_id(realm, at) in self._begun]
        unsolved = [at for at in places if puzzle_id(realm, at) not in pilgrim.solved]
        first = (begun or unsolved or places)[0]
        for place, cell in zip(places, grid(room, 2, PER_REALM // 2), strict=True):
            self._draw_puzzle(ui, cell, place, default=place == first)
        footer(ui, box, [self.close_button()])

    def _draw_puzzle(self, ui: Canvas, box: FRect, place: int, *, default: bool) -> None:
        puzzle = self._puzzles[place - 1]
        why = puzzle if isinstance(puzzle, Reason) else None
        play = partial(self._play, place)
        hot = ui.add(Spot(f"puzzle:{place}", box, play, why, default=default))
        name = puzzle_id(self._realm, place)
        solved, first_try = name in self._pilgrim.solved, name in self._pilgrim.first_tries
        style: Style = "dull" if why else "vermilion" if hot else "indigo" if solved else "washi"
        panel(ui, box, style, notch=11)
        room, ink = inset(box, 22, 18), LOOKS[style].ink
        accent = palette.CRIMSON if style == "washi" else palette.PALE_GOLD
        text(ui, _NUMERALS[place - 1], cut_left(room, 64, 16), 54, accent, "brush")
        if first_try:
            star(ui, cut_right(room, _MARK, 10).center, _MARK / 2 + 3)
        elif solved:
            stamp(ui, around(cut_right(room, _MARK, 10).center, _MARK, _MARK), "済")
        if isinstance(puzzle, Reason):
            text(ui, Reason("pilgrimage/map.unreadable"), room, layout.BODY, ink, align="left")
            return
        top = cut_top(room, room.height * 0.54)
        if name in self._begun:
            _tag(ui, top, Reason("pilgrimage/map.begun"), "wood")
        elif first_try:
            _tag(ui, top, Reason("pilgrimage/map.first_try"), "lacquer")
        text(ui, puzzle_words(puzzle, "title"), top, layout.HEADING, ink, "black", "left")
        goal = goal_name(puzzle.goal)
        if place >= HARD_FROM:
            goal = Reason("pilgrimage/map.hard", goal=goal)
        text(ui, goal, room, layout.SMALL, ink, align="left")

    def _play(self, place: int) -> None:
        self.close()
        on_map.play(self.app, self._realm, place)


def _tag(ui: Canvas, line: FRect, words: Reason, style: Style) -> None:
    """Cut a label from the end of a line."""
    box = cut_right(line, text_width(ui, words, layout.CAPTION) + 36, 8)
    pill(ui, box, style)
    text(ui, words, box, layout.CAPTION, LOOKS[style].ink)


def _load(realm: int, place: int) -> Puzzle | Reason:
    try:
        return puzzle_files.on_map(realm, place)
    except FudayaError as error:
        return error.reason
