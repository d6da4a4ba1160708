"""Build `dist/fudaya/` and its zip, which play without Python: `python3 tools/run.py bundle`."""

import os
import platform
import shutil
import sys
import tempfile
import zipfile
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_PARTS = ROOT / "tools/bundling"
_SYSTEMS = {"win32": "windows", "darwin": "macos"}


def main() -> None:
    import PyInstaller.__main__

    from assets.art_files import baked
    from game import __version__
    from tools.bundling import licences

    dist = ROOT / "dist"
    with tempfile.TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={dist}", f"--workpath={work}"]
        recipe = [str(_PARTS / "fudaya.spec"), "--", str(baked("props/icon"))]
        PyInstaller.__main__.run(options + recipe)
    folder = dist / "fudaya"
    if sys.platform == "darwin":  # the application holds a copy of everything
        shutil.rmtree(folder)
        folder.mkdir()
        (dist / "Fudaya.app").rename(folder / "Fudaya.app")
        (folder / "fudaya").symlink_to("Fudaya.app/Contents/MacOS/fudaya")
    for file in (ROOT / "LICENSE", _PARTS / "README.txt"):
        shutil.copy(file, folder)
    licences.gather(folder / "licences", [metadata.distribution("pyinstaller")])
    system = f"{_SYSTEMS.get(sys.platform, sys.platform)}-{platform.machine().lower()}"
    archive = dist / f"fudaya-{__version__}-{system}.zip"
    pack(folder, archive)
    print(folder, archive, sep="\n")


def pack(folder: Path, archive: Path) -> None:
    """Zip `folder`, keeping links as links: `shutil` would follow them, which breaks an `.app`."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for parent, folders, files in os.walk(folder):
            for path in sorted(Path(parent, name) for name in folders + files):
                name = path.relative_to(folder.parent).as_posix()
                if path.is_symlink():
                    link = zipfile.ZipInfo(name)
                    link.external_attr = path.lstat().st_mode << 16
                    zipped.writestr(link, str(path.readlink()))
                else:
                    zipped.write(path, name)


if __name__ == "__main__":
    sys.path[0] = str(ROOT)
    main()
