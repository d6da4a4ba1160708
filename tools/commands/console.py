"""What every command needs to speak to a terminal."""

import codecs
import io
import json
import sys
import unicodedata

from assets.words import word
from game.reason import Language, Reason
from saves.settings import SettingsFile

_language: Language = "en"


def prepare() -> None:
    """Choose the language, and make sure that no console's encoding can stop a command."""
    global _language
    codecs.register_error("plainly", _plainly)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plainly")
    _language = SettingsFile.peek().spoken()


def language() -> Language:
    return _language


def say(key: str, /, **values: object) -> str:
    """Return a message in the player's language."""
    return word(Reason(key, **values), _language)


def tell(message: object) -> None:
    print(word(message, _language), flush=True)


def warn(message: object) -> None:
    print(f"fudaya: {word(message, _language)}", file=sys.stderr, flush=True)


def tell_json(answer: object) -> None:
    print(json.dumps(answer), flush=True)


def progress(done: int, total: int) -> None:
    """Count on standard error: in place on a terminal, and by tenths in a log."""
    if sys.stderr.isatty():
        print(f"\r{done} / {total}", end="\n" if done >= total else "", file=sys.stderr)
    elif total and done * 10 // total != (done - 1) * 10 // total:
        print(f"{done} / {total}", file=sys.stderr)
    sys.stderr.flush()


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """Write ō as o on a console that lacks it, and anything stranger as a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    base = unicodedata.normalize("NFKD", error.object[error.start])[0]
    return base if base.isascii() else "?", error.start + 1
