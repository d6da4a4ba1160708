"""Synthesise every sound effect into `assets/sounds/`: python tools/make_sounds.py"""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
Wave = NDArray[np.float64]
Partial = tuple[float, float, float]  # hertz, loudness, and seconds to fall to a third

_noise = np.random.default_rng(1)


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(seconds: float, *partials: Partial) -> Wave:
    t = _time(seconds)
    tone = np.zeros_like(t)
    for hertz, loudness, fall in partials:
        tone += loudness * np.sin(2 * np.pi * hertz * t) * np.exp(-t / fall)
    return tone * np.minimum(1, t / 0.001)


def hiss(seconds: float, hertz: float, rise: float, fall: float) -> Wave:
    """Noise about an octave wide."""
    t = _time(seconds)
    octaves = np.log2((np.fft.rfftfreq(len(t), 1 / RATE) + 1) / hertz)
    spectrum = np.fft.rfft(_noise.standard_normal(len(t))) * np.exp(-(octaves**2))
    sound = np.fft.irfft(spectrum, len(t))
    shaped: Wave = sound / np.abs(sound).max() * np.minimum(1, t / rise) * np.exp(-t / fall)
    return shaped


def mixed(*parts: tuple[float, Wave]) -> Wave:
    """Lay sounds over one another, each from its own second."""
    whole = np.zeros(max(round(at * RATE) + len(sound) for at, sound in parts))
    for at, sound in parts:
        start = round(at * RATE)
        whole[start : start + len(sound)] += sound
    return whole


def bubble(hertz: float) -> Wave:
    t = _time(0.14)
    rising: Wave = np.sin(2 * np.pi * hertz * (t + 4 * t * t))
    return rising * np.exp(-t / 0.03) * np.minimum(1, t / 0.003)


def koto(semitones: int) -> Wave:
    """A string plucked near its end, tuned from the D above middle C."""
    hertz = 293.66 * 2 ** (semitones / 12)
    harmonics = [(hertz * n, abs(np.sin(0.4 * n)) / n, 0.42 / n**0.7) for n in range(1, 11)]
    return mixed((0, struck(1.5, *harmonics)), (0, 0.2 * hiss(0.03, 3000, 0.001, 0.006)))


def phrase(step: float, *notes: int) -> Wave:
    return mixed(*((place * step, koto(note)) for place, note in enumerate(notes)))


def bell() -> Wave:
    """A temple bell: each low partial has a near twin, and the two beat slowly."""
    pairs = [(131, 1, 1.1), (132.6, 0.7, 1.1), (352, 0.8, 0.7), (355, 0.4, 0.7)]
    return struck(3, *pairs, (548, 0.45, 0.45), (812, 0.3, 0.25), (1243, 0.2, 0.12))


def clap() -> Wave:
    wood = struck(0.2, (1880, 1, 0.028), (2710, 0.6, 0.018), (1130, 0.4, 0.02))
    return mixed((0, wood), (0, hiss(0.03, 3500, 0.0005, 0.005)))


def drum() -> Wave:
    skin = struck(0.6, (88, 1, 0.16), (141, 0.6, 0.09), (203, 0.4, 0.05))
    return mixed((0, skin), (0, 0.4 * hiss(0.08, 600, 0.001, 0.015)))


def sounds() -> dict[str, tuple[Wave, float]]:
    """Return each sound, and the peak that it should reach."""
    steel = struck(0.7, (2310, 1, 0.13), (3170, 0.8, 0.1), (4480, 0.6, 0.07), (6120, 0.4, 0.05))
    swish = 0.7 * hiss(0.12, 1800, 0.1, 0.2)
    riffle = [(0.036 * n, hiss(0.05, 2200 + 90 * n, 0.002, 0.012)) for n in range(13)]
    ripples = [(0.02, 0.7 * bubble(430)), (0.13, 0.4 * bubble(640)), (0.22, 0.25 * bubble(540))]
    return {
        "click": (struck(0.07, (940, 1, 0.011), (1510, 0.5, 0.007)), 0.3),
        "refuse": (
            mixed((0, struck(0.1, (210, 1, 0.03))), (0.09, struck(0.15, (165, 1, 0.04)))),
            0.5,
        ),
        "card": (
            mixed((0, hiss(0.1, 2600, 0.03, 0.025)), (0.05, struck(0.05, (190, 0.2, 0.01)))),
            0.4,
        ),
        "shuffle": (mixed(*riffle), 0.4),
        "merit": (struck(0.6, (1175, 1, 0.15), (1179, 0.5, 0.18), (3210, 0.25, 0.06)), 0.3),
        "water": (mixed((0, hiss(0.7, 900, 0.08, 0.16)), *ripples), 0.45),
        "bell": (bell(), 0.8),
        "clappers": (mixed((0, clap()), (0.2, clap())), 0.7),
        "clash": (mixed((0, swish), (0.1, steel), (0.1, 2 * hiss(0.1, 5000, 0.001, 0.02))), 0.65),
        "won": (mixed((0, phrase(0.17, 0, 2, 5, 7, 9, 12, 14, 19)), (1.2, 0.4 * bell())), 0.8),
        "lost": (phrase(0.36, 12, 8, 7, 5, 1, 0), 0.65),
        "crowned": (
            mixed(
                (0, drum()), (0.3, drum()), (0.6, phrase(0.15, 7, 7, 9, 12, 14, 12)), (1.35, drum())
            ),
            0.8,
        ),
    }


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (sound, peak) in sounds().items():
        fade = np.minimum(1, np.linspace(8, 0, len(sound)))  # no click at the end
        samples = sound * fade * (32767 * peak / np.abs(sound).max())
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.astype("<i2").tobytes())


if __name__ == "__main__":
    main()
