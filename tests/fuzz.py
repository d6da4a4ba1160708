"""Strategies for damaged files."""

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
