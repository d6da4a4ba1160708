"""Recovering file names from the many encodings that zip tools use."""

import contextlib
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable

Recognises = Callable[[str], bool]

_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075
_LIKELY = ("utf-8", "cp932")
_POSSIBLE = ("euc_jp", "gbk", "cp949", "cp950")


def member_name(member: zipfile.ZipInfo, recognises: Recognises) -> str:
    # `filename` will not do: on Windows it has already lost the second byte of 表.
    if member.flag_bits & _UTF8_FLAG:
        return repaired(member.orig_filename, recognises)
    raw = member.orig_filename.encode("cp437")
    return _tidy(_unicode_path(member.extra, raw) or _decoded(raw, recognises))


def repaired(name: str, recognises: Recognises) -> str:
    """Undo what an unzipping tool that guessed the wrong encoding has done to a name."""
    try:
        name.encode()
    except UnicodeEncodeError:
        with contextlib.suppress(UnicodeEncodeError):
            name = _decoded(name.encode(errors="surrogateescape"), recognises)
    if not name.isascii() and not recognises(_tidy(name)):
        for mistaken in ("cp437", "cp850", "latin-1", "cp1252"):
            with contextlib.suppress(UnicodeEncodeError):
                if recognises(meant := _tidy(_decoded(name.encode(mistaken), recognises))):
                    return meant
    return _tidy(name)


def _decoded(raw: bytes, recognises: Recognises) -> str:
    """Nearly any bytes are valid in several encodings, so a card's name decides among them."""
    readings: dict[str, str] = {}
    for encoding in (*_LIKELY, *_POSSIBLE):
        with contextlib.suppress(UnicodeDecodeError):
            readings[encoding] = raw.decode(encoding)
    known = [name for name in dict.fromkeys(readings.values()) if recognises(_tidy(name))]
    likely = [readings[encoding] for encoding in _LIKELY if encoding in readings]
    return [*known, *likely, raw.decode("cp437")][0]


def _unicode_path(extra: bytes, raw: bytes) -> str | None:
    """Return the UTF-8 name that some tools add beside the local one."""
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        if kind == _UNICODE_PATH and extra[5:9] == struct.pack("<I", zlib.crc32(raw)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return None


def _tidy(name: str) -> str:
    """Names are only ever shown, so drop whatever could steer a terminal."""
    composed = unicodedata.normalize("NFC", name).replace("\\", "/")
    return "".join(c if unicodedata.category(c) not in ("Cc", "Cs") else "?" for c in composed)
