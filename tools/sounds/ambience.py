"""The looped sound of each place: water or night air, a far bell, and a few notes of the koto."""

import numpy as np

from tools.sounds.instruments import RATE, Wave, bell, bubble, clap, mixed, phrase, struck

SECONDS = 64
_LENGTH = SECONDS * RATE
_HERTZ = np.fft.rfftfreq(_LENGTH, 1 / RATE)
_noise = np.random.default_rng(2)


def loops() -> dict[str, Wave]:
    """All is made round a circle, so that a loop's end runs into its start."""
    drops = [(at, 0.06 * bubble(380 + at * 37 % 300)) for at in _noise.uniform(0, SECONDS, 22)]
    crickets = [(at, 0.05 * _cricket(3900 + at * 53 % 500)) for at in np.arange(1, SECONDS, 2.9)]
    watchman = [(at, 0.1 * clap()) for at in (47, 47.55)]
    return {
        "shop": 0.05 * _water(420, swells=7)
        + _far(
            (3, _koto(7, 9, 14)), (21, _koto(12, 9, 7, 2)), (36, 0.2 * bell()), (50, _koto(2, 0))
        ),
        "river": 0.06 * _water(760, swells=11)
        + _far(*drops, (9, 0.25 * bell()), (27, _koto(12, 8, 7)), (49, _koto(5, 1, 0))),
        "kyoto": 0.02 * _water(260, swells=5)
        + _far(
            *crickets, *watchman, (8, _koto(7, 8, 12)), (24, 0.2 * bell()), (35, _koto(13, 12, 7))
        ),
    }


def _water(hertz: float, swells: int) -> Wave:
    """Noise about `hertz`, which rises and falls a whole number of times."""
    shape = np.exp(-(np.log2((_HERTZ + 1) / hertz) ** 2) / 2)
    sound = np.fft.irfft(np.fft.rfft(_noise.standard_normal(_LENGTH)) * shape, _LENGTH)
    turn = np.linspace(0, 2 * np.pi, _LENGTH, endpoint=False)
    swell = 0.65 + 0.25 * np.sin(swells * turn) + 0.1 * np.sin((2 * swells + 3) * turn)
    water: Wave = sound / sound.std() * swell
    return water


def _koto(*notes: int) -> Wave:
    return 0.45 * phrase(0.8, *notes)


def _cricket(hertz: float) -> Wave:
    return mixed(*((0.05 * n, struck(0.05, (hertz, 1, 0.012))) for n in range(4)))


def _far(*parts: tuple[float, Wave]) -> Wave:
    """Lay sounds round the loop, each from its second, with the echo of a wide open place."""
    dry = np.zeros(_LENGTH)
    for at, sound in parts:
        tailed = sound * np.minimum(1, np.linspace(4, 0, len(sound)))
        dry[(round(at * RATE) + np.arange(len(sound))) % _LENGTH] += tailed
    echo = _noise.standard_normal(_LENGTH) * np.exp(-np.arange(_LENGTH) / (0.5 * RATE))
    wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echo / np.linalg.norm(echo)), _LENGTH)
    return 0.7 * dry + 0.45 * wet
