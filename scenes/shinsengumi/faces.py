"""Pictures of a set's cards, and the close-up of the one under the pointer."""

from pygame import FRect

from assets.pixels import CardArt
from assets.shinsengumi_face import GAME, shinsengumi_face
from assets.shinsengumi_text import rules_text
from assets.words import word
from game.reason import Language, Reason
from game.shinsengumi.cards import Card, Kind
from scenes.shinsengumi.table.layout import LARGE_CARD
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.cards import TALL, Pose, card
from scenes.ui.deck_art import DeckArt
from scenes.ui.gallery import Exhibit
from scenes.ui.panels import panel
from scenes.ui.shapes import bar
from scenes.ui.text import paragraph, sideways, text, text_width
from scenes.ui.widgets import label, stamp

_LINGER = 0.4  # seconds before a close-up opens


class Faces:
    def __init__(self) -> None:
        self._art = DeckArt(GAME)
        self.back = self._art.back
        self._fronts: dict[tuple[str, Language], CardArt] = {}

    def front(self, ui: Canvas, shown: Card) -> CardArt:
        key = (shown.key, ui.language)
        if key not in self._fronts:
            self._fronts[key] = self._art.front(shown.id, shinsengumi_face(shown, ui.language))
        return self._fronts[key]

    def exhibit(self, ui: Canvas, shown: Card, caption: object) -> Exhibit:
        parts = (heading(shown), rules_text(shown, ui.language), shown.flavour)
        return Exhibit(self.front(ui, shown), caption, "\n".join(map(ui.say, parts)).strip())


def kind_name(kind: Kind) -> Reason:
    return Reason(f"shinsengumi.kind.{kind}")


def heading(shown: Card) -> Reason:
    if shown.kind == "plot":
        return says("card.plot", n=shown.points)
    return says(f"card.{shown.kind}")


def mark_secret(ui: Canvas, pose: Pose, kind: Kind, showing: float) -> None:
    """Everyone may know a secret card's kind, so its back wears the slip of its face.

    `showing` is as much of its width as the next card leaves uncovered.
    """
    box = pose.box
    slip = FRect(box.left + box.width * 0.04, box.top + box.width * 0.04, 38, 68)
    stamp(ui, slip, word(kind_name(kind), "ja"))
    if text_width(ui, kind_name(kind), 21) + 44 < showing:
        label(
            ui, (box.left + showing / 2, box.bottom - 30), kind_name(kind), size=21, style="washi"
        )
    elif ui.language != "ja":
        spine = FRect(slip.left + 3, slip.bottom + 4, 32, 112)
        panel(ui, spine, "washi", notch=4)
        sideways(ui, kind_name(kind), spine.center, 21, palette.INK)


class CloseUp:
    """Opens beside a card that the pointer or the focus rests on."""

    def __init__(self) -> None:
        self._wanted: tuple[Card, FRect] | None = None
        self._spot, self._since = "", 0.0

    def ask(self, shown: Card, beside: FRect) -> None:
        self._wanted = (shown, beside)

    def dismiss(self) -> None:
        """Stay shut until another card is reached: it would hide what a click has changed."""
        self._since = float("inf")

    def draw(self, ui: Canvas, faces: Faces) -> None:
        wanted, self._wanted = self._wanted, None
        if ui.hot != self._spot:
            self._spot, self._since = ui.hot, ui.now
        if wanted and ui.now < self._since + _LINGER:
            ui.wake_at(self._since + _LINGER)
        elif wanted:
            _draw_close_up(ui, faces, *wanted)


def _draw_close_up(ui: Canvas, faces: Faces, shown: Card, beside: FRect) -> None:
    box = FRect(0, 0, 720, LARGE_CARD * TALL + 56)
    box.midbottom = (beside.centerx, beside.top - 16)
    if box.top < ui.view.top:
        box.top = beside.bottom + 16
    box.clamp_ip(ui.view.inflate(-16, -16))
    panel(ui, box, notch=16)
    card(ui, faces.front(ui, shown), Pose(box.left + 24 + LARGE_CARD / 2, box.centery, LARGE_CARD))
    left, width = box.left + LARGE_CARD + 46, box.width - LARGE_CARD - 72
    name = FRect(left, box.top + 16, width, 74)
    paragraph(ui, shown.name, name, 28, palette.PALE_GOLD, "black", middle=True)
    text(ui, heading(shown), FRect(left, box.top + 88, width, 30), 21, palette.MIST, align="left")
    bar(ui, FRect(left, box.top + 126, width, 1.5), palette.OCHRE)
    rules = FRect(left, box.top + 136, width, 146)
    top = rules.top + paragraph(ui, rules_text(shown, ui.language), rules, 25) + 12
    paragraph(ui, shown.flavour, FRect(left, top, width, box.bottom - 18 - top), 22, palette.PINK)
