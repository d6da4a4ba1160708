"""The puzzles of the six realms, each of which leads to the next."""

from functools import partial

from assets import puzzle_files
from assets.wording.puzzle_text import puzzle_words, realm_words
from game.jobutsu.puzzles.puzzle import PER_REALM, REALMS, Puzzle, place_of, puzzle_id
from game.reason import Reason
from saves.jobutsu.policy import PUZZLE, JobutsuSession
from scenes.jobutsu.pilgrimage.challenge import Opening, lost, take_up
from scenes.jobutsu.pilgrimage.puzzle import PuzzleScript
from scenes.jobutsu.pilgrimage.verdict import Verdict
from scenes.manager import Manager
from scenes.ui.widgets.dialog import Answer


def play(app: Manager, realm: int, place: int) -> None:
    def start() -> Opening:
        puzzle = puzzle_files.on_map(realm, place)
        return puzzle.record, partial(RealmPuzzle, puzzle=puzzle)

    take_up(app, PUZZLE, puzzle_id(realm, place), start)


class RealmPuzzle(PuzzleScript):
    """Its subject is the puzzle's id. A game that is resumed comes without its `puzzle`."""

    def __init__(self, app: Manager, session: JobutsuSession, puzzle: Puzzle | None = None) -> None:
        if not (found := place_of(session.marks.subject)):
            raise lost(session.marks.subject)
        puzzle = puzzle or puzzle_files.as_begun(*found, session.history.state.deal)
        super().__init__(app, session, puzzle)
        self._realm, self._place = found

    def nudge(self) -> Reason:
        return puzzle_words(self.puzzle, "nudge")

    def solved(self) -> Verdict:
        pilgrim, realm, id = self.pilgrim, self._realm, self.session.marks.subject
        had_seal, was_open = pilgrim.has_seal(realm), pilgrim.is_open(realm + 1)
        first_try = pilgrim.solve(id, self.moves)
        sealed, news = pilgrim.has_seal(realm) and not had_seal, None
        if sealed:
            whole = all(map(pilgrim.has_seal, range(1, len(REALMS) + 1)))
            key = f"pilgrimage/play.solved.{'all' if whole else 'seal'}"
            news = Reason(key, realm=realm_words(realm, "name"))
        elif realm < len(REALMS) and pilgrim.is_open(realm + 1) and not was_open:
            news = Reason("pilgrimage/play.solved.opens", realm=realm_words(realm + 1, "name"))
        following = None if sealed else self._following()
        answers = [
            Answer("table", Reason("jobutsu/table.to_table")),
            self.way_out()._replace(style="lacquer" if following else "vermilion"),
        ]
        if following:
            go_on = partial(play, self.app, realm, following)
            answers.append(Answer("next", Reason("pilgrimage/play.next"), go_on, "vermilion"))
        return Verdict(
            self.app,
            Reason("pilgrimage/play.solved.title", title=puzzle_words(self.puzzle, "title")),
            puzzle_words(self.puzzle, "insight"),
            answers,
            pleased=True,
            closing=news,
            seal=realm if sealed else 0,
            first_try=first_try,
        )

    def _following(self) -> int | None:
        """Return the realm's next unsolved place, going round to those that were passed over."""
        places = [*range(self._place + 1, PER_REALM + 1), *range(1, self._place)]
        solved = self.pilgrim.solved
        return next((at for at in places if puzzle_id(self._realm, at) not in solved), None)
