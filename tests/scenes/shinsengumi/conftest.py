import pytest

from scenes.ui import cards


@pytest.fixture(autouse=True)
def only_the_cards_on_show(monkeypatch):
    """Composing the whole set ahead of need would take most of these tests' time."""
    monkeypatch.setattr(cards, "prepare", lambda *_: None)
