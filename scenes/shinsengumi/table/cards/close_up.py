"""A card at full size, with each of its badges beside the rule that it stands for."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import groupby

from pygame import FRect

from assets.wording.card_rules import rules_text
from game.shinsengumi.cards.model import Card
from scenes.shinsengumi.faces import Faces, heading
from scenes.shinsengumi.table.cards import badges
from scenes.shinsengumi.table.layout import CHOICES
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import CAPTION, SMALL, cut_left, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.steady import repeat
from scenes.ui.input.hover_rest import HoverRest

_CARD = 240
_SIZE = (800, _CARD * TALL + 56)
_LINGER = 0.4  # seconds before it opens
_BADGE_ROOM, _BADGE_STEP = 88, 33


class CloseUp:
    """Opens beside a card that the pointer or the focus has come to rest on."""

    def __init__(self) -> None:
        self._wanted: tuple[Card, FRect] | None = None
        self._scene: Hashable = None
        self._rest = HoverRest()

    def ask(self, shown: Card, beside: FRect) -> None:
        self._wanted = (shown, beside)

    def draw(
        self, ui: Canvas, faces: Faces, scene: Hashable = None, keep_clear: FRect | None = None
    ) -> None:
        """When `scene` changes it shuts, so as to hide no news, until the player aims again."""
        wanted, self._wanted = self._wanted, None
        if scene != self._scene:
            self._scene = scene
            self._rest.shut(ui)
        due = self._rest.since(ui) + _LINGER
        if wanted and ui.now < due:
            ui.wake_at(due)
        elif wanted:
            shown, box = wanted[0], _placed(ui, wanted[1], keep_clear)
            repeat(ui, (faces, shown.key, *box), lambda: _draw(ui, faces, shown, box))


def _placed(ui: Canvas, beside: FRect, keep_clear: FRect | None) -> FRect:
    box = FRect((0, 0), _SIZE)
    box.midbottom = (beside.centerx, beside.top - 16)
    if box.top < ui.view.top:
        box.top = beside.bottom + 16
    if keep_clear:  # on its far side, where it hides neither the card's own rank nor the choices
        above = beside.centery > keep_clear.centery
        box.top = keep_clear.top - box.height - 4 if above else keep_clear.bottom + 4
        box.right = box.right if above else min(box.right, CHOICES.left - 12)
    return box.clamp(ui.view.inflate(-16, -16))


def _draw(ui: Canvas, faces: Faces, shown: Card, box: FRect) -> None:
    panel(ui, box, notch=16)
    room = inset(box, 24, 16)
    card(ui, faces.front(ui, shown), Pose(*cut_left(room, _CARD, 22).center, _CARD))
    paragraph(ui, shown.name, cut_top(room, 58), 28, palette.PALE_GOLD, "black", middle=True)
    text(ui, heading(shown), cut_top(room, 30, 6), CAPTION + 1, palette.MIST, align="left")
    bar(ui, cut_top(room, 1.5, 10), palette.OCHRE)
    _draw_rules(ui, shown, room)
    if paragraph_size(ui, shown.flavour, room.width, CAPTION + 1)[1] <= room.height:
        paragraph(ui, shown.flavour, room, CAPTION + 1, palette.PINK)


def _draw_rules(ui: Canvas, shown: Card, room: FRect) -> None:
    """Take what they need from the top of `room`."""
    # Effects of one time outside a combat are one deed, and share a sentence.
    deeds = groupby(shown.effects, lambda one: id(one) if one.when == "combat" else one.when)
    groups = [tuple(effects) for _, effects in deeds]
    rules = [rules_text(replace(shown, effects=group), ui.language) for group in groups]
    heights = [
        max(_BADGE_STEP * len(group), paragraph_size(ui, words, room.width - _BADGE_ROOM, SMALL)[1])
        for group, words in zip(groups, rules, strict=True)
    ]
    if not groups or sum(heights) + 6 * len(heights) > room.height:
        cut_top(room, paragraph(ui, rules_text(shown, ui.language), room, SMALL), 8)
        return
    for group, words, height in zip(groups, rules, heights, strict=True):
        line = cut_top(room, height, 6)
        signs = cut_left(line, _BADGE_ROOM)
        for effect in group:
            badges.draw_badge(ui, badges.badge_of(effect), cut_top(signs, _BADGE_STEP).midleft)
        paragraph(ui, words, line, SMALL)
