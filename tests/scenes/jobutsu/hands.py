"""Making Jobutsu-kun's moves by mouse, and laying out positions to make them in."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from game.jobutsu import rules, sage
from game.jobutsu.cards import DECK
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.search.certainty import sure_line
from game.jobutsu.variant import BY_TOLL
from scenes.jobutsu.modes import POLICY
from scenes.jobutsu.table.paying import PaymentDialog
from scenes.ui.widgets.dialog import Question
from tests.paths import SAMPLES
from tests.saves.stored import shelved

SURE_WIN = Path(__file__).with_name("sure-win.json")  # only if two Merit 1s pay for Awakening


def stacked(top, moves=(), toll=2):
    """Save a game in progress whose deck begins with the cards `top`."""
    top = top.split()
    rest = list((Counter(DECK) - Counter(top)).elements())
    history = JobutsuHistory(1, BY_TOLL[toll], (tuple(top + rest),))
    history.replay(moves)
    return shelve(history)


def shelve(history):
    return shelved(POLICY, history)


def card(driver, name):
    return driver.spots(f"card:{name}:")[0]


def make(driver, move, settle=True):
    """Make one move by mouse, paying in the first way and going on through any warning."""
    verb, _, name = move.partition(" ")
    if verb in ("use", "trash"):
        driver.hover(card(driver, name))
    driver.click(card(driver, name) if verb == "pick" else verb, settle)
    if isinstance(driver.scene, PaymentDialog):
        driver.click("pay:0", settle)
    if isinstance(driver.scene, Question):
        driver.click("confirm", settle)


def won_game():
    """Return the stored record of a win on deal 7."""
    folder = SAMPLES / "home-1/jobutsu/finished"
    records = (json.loads(path.read_text()) for path in folder.iterdir())
    return next(record for record in records if record["result"]["status"] == "won")


@cache
def par_game(deal):
    return sage.par_game(JobutsuHistory(deal))


def until_sure(deal):
    game = par_game(deal)
    return game.until(next(n for n, s in enumerate(game.states) if sure_line(rules.view(s))))
