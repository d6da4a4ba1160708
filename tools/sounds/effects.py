"""The sound effects."""

from tools.sounds.instruments import Wave, bell, bubble, clap, drum, hiss, mixed, phrase, struck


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
        **_fight_sounds(),
        **{f"chain{links}": (_chain(links), 0.3 + 0.07 * links) for links in range(2, 8)},
    }


def _fight_sounds() -> dict[str, tuple[Wave, float]]:
    ring = struck(0.4, (3520, 1, 0.1), (5270, 0.5, 0.06))
    body = struck(0.25, (120, 1, 0.05), (210, 0.6, 0.03), (430, 0.3, 0.015))
    boom = mixed(
        (0, 1.6 * hiss(0.8, 220, 0.004, 0.2)), (0, hiss(0.3, 1500, 0.002, 0.06)), (0, drum())
    )
    birds = [(0.08 * n, 0.8**n * bubble(1500 + 420 * (n % 2))) for n in range(6)]
    feet = [(0.065 * n, 0.85**n * struck(0.05, (620 + 160 * (n % 2), 1, 0.01))) for n in range(9)]
    roll = [(1.15 * (1 - 0.8**n), (0.9 - 0.04 * n) * drum()) for n in range(10)]
    coins = [(1.25 + 0.07 * n, 0.25 * struck(0.4, (1175 * 1.26**n, 1, 0.1))) for n in range(4)]
    return {
        "unsheathe": (mixed((0, hiss(0.2, 5200, 0.14, 0.3)), (0.15, 0.5 * ring)), 0.3),
        "thud": (mixed((0, 0.25 * hiss(0.2, 1200, 0.08, 0.1)), (0.28, body), (0.4, body / 3)), 0.6),
        "stun": (mixed((0, body), *birds), 0.45),
        "blast": (boom, 0.8),
        "flee": (mixed(*feet), 0.45),
        "drums": (mixed(*roll, (1.3, 1.3 * drum()), (1.3, clap())), 0.85),
        "havoc": (
            mixed((0.2, 0.3 * hiss(0.35, 1400, 0.3, 1)), (0.52, boom), (0.7, bubble(260)), *coins),
            0.75,
        ),
    }


def _chain(links: int) -> Wave:
    """A run up the koto that is a note longer for each link, and in the end has a drum under it."""
    run = phrase(0.055, *(7, 9, 12, 14, 17, 19, 24)[:links])
    return mixed((0, run), (0.055 * (links - 1), max(0, links - 3) * 0.5 * drum()))
