# PyInstaller's recipe, which tools/bundle.py runs. Its one argument is the icon.
import sys

from game import __version__
from tools.bundling import contents

(icon,) = sys.argv[1:]
found = Analysis(
    [str(contents.ROOT / "tools/launcher.py")],
    pathex=[str(contents.ROOT)],
    hiddenimports=contents.modules(),
    datas=contents.data(),
    excludes=list(contents.UNUSED),
)
# An older copy of these stops the system's graphics drivers from loading.
found.binaries = [one for one in found.binaries if not one[0].startswith(("libstdc++", "libgcc_s"))]
code = PYZ(found.pure)


def program(name, **options):
    shown = None if sys.platform == "linux" else icon
    return EXE(code, found.scripts, exclude_binaries=True, name=name, icon=shown, **options)


if sys.platform == "win32":
    # A Windows program either has a console or has none, so there is one of each.
    programs = [program("Play Fudaya", console=False), program("fudaya", hide_console="hide-early")]
else:
    programs = [program("fudaya", console=sys.platform != "darwin")]
folder = COLLECT(*programs, found.binaries, found.datas, name="fudaya")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Fudaya.app",
        icon=icon,
        version=__version__,
        info_plist={"NSHighResolutionCapable": True},
    )
