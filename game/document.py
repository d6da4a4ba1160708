"""Reading JSON documents into typed structures, with errors that name the field."""

import re
from typing import Any, TypeVar

import msgspec

from game.json_faults import json_fault
from game.reason import NewerVersionError, Reason, RecordError

T = TypeVar("T")


def parse_object(text: str, line: int = 1, column: int = 1) -> dict[str, Any]:
    """Return the JSON object in `text`, which begins at this place of its file."""
    if not text.strip():
        raise RecordError(Reason("common/document.empty"))
    try:
        data = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise RecordError(json_fault(text, line, column)) from error
    if not isinstance(data, dict):
        raise RecordError(Reason("common/document.not_object"))
    return data


def check_version(data: dict[str, Any], newest: int) -> None:
    """Refuse a document without a `version`, or with one later than `newest`."""
    if "version" not in data:
        raise RecordError(Reason("common/document.missing_field", field="version"))
    version = data["version"]
    if type(version) is not int or version < 1:
        raise RecordError(Reason("common/document.bad_field", field="version"))
    if version > newest:
        raise NewerVersionError(Reason("common/document.newer", version=version, newest=newest))


def check_game(data: dict[str, Any], game: str) -> None:
    if data.get("game") != game:
        raise RecordError(Reason("common/document.other_game", game=game))


def convert(data: dict[str, Any], shape: type[T]) -> T:
    """Return `data` as a `shape`, ignoring keys that it does not have."""
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        # msgspec explains in English only, so keep just the place.
        message = str(error)
        place = re.search(r"`\$\.([^`]*)`$", message)
        path = [place[1]] if place else []
        if missing := re.match(r"Object missing required field `([^`]*)`", message):
            field = ".".join([*path, missing[1]])
            raise RecordError(Reason("common/document.missing_field", field=field)) from error
        raise RecordError(
            Reason("common/document.bad_field", field=path[0] if path else "?")
        ) from error
