"""Reading a zip in memory. No member's name is ever used as a path."""

import bz2
import copy
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from assets.packs.picture import PackError
from assets.zips import limits
from game.reason import Reason

_ENCRYPTED = 0x1
_LZMA_MEMORY = 1 << 28
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    OverflowError,
    ValueError,
)


def is_zip(name: str, data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6")) or name.lower().endswith(".zip")


class Archive:
    """A zip whose damage and excesses are explained to the player."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name = name
        # Counted before parsing, which takes many seconds for a million entries.
        if data.count(b"PK\1\2") > 4 * limits.FILES:
            raise PackError(Reason("workshop/packs.too_many_files", name=name, limit=limits.FILES))
        with self._refusing_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.members = self._zip.infolist()

    def read(self, member: zipfile.ZipInfo) -> bytes:
        """Unpack no more than the size that the member declares."""
        if member.flag_bits & _ENCRYPTED:
            raise PackError(Reason("workshop/packs.encrypted", name=self._name))
        with self._refusing_damage():
            if member.compress_type in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
                data = self._unpack_bounded(member)
            else:
                with self._zip.open(member) as file:
                    data = file.read(member.file_size)
            if zlib.crc32(data) != member.CRC:
                raise zipfile.BadZipFile
        return data

    def _unpack_bounded(self, member: zipfile.ZipInfo) -> bytes:
        """`zipfile` would unpack these two methods without any bound."""
        stored = copy.copy(member)
        stored.compress_type, stored.file_size = zipfile.ZIP_STORED, member.compress_size
        del stored.CRC
        packed = self._zip.read(stored)
        if member.compress_type == zipfile.ZIP_BZIP2:
            return bz2.BZ2Decompressor().decompress(packed, member.file_size)
        alone = packed[4:9] + b"\xff" * 8 + packed[9:]  # the same stream, as a `.lzma` file
        unpacker = lzma.LZMADecompressor(lzma.FORMAT_ALONE, _LZMA_MEMORY)
        return unpacker.decompress(alone, member.file_size)

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except NotImplementedError as error:
            raise PackError(Reason("workshop/packs.zip_method", name=self._name)) from error
        except _DAMAGE as error:
            raise PackError(Reason("workshop/packs.broken_zip", name=self._name)) from error
