"""The file list, for card images."""

from collections.abc import Callable
from pathlib import Path

from assets.packs.picture import SUFFIXES
from game.reason import Reason
from scenes.manager import Manager
from scenes.workshop.picture_list import PictureList


class ImageList(PictureList):
    """Gives a zip, an image or a folder; or all the files that are dropped on it."""

    def __init__(self, app: Manager, take: Callable[[list[Path]], object]) -> None:
        title, suffixes = Reason("workshop/workshop.choose_images"), (".zip", *SUFFIXES)
        super().__init__(app, title, suffixes, lambda path: take([path]), whole_folder=True)
        self._take_all = take

    def dropped(self, paths: list[Path]) -> bool:
        self.close()
        self._take_all(paths)
        return True
