"""The end of a won run: every plot at once, a crown, and what became of the society."""

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.campaign.picks import Deck, Pick
from game.shinsengumi.campaign.stages import Stage
from game.shinsengumi.cards import card_file, societies
from saves.runs.run_file import RunFile
from scenes.common.bubble import bubble
from scenes.common.runs.holding import RunScene
from scenes.common.runs.look import Rule
from scenes.manager import Manager
from scenes.shinsengumi.campaign import wording
from scenes.shinsengumi.ceremony import parts
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.heads import painted_leader
from scenes.shinsengumi.table.kyoto.skyline import draw_ruin
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import BODY, cut_bottom, cut_left, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import stamp
from scenes.ui.widgets.dialog import Answer

_KING = Pose(1590, 690, 330)
_STORY = FRect(70, 540, 1230, 290)
_BEATEN = FRect(70, 846, 1230, 116)
_HEAD = 104


class Triumph(RunScene):
    """`rule` is the next level's, unless this was the last."""

    def __init__(
        self, app: Manager, file: RunFile[Deck, Stage, Pick], rule: Rule | None, then: Action
    ) -> None:
        super().__init__(app, file)
        self._rule, self._then, self._faces = rule, then, Faces()
        self._deck = card_file.from_data(file.run.kit)
        app.sound.play("crowned")

    def draw(self, ui: Canvas) -> None:
        run, deck = self.file.run, self._deck
        draw_ruin(ui)
        king = Reason("shinsengumi/kyoto.triumph.title", name=deck.name)
        tally = Reason(
            "shinsengumi/kyoto.triumph.tally", level=run.level, n=run.losses, turns=run.turns
        )
        parts.banner(ui, king, tally)
        self._draw_king(ui)
        self._draw_story(ui)
        line = _BEATEN.copy()
        ui.blit(painted_leader(ui, societies.MIBU, _HEAD), cut_left(line, _HEAD, 18).center)
        said = wording.line(societies.MIBU, "beaten")
        bubble(ui, said, inset(line, 0, 14), (line.left - 20, line.centery), BODY)
        parts.offer(ui, [Answer("next", Reason("common/runs.look_back"), self._then, "vermilion")])

    def _draw_king(self, ui: Canvas) -> None:
        x, y = _KING[:2]
        glow(ui, (x, y - 80), 400, palette.GOLD, 0.8)
        card(ui, self._faces.front(ui, self._deck.card(self._deck.leader)), _KING, "lit")
        down, alpha = ui.glide("crown", (_KING.box.top - 84, 1), 1.4, origin=(120, 0), delay=1.2)
        prop(ui, "crown", (x, down), 300, alpha=alpha)
        (alpha,) = ui.glide("seal", (1,), 0.4, origin=(0,), delay=2.6)
        with ui.faded(alpha):
            stamp(ui, around((x + 212, y + 100), 84, 260), "上洛成就")

    def _draw_story(self, ui: Canvas) -> None:
        run = self.file.run
        panel(ui, _STORY, "washi", notch=18)
        room = inset(_STORY, 40, 22)
        after = Reason("shinsengumi/kyoto.triumph.last")
        if self._rule:
            after = Reason("shinsengumi/kyoto.triumph.next", n=run.level + 1, name=self._rule.name)
        text(ui, after, cut_bottom(room, 44), 28, palette.CRIMSON, "black")
        story = Reason(f"shinsengumi/kyoto.epilogue.{run.start}")
        paragraph(ui, story, room, 30, palette.INK, middle=True)
