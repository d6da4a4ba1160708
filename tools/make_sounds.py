"""Synthesise every effect and loop into `assets/sounds/`: python tools/make_sounds.py

The loops need the `art` group's soundfile.
"""

import sys
import wave
from pathlib import Path

import numpy as np

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools.sounds.ambience import loops
from tools.sounds.effects import sounds
from tools.sounds.instruments import RATE

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
_LOOP_PEAK = 0.6


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (sound, peak) in sounds().items():
        fade = np.minimum(1, np.linspace(8, 0, len(sound)))  # no click at the end
        samples = sound * fade * (32767 * peak / np.abs(sound).max())
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.astype("<i2").tobytes())
    _write_loops()


def _write_loops() -> None:
    import soundfile

    for name, loop in loops().items():
        soundfile.write(FOLDER / f"{name}.ogg", loop * _LOOP_PEAK / np.abs(loop).max(), RATE)


if __name__ == "__main__":
    main()
