"""A private X server to measure on, and what /proc says of a program. Linux only."""

import contextlib
import ctypes
import ctypes.util
import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

Environment = dict[str, str]
_SMALLEST_WINDOW = 200  # a splash does not count
_VIEWABLE = 2


class _Attributes(ctypes.Structure):
    """XWindowAttributes up to map_state, with room for the remaining fields."""

    _fields_ = (
        *((name, ctypes.c_int) for name in ("x", "y", "width", "height", "border", "depth")),
        ("visual", ctypes.c_void_p),
        ("root", ctypes.c_ulong),
        *((name, ctypes.c_int) for name in ("cls", "bit_gravity", "win_gravity", "backing")),
        ("planes", ctypes.c_ulong),
        ("pixel", ctypes.c_ulong),
        ("save_under", ctypes.c_int),
        ("colormap", ctypes.c_ulong),
        ("map_installed", ctypes.c_int),
        ("map_state", ctypes.c_int),
        ("rest", ctypes.c_long * 8),
    )


class Screen:
    """One X connection, so that polling does not start a process each time."""

    def __init__(self, display: str) -> None:
        self._x = ctypes.CDLL(ctypes.util.find_library("X11") or "libX11.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._x.XDefaultRootWindow.restype = ctypes.c_ulong
        # A window may vanish between being listed and being examined.
        self._ignore = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_void_p)(
            lambda *_: 0
        )
        self._x.XSetErrorHandler(self._ignore)
        self._connection = ctypes.c_void_p(self._x.XOpenDisplay(display.encode()))
        self._root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._connection))

    def windows(self) -> list[int]:
        unused, count = ctypes.c_ulong(), ctypes.c_uint()
        children = ctypes.POINTER(ctypes.c_ulong)()
        answers = (ctypes.byref(answer) for answer in (unused, unused, children, count))
        self._x.XQueryTree(self._connection, self._root, *answers)
        found = [children[n] for n in range(count.value)]
        if children:
            self._x.XFree(children)
        return [window for window in found if self._shows(window)]

    def hide(self, window: int) -> None:
        """Unmap a window, which is what minimising does."""
        self._x.XUnmapWindow(self._connection, ctypes.c_ulong(window))
        self._x.XFlush(self._connection)

    def nudge(self) -> None:
        """Move the pointer a little, as a hand on the mouse would."""
        self._x.XWarpPointer(self._connection, None, None, 0, 0, 0, 0, 3, 3)
        self._x.XFlush(self._connection)

    def _shows(self, window: int) -> bool:
        about = _Attributes()
        self._x.XGetWindowAttributes(self._connection, ctypes.c_ulong(window), ctypes.byref(about))
        return bool(
            about.map_state == _VIEWABLE and min(about.width, about.height) >= _SMALLEST_WINDOW
        )


@contextlib.contextmanager
def started(command: Sequence[str], env: Environment) -> Iterator[subprocess.Popen[str]]:
    """Run a command in a process group of its own, and end that group afterwards."""
    process = subprocess.Popen(
        command,
        env=env,
        start_new_session=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
    try:
        yield process
    finally:
        for way in (signal.SIGTERM, signal.SIGKILL):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, way)
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(2)


@contextlib.contextmanager
def desktop(size: str) -> Iterator[Environment]:
    """Yield the environment of an empty home folder, with its own Xvfb and session bus."""
    if not shutil.which("Xvfb"):
        raise SystemExit("This benchmark needs Linux and Xvfb.")
    dropped = ("XDG_", "WAYLAND_", "DBUS_", "FUDAYA_", "SDL_", "PYTHONDONTWRITEBYTECODE")
    env = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    with contextlib.ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        env |= {"HOME": home, "XDG_RUNTIME_DIR": home, "NO_AT_BRIDGE": "1"}
        env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "QT_QPA_PLATFORM": "xcb"}
        env["PYTHONPATH"] = str(Path(__file__).parents[2])
        server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
        env["DISPLAY"] = f":{_first_line(stack.enter_context(started(server, env)))}"
        if shutil.which("dbus-daemon"):  # KDE programs crash without one
            bus = ["dbus-daemon", "--session", "--nofork", "--print-address"]
            env["DBUS_SESSION_BUS_ADDRESS"] = _first_line(stack.enter_context(started(bus, env)))
        yield env


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def resident_mib(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def own_peak_mib() -> float:
    """Return the most that this process has held at any instant."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def _first_line(process: subprocess.Popen[str]) -> str:
    assert process.stdout
    return str(process.stdout.readline()).strip()
