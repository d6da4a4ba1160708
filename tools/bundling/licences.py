"""The licences of everything in the bundle, gathered into one folder."""

import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from saves.disk.file_names import unused
from tools.bundling.contents import ROOT, libraries

_LICENCE = re.compile(r"licen[cs]e|copying|notice|gpl|^OFL", re.IGNORECASE)


def gather(folder: Path, others: list[metadata.Distribution]) -> None:
    """Give each part a subfolder. A part with no licence to be found stops the build."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    parts = {
        "Fudaya": [ROOT / "LICENSE"],
        "fonts": [f for f in (ROOT / "assets/art/fonts").iterdir() if _LICENCE.search(f.name)],
        "Python": [*Path(sys.base_prefix).glob("LICENSE*.txt"), *stdlib.glob("LICENSE*")],
        "pygame-ce-libraries": [Path(__file__).with_name("pygame-ce-libraries.txt")],
    }
    for library in (*libraries(), *others):
        named = (path for path in library.files or () if _LICENCE.search(str(path)))
        texts = [path for path in named if path.suffix not in (".py", ".pyc", ".html")]
        parts[f"{library.name}-{library.version}"] = [Path(path.locate()) for path in texts]
    for name, files in parts.items():
        if not files:
            sys.exit(f"No licence was found for {name}.")
        (folder / name).mkdir(parents=True)
        for file in files:
            # Flat, since Windows limits the length of a path; and `.txt`, so that it opens there.
            shutil.copyfile(file, unused(folder / name / f"{file.name.removesuffix('.txt')}.txt"))
