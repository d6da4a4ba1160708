"""Files dropped on the window that the scene in front did not take."""

from pathlib import Path

from game.reason import Reason
from scenes.manager import Manager


def route(app: Manager, paths: list[Path]) -> None:
    from scenes.shinsengumi import entrance as shinsengumi

    if shinsengumi.take(app, paths):
        return
    if paths[0].suffix.lower() in (".json", ".jsonl", ".txt") and len(paths) == 1:
        from scenes.jobutsu.screens import sharing

        sharing.open_file(app, paths[0])
        return

    from scenes.workshop import entrance as workshop

    if not workshop.take(app, paths):
        app.refuse(Reason("ui.dropped_unknown", name=paths[0].name))
