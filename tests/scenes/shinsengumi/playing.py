"""Seats a company at the real table, and makes given moves there as a player would."""

from functools import partial

from game.shinsengumi import rules
from game.shinsengumi.legal import parse
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.setup import Seat, Setup
from game.shuffle import Dice
from saves.games import Shelf
from saves.shinsengumi_games import FORMAT
from scenes.shinsengumi.table.scene import Table
from scenes.ui.click_guard import DOUBLE_CLICK

NAMES = ("Ryōma", "Katsura", "お龍", "Saigō", "Takasugi", "Ikumatsu")


def company(*levels):
    return tuple(Seat(NAMES[n], n + 1, level) for n, level in enumerate(levels))


def people(count):
    return company(*[None] * count)


def lively(state):
    """Return a legal move that makes for many kinds of combat. It needs no computer player."""
    question = state.question
    dice = Dice(state.deal, state.turn_number, question.seat, len(state.agenda))
    troops = [troop.id for troop in question.troops]
    moves = []
    if question.kind == "action":
        if question.plots and len(troops) > 3:
            moves += [" ".join(map(str, ["operate", question.plots[0], *troops[1:]]))] * 3
        moves += ["draw"] * 6 + [f"raid {seat}" for seat in question.seats[:1]]
    elif question.kind == "block":
        moves += ["decline", "decline", f"block {troops[-1]}"]
    elif question.kind == "retreat":
        moves += ["fight", "fight", "fight", f"retreat {question.seats[-1]}"]
    moves += [f"{verb} {card}" for verb in ("use", "play") for card in question.treasures]
    moves = [move for move in moves if not rules.refusal(state, move)]
    return dice.choice(moves) if moves else next(rules.legal_moves(state))


def history_until(seats, wanted, choose=lively, **options):
    """Return the first game, by deal, that reaches a state for which `wanted` holds."""
    for deal in range(1, 400):
        history = ShinsengumiHistory(Setup(seats, deal, **options))
        while not wanted(history.state) and history.state.winner is None:
            history.play(choose(history.state))
        if wanted(history.state):
            return history
    raise AssertionError("no deal gets there")


def asked(kind):
    return lambda state: state.question is not None and state.question.kind == kind


def sit(launch, history, **options):
    """Save a game, and continue it as `fudaya play shinsengumi` does."""
    Shelf(FORMAT, []).begin(history)
    return launch("shinsengumi", **options)


def state_of(driver):
    return driver.scene.session.history.state


def click(driver, spot_id):
    """Click without waiting for tooltips, and click again past any animation."""
    driver.click(spot_id, settle=False)
    if driver.ui.find("skip") and isinstance(driver.scene, Table):
        driver.click("skip", settle=False)
    driver.ui.now += DOUBLE_CLICK + 0.01


def make(driver, move, press=None):
    """Make a move through the screen. `press` works one spot, by default with the mouse."""
    press = press or partial(click, driver)
    state = state_of(driver)
    seat, (verb, numbers) = state.question.seat, parse(move)
    if verb in ("use", "play"):
        press(f"card:{numbers[0]}")
        if driver.ui.find(f"show:{seat}"):
            press(f"show:{seat}")
            press(f"take:{numbers[0]}")
        else:
            press("confirm")
    elif verb == "raid":
        press("raid")
        if driver.spots("rival:"):
            press(f"rival:{numbers[0]}")
        press("confirm")
    elif verb in ("operate", "block", "pick"):
        for number in numbers:
            press(f"card:{number}")
        press("confirm")
        if not isinstance(driver.scene, Table) and driver.ui.find("confirm"):
            press("confirm")
    elif verb in ("on", "off"):
        press(f"switch:{numbers[0]}")
    elif verb == "draw" and not driver.ui.by_keyboard:
        press(f"deck:{seat}")
    else:
        press(f"{verb}:{numbers[0]}" if numbers else verb)
