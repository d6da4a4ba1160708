"""Opens the app at the end of a game."""

from saves.games.session import Session
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.modes import POLICY


def crowned(launch, history, **options):
    """Store a finished game, and open the app as after a window closed at the crowning."""
    session = Session.begin(POLICY, history, [])
    session.ending.close()
    session.close()
    driver = launch("shinsengumi", **options)
    assert isinstance(driver.scene, Crowning)
    return driver
