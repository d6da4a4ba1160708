"""The sage's own game on the same deal: beside the review turn by turn, and on a table."""

from dataclasses import dataclass

from pygame import FRect

from game.jobutsu import rules, sage
from game.jobutsu.cards import ORDER
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.reasons.teaching import Explanation
from game.jobutsu.state import State
from game.progress import Progress
from game.reason import Reason
from scenes.jobutsu.faces import Faces
from scenes.jobutsu.sage.plaque import draw_plaque, plan_words
from scenes.jobutsu.sage.replay import TableReplay
from scenes.jobutsu.sage.review_pages import draw_heading, draw_parts
from scenes.ui.draw import cards
from scenes.ui.draw.layout import CAPTION, cut_top
from scenes.ui.draw.text import paragraph_size
from scenes.ui.frame.canvas import Canvas

CONTROLS = FRect(200, 8, 1536, 82)
_CARD_WIDTH = 96


@dataclass(frozen=True)
class ParGame:
    """The game that sets par, and the sage's hint at the cursor of each of its decisions."""

    history: JobutsuHistory
    hints: dict[int, Explanation]

    @classmethod
    def of(cls, played: JobutsuHistory, progress: Progress) -> "ParGame":
        history, hints, cursor = sage.par_game(played, progress), {}, 0
        while cursor < history.cursor:
            view = rules.view(history.states[cursor])
            advice = sage.advise(view)
            hints[cursor] = sage.explanation(view, advice)
            cursor += len(advice.moves)
        return cls(history, hints)

    @property
    def title(self) -> Reason:
        last = self.history.state
        return Reason(f"jobutsu/review.par.{last.status}", n=last.turn)

    def start_of(self, turn: int) -> int | None:
        """Return the cursor at which the sage began this turn, if it needed so many."""
        return next((at for at in self.hints if self.history.states[at].turn == turn), None)


def draw_beside(ui: Canvas, room: FRect, game: ParGame, yours: State, faces: Faces) -> None:
    """Show the sage's hand and moves in the turn that begins with the player's position `yours`."""
    states, start = game.history.states, game.start_of(yours.turn)
    if start is None:
        draw_heading(
            ui, room, "sage-pleased", game.title, Reason("jobutsu/review.par.over", n=yours.turn)
        )
        return
    counts = Reason(
        "jobutsu/review.par.counts", n=yours.turn, sage=states[start].trashed, you=yours.trashed
    )
    draw_heading(ui, room, "sage", game.title, counts)
    plans = (told.plan for at, told in game.hints.items() if states[at].turn == yours.turn)
    clicks = [click for plan in plans for click in plan if click.move != "done"]
    words = plan_words(clicks)
    spare = room.height - paragraph_size(ui, words, room.width, CAPTION)[1]
    if spare >= _CARD_WIDTH * cards.TALL + 10:  # a very long turn needs the hand's room too
        hand = sorted(states[start].hand, key=ORDER.__getitem__)
        poses = cards.fan(len(hand), cut_top(room, _CARD_WIDTH * cards.TALL, 10), _CARD_WIDTH)
        for card, pose in zip(hand, poses, strict=True):
            cards.card(ui, faces.of(ui, card), pose)
    draw_parts(ui, room, [(None, words, "")])


class ParReplay(TableReplay):
    """The par game on a table of its own, with the sage's reason for each decision."""

    def __init__(self, game: ParGame) -> None:
        self._game = game

    def draw(self, ui: Canvas) -> None:
        self.draw_controls(ui, CONTROLS)
        if self.table.session.status == "playing":
            cursor = self.table.session.history.cursor
            told = self._game.hints[max(at for at in self._game.hints if at <= cursor)]
            draw_plaque(ui, self._game.title, told.why, [], plan=plan_words(told.plan))
