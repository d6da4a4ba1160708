"""A lost run ends in the player's own death poem, on the theme of the place where it fell."""

from functools import partial

import msgspec

from game.reason import Reason
from game.shinsengumi.campaign.picks import Deck, Pick
from game.shinsengumi.campaign.road import road
from game.shinsengumi.campaign.stages import Stage, crest_of
from saves.runs.run_file import RunFile
from saves.shinsengumi import poems
from saves.shinsengumi.poems import Draft, Page, Poem
from scenes.common.runs.holding import RunScene
from scenes.manager import Manager
from scenes.shinsengumi.campaign import wording
from scenes.shinsengumi.ceremony import parts, poem_desk, poem_picture, poem_slips
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import Answer


class LastPoem(RunScene):
    """Every letter typed is stored with the run, so it can be taken up again."""

    def __init__(self, app: Manager, file: RunFile[Deck, Stage, Pick], then: Action) -> None:
        super().__init__(app, file)
        run, say, draft = file.run, app.ui.say, poems.draft_of(file.draft)
        self._stage = stage = run.played[-1].stage
        self._poet, self._then = Poem(say(road().names[run.start]), crest_of(run.start), []), then
        theme, victor = say(wording.place(stage.place)), wording.victor(run.played[-1])
        self._gloat, crest = wording.gloat(stage, victor), stage.setup().seats[victor].crest
        self._page = Page(say(stage.names[victor]), crest, theme, draft.poems)
        own = say(Reason(f"shinsengumi/kyoto.poem.{stage.place}")).split("\n")
        self._stock = [own, *poem_desk.ready_made(app.ui, theme, run.seed)]
        self._lines = poem_desk.blank_lines(self._sign)
        for line, words in zip(self._lines, draft.lines, strict=False):
            line.set(words)
        app.sound.play("lost")

    def shown(self) -> None:
        self.app.ui.focus = "line:0"

    def closed(self) -> None:
        self.update(self.app.ui)
        super().closed()

    def update(self, ui: Canvas) -> None:
        if not self.file.is_done:
            lines = [line.value + line.composing for line in self._lines]
            draft = Draft(self._page.theme, True, self._page.poems, lines)
            self.file.keep_draft(msgspec.to_builtins(draft))

    def draw(self, ui: Canvas) -> None:
        title = Reason("shinsengumi/kyoto.fallen.title", place=wording.place(self._stage.place))
        parts.proclaim(ui, title, self._gloat)
        if self._page.poems:
            save = partial(poem_picture.save, self.app, self._page)
            poem_slips.hang(ui, self._page, self.file.marks.id, save)
            parts.offer(
                ui, [Answer("next", Reason("common/runs.look_back"), self._end, "vermilion")]
            )
            return
        poem = self._poem()
        poem_desk.draw(ui, poem, self._lines, partial(poem_desk.borrow, self._lines, self._stock))
        why = None if poem.lines else Reason("shinsengumi/poems.poem.blank")
        sign = Answer("next", Reason("shinsengumi/poems.poem.done"), self._sign, "vermilion", why)
        begun = Reason("shinsengumi/kyoto.fallen.begun") if poem.lines else None
        skip = Answer("skip", Reason("shinsengumi/kyoto.fallen.skip"), self._then, why=begun)
        parts.offer(ui, [skip, sign], 420)

    def _poem(self) -> Poem:
        return msgspec.structs.replace(self._poet, lines=poem_desk.written(self._lines))

    def _sign(self) -> None:
        if (poem := self._poem()).lines:
            self._page.poems = [poem]
            self.update(self.app.ui)
            self._into_the_book()
            self.app.controls.guard.committed()
            self.app.sound.play("bell")

    def _into_the_book(self) -> None:
        poems.write(self.file.marks.id, self._page, self.app.notices)

    def _end(self) -> None:
        self._into_the_book()  # again, in case a kill came just after it was signed
        self._then()
