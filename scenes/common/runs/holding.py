"""A screen of a run in progress."""

from typing import Any

from saves.runs.run_file import RunFile
from scenes.manager import Manager
from scenes.scene import Scene

AnyRunFile = RunFile[Any, Any, Any]


class RunScene(Scene):
    """Keeps other windows out of its run while it is open."""

    def __init__(self, app: Manager, file: AnyRunFile) -> None:
        super().__init__(app)
        self.file = file
        file.hold()

    def closed(self) -> None:
        self.file.release()

    def hurry(self) -> None:
        self.app.ui.finish_glides()
