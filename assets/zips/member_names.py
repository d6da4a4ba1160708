"""Recovering file names from the many encodings that zip tools use."""

import contextlib
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Sequence

from saves.disk.text import detect

Recognises = Callable[[str], bool]

_UTF8_FLAG = 0x800
_UNICODE_PATH = 0x7075
NAME_ENCODINGS = ("utf-8", "cp932", "euc_jis_2004", "gb18030", "cp949", "big5hkscs", "cp437")


def member_names(members: Sequence[zipfile.ZipInfo], recognises: Recognises) -> list[str]:
    """Return the names in one zip, which together say more of their encoding than any one."""
    unmarked = b"\n".join(_raw(member) for member in members if not member.flag_bits & _UTF8_FLAG)
    encoding = _detected(unmarked)
    return [member_name(member, recognises, encoding) for member in members]


def member_name(member: zipfile.ZipInfo, recognises: Recognises, encoding: str = "") -> str:
    if member.flag_bits & _UTF8_FLAG:
        return repaired(member.orig_filename, recognises)
    raw = _raw(member)
    return _tidy(_unicode_path(member.extra, raw) or _decoded(raw, recognises, encoding))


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
                if meant := _card_name(name.encode(mistaken), recognises):
                    return _tidy(meant)
    return _tidy(name)


def _raw(member: zipfile.ZipInfo) -> bytes:
    # `filename` will not do: on Windows it has already lost the second byte of 表.
    return member.orig_filename.encode("cp437")


def _decoded(raw: bytes, recognises: Recognises, encoding: str = "") -> str:
    return _card_name(raw, recognises) or raw.decode(encoding or _detected(raw), "replace")


def _card_name(raw: bytes, recognises: Recognises) -> str | None:
    """Return the reading that names a card. 因.png is too short for any detector."""
    readings = dict.fromkeys(raw.decode(encoding, "replace") for encoding in NAME_ENCODINGS)
    return next((n for n in readings if "\ufffd" not in n and recognises(_tidy(n))), None)


def _detected(raw: bytes) -> str:
    return detect(raw, NAME_ENCODINGS, otherwise="cp437") or "cp437"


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
