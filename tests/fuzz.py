"""Strategies for damaged files."""

import json
import re

from hypothesis import strategies as st

JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@st.composite
def mangled(draw, sound):
    """Text or bytes with a few stretches cut out or written over."""
    noise = st.text(max_size=4) if isinstance(sound, str) else st.binary(max_size=4)
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(sound)))
        sound = sound[:at] + draw(noise) + sound[at + draw(st.integers(0, 12)) :]
    return sound


ODD_NUMBERS = [0, 1, -1, 2, 3, 6, 7, 99, 1000, 2**31, 2**53, 2**63, 10**30]
ODD_WORDS = ["", " ", "x", "{n}", "%s", "a\0b", "a\nb", "../x", "😀", "長" * 500]
ODD_DAYS = ["0001-01-01", "9999-12-31", "2026-02-30", "0001-01-01T00:00:00+23:00"]
ODD_VALUES = [None, True, 2.5, [], [[]], [None], {}, {"": {}}, *ODD_NUMBERS[:3], *ODD_WORDS[:3]]


def damaged_bytes(sound, dice):
    """A file cut short, or with a stretch written over, left out or zeroed."""
    at, size = dice.randrange(len(sound)), dice.choice([1, 1, 2, 9, 300])
    rest = sound[at + size :]
    ends = [b"", rest, bytes(size) + rest, *[dice.randbytes(size) + rest] * 3]
    return sound[:at] + dice.choice(ends)


def damaged_json(sound, dice):
    """Mostly a file that is still JSON, since only that reaches the checks of meaning."""
    if dice.random() < 0.1:
        return damaged_bytes(sound, dice)
    data = json.loads(sound)
    depths, places = zip(*_places(data), strict=True)
    depth = dice.choice(sorted(set(depths)))  # or a record's cards would take nearly every blow
    holder, key = dice.choice([one for at, one in zip(depths, places, strict=True) if at == depth])
    value = holder[key]
    if dice.random() < 0.15:
        del holder[key]
    else:
        others = list(holder.values() if isinstance(holder, dict) else holder)
        holder[key] = dice.choice(dice.choice([ODD_VALUES, others, *[_like(value, dice)] * 4]))
    return json.dumps(data).encode()


def damaged_toml(sound, dice):
    """A slip of the hand: a line lost, doubled or moved, or one of its values changed."""
    if dice.random() < 0.1:
        return damaged_bytes(sound, dice)
    lines = sound.decode().splitlines()
    at, value = dice.randrange(len(lines)), re.compile(r'"[^"]*"|\b\d+\b|true|false')
    if (found := list(value.finditer(lines[at]))) and dice.random() < 0.7:
        odd = [json.dumps(one, ensure_ascii=False) for one in (*ODD_NUMBERS, *ODD_WORDS)]
        start, end = dice.choice(found).span()
        new = dice.choice(dice.choice([odd, value.findall(sound.decode())]))
        lines[at] = lines[at][:start] + new + lines[at][end:]
    else:
        lines[at : at + 1] = dice.choice([[], [lines[at]] * 2, [dice.choice(lines)]])
    return "\n".join(lines).encode()


def _places(holder, depth=0):
    """Yield the depth of each value, with its holder and its key there."""
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield depth, (holder, key)
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key], depth + 1)


def _like(value, dice):
    """Return odd values of the same type."""
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int | float):
        return [*ODD_NUMBERS, value + 1, value - 1]
    if isinstance(value, list):
        return [[], value[:1], value[1:], value[:-1], value[::-1], value * 2]
    if not isinstance(value, str):
        return [*ODD_VALUES, *ODD_NUMBERS, *ODD_WORDS]
    if re.match(r"\d{4}-\d\d-", value):
        return ODD_DAYS
    if re.search(r" \d", value):  # a move
        return [re.sub(r"\d+", lambda n: str(dice.choice([n[0], *ODD_NUMBERS[:8]])), value)]
    return ODD_WORDS
