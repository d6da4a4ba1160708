"""Records of either game, in and out: the clipboard, and files."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from game.reason import FudayaError, Reason
from saves.disk.documents import encode
from saves.disk.files import write_atomically
from saves.games import records
from scenes.common.which_reading import asking
from scenes.manager import Manager
from scenes.ui.system import clipboard
from scenes.ui.widgets.dialog import Answer


def copy(app: Manager, record: dict[str, Any]) -> None:
    copied = clipboard.copy(encode(record).decode().strip())
    app.toast(Reason("common/sharing.copied" if copied else "common/sharing.no_clipboard"))


def save(app: Manager, record: dict[str, Any]) -> None:
    from scenes.ui.widgets.save_list import SaveList

    def write(path: Path) -> None:
        try:
            write_atomically(path, encode(record))
        except FudayaError as error:
            app.refuse(error.reason)
        else:
            app.toast(Reason("common/sharing.saved", path=path))

    name = f"{record['game']}-{date.today()}.json"
    app.push(SaveList(app, Reason("common/sharing.save"), name, write))


def paste(app: Manager) -> None:
    if "{" in (text := clipboard.paste()):
        _open(app, Reason("common/sharing.clipboard"), partial(records.from_text, text))
    else:
        app.refuse(Reason("common/sharing.nothing_to_paste"))


def paste_button(app: Manager) -> Answer:
    return Answer("paste", Reason("common/sharing.paste"), partial(paste, app))


def open_file(app: Manager, path: Path) -> None:
    _open(app, path.name, partial(records.from_file, path))


def _open(app: Manager, source: object, read: Callable[[], records.Shared]) -> None:
    def show(found: records.Shared) -> None:
        app.screens.game(found.game).replay(found.history)
        if found.total > 1:
            app.toast(Reason("common/sharing.first_only", n=found.total))

    def refuse(error: FudayaError) -> None:
        app.refuse(Reason("common/sharing.unreadable", source=source, why=error.reason))

    app.files.start(lambda _: read(), show, asking(app, partial(_open, app, source, read), refuse))
