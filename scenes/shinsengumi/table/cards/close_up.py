"""A card beside its name and its whole rules."""

from collections.abc import Hashable

from pygame import FRect

from assets.wording.card_rules import brief, rules_text
from game.shinsengumi.cards.model import Card
from scenes.shinsengumi.faces import Faces, heading
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.layout import SIDE
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, CAPTION, SMALL, cut_left, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.steady import repeat
from scenes.ui.input.hover_rest import HoverRest

_CARD, _WORDS = 240, 580  # their widths
_LINGER = 0.4  # seconds before it opens
_NAME, _HEADING = 29, 50  # the size of the one, and the height of the other with its rule


class CloseUp:
    """Opens beside a card that the pointer or the focus has come to rest on."""

    def __init__(self) -> None:
        self._wanted: tuple[Card, FRect] | None = None
        self._scene: Hashable = None
        self._rest = HoverRest()

    def ask(self, shown: Card, beside: FRect) -> None:
        self._wanted = (shown, beside)

    def draw(self, ui: Canvas, faces: Faces, scene: Hashable = None) -> None:
        """When `scene` changes it shuts, so as to hide no news, until the player aims again."""
        wanted, self._wanted = self._wanted, None
        if scene != self._scene:
            self._scene = scene
            self._rest.shut(ui)
        due = self._rest.since(ui) + _LINGER
        if wanted and ui.now < due:
            ui.wake_at(due)
        elif wanted:
            shown, beside = wanted
            repeat(ui, (faces, shown.key, *beside), lambda: _draw(ui, faces, shown, beside))


def draw_rules(ui: Canvas, shown: Card, box: FRect) -> None:
    """Write a card's name, kind and rules, and its flavour if there is room."""
    room = box.copy()
    name = shortened(ui, shown.name, 1.8 * room.width)
    cut_top(room, paragraph(ui, name, room, _NAME, palette.PALE_GOLD, "black"))
    text(
        ui, heading(shown), cut_top(room, _HEADING - 14, 4), CAPTION + 1, palette.MIST, align="left"
    )
    bar(ui, cut_top(room, 1.5, 8), palette.OCHRE)
    whole, short = rules_text(shown, ui.language), "\n".join(map(ui.say, brief(shown)))
    for words, size in ((whole, BODY), (whole, SMALL), (whole, CAPTION), (short, SMALL)):
        if paragraph_size(ui, words, room.width, size)[1] <= room.height:
            cut_top(room, paragraph(ui, words, room, size), 8)
            break
    if paragraph_size(ui, shown.flavour, room.width, CAPTION + 1)[1] <= room.height:
        paragraph(ui, shown.flavour, room, CAPTION + 1, palette.PINK)


def _draw(ui: Canvas, faces: Faces, shown: Card, beside: FRect) -> None:
    height = _HEADING + 12 + paragraph_size(ui, shown.name, _WORDS, _NAME, "black")[1]
    height += paragraph_size(ui, rules_text(shown, ui.language), _WORDS, BODY)[1]
    height += paragraph_size(ui, shown.flavour, _WORDS, CAPTION + 1)[1]
    box = FRect(0, 0, _CARD + _WORDS + 70, min(max(_CARD * TALL, height) + 40, 1040))
    box.midbottom = (beside.centerx, beside.top - 16)
    if box.top < ui.view.top:
        box.top = beside.bottom + 16
    box.right = min(box.right, SIDE.left - 8)
    box.clamp_ip(ui.view.inflate(-16, -16))
    panel(ui, box, notch=16)
    room = inset(box, 24, 20)
    card(ui, faces.front(ui, shown), Pose(*cut_left(room, _CARD, 22).center, _CARD))
    draw_rules(ui, shown, room)
