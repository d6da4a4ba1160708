"""The right panel: the card as it will look, and its picture's file, pan and zoom."""

import io
from dataclasses import replace
from functools import lru_cache, partial

from PIL import Image
from pygame import FRect, Surface

from assets.art_files import layout
from assets.cards import composer, pixels
from assets.cards.face import NO_PICTURE, Face
from assets.cards.shinsengumi_face import shinsengumi_face
from game.reason import LANGUAGES, FudayaError, Reason
from game.shinsengumi.cards import editing
from game.shinsengumi.cards.file_card import MAX_ZOOM, MIN_ZOOM
from game.shinsengumi.cards.model import UNCROPPED, Card, Crop
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card, slot
from scenes.ui.draw.layout import CAPTION, SMALL, column, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.tween import clamp
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button, choice, slider
from scenes.workshop.editor_tab import borrowing
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.parts import GAP, LINE, small_caption
from scenes.workshop.layout import corner, cross, surface_of

_WIDTH = 376
_CLEAR = 84  # per cent of the window that the frame and its hem leave in sight
_NOTCH = 10  # per cent of zoom for a turn of the wheel


class Preview:
    """A worker composes the card. Meanwhile the last one stays, so that typing never flickers."""

    def __init__(self, edit: Edit) -> None:
        self._edit = edit
        self._job: Job | None = None
        self._made: tuple[str, Face, int] | None = None  # the card's id, its face and the width
        self._surface: Surface | None = None
        self._shape = 1.0  # the picture's width for its height
        self._grabbed: tuple[Point, Crop] | None = None

    def draw(self, ui: Canvas, box: FRect, shown: Card) -> None:
        edit = self._edit
        panel(ui, box, notch=20)
        room = inset(box, 30, 22)
        languages = [(one, Reason(f"workshop/editor.language.{one}")) for one in LANGUAGES]
        line = inset(cut_top(room, LINE - 8, GAP + 4), 20, 0)
        choice(
            ui,
            "language",
            line,
            languages,
            edit.language,
            partial(setattr, edit, "language"),
            CAPTION + 1,
        )
        place = around(cut_top(room, _WIDTH * TALL, GAP + 4).center, _WIDTH, _WIDTH * TALL)
        face = shinsengumi_face(editing.filled(shown), edit.language)
        art, pack = edit.outfit.front(shown.id, face), edit.outfit.pack
        if pack and not isinstance(art, Face):
            card(ui, art, Pose(*place.center, place.width))
            words = Reason("workshop/editor.picture.from_pack", name=pack.name)
            paragraph(ui, words, room, SMALL, palette.PALE_GOLD, align="centre", middle=True)
            return
        self._draw_card(ui, place, shown.id, face)
        file, ours = row(cut_top(room, LINE, GAP), 2, 10)
        button(
            ui,
            "picture",
            file,
            Reason("workshop/editor.picture.file"),
            edit.choose_picture,
            size=SMALL,
        )
        borrow = partial(borrowing.borrow_picture, edit, shown.id)
        button(ui, "our_picture", ours, Reason("workshop/editor.picture.ours"), borrow, size=SMALL)
        if shown.picture:
            self._draw_crop(ui, place, room, shown)
        else:
            paragraph(
                ui,
                Reason("workshop/editor.picture.drop"),
                room,
                SMALL - 1,
                palette.MIST,
                align="centre",
                middle=True,
            )

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        _reduced.cache_clear()

    def _draw_card(self, ui: Canvas, place: FRect, card_id: str, face: Face) -> None:
        wanted = (card_id, face, ui.px(place.width))
        if wanted != self._made:
            ui.wake_at(ui.now + 1 / 30)
            if not self._job:
                done = partial(self._receive, wanted)
                self._job = self._edit.app.files.start(lambda _: _composed(*wanted[1:]), done)
        if self._surface and self._made and self._made[2] == wanted[2]:
            ui.blit(self._surface, place.center)
        else:
            slot(ui, Pose(*place.center, place.width))

    def _receive(self, made: tuple[str, Face, int], result: tuple[Image.Image, float]) -> None:
        self._job, self._made = None, made
        self._surface, self._shape = surface_of(result[0]), result[1]

    def _draw_crop(self, ui: Canvas, place: FRect, room: FRect, shown: Card) -> None:
        across, down = layout()["shinsengumi"][shown.kind]["picture"]["box"][2:]
        window = FRect(place.topleft, (place.width, place.width * down / across))
        if ui.pressed != "pan":
            self._grabbed = None

        def zoom(notches: int) -> None:
            self._crop(shown, zoom=shown.crop.zoom - notches * _NOTCH)

        pan = partial(self._pan, shown, window)
        ui.add(
            Spot(
                "pan",
                window,
                tip=Reason("workshop/editor.picture.drag"),
                slide=pan,
                wheel=zoom,
                focusable=False,
            )
        )
        remove = partial(self._edit.alter, shown.id, partial(replace, picture="", crop=UNCROPPED))
        cross(ui, "no_picture", corner(place), remove, Reason("workshop/editor.picture.remove"))
        for (name, (least, most)), line in zip(
            self._ranges(shown).items(), column(room, 3, 0), strict=True
        ):
            small_caption(ui, cut_left(line, 104), Reason(f"workshop/editor.picture.{name}"))
            share = (getattr(shown.crop, name) - least) / (most - least)
            share = clamp(share)
            slider(ui, f"crop:{name}", line, share, partial(self._slide, shown, name), 0.05)

    def _ranges(self, shown: Card) -> dict[str, tuple[int, int]]:
        """At the least zoom, all of the picture shows."""
        across, down = layout()["shinsengumi"][shown.kind]["picture"]["box"][2:]
        odd = self._shape * down / across
        whole = max(MIN_ZOOM, int(_CLEAR * min(odd, 1 / odd)))
        return {"zoom": (whole, MAX_ZOOM), "x": (0, 100), "y": (0, 100)}

    def _slide(self, shown: Card, name: str, share: float) -> None:
        least, most = self._ranges(shown)[name]
        self._crop(shown, **{name: least + share * (most - least)})

    def _pan(self, shown: Card, window: FRect, point: Point) -> None:
        """The picture follows the pointer, as far as its window has play."""
        start, crop = self._grabbed = self._grabbed or (point, shown.crop)
        height = max(window.height, window.width / self._shape) * crop.zoom / 100
        spare = (height * self._shape - window.width, height - window.height)
        x, y = (
            was - 100 * (point[axis] - start[axis]) / spare[axis] if abs(spare[axis]) > 1 else was
            for axis, was in enumerate(crop[1:])
        )
        self._crop(shown, x=x, y=y)

    def _crop(self, shown: Card, **changes: float) -> None:
        whole = {
            name: round(clamp(value, *self._ranges(shown)[name])) for name, value in changes.items()
        }
        self._edit.alter(
            shown.id, lambda one: replace(one, crop=one.crop._replace(**whole)), "crop"
        )


def _composed(face: Face, width: int) -> tuple[Image.Image, float]:
    """It passes the disk's cache by, which every letter typed would otherwise add to."""
    try:
        own = (
            None
            if pixels.is_built_in(face)
            else _reduced(replace(face, name="", rules="", crop=UNCROPPED))
        )
    except FudayaError:  # the kept file has been damaged
        face, own = replace(face, picture=NO_PICTURE), None
    return composer.compose(face, width, picture=own), own.width / own.height if own else 1


@lru_cache(maxsize=1)
def _reduced(face: Face) -> Image.Image:
    return Image.open(io.BytesIO(pixels.reduce(face))).convert("RGB")
