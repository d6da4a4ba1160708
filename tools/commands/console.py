"""What every command needs to speak to a terminal."""

import argparse
import codecs
import contextlib
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NoReturn

from assets.wording.words import word
from game.reason import Language, Reason
from saves.disk.files import why
from saves.settings import SettingsFile

_language: Language = "en"
# What would steer a terminal or reorder its text. A line break and a tab do no harm.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Parser(argparse.ArgumentParser):
    """A parser whose complaints, which quote the arguments, are only ever text."""

    def parse(self, words: list[str]) -> argparse.Namespace:
        """Join `--back-offset -1,2` with `=` first, or its value would pass for an option."""
        joined: list[str] = []
        for one in words:
            if re.match(r"-[\d.]", one) and joined and re.fullmatch(r"--[\w-]+", joined[-1]):
                joined[-1] += f"={one}"
            else:
                joined.append(one)
        return self.parse_args(joined)

    def error(self, message: str) -> NoReturn:
        super().error(as_text(message))


class _OutputError(OSError):
    """Standard output would not take what was written."""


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
    _put(as_text(word(message, _language)) + "\n")


def warn(message: object) -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):  # there is nowhere left to say so
            print(f"fudaya: {as_text(word(message, _language))}", file=sys.stderr, flush=True)


def tell_json(answer: object) -> None:
    _put(json.dumps(answer) + "\n")


def report(data: object, lines: Iterable[object], *, as_json: bool) -> None:
    """Give a command's result to a program or to a person."""
    if as_json:
        tell_json(data)
    else:
        for line in lines:
            tell(line)


def as_text(words: str) -> str:
    """Spell control characters out, so that a user's text cannot send escape sequences."""
    return _CONTROL.sub(lambda found: found[0].encode("unicode_escape").decode(), words)


def flush() -> None:
    _put("")


def explain(error: OSError) -> None:
    """Say why the system stopped a command."""
    if isinstance(error, _OutputError):
        # Without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # the reader has gone, on any system
            warn(Reason("common/cli.no_output", why=why(error)))
        return
    try:
        Path.cwd()
    except FileNotFoundError:
        warn(Reason("common/cli.no_folder"))
    else:
        warn(Reason("common/cli.system_error", why=why(error)))


def progress(done: int, total: int) -> None:
    """Count on standard error: in place on a terminal, and by tenths in a log."""
    if not sys.stderr:
        return
    if sys.stderr.isatty():
        print(f"\r{done} / {total}", end="\n" if done >= total else "", file=sys.stderr)
    elif total and done * 10 // total != (done - 1) * 10 // total:
        print(f"{done} / {total}", file=sys.stderr)
    sys.stderr.flush()


def _put(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        raise _OutputError(error.errno, error.strerror) from error


def _plainly(error: UnicodeError) -> tuple[str, int]:
    """Write ō as o on a console that lacks it, and anything stranger as a question mark."""
    assert isinstance(error, UnicodeEncodeError)
    base = unicodedata.normalize("NFKD", error.object[error.start])[0].replace("×", "x")
    return base if base.isascii() else "?", error.start + 1
