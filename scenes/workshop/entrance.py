"""The ways into the Workshop, which is imported only when one is taken."""

import os
from pathlib import Path

from game.reason import Reason
from scenes.manager import Manager


def enter(app: Manager) -> None:
    from scenes.workshop.workshop import Workshop

    app.push(Workshop(app))


def edit_cards(app: Manager) -> None:
    """Open the card editor, or go back to it if it lies under the present screen."""
    from scenes.workshop.workshop import Workshop

    beneath = (scene for scene in app.stack if isinstance(scene, Workshop))
    (next(beneath, None) or Workshop(app)).reveal("shinsengumi", "editor")


def edit_set(app: Manager, folder: Path) -> None:
    from scenes.workshop.workshop import Workshop

    app.go_home()
    workshop = Workshop(app)
    workshop.reveal("shinsengumi", "editor")
    workshop.editor_tab.library.open(folder)


def take(app: Manager, paths: list[Path]) -> bool:
    """Import dropped files, if any of them could hold card images or a shared set."""
    from assets.packs.picture import SUFFIXES
    from assets.packs.sources import ARCHIVES
    from scenes.workshop.workshop import Workshop

    if not any(os.path.isdir(p) or p.suffix.lower() in (*ARCHIVES, *SUFFIXES) for p in paths):  # noqa: PTH112
        return False
    if any(isinstance(scene, Workshop) for scene in app.stack):  # under one of its dialogs
        app.refuse(Reason("workshop/workshop.not_now"))
    else:
        Workshop(app).take(paths)
    return True
