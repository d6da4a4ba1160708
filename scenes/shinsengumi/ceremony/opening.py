"""The opening ceremony: a bow to the gods, a bow to each other, and the lot (rules 3 and 4)."""

import math
from functools import partial

from pygame import FRect

from assets.wording.deck_names import title_of
from game.reason import Reason
from game.shinsengumi.record import GAME
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.policy import ShinsengumiSession
from scenes.common.how_to_play import HowToPlay
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import guide
from scenes.shinsengumi.ceremony import gods, parts
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up.deck_pages import cover_card
from scenes.shinsengumi.wording import addressed
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, flying_card
from scenes.ui.draw.layout import BODY, CAPTION, SMALL, cut_top, inset
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph, paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.frame.tween import clamp, ease
from scenes.ui.widgets.buttons import label
from scenes.ui.widgets.dialog import Answer

_STEPS = ("gods", "company", "lot")
_BOW, _LOT = 0.9, 1.6  # seconds
_READ = 2.0  # seconds for which an unasked ceremony shows the lot's result, at any speed
_WIDEST = 380  # a seat's column
_GOD, _CREST = 530, 830  # how far down each stands
_LEADER, _SOCIETY = 194, 756  # the top of the card, and the foot of the plaque under it
_GOD_WIDTH = 270


class Opening(Scene):
    """Three clicks: the gods answer the first, and the second turns the societies face up."""

    def __init__(self, app: Manager, session: ShinsengumiSession, *, unasked: bool) -> None:
        """`unasked`, as for a rematch, it needs no click at all."""
        super().__init__(app)
        self._session, self._setup = session, session.history.setup
        self._file, self._faces = CompanyFile(app.notices), Faces.at(session.history.setup)
        company = self._file.load()
        self._names = addressed(self._setup.seats, company.kings)
        self._gods = [gods.god_of(seat, company.gods) for seat in self._setup.seats]
        self._pitch = min(_WIDEST, (STAGE.width - 60) / len(self._names))
        self._step = "gods"
        self._since: float | None = None  # when this step's bow or lot began
        self._seated, self._unasked = False, unasked
        self._leaves = math.inf  # when an unasked ceremony gives way to the table

    def closed(self) -> None:
        if not self._seated:
            self._session.close()

    def hurry(self) -> None:
        self.app.ui.finish_glides()
        if self._since is not None:
            self._since = -math.inf

    def escape(self) -> None:
        self._open_table()

    def update(self, ui: Canvas) -> None:
        if self._unasked:
            self._go_on(ui)
        if self._step != "lot" and self._progress(ui) == 1:
            self._step = _STEPS[_STEPS.index(self._step) + 1]
            self._since = ui.now if self._step == "lot" else None
            if self._step == "lot":
                self.app.sound.play("shuffle")

    def draw(self, ui: Canvas) -> None:
        step, done, first = self._step, self._progress(ui), self._session.history.state.first
        drawn = step == "lot" and done == 1
        self._proclaim(ui, first if drawn else None)
        count = len(self._names)
        lit = (first - round((1 - ease(done)) * (2 * count + 5))) % count if step == "lot" else None
        dip = 0 if step == "lot" else math.sin(math.pi * done)
        for number, seat in enumerate(self._setup.seats):
            x = STAGE.centerx + self._pitch * (number - (count - 1) / 2)
            if step == "lot" and (self._setup.decks or self._setup.cards.id):
                self._draw_society(ui, number, x)
            else:
                self._draw_god(ui, number, x)
            lean = (0.0, -44.0) if step == "gods" else ((STAGE.centerx - x) * 0.14, 0.0)
            centre = (x + lean[0] * dip, _CREST + lean[1] * dip)
            if number == lit:
                glow(ui, centre, 150, palette.PALE_GOLD)
            style: Style = "washi" if number == lit else "lacquer"
            width = 116 - 4 * round(4 * dip)
            parts.crest(ui, seat.crest, self._names[number], centre, width, style)
            if step == "lot" and (handicap := self._setup.handicap) and number != handicap.king:
                ahead = Reason("shinsengumi/ceremony.match.head_start", n=handicap.points)
                label(ui, (x, _CREST + 130), ahead, size=BODY, style="indigo")
            if drawn and number == lit:
                label(
                    ui,
                    (x + 92, _CREST - 20),
                    Reason("shinsengumi/ceremony.lot.mark"),
                    size=26,
                    style="vermilion",
                )
        skip = Answer("skip", Reason("common/ui.skip"), self._open_table)
        if self._unasked:
            parts.offer(ui, [skip])
        elif step == "lot":
            read = Answer("how_to_play", Reason("common/title.how_to_play"), self._how_to_play)
            parts.offer(
                ui,
                [
                    read,
                    Answer(
                        "next",
                        Reason("shinsengumi/ceremony.lot.begin"),
                        self._open_table,
                        "vermilion",
                    ),
                ],
            )
        else:
            parts.offer(
                ui,
                [skip, Answer("next", Reason("shinsengumi/ceremony.bow"), self._bow, "vermilion")],
            )

    def _go_on(self, ui: Canvas) -> None:
        if self._since is None:
            self._bow()
        if self._step == "lot" and self._progress(ui) == 1:
            self._leaves = min(self._leaves, ui.now + _READ)
        if ui.now >= self._leaves:
            self._open_table()
        ui.wake_at(self._leaves if self._step == "lot" else ui.now)

    def _proclaim(self, ui: Canvas, first: int | None) -> None:
        step, match = self._step, self._setup.match
        title = Reason(f"shinsengumi/ceremony.{step}.title")
        if first is not None:
            words = Reason("shinsengumi/ceremony.lot.first", name=self._names[first])
        elif self._unasked and step == "gods":
            words = Reason("shinsengumi/ceremony.gods.again")
        else:
            words = Reason(f"shinsengumi/ceremony.{step}.words")
        if match and step == "lot":
            title = Reason("shinsengumi/ceremony.match.game", n=match.number)
        parts.proclaim(ui, title, words)

    def _draw_god(self, ui: Canvas, seat: int, x: float) -> None:
        god, hot = self._gods[seat], False
        if self._step == "gods" and not self._unasked:
            chooser = partial(self._choose_god, seat)
            hot = ui.add(Spot(f"god:{seat}", around((x, _GOD + 20), _GOD_WIDTH, 380), chooser))
        glow(ui, (x, _GOD), 210, palette.PALE_GOLD if hot else palette.GOLD, 1 if hot else 0.5)
        gods.draw_god(ui, god, (x, _GOD), _GOD_WIDTH)
        name = gods.name_of(god)
        height = paragraph_size(ui, name, self._pitch - 40, ui.least)[1]
        plate = around((x, _GOD + 186), self._pitch - 16, clamp(height + 14, 48, 84))
        panel(ui, plate, "vermilion" if hot else "indigo", notch=8)
        paragraph(ui, name, inset(plate, 12, 5), SMALL, palette.SHELL, align="centre", middle=True)
        if self._step != "gods" and not self._unasked:  # there would be no time to read it
            (alpha,) = ui.glide(("answer", seat), (1,), 0.25, origin=(0,), delay=0.15 * seat)
            words = gods.answer(god, self._setup.deal + self._gods[:seat].count(god))
            with ui.faded(alpha):
                parts.speech(ui, words, (x, _GOD - 160), self._pitch - 14)

    def _draw_society(self, ui: Canvas, seat: int, x: float) -> None:
        decks = [self._setup.cards_of(one) for one in range(len(self._setup.seats))]
        deck, width = decks[seat], self._pitch - 46
        title = max(46, *(paragraph_size(ui, title_of(one), width, ui.least)[1] for one in decks))
        motto = max(136, *(paragraph_size(ui, one.motto, width, ui.least)[1] for one in decks))
        box = FRect(0, 0, width + 32, min(title + motto + 24, 340)).move_to(midbottom=(x, _SOCIETY))
        tall = box.top - 12 - _LEADER  # the card gives way to the words
        pose = Pose(x, _LEADER + tall / 2, tall / TALL)
        front, down = self._faces.front(ui, cover_card(deck)), pose._replace(facing=-1)
        key, delay = ("leader", seat), 0.2 + 0.15 * seat
        shown = flying_card(ui, key, front, self._faces.back(seat), pose, origin=down, delay=delay)
        with ui.faded(max(0, shown.facing)):
            panel(ui, box)
            room = inset(box, 16, 12)
            name, gold = cut_top(room, title), palette.PALE_GOLD
            paragraph(ui, title_of(deck), name, 28, gold, "black", "centre", middle=True)
            paragraph(ui, deck.motto, room, CAPTION + 2, align="centre", middle=True)

    def _progress(self, ui: Canvas) -> float:
        if self._since is None:
            return 0
        return ui.progress(self._since, _LOT if self._step == "lot" else _BOW)

    def _choose_god(self, seat: int) -> None:
        def choose(god: str) -> None:
            self._gods[seat] = god
            self._file.worship(self._setup.seats[seat].name, god)

        self.app.push(gods.GodChooser(self.app, self._names[seat], self._gods[seat], choose))

    def _how_to_play(self) -> None:
        pages = guide.pages(self.app, self._setup.cards, self._setup.decks)
        self.app.push(HowToPlay(self.app, GAME, pages))

    def _bow(self) -> None:
        self._since = self.app.ui.now
        self.app.sound.play("bell" if self._step == "gods" else "clappers")

    def _open_table(self) -> None:
        self._seated = True
        self.app.screens.shinsengumi.open_table(self._session)
