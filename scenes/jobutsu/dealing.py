"""Starting a game of Jōbutsu-kun, and what becomes of the one that it replaces."""

import secrets
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.jobutsu import lesson, vows
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.variant import BY_TOLL
from game.progress import Progress
from game.reason import Reason
from saves.games import in_progress
from saves.games.marks import DAILY, GUIDED, Marks
from saves.games.session import Session
from saves.jobutsu.policy import JobutsuSession
from saves.past_games import queries
from scenes.common.continuing import resume
from scenes.manager import Manager
from scenes.ui.widgets.dialog import Answer, Question, confirm

_RANDOM_DEALS = 999_999  # short enough to read out to a friend


def deal(
    app: Manager,
    old: JobutsuSession | None,
    number: int | None = None,
    toll: int | None = None,
    marks: Marks | None = None,
) -> None:
    """Start deal `number`, or a random one. A deal played before counts as assisted."""
    history = JobutsuHistory(
        1 + secrets.randbelow(_RANDOM_DEALS) if number is None else number,
        BY_TOLL[toll or app.settings.toll],
    )
    begin(app, old, history, marks or Marks(), known=number is not None)


def daily(app: Manager, old: JobutsuSession | None, day: date) -> None:
    """Continue that day's deal, or else start it."""
    for game in in_progress.find(app.screens.jobutsu.policy(), DAILY, day.isoformat()):
        at_the_table = old is not None and old.marks.id == game.id
        if game.history.moves and not at_the_table:
            resume(app, app.screens.jobutsu, game.id)
            return
    deal(app, old, int(f"{day:%Y%m%d}"), marks=Marks(mode=DAILY, subject=day.isoformat()))


def restart(app: Manager, old: JobutsuSession) -> None:
    was = old.marks
    assisted = was.assisted or bool(old.history.moves)
    marks = Marks(assisted=assisted, mode=was.mode, subject=was.subject)
    begin(
        app, old, old.history.until(0), marks, warning=_vow_warning(app, old) if assisted else None
    )


def _vow_warning(app: Manager, old: JobutsuSession) -> Reason | None:
    """Name a pinned vow that starting again would seem to give another chance."""
    vow, history = vows.named(app.settings.vow), old.history
    if not (vow and old.mode.counts) or vow.toll not in (None, history.state.toll):
        return None
    if vow in vows.kept(history) and not old.marks.assisted:
        return None
    return Reason("jobutsu/table.restart_forfeits", vow=Reason(f"pilgrimage/vows.{vow.id}.name"))


def guided(app: Manager, old: JobutsuSession | None) -> None:
    begin(app, old, lesson.start(), Marks(assisted=True, mode=GUIDED))


def begin(
    app: Manager,
    old: JobutsuSession | None,
    history: JobutsuHistory,
    marks: Marks,
    *,
    known: bool = False,
    warning: Reason | None = None,
    open_table: Callable[[JobutsuSession], None] | None = None,
) -> None:
    """Put `history` on the table. If `old`, the game there, is at stake, ask whether to keep it.

    A `known` deal was asked for by number, and so may have been played before. A `warning` is
    always asked about. `open_table` gives it another script than its mode's.
    """

    policy = app.screens.jobutsu.policy()

    def matters(record: dict[str, Any]) -> bool:
        return not record.get("moves") or (known and record.get("deal") == history.state.deal)

    def start(*, keep: bool) -> None:
        others = in_progress.listed(policy, [], matters)
        session = Session.begin(policy, history, app.notices, marks)
        if old and not keep:
            old.discard()
        for game in others:
            untouched = not (game.history.moves or game.elsewhere)
            if untouched and not (old and old.marks.id == game.id):
                in_progress.discard(policy, app.notices, game.id)
        if known:
            _mark_if_played(app, session, others)
        (open_table or app.screens.jobutsu.open_table)(session)

    if old and old.path and old.at_stake:
        answers = [
            Answer("cancel", Reason("common/ui.cancel")),
            Answer("confirm", Reason("common/ui.replace.confirm"), partial(start, keep=False)),
            Answer(
                "keep", Reason("common/ui.replace.keep"), partial(start, keep=True), "vermilion"
            ),
        ]
        body = Reason("common/ui.replace.body")
        if warning:
            body = Reason("jobutsu/table.warned", warning=warning, question=body)
        app.push(Question(app, Reason("common/ui.replace.title"), body, answers))
    elif warning:
        title, go_on = Reason("jobutsu/table.sure"), Reason("jobutsu/table.restart")
        confirm(app, title, warning, go_on, partial(start, keep=False))
    else:
        start(keep=False)


def _mark_if_played(
    app: Manager, session: JobutsuSession, others: list[in_progress.Waiting[JobutsuHistory]]
) -> None:
    """Finished games are looked up in the worker, since there may be a great many."""
    number = session.history.state.deal

    def look(_: Progress) -> bool:
        return queries.played(number)

    counted = [game for game in others if session.policy.mode_of(game.marks).counts]
    begun = [game.history for game in counted if game.history.moves]
    if any(history.state.deal == number for history in begun):
        session.assist()
    else:
        app.files.start(look, lambda played: session.assist() if played else None)
