"""`fudaya menu-entry`: put Fudaya in a Linux desktop's applications menu, or take it out."""

import argparse
import io
import re
import sys
from pathlib import Path

import platformdirs

from assets.art_files import baked
from assets.wording.words import word
from game.reason import FudayaError, Reason
from saves.disk.files import FileError, why, write_atomically
from tools.commands import console

_ICON_SIDE = 256


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--remove", action="store_true", help=console.say("common/menu_entry.remove")
    )


def run(args: argparse.Namespace) -> int:
    if sys.platform in ("win32", "darwin"):
        raise FudayaError(Reason("common/menu_entry.only_linux"))
    shared = platformdirs.user_data_path()
    entry = shared / "applications/fudaya.desktop"
    icon = shared / f"icons/hicolor/{_ICON_SIDE}x{_ICON_SIDE}/apps/fudaya.png"
    if args.remove:
        _remove(entry)
        _remove(icon)
    else:
        write_atomically(icon, _icon())
        write_atomically(entry, _entry(icon).encode(errors="surrogateescape"))
    console.tell(
        Reason(
            "common/menu_entry.removed" if args.remove else "common/menu_entry.added", path=entry
        )
    )
    return 0


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(Reason("common/files.unwritable", path=path, why=why(error))) from error


def _icon() -> bytes:
    from PIL import Image

    data = io.BytesIO()
    with Image.open(baked("props/icon")) as image:
        image.resize((_ICON_SIDE, _ICON_SIDE), Image.Resampling.LANCZOS).save(data, "PNG")
    return data.getvalue()


def _entry(icon: Path) -> str:
    """Return a desktop entry that starts this very copy: bundled, checked out or installed."""
    frozen = getattr(sys, "frozen", False)
    command = [sys.executable] if frozen else [sys.executable, "-m", "tools.launcher"]
    about = Reason("common/menu_entry.about")
    fields = {
        "Type": "Application",
        "Name": "Fudaya",
        "Name[ja]": "札屋",
        "Comment": word(about, "en"),
        "Comment[ja]": word(about, "ja"),
        "Exec": " ".join(map(_quoted, command)),
        "Path": str(Path(__file__).resolve().parents[2]),
        "Icon": str(icon),
        "Categories": "Game;CardGame;",
        "StartupWMClass": "fudaya",
    }
    escapes = str.maketrans({"\\": r"\\", "\n": r"\n"})
    lines = [f"{key}={value.translate(escapes)}" for key, value in fields.items()]
    return "\n".join(["[Desktop Entry]", *lines, ""])


def _quoted(argument: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%") + '"'
