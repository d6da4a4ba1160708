"""Switching troops' effects off and on during a combat."""

from collections.abc import Callable
from functools import partial

from assets.wording.card_rules import brief
from game.reason import Reason
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Fighter, Position
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.script import Frame
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_top
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import toggle
from scenes.ui.widgets.dialog import FOOTER, HEADING, Dialog, footer
from scenes.ui.widgets.scroll import Scroll

_LINE, _MOST, _ABOUT = 62, 10, 84


def switchable(position: Position) -> list[tuple[Fighter, int]]:
    """Return each troop and index of an effect that a person may switch now."""
    question, fight = position.question, position.combat
    if not (question and fight) or position.seats[question.seat].level:
        return []
    troops = fight.sides[fight.side_of(question.seat)].troops
    return [
        (troop, at)
        for troop in troops
        for at, effect in enumerate(troop.piece.card.effects)
        if troop.piece.id in question.switches and effect.when == "combat"
    ]


class Switches(Dialog):
    """Each tick is a move. The table waits beneath it."""

    def __init__(self, table: Frame, play: Callable[[str], None]) -> None:
        super().__init__(table.app)
        self._history, self._play, self._scroll = table.session.history, play, Scroll("effects")

    def draw(self, ui: Canvas) -> None:
        effects = switchable(self._history.state)
        height = HEADING + _ABOUT + _LINE * min(_MOST, len(effects)) + FOOTER
        title = Reason("shinsengumi/table.switch.title")
        box, room = self.frame(ui, title, 1400, height, light=True)
        about = Reason("shinsengumi/table.switch.about")
        paragraph(
            ui, about, cut_top(room, _ABOUT), SMALL, palette.MIST, align="centre", middle=True
        )
        for number, line in self._scroll.rows(ui, room, len(effects), _LINE):
            troop, at = effects[number]
            card, piece = troop.piece.card, troop.piece.id
            name = shortened(ui, card.name, 560)
            words = Reason("shinsengumi/table.switch.line", card=name, effect=brief(card)[at])
            switch = partial(self._switch, piece, at)
            toggle(ui, f"switch:{piece}:{at}", line, words, at not in troop.off, switch)
        footer(ui, box, [self.close_button()], "close")

    def _switch(self, troop: int, at: int, on: bool) -> None:
        self._play(legal.write("on" if on else "off", troop, at))
