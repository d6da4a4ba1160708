"""The struck, plucked and hissing things from which every sound is mixed."""

import numpy as np
from numpy.typing import NDArray

RATE = 22050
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
