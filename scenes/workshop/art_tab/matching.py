"""The matching screen: pictures beside the cards, for the player to pair and then accept."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any, TypeVar

from pygame import FRect, Surface

from assets.art_files import baked
from assets.cards.deck import BACK
from assets.cards.pixels import CardArt
from assets.packs.draft import NAME_LENGTH, Draft
from assets.packs.framing import Framing
from assets.packs.picture import Picture
from assets.packs.sources import Haul
from assets.packs.store import claim
from assets.wording.words import Wordable
from game.reason import Reason
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_right
from scenes.ui.draw.panels import halo
from scenes.ui.draw.pictures import image, prop
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.surfaces import store
from scenes.ui.widgets.buttons import button, label, row
from scenes.ui.widgets.dialog import confirm
from scenes.ui.widgets.scroll import Scroll
from scenes.ui.widgets.text_field import TextField
from scenes.workshop.art_tab.cutter import open_cutter
from scenes.workshop.art_tab.edits import Edits
from scenes.workshop.art_tab.framer import Framer, draw_framed, face_of
from scenes.workshop.art_tab.image_list import ImageList
from scenes.workshop.layout import (
    FOOT,
    HEAD,
    columns,
    corner,
    cross,
    draw_heading,
    surface_of,
    titled_panel,
)
from scenes.workshop.progress import Busy
from scenes.workshop.reason_list import skipped_list

T = TypeVar("T")
_CARD = "card:"
_ACROSS = 5


class Matching(Scene):
    """Its spots are `picture:<n>` for the spare pictures, `card:<id>` and `unpair:<id>`."""

    keys = (
        ("[  ]", Reason("workshop/workshop.keys.picture")),
        ("Ctrl+Z  Ctrl+Y", Reason("workshop/workshop.keys.undo")),
    )

    def __init__(self, app: Manager, draft: Draft, keep: Callable[[], None]) -> None:
        """Raise `InUseError` if another window is matching the same pack."""
        super().__init__(app)
        self._claim = claim(draft.pack) if draft.pack else None
        self._draft, self._keep = draft, keep
        self._name = TextField("name", draft.name, NAME_LENGTH)
        self._place = 0  # of the chosen picture among the spare ones
        self._edits = Edits(draft)
        self._pictures, self._cards = Scroll("pictures"), Scroll("cards")

    @property
    def _chosen(self) -> Picture | None:
        spare = self._draft.spare
        return spare[min(self._place, len(spare) - 1)] if spare else None

    def draw(self, ui: Canvas) -> None:
        draft = self._draft
        draw_heading(ui, Reason("workshop/workshop.match.title"), "合", 460)
        left, right = columns(560)
        counts = {"n": draft.covered(), "of": len(draft.deck.cards)}
        name = draft.deck.name if draft.deck.is_own else Reason(f"{draft.deck.game}/game.name")
        heading = Reason("workshop/workshop.match.cards", game=name, **counts)
        waiting = Reason(
            f"workshop/workshop.match.{'spare' if draft.spare else 'done'}", n=len(draft.spare)
        )
        self._draw_spare(ui, titled_panel(ui, left, waiting))
        self._draw_cards(ui, titled_panel(ui, right, heading))
        self._draw_commands(ui)
        if ui.dragged and (picture := self._chosen):
            image(ui, _plain(picture), around(ui.pointer, 130, 130 * TALL))

    def closed(self) -> None:
        if self._claim:
            self._claim.release()

    def key(self, name: str) -> None:
        if name in ("[", "]") and (count := len(self._draft.spare)):
            self._choose((min(self._place, count - 1) + (1 if name == "]" else -1)) % count)

    def escape(self) -> None:
        if self._edits.can_go(-1):
            title, body = (
                Reason("workshop/workshop.match.leave"),
                Reason("workshop/workshop.match.leave_body"),
            )
            confirm(self.app, title, body, Reason("workshop/workshop.match.discard"), self.close)
        else:
            self.close()

    def dropped(self, paths: list[Path]) -> bool:
        self.app.push(Busy(self.app, "import", partial(self._draft.gather, paths), self._add))
        return True

    def _draw_spare(self, ui: Canvas, room: FRect) -> None:
        draft, chosen = self._draft, self._chosen
        hovered = draft.paired.get(ui.hot.removeprefix(_CARD)) if _CARD in ui.hot else None
        stage = FRect(room.topleft, (room.width, 380))
        if shown := chosen or (hovered and hovered[0]):
            box = image(ui, _plain(shown), stage.inflate(-30, -40).move(0, -20))
            if chosen:
                tip = Reason("workshop/workshop.match.leave_out")
                cross(ui, "leave_out", corner(box), partial(self._replace, {chosen: []}), tip)
            name = FRect(stage.left, stage.bottom - 38, stage.width, 36)
            paragraph(ui, shown.label, name, 23, palette.MIST, align="centre")
        else:
            prop(ui, "soul-happy" if draft.paired else "soul-calm", stage.center, 320)
        if chosen is None:
            under = FRect(room.left, stage.bottom + 20, room.width, 260)
            words = Reason(
                "workshop/workshop.match.all_paired"
                if draft.paired
                else "workshop/workshop.match.empty"
            )
            paragraph(ui, words, under, 27, align="centre")
            self._draw_shifts(ui, FRect(room.left, room.bottom - 64, room.width, 64))
            return
        listing = FRect(room.left, stage.bottom + 4, room.width, 256)
        for number, picture, cell in _cells(ui, self._pictures, listing, draft.spare, 128):
            spot = Spot(f"picture:{number}", cell, partial(self._choose, number))
            spot.drop = self._drop
            hot = ui.add(spot)
            if ui.pressed == spot.id:
                self._place = number
            box = FRect((0, 0), picture.size).fit(cell.inflate(-14, -16))
            if picture is chosen or hot:
                halo(ui, box, palette.PALE_GOLD if picture is chosen else palette.VERMILION, 14)
            image(ui, _plain(picture), box)
        cut, order = row(FRect(room.left, room.bottom - 64, room.width, 64), 2, 10)
        cutter = partial(open_cutter, self.app, chosen, draft.spare, self._replace)
        tip = Reason("workshop/workshop.match.cut_tip")
        button(ui, "cut", cut, Reason("workshop/workshop.cut.title"), cutter, size=25, tip=tip)
        why = None if draft.deck_order() else draft.why_no_order()
        words, tip = (
            Reason("workshop/workshop.match.in_order"),
            Reason("workshop/workshop.match.in_order_tip"),
        )
        button(ui, "in_order", order, words, self._pair_in_order, size=25, why=why, tip=tip)

    def _draw_shifts(self, ui: Canvas, line: FRect) -> None:
        tip = Reason("workshop/workshop.match.shift_tip")
        for way, name, cell in zip(
            (-1, 1), ("earlier", "later_one"), row(line, 2, 10), strict=True
        ):
            if len(self._draft.paired) > 1:
                words, shift = Reason(f"workshop/workshop.match.{name}"), partial(self._shift, way)
                button(ui, f"shift:{way}", cell, words, shift, size=25, tip=tip)

    def _draw_cards(self, ui: Canvas, room: FRect) -> None:
        if framed := self._draft.framed():
            draw_framed(ui, cut_bottom(room, 34, 2), framed)
        places = self._draft.deck.places()
        # Jobutsu-kun's names take one line, and the other game's two.
        width, size = (116, 21) if self._draft.deck.one_each else (138, 24)
        width -= 12 * bool(framed)
        for _, (card_id, name), cell in _cells(
            ui, self._cards, room, places, min(240, room.height / 3)
        ):
            pose = Pose(cell.centerx, cell.top + 6 + width * TALL / 2, width)
            self._draw_place(ui, card_id, pose)
            under = FRect(cell.left + 10, pose.box.bottom + 4, cell.width - 20, 0)
            under.height = cell.bottom - under.top
            count = len(self._draft.paired.get(card_id, ()))
            colour = palette.PALE_GOLD if count else palette.WASHI
            name = Reason("shinsengumi/by_hand.several", what=name, n=count) if count > 1 else name
            paragraph(ui, name, under, size, colour, align="centre")

    def _draw_place(self, ui: Canvas, card_id: str, pose: Pose) -> None:
        own, about = self._own(ui, card_id)
        pair = partial(self._pair, card_id)
        pictures = self._draft.paired.get(card_id, [])
        first = bool(self._chosen) and not pictures
        hot = ui.add(Spot(_CARD + card_id, pose.box, pair, tip=about, default=first, quiet=True))
        hot |= bool(ui.dragged) and pose.box.collidepoint(ui.pointer)
        if hot:
            halo(ui, pose.box)
        if not pictures:
            card(ui, own, pose, "plain" if hot else "dim")
            return
        for depth, picture in reversed(list(enumerate(pictures[:3]))):
            face = face_of(picture, self._draft.framing, ui.px(pose.width))
            ui.blit(face, (pose.x - 9 * depth, pose.y))
        unpair, tip = partial(self._unpair, card_id), Reason("workshop/workshop.match.unpair")
        cross(ui, f"unpair:{card_id}", (pose.box.right + 14, pose.box.top + 16), unpair, tip)

    def _own(self, ui: Canvas, card_id: str) -> tuple[CardArt, Wordable | None]:
        deck = self._draft.deck
        if card_id == BACK:
            return baked(f"{deck.game}/back"), None
        shown = next(card for card in deck.cards if card.id == card_id)
        return shown.face(ui.language), shown.about(ui.language)

    def _draw_commands(self, ui: Canvas) -> None:
        draft = self._draft
        if self._chosen:
            label(
                ui, (HEAD.right - 320, HEAD.centery), Reason("workshop/workshop.match.how"), size=25
            )
        label(ui, (HEAD.left + 62, HEAD.centery), Reason("workshop/workshop.match.name"), size=25)
        self._name.draw(ui, FRect(HEAD.left + 140, HEAD.top, 420, HEAD.height), draft.name, 28)
        self._draw_foot(ui, FOOT.copy())

    def _draw_foot(self, ui: Canvas, foot: FRect) -> None:
        draft = self._draft

        def small(spot: str, width: float, words: Reason, action: Action, **more: Any) -> None:
            button(ui, spot, cut_left(foot, width, 12), words, action, size=26, **more)

        small("cancel", 160, Reason("common/ui.cancel"), self.escape)
        for way, name, key in ((-1, "undo", "ctrl+z"), (1, "redo", "ctrl+y")):
            why = None if self._edits.can_go(way) else Reason(f"workshop/workshop.match.no_{name}")
            go = partial(self._edits.go, way)
            small(name, 160, Reason(f"workshop/workshop.match.{name}"), go, why=why, keys=(key,))
        small("add", 270, Reason("workshop/workshop.match.add"), self._choose_files)
        why = None if draft.paired else Reason("workshop/workshop.frame.nothing")
        small("frame", 300, Reason("workshop/workshop.frame.open"), self._open_framer, why=why)
        if draft.skipped:
            words = Reason("workshop/workshop.skipped.title", n=len(draft.skipped))
            small("skipped", 310, words, self._list_skipped)
        words = Reason(
            "workshop/workshop.match.accept" if draft.paired else "workshop/workshop.match.later"
        )
        why = None if draft.paired or draft.spare else Reason("workshop/workshop.match.empty")
        box, done = cut_right(foot, 370), not draft.spare
        button(ui, "accept", box, words, self._accept, "vermilion", why=why, default=done)

    def _choose(self, number: int) -> None:
        self._place = number
        line = number // _ACROSS
        self._pictures.first = min(line, max(self._pictures.first, line - 1))

    def _drop(self, point: Point) -> None:
        if (spot := self.app.ui.under(point)) and spot.id.startswith((_CARD, "unpair:")):
            self._pair(spot.id.partition(":")[2])

    def _pair(self, card_id: str) -> None:
        if picture := self._chosen:
            self._draft.pair(picture, card_id)
            self._edited()
        else:
            self.app.refuse(Reason("workshop/workshop.match.none_left"))

    def _unpair(self, card_id: str) -> None:
        picture = self._draft.paired[card_id][0]
        self._draft.unpair(card_id)
        self._choose(self._draft.spare.index(picture))
        self._edited()

    def _pair_in_order(self) -> None:
        self._draft.pair_in_order()
        self._edited()

    def _shift(self, way: int) -> None:
        self._draft.shift(way)
        self._edited()

    def _replace(self, pieces: dict[Picture, list[Picture]]) -> None:
        self._choose(min(map(self._draft.spare.index, pieces)))
        for sheet, cards in pieces.items():
            self._draft.replace(sheet, cards)
        self._edited()

    def _open_framer(self) -> None:
        self.app.push(Framer(self.app, self._draft.faces(), self._draft.framing, self._frame))

    def _frame(self, framing: Framing) -> None:
        self._draft.framing = framing
        self._edited()

    def _choose_files(self) -> None:
        self.app.push(ImageList(self.app, self.dropped))

    def _add(self, haul: Haul) -> None:
        waiting = len(self._draft.spare)
        self._draft.add(haul)
        if len(self._draft.spare) > waiting:
            self._choose(waiting)
        self._edited()

    def _edited(self) -> None:
        self._edits.record()
        self.app.sound.play("card")

    def _list_skipped(self) -> None:
        self.app.push(
            skipped_list(self.app, Reason("workshop/workshop.skipped.lead"), self._draft.skipped)
        )

    def _accept(self) -> None:
        self._draft.name = self._name.value.strip() or self._draft.name
        self._keep()


def _cells(
    ui: Canvas, scroll: Scroll, box: FRect, items: Sequence[T], height: float
) -> Iterator[tuple[int, T, FRect]]:
    for number, line in scroll.rows(ui, box, ceil(len(items) / _ACROSS), height):
        places = range(number * _ACROSS, len(items))
        for place, cell in zip(places, row(line, _ACROSS, 0), strict=False):
            yield place, items[place], cell


def _plain(picture: Picture) -> Surface:
    return store.get(("picture", picture.digest), lambda: surface_of(picture.preview))
