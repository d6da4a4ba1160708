"""What every screen and dialog is."""

from scenes.manager import Manager
from scenes.scene_hooks import SceneHooks


class Scene(SceneHooks):
    """Keeps state and draws it. Any input, answer from a worker or alarm brings a new frame."""

    def __init__(self, app: Manager) -> None:
        self.app = app

    def close(self) -> None:
        self.app.remove(self)
