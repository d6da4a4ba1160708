"""Taking a game in progress up again."""

from functools import partial

from game.reason import Reason
from saves.disk.locks import InUseError
from saves.games import in_progress
from saves.runs import under_way
from scenes.manager import Manager
from scenes.navigation import AnyGame
from scenes.ui.widgets.dialog import Answer, Question


def resume(app: Manager, game: AnyGame, id: str | None = None) -> bool:
    """Sit down at that game or the latest, or say that another window has it.

    Return False if there is none.
    """
    try:
        session = in_progress.resume(game.policy(), app.notices, id)
    except InUseError as error:
        if not app.stack:
            app.go_home()
        answers = [
            Answer("cancel", Reason("common/ui.cancel")),
            Answer("new_game", Reason("common/title.new_game"), game.new_game, "vermilion"),
        ]
        if in_progress.count(game.id) > 1:
            label = Reason("common/in_progress.choose")
            answers.insert(1, Answer("others", label, partial(choose, app, game)))
        app.push(Question(app, Reason(f"{game.id}/game.name"), error.reason, answers))
        return True
    if session:
        game.open_table(session)
    return session is not None


def resume_latest(app: Manager, game: AnyGame) -> bool:
    """Go on with the game or the run that was played last. Return False if there is neither."""
    run_first = game.runs is not None and under_way.was_played_last(game.runs.id)
    return (run_first and _resume_run(game)) or resume(app, game) or _resume_run(game)


def _resume_run(game: AnyGame) -> bool:
    if not (game.runs and under_way.count(game.runs.id)):
        return False
    from scenes.common.runs import journey
    from scenes.common.runs.look import look_of

    return journey.resume(look_of(game))


def choose(app: Manager, game: AnyGame) -> None:
    """Offer every game in progress."""
    from scenes.common.games_in_progress import GamesInProgress

    app.push(GamesInProgress(app, game))
