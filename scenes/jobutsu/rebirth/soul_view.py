"""The soul's deck and charms, before any burden."""

from game.jobutsu.rebirth.life import Life
from game.reason import Reason
from scenes.jobutsu.faces import Faces
from scenes.jobutsu.guide import draw_deck
from scenes.jobutsu.rebirth import tokens
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_left, cut_top, row
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.gallery import Gallery

_CHARM, _MOST = 84, 5


class SoulView(Dialog):
    """The cards have the level's rules and the charms in their numbers."""

    def __init__(self, app: Manager, name: object, life: Life) -> None:
        super().__init__(app)
        self._name, self._life = name, life
        self._faces, self._gallery = Faces(life.variant()), Gallery()

    def draw(self, ui: Canvas) -> None:
        life, variant = self._life, self._life.variant()
        title = Reason("jobutsu/rebirth.soul", name=self._name, n=len(variant.deck))
        box, room = self.frame(ui, title, 1800, 1050, light=True)
        line = cut_top(room, _CHARM, 14)
        if not life.charms:
            text(ui, Reason("jobutsu/rebirth.no_charms"), line, BODY, palette.MIST)
        for charm, cell in zip(life.charms, row(line, _MOST), strict=False):
            tokens.add_spot(ui, life, charm, cell.copy())
            prop(ui, tokens.picture(life, charm), cut_left(cell, _CHARM, 12).center, _CHARM)
            paragraph(ui, tokens.name(life, charm), cell, SMALL, palette.PALE_GOLD, middle=True)
        draw_deck(variant, self._faces, self._gallery, ui, room)
        footer(ui, box, [self.close_button()], "close")
