"""The Workshop's art tab: the packs, and the deck as the one in use shows it."""

from functools import partial

from pygame import FRect

from assets.art_files import baked
from assets.cards.deck import DeckCard
from assets.cards.pixels import CardArt
from assets.packs import belonging, store
from assets.packs.outfit import Outfit
from assets.packs.store import Pack
from game.reason import FudayaError, Language, Reason
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import cut_bottom
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, stamp
from scenes.ui.widgets.dialog import Answer, Question, confirm
from scenes.ui.widgets.gallery import Exhibit, Gallery
from scenes.ui.widgets.scroll import Scroll
from scenes.workshop.art_tab.framer import draw_framed
from scenes.workshop.art_tab.importer import Importer
from scenes.workshop.layout import columns, foot, titled_panel
from scenes.workshop.tab import Host, Tab

_ROW, _ROWS = 124, 4


class ArtTab(Tab):
    """A pack's spot is `pack:<name>`, and that of Fudaya's own art is `own`."""

    name = "art"

    def __init__(self, workshop: Host, importer: Importer) -> None:
        self._workshop, self._importer = workshop, importer
        self._scroll = Scroll("packs")
        self._gallery = Gallery(5)
        self._exhibits: dict[Language, list[Exhibit]] = {}
        self._covers: dict[int, CardArt] = {}
        self._summaries: dict[int, Reason] = {}

    def refresh(self) -> None:
        self._exhibits.clear()
        self._covers.clear()
        self._summaries.clear()
        place = [None, *self._workshop.packs].index(self._workshop.pack)
        self._scroll.first = min(place, max(self._scroll.first, place - _ROWS + 1))

    def draw(self, ui: Canvas) -> None:
        workshop, pack = self._workshop, self._workshop.pack
        left, right = columns(560)
        room = titled_panel(ui, left, Reason("workshop/workshop.shelf.title"))
        packs = [None, *workshop.packs]
        listing = FRect(room.topleft, (room.width, _ROW * _ROWS))
        for number, line in self._scroll.rows(ui, listing, len(packs), _ROW):
            self._draw_pack(ui, line.inflate(0, -10), number, packs[number])
        if len(packs) <= 2:
            middle = listing.centery + _ROW * len(packs) / 2
            prop(ui, "lotus", (room.centerx, middle + 44), 300)
            prop(ui, "soul-happy" if pack else "soul-calm", (room.centerx + 6, middle - 44), 170)
        self._draw_sources(ui, room)

        title = pack.name if pack else Reason("workshop/packs.own")
        if workshop.deck.is_own:
            title = Reason("workshop/workshop.shelf.of_set", deck=workshop.deck.name, pack=title)
        room = titled_panel(ui, right, title)
        if ui.language not in self._exhibits:
            self._exhibits[ui.language] = self._exhibit_all(ui.language)
        guesses = [face.guess for face in pack.manifest.faces()] if pack else []
        if framed := pack and list(pack.manifest.framing.report(guesses)):
            draw_framed(ui, cut_bottom(room, 34, 2), framed)
        self._gallery.draw(ui, room, self._exhibits[ui.language])

        why = None if pack else Reason("workshop/workshop.shelf.built_in")
        button(
            ui,
            "remove",
            foot(-614, 240),
            Reason("workshop/workshop.shelf.remove"),
            partial(self._ask, pack),
            why=why,
        )
        style: Style = "vermilion" if pack and pack.manifest.spare else "lacquer"
        words = Reason("workshop/workshop.match.title")
        button(ui, "match", foot(-360, 360), words, self._match, style, why=why)

    def _draw_sources(self, ui: Canvas, room: FRect) -> None:
        importer = self._importer
        line = FRect(room.left, room.bottom - 64, room.width, 64)
        if self._workshop.deck.game == "jobutsu":
            words = Reason("common/title.authors_cards")
            button(ui, "download", line, words, importer.offer_download, "indigo", size=28)
            line = line.move(0, -76)
        words = Reason("workshop/workshop.shelf.import")
        button(ui, "import", line, words, importer.choose_files, "vermilion", size=28, default=True)
        hint = FRect(line.left, line.top - 76, line.width, 68)
        words = Reason("workshop/workshop.shelf.drop")
        paragraph(ui, words, hint, 23, palette.MIST, align="centre", middle=True)

    def _draw_pack(self, ui: Canvas, box: FRect, number: int, pack: Pack | None) -> None:
        in_use = pack == self._workshop.pack
        spot = Spot(f"pack:{pack.name}" if pack else "own", box, partial(self._choose, pack))
        hot = ui.add(spot)
        style: Style = "washi" if in_use else "vermilion" if hot else "lacquer"
        panel(ui, box, style, notch=10)
        if number not in self._covers:
            self._covers[number] = self._cover(pack)
        card(ui, self._covers[number], Pose(box.left + 54, box.centery, 62, 5))
        words = FRect(box.left + 104, box.top + 14, box.width - (172 if in_use else 124), 48)
        ink = LOOKS[style].ink
        text(
            ui, pack.name if pack else Reason("workshop/packs.own"), words, 29, ink, "black", "left"
        )
        if number not in self._summaries:
            self._summaries[number] = self._summary(pack)
        text(ui, self._summaries[number], words.move(0, 40), 22, ink, align="left")
        if in_use:
            stamp(ui, around((box.right - 40, box.centery), 44, 84), "使用中")

    def _summary(self, pack: Pack | None) -> Reason:
        if pack is None:
            return Reason("workshop/workshop.shelf.own")
        deck, spare = self._workshop.deck, len(pack.manifest.spare)
        if not belonging.suits(pack, deck):
            return Reason("workshop/workshop.shelf.for", owner=belonging.owner(pack))
        cards, worn = deck.cards, belonging.wearing(deck, pack).worn
        ids = (card.id for card in cards if worn is None or card.id in worn)
        covered = sum(id in pack.manifest.cards for id in ids)
        key = "workshop/workshop.shelf.unfinished" if spare else "workshop/workshop.shelf.covers"
        return Reason(key, n=covered, of=len(cards), spare=spare)

    def _cover(self, pack: Pack | None) -> CardArt:
        faces = map(pack.path, pack.manifest.faces()) if pack else ()
        return next(filter(None, faces), baked(f"{self._workshop.deck.game}/back"))

    def _exhibit_all(self, language: Language) -> list[Exhibit]:
        deck = self._workshop.deck
        outfit = belonging.wearing(deck, self._workshop.pack)
        faces = [one for card in deck.cards for one in self._exhibit(outfit, card, language)]
        return [*faces, Exhibit(outfit.back, Reason("workshop/packs.back"), "")]

    def _exhibit(self, outfit: Outfit, shown: DeckCard, language: Language) -> list[Exhibit]:
        """Return each different face that the card's copies have."""
        pack, face = outfit.pack, shown.face(language)
        arts = [outfit.front(shown.id, face, copy) for copy in range(shown.copies)]
        about = shown.about(language)
        if pack and face in arts:
            about = Reason(
                "workshop/workshop.both",
                first=about,
                second=Reason("workshop/workshop.shelf.lacking"),
            )
        return [Exhibit(art, f"×{arts.count(art)}", about) for art in dict.fromkeys(arts)]

    def _choose(self, pack: Pack | None) -> None:
        """Another set's pack cannot go on the table, but can start one for this deck."""
        app = self._workshop.app
        if not pack or belonging.suits(pack, self._workshop.deck):
            self._workshop.use(pack)
            return
        match = partial(self._importer.reopen, pack)
        answers = [
            Answer("cancel", Reason("common/ui.cancel")),
            Answer("remove", Reason("workshop/workshop.shelf.remove"), partial(self._ask, pack)),
            Answer("match", Reason("workshop/workshop.match.title"), match, "vermilion"),
        ]
        body = Reason("workshop/workshop.shelf.other", owner=belonging.owner(pack))
        app.push(Question(app, pack.name, body, answers))

    def _match(self) -> None:
        if pack := self._workshop.pack:
            self._importer.reopen(pack)

    def _ask(self, pack: Pack | None) -> None:
        if pack:
            confirm(
                self._workshop.app,
                Reason("workshop/workshop.shelf.remove_title"),
                Reason("workshop/workshop.shelf.remove_body", name=pack.name),
                Reason("workshop/workshop.shelf.remove"),
                partial(self._remove, pack),
            )

    def _remove(self, pack: Pack) -> None:
        try:
            store.remove(pack)
        except FudayaError as error:
            self._workshop.app.refuse(error.reason)
        self._workshop.refresh()
