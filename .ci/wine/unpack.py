"""Unpack the bundle's zip into FOLDER, and check what a player finds there."""

import shutil
import sys
from pathlib import Path

import pefile

WINDOWED, CONSOLE = 2, 3

(archive,) = Path("dist").glob("*.zip")
shutil.unpack_archive(archive, sys.argv[1])
folder = Path(sys.argv[1], "fudaya")
for name, subsystem in (("Play Fudaya.exe", WINDOWED), ("fudaya.exe", CONSOLE)):
    program = pefile.PE(folder / name)
    assert program.OPTIONAL_HEADER.Subsystem == subsystem, name
    resources = [entry.id for entry in program.DIRECTORY_ENTRY_RESOURCE.entries]
    assert pefile.RESOURCE_TYPE["RT_GROUP_ICON"] in resources, name
for licence in ("LICENSE", "licences/Python/*", "licences/fonts/OFL*", "licences/pygame*/LGPL*"):
    assert any(folder.glob(licence)), licence
print(f"ok: {archive.name}, {archive.stat().st_size / 1e6:.0f} MB")
