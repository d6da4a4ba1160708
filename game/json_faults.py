"""Where a text stops being JSON, and why, in words for a player who has edited it."""

import json
import re

import msgspec

from game.reason import Reason

_PLACE = re.compile(r"\(byte (\d+)\)$")
_ESCAPE = re.compile(r"\\.")
_CUT_SHORT = "Input data was truncated"
_LOOK_AHEAD = b"\n" * 12  # msgspec calls a wrong word or an open quote near the end truncated


def json_fault(text: str, line: int = 1, column: int = 1) -> Reason:
    """Explain a text that msgspec refuses. It begins at this place of its file."""
    text = text.rstrip(" \t\r\n")
    try:
        data = text.encode()
        message = _complaint(data)
        if message == _CUT_SHORT and (text.endswith(("}", "]")) or text.isalpha()):
            message = _complaint(data + _LOOK_AHEAD)
    except RecursionError:
        return Reason("common/document.json.too_deep")
    except UnicodeError:
        return Reason("common/document.json.unplaced")
    place = _PLACE.search(message)
    if message == _CUT_SHORT or (place and "number" in message and int(place[1]) >= len(data)):
        return Reason("common/document.json.cut_short", line=line + text.count("\n"))
    if not place:
        return Reason("common/document.json.unplaced")
    at, why = _cause(message, text, len(data[: int(place[1])].decode(errors="replace")))
    breaks = text.count("\n", 0, at)
    column = at - text.rfind("\n", 0, at) + (0 if breaks else column - 1)
    return Reason("common/document.json.fault", line=line + breaks, column=column, why=why)


def _complaint(data: bytes) -> str:
    try:
        msgspec.json.decode(data)
    except msgspec.DecodeError as error:
        return str(error)
    return ""


def _cause(message: str, text: str, at: int) -> tuple[int, Reason]:
    """msgspec explains in English only, and points a little past some faults."""
    if "trailing comma" in message:
        return text.rfind(",", 0, at), Reason("common/document.json.trailing_comma")
    if "trailing characters" in message:
        return at - 1, Reason("common/document.json.after_end")
    if "expected ','" in message:
        return at, Reason("common/document.json.no_comma")
    if "expected ':'" in message:
        return at, Reason("common/document.json.no_colon")
    if "keys must be strings" in message:
        return at, Reason("common/document.json.bare_key")
    if "escape" in message or "surrogate" in message:
        return text.rfind("\\", 0, at), Reason("common/document.json.bad_escape")
    if "number" in message:
        return at, Reason("common/document.json.bad_number")
    if text[at : at + 1] < " " and _ESCAPE.sub("", text[:at]).count('"') % 2:
        return at, Reason("common/document.json.open_quote")
    return _word_start(text, at), Reason("common/document.json.bad_value")


def _word_start(text: str, at: int) -> int:
    """msgspec takes in the whole length of `true` before it objects to `tru`."""
    try:
        json.loads(text[: at + 1])
    except json.JSONDecodeError as error:
        return min(at, error.pos)
    except (ValueError, RecursionError):
        pass
    return at
