"""Each loser writes a death poem or takes a ready-made one. Then the King picks the best."""

from collections.abc import Callable
from functools import partial

import msgspec
from pygame import FRect

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import match
from saves.games.endings import Ending
from saves.shinsengumi import poems
from saves.shinsengumi.company import CompanyFile
from saves.shinsengumi.poems import Draft, Page, Poem
from saves.shinsengumi.policy import CEREMONY
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.shinsengumi import starting
from scenes.shinsengumi.ceremony import parts, poem_desk, poem_picture, poem_slips
from scenes.shinsengumi.ceremony.poem_book import PoemBook
from scenes.shinsengumi.wording import at_the_end
from scenes.ui.draw.layout import SMALL
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer

_BACK = FRect(40, 40, 310, 60)


class DeathPoems(Scene):
    """Every letter typed is stored with the ending, so the ceremony can be taken up again."""

    def __init__(
        self,
        app: Manager,
        ending: Ending[ShinsengumiHistory],
        draft: Draft,
        result: Callable[[], Scene],
    ) -> None:
        """`result` makes the screen to look back at."""
        super().__init__(app)
        self._result = result
        state = ending.history.state
        names = at_the_end(state, CompanyFile(app.notices).load().kings)
        self._ending, self._names = ending, [app.ui.say(name) for name in names]
        self._seats, winner = state.seats, state.winner
        assert winner is not None
        self._judge = self._seats[winner]
        self._page = Page(self._names[winner], self._seats[winner].crest, draft.theme, draft.poems)
        losers = [seat for seat in range(len(names)) if seat != winner]
        # People write first, and so have the pick of the ready-made poems.
        poets = sorted(losers, key=lambda seat: self._seats[seat].level is not None)
        self._poets = poets[len(draft.poems) :]
        signed = [poem.lines for poem in draft.poems]
        self._stock = [lines for lines in self._ready_made(draft.theme) if lines not in signed]
        self._kept: object = None
        self._next_poet()
        for line, words in zip(self._lines, draft.lines, strict=False):
            line.set(words)
        self.update(app.ui)

    def closed(self) -> None:
        """An unsigned poem goes into the book as it stands, until its poet comes back to it."""
        self.update(self.app.ui)
        if self._poets and (poem := self._poem(self._poets[0])).lines:
            page = msgspec.structs.replace(self._page, poems=[*self._page.poems, poem])
            poems.write(self._ending.file_name, page, self.app.notices)
        self._ending.close()

    def update(self, ui: Canvas) -> None:
        lines = [line.value + line.composing for line in self._lines]
        draft = msgspec.to_builtins(Draft(self._page.theme, True, self._page.poems, lines))
        if draft != self._kept:
            self._kept = draft
            self._ending.keep(CEREMONY, draft)

    def hurry(self) -> None:
        self.app.ui.finish_glides()

    def escape(self) -> None:
        if not (self._poets or self._is_judging):
            self.app.go_home()

    def draw(self, ui: Canvas) -> None:
        page = self._page
        theme = Reason("shinsengumi/poems.poem.theme", theme=page.theme)
        parts.proclaim(ui, theme, self._subtitle())
        if self._poets:
            self._draw_writing(ui, self._poets[0])
        elif self._is_judging:
            poem_slips.hang_to_pick(ui, page, self._ending.marks.id, self._pick)
        else:
            self._draw_hung(ui)
        back = Reason("shinsengumi/poems.poem.result")
        button(ui, "result", _BACK, back, lambda: self.app.push(self._result()), size=SMALL)

    def _subtitle(self) -> Reason:
        """A match's last screen names its champion, who need not be this game's King."""
        history, king = self._ending.history, self._page.king
        if self._is_judging:
            return Reason("shinsengumi/poems.best.ask", name=king)
        if not self._poets and (rules := history.setup.match) and rules.number == match.GAMES:
            champion = match.standings((*rules.earlier, history.result))[0].seat
            return Reason("shinsengumi/ceremony.match.won", name=self._names[champion])
        return Reason("shinsengumi/poems.poem.set_by", name=king)

    @property
    def _is_judging(self) -> bool:
        signed = self._page.poems
        return not self._poets and len(signed) > 1 and not any(poem.best for poem in signed)

    def _draw_hung(self, ui: Canvas) -> None:
        save = partial(poem_picture.save, self.app, self._page)
        poem_slips.hang(ui, self._page, self._ending.marks.id, save)
        rematch = partial(starting.rematch, self.app, self._ending)
        answers = [
            Answer("title", Reason("common/ui.to_title"), self.app.go_home),
            Answer("book", Reason("common/title.poems"), lambda: self.app.push(PoemBook(self.app))),
            Answer(
                "company",
                Reason("shinsengumi/poems.poem.company"),
                self.app.screens.shinsengumi.new_game,
            ),
            Answer("rematch", starting.rematch_words(self._ending.history), rematch, "vermilion"),
        ]
        parts.offer(ui, answers)

    def _draw_writing(self, ui: Canvas, seat: int) -> None:
        borrow = partial(poem_desk.borrow, self._lines, self._stock)
        poem_desk.draw(ui, self._poem(seat), self._lines, borrow)
        blank = not self._poem(seat).lines
        why = Reason("shinsengumi/poems.poem.blank") if blank else None
        haste = Reason(f"shinsengumi/poems.poem.{'rest' if blank else 'sign_and_rest'}")
        rest = Answer("rest", haste, partial(self._next_poet, hasty=True))
        others = any(not self._seats[poet].level for poet in self._poets[1:])
        parts.offer(
            ui,
            [
                *[rest] * (blank or others),  # for the last person, it would only sign
                Answer(
                    "next", Reason("shinsengumi/poems.poem.done"), self._hand_in, "vermilion", why
                ),
            ],
            420,
        )

    def _ready_made(self, theme: str) -> list[list[str]]:
        return poem_desk.ready_made(self.app.ui, theme, self._ending.history.setup.deal)

    def _poem(self, seat: int) -> Poem:
        return Poem(self._names[seat], self._seats[seat].crest, poem_desk.written(self._lines))

    def _hand_in(self) -> None:
        if (poem := self._poem(self._poets[0])).lines:
            self._keep(poem)
            self._next_poet()

    def _keep(self, poem: Poem) -> None:
        self._poets.pop(0)
        self._page.poems.append(poem)
        self._stock = [lines for lines in self._stock if lines != poem.lines]
        poems.write(self._ending.file_name, self._page, self.app.notices)

    def _next_poet(self, *, hasty: bool = False) -> None:
        """Computers take ready-made poems, as does everyone in haste who has written nothing."""
        if hasty:
            self._hand_in()
        self._lines = poem_desk.blank_lines(self._hand_in)
        while self._poets and (hasty or self._seats[self._poets[0]].level):
            seat = self._poets[0]
            self._keep(Poem(self._names[seat], self._seats[seat].crest, self._stock[0]))
        if self._is_judging and self._judge.level:
            self._pick(self._favourite())
            return
        self._move_on()

    def _favourite(self) -> Poem:
        """A computer King likes a poem that somebody wrote better than a ready-made one."""
        stock, signed = self._ready_made(self._page.theme), self._page.poems
        fresh = [poem for poem in signed if poem.lines not in stock] or signed
        return fresh[self._ending.history.setup.deal % len(fresh)]

    def _pick(self, poem: Poem) -> None:
        poem.best = True
        self.update(self.app.ui)  # the draft first, so that a kill cannot ask again
        self._move_on()

    def _move_on(self) -> None:
        if not self._poets:
            poems.write(self._ending.file_name, self._page, self.app.notices)
            if not self._is_judging:
                starting.end_ceremony(self.app, self._ending)
        self.app.ui.focus = "line:0"
        self.app.controls.guard.committed()
        self.app.sound.play("card" if self._poets else "bell")

    def shown(self) -> None:
        for line in self._lines:
            line.set(line.value)  # or the next letter would replace what has been written
        self.app.ui.focus = "line:0"
