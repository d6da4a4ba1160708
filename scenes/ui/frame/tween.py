"""Values that ease towards wherever a scene last put them."""

from dataclasses import dataclass

Values = tuple[float, ...]


def ease(t: float) -> float:
    """Start briskly and settle, for `t` from 0 to 1."""
    return 1 - (1 - clamp(t)) ** 3


def smooth(t: float) -> float:
    """Start and end gently."""
    t = clamp(t)
    return t * t * (3 - 2 * t)


def clamp(value: float, least: float = 0, most: float = 1) -> float:
    return max(least, min(most, value))


def mix(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


@dataclass(slots=True)
class Tween:
    """One glide, from `start` to `target` between two times."""

    start: Values
    target: Values
    begins: float
    ends: float

    def at(self, now: float) -> Values:
        if now >= self.ends:
            return self.target
        t = ease((now - self.begins) / (self.ends - self.begins))
        return tuple(a + (b - a) * t for a, b in zip(self.start, self.target, strict=True))
