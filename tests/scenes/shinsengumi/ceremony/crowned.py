"""Opens the app at the end of a game."""

from saves.games.session import Session
from saves.shinsengumi.policy import POLICY
from scenes.shinsengumi.ceremony.crowning import Crowning


def crowned(launch, history, **options):
    """Store a finished game, and open the app as after a window closed at the crowning."""
    session = Session.begin(POLICY, history, [])
    session.ending.close()
    session.close()
    driver = launch("shinsengumi", **options)
    assert isinstance(driver.scene, Crowning)
    return driver
