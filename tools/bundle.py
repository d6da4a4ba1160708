"""Build `dist/fudaya/`, a folder that plays without Python: `python3 tools/run.py bundle`."""

import shutil
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
_PACKAGES = ("game", "saves", "assets", "scenes")
_DATA = (".toml", ".webp", ".ttf", ".txt", ".wav", ".npz", "")
_LEFT_OUT = ("masters", "__pycache__")
_UNUSED = ("tkinter", "numba", "setuptools", "pkg_resources", "mypy", "pytest", "hypothesis")


def main() -> None:
    import PyInstaller.__main__

    from tools.cli import COMMANDS

    files = [
        path.relative_to(ROOT)
        for package in _PACKAGES
        for path in sorted((ROOT / package).rglob("*"))
        if path.is_file() and not set(_LEFT_OUT) & set(path.relative_to(ROOT).parts)
    ]
    # Commands and screens are imported by name, which PyInstaller cannot follow.
    modules = [".".join(path.with_suffix("").parts) for path in files if path.suffix == ".py"]
    modules = [name.removesuffix(".__init__") for name in modules] + list(COMMANDS.values())
    with tempfile.TemporaryDirectory() as work:
        PyInstaller.__main__.run(
            [
                str(ROOT / "tools/cli.py"),
                "--name=fudaya",
                "--noconfirm",
                "--log-level=WARN",
                f"--paths={ROOT}",
                f"--distpath={ROOT / 'dist'}",
                f"--workpath={work}",
                f"--specpath={work}",
                "--collect-data=budoux",
                *(f"--hidden-import={name}" for name in modules),
                *(f"--exclude-module={name}" for name in _UNUSED),
                *(f"--add-data={ROOT / f}:{f.parent}" for f in files if f.suffix in _DATA),
                *([] if sys.platform == "linux" else [f"--icon={_icon(Path(work))}"]),
            ]
        )
    folder = ROOT / "dist/fudaya"
    shutil.copy(ROOT / "LICENSE", folder)
    print(folder)


def _icon(folder: Path) -> Path:
    from PIL import Image

    from assets.art_files import baked

    with Image.open(baked("props/icon")) as image:
        image.save(folder / "icon.png")
    return folder / "icon.png"


if __name__ == "__main__":
    main()
