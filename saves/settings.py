"""The player's preferences."""

from typing import Annotated, Any, Literal

import msgspec

from game import document
from game.reason import FudayaError, Language, Reason
from saves.disk import folders
from saves.disk.documents import Document, read_object
from saves.language import system_language

VERSION = 1
Speed = Literal["slow", "normal", "fast", "none"]
_Side = Annotated[int, msgspec.Meta(ge=1, le=16384)]
_Shift = Annotated[float, msgspec.Meta(ge=-10, le=10)]


class Settings(msgspec.Struct):
    """The keys of `settings.json`, which docs/reference/formats.md describes."""

    language: Literal["system", "ja", "en"] = "system"
    fullscreen: bool = False
    window: tuple[_Side, _Side] | None = None
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    muted: bool = False
    speed: Speed = "normal"
    toll: Literal[2, 3] = 2
    gauge: bool = False
    paper: Literal["a4", "letter"] = "a4"
    back_offset: tuple[_Shift, _Shift] = (0, 0)  # of the Workshop's printer, in millimetres
    print_folder: str = ""  # where the Workshop last saved, if not in Documents
    offered: list[str] = []  # the games whose guided first game has been offered
    par: bool = True  # show it from the start of a game of Jōbutsu-kun
    ambience: Annotated[int, msgspec.Meta(ge=0, le=100)] = 40  # its volume
    large_text: bool = False
    vow: str = ""  # the id of the one that is pinned to Jōbutsu-kun's table

    def spoken(self) -> Language:
        return system_language() if self.language == "system" else self.language


class SettingsFile:
    """`settings.json`. Keys that this version does not know, or another window set, are kept."""

    def __init__(self, notices: list[Reason]) -> None:
        self._stored: dict[str, Any] = {}
        self._file = Document(folders.home() / "settings.json", self._parse, notices)
        self.settings = self._file.load() or Settings()
        self._at_last_save = msgspec.to_builtins(self.settings)
        self._unsaved: dict[str, Any] = {}

    @staticmethod
    def peek() -> Settings:
        """Read the settings for a command, leaving any trouble for the window to explain."""
        try:
            return document.convert(read_object(folders.home() / "settings.json"), Settings)
        except FudayaError:
            return Settings()

    def _parse(self, data: dict[str, Any]) -> Settings:
        document.check_version(data, VERSION)
        settings = document.convert(data, Settings)
        self._stored = data
        return settings

    def save(self) -> None:
        """Write what this window has changed, over the file as it now stands."""
        before, now = self._at_last_save, msgspec.to_builtins(self.settings)
        self._unsaved |= {name: value for name, value in now.items() if value != before[name]}
        self._at_last_save = now

        def change(stored: Settings | None) -> object:
            return {"version": VERSION} | now | (self._stored if stored else {}) | self._unsaved

        if self._file.update(change, "settings"):
            self._unsaved = {}
