"""The map of the six realms, and the way to the vows."""

import math
from functools import partial

from pygame import FRect

from assets.wording.puzzle_text import realm_words
from game.jobutsu.puzzles.puzzle import OPENS_NEXT, PER_REALM, REALMS, puzzle_id
from game.jobutsu.vows import VOWS
from game.reason import Reason
from saves.jobutsu.pilgrimage import Pilgrim, kept_vows
from scenes.jobutsu.pilgrimage.realm import RealmDialog
from scenes.jobutsu.pilgrimage.star import star
from scenes.jobutsu.pilgrimage.vows import PastVows, VowsDialog
from scenes.jobutsu.realms import CLEARINGS
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_top, inset
from scenes.ui.draw.panels import LOOKS, Style, panel, pill
from scenes.ui.draw.pictures import backdrop, baked, prop
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.widgets.buttons import button

_NUMBERS = range(1, len(REALMS) + 1)
_LOTUS = (1565, 230)
_SEAL, _BEAD_RING, _BEAD_ARC = 135, 82, math.radians(236)
_LABEL = (270, 82)
_TITLE = FRect(28, 22, 500, 140)
_BACK = FRect(1748, 16, 152, 56)
_VOWS = FRect(1596, 976, 304, 88)


class Map(Scene):
    """Progress is read again whenever it comes to the front, so another window's shows too."""

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._past_vows = PastVows(app, self.shown)
        self._past_vows.search()

    def shown(self) -> None:
        notices = self.app.notices
        self._pilgrim = Pilgrim(notices)
        self._vows = len(kept_vows(notices).keys() & {vow.id for vow in VOWS})

    def closed(self) -> None:
        self._past_vows.cancel()

    def draw(self, ui: Canvas) -> None:
        self._draw_backdrop(ui)
        unsealed = [realm for realm in _NUMBERS if not self._pilgrim.has_seal(realm)]
        here = max(filter(self._pilgrim.is_open, unsealed), default=0)
        if not unsealed:
            glow(ui, _LOTUS, 240, palette.PALE_GOLD, 0.8)
            prop(ui, "soul-happy", (_LOTUS[0], _LOTUS[1] - 50), 130)
        for realm in _NUMBERS:
            self._draw_realm(ui, realm, here=realm == here)
        self._draw_title(ui)
        self._draw_vows(ui)
        button(ui, "back", _BACK, Reason("pilgrimage/map.back"), self.close, size=layout.BODY)

    def _draw_backdrop(self, ui: Canvas) -> None:
        """The clearings must lie where the stage has them, so no shape of window crops the map."""
        if STAGE.inflate(4, 4).contains(ui.view):
            backdrop(ui, "pilgrimage")
        else:
            backdrop(ui, "pilgrimage", shade=0.8)
            panel(ui, STAGE.inflate(24, 24), notch=4)  # its gold line mounts the map
            ui.blit(baked("backdrops/pilgrimage", ui.px(STAGE.width)), STAGE.center)

    def _draw_title(self, ui: Canvas) -> None:
        panel(ui, _TITLE, notch=18)
        room = inset(_TITLE, 28, 16)
        text(ui, "六道巡り", cut_top(room, 70), 62, palette.SHELL, "brush")
        solved = sum(map(self._pilgrim.count, _NUMBERS))
        words = Reason("pilgrimage/map.total", n=solved, of=PER_REALM * len(REALMS))
        text(ui, words, room, layout.BODY, palette.PALE_GOLD)
        if stars := len(self._pilgrim.first_tries):
            words = Reason("pilgrimage/map.first_tries", n=stars)
            width = text_width(ui, words, layout.SMALL) + 96
            room = around((_TITLE.centerx, _TITLE.bottom + 32), width, 52)
            pill(ui, room)
            room = inset(room, 20, 0)
            star(ui, cut_left(room, 40).center, 18)
            text(ui, words, room, layout.SMALL, palette.PALE_GOLD)

    def _draw_realm(self, ui: Canvas, realm: int, *, here: bool) -> None:
        pilgrim, centre = self._pilgrim, CLEARINGS[realm - 1]
        x, y = centre
        plaque = around((x, y + _SEAL / 2 + _LABEL[1] / 2 + 10), *_LABEL)
        why = None
        if not pilgrim.is_open(realm):
            why = Reason(
                "pilgrimage/map.closed", n=OPENS_NEXT, realm=realm_words(realm - 1, "name")
            )
        box = plaque.union(around(centre, _SEAL, _SEAL))
        hot = ui.add(Spot(f"realm:{realm}", box, partial(self._enter, realm), why, default=here))
        if pilgrim.has_seal(realm):
            prop(ui, f"realm-{realm}", centre, _SEAL)
        elif why:
            text(ui, "封", around(centre, _SEAL, _SEAL), 72, palette.WOOD, "brush")
        else:
            count = f"{pilgrim.count(realm)}/{PER_REALM}"
            text(ui, count, around(centre, 110, 60), layout.TITLE, palette.INK, "black")
        if not why:
            self._draw_beads(ui, realm, centre)
        if here:
            prop(ui, "soul-calm", (x - _SEAL * 1.05, y - 10), 104)
        style: Style = "dull" if why else "vermilion" if hot else "lacquer"
        panel(ui, plaque, style, notch=11)
        room, ink = inset(plaque, 16, 9), LOOKS[style].ink
        text(ui, realm_words(realm, "name"), cut_top(room, 36), layout.BUTTON, ink, "black")
        text(ui, realm_words(realm, "idea"), room, layout.SMALL, ink if why else palette.PALE_GOLD)

    def _draw_beads(self, ui: Canvas, realm: int, centre: Point) -> None:
        """A bead for each puzzle, in an arch over the seal."""
        for place in range(PER_REALM):
            angle = _BEAD_ARC * (place / (PER_REALM - 1) - 0.5)
            bead = (
                centre[0] + _BEAD_RING * math.sin(angle),
                centre[1] - _BEAD_RING * math.cos(angle),
            )
            name = puzzle_id(realm, place + 1)
            solved = name in self._pilgrim.solved
            disc(ui, bead, 17, palette.VERMILION if solved else palette.SHELL, palette.WOOD)
            if name in self._pilgrim.first_tries:
                star(ui, bead, 17)

    def _draw_vows(self, ui: Canvas) -> None:
        hot = ui.add(Spot("vows", _VOWS, lambda: self.app.push(VowsDialog(self.app))))
        style: Style = "vermilion" if hot else "washi"
        panel(ui, _VOWS, style, notch=11)
        room, ink = inset(_VOWS, 18, 10), LOOKS[style].ink
        text(ui, Reason("pilgrimage/map.vows.name"), cut_top(room, 36), layout.BUTTON, ink, "black")
        count = Reason("pilgrimage/map.vows.count", n=self._vows, of=len(VOWS))
        text(ui, count, room, layout.CAPTION + 1, ink)

    def _enter(self, realm: int) -> None:
        self.app.push(RealmDialog(self.app, self._pilgrim, realm))
