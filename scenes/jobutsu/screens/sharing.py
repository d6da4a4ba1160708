"""Records in and out: the clipboard, and files."""

from pathlib import Path

from game import document
from game.jobutsu.record import JobutsuHistory, from_record, to_record
from game.reason import FudayaError, Reason
from saves import folders, records
from saves.documents import SIZE_LIMIT, encode
from saves.files import read_text, write_atomically
from scenes.manager import Manager
from scenes.ui import clipboard


def copy(app: Manager, history: JobutsuHistory) -> None:
    copied = clipboard.copy(_shared(history).decode().strip())
    app.toast(Reason("review.copied" if copied else "review.no_clipboard"))


def save(app: Manager, history: JobutsuHistory) -> None:
    try:
        path = folders.unused(folders.documents() / f"jobutsu-{history.state.deal}.json")
        write_atomically(path, _shared(history))
    except FudayaError as error:
        app.refuse(error.reason)
    else:
        app.notices.append(Reason("review.saved", path=path))


def paste(app: Manager) -> None:
    text = clipboard.paste()
    if "{" in text:  # a record from a chat comes with words or a code fence around it
        _review(
            app, text[text.index("{") : text.rfind("}") + 1 or None], Reason("review.clipboard")
        )
    else:
        app.refuse(Reason("review.nothing_to_paste"))


def open_file(app: Manager, path: Path) -> None:
    try:
        text = read_text(path, SIZE_LIMIT)
    except FudayaError as error:
        app.refuse(error.reason)
    else:
        _review(app, text, path.name)


def _shared(history: JobutsuHistory) -> bytes:
    return encode(to_record(history))


def _review(app: Manager, text: str, source: object) -> None:
    from scenes.jobutsu.screens.review import ReviewScene

    first, *others = records.split(text)
    try:
        history = from_record(document.parse_object(first))
    except FudayaError as error:
        app.refuse(Reason("review.unreadable", source=source, why=error.reason))
        return
    for scene in app.stack:
        if isinstance(scene, ReviewScene):
            scene.close()
            break
    app.push(ReviewScene(app, history))
    if others:
        app.toast(Reason("review.first_only", n=len(others) + 1))
