"""Seats a company at the real table, and makes given moves there as a player would."""

from contextlib import contextmanager
from dataclasses import replace

import pygame
from pygame.event import Event

from game.shinsengumi import bots
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.legal import foregone
from game.shinsengumi.rules.setup import Seat, Setup, host
from game.shuffle import Dice
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table.asking import peek
from scenes.shinsengumi.table.scene import Table
from scenes.ui.input.click_guard import DOUBLE_CLICK
from tests.saves.stored import shelved
from tools.benchmarks.person import People, unmeant

CLASSIC = societies.load(societies.CLASSIC)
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
    moves = [move for move in moves if not engine.refusal(state, move)]
    move = dice.choice(moves) if moves else next(engine.legal_moves(state))
    return foregone(state) or move


def sensible(state):
    """Return the move of a `normal` player."""
    move = bots.choose("normal", engine.view(state, state.question.seat), state.deal)
    return foregone(state) or move


def mixed(*ids):
    """Return the options of a `Setup` that seat these societies."""
    decks = tuple(map(societies.load, ids))
    return {"cards": host(decks), "decks": decks}


def history_until(seats, wanted, choose=lively, **options):
    """Return the first game, by deal, that reaches a state for which `wanted` holds."""
    for deal in range(1, 400):
        history = ShinsengumiHistory(Setup(seats, deal, **options))
        while not wanted(history.state) and history.state.winner is None:
            history.play(choose(history.state))
        if wanted(history.state):
            return history
    raise AssertionError("no deal gets there")


def fresh(seats, first=0, **options):
    return history_until(seats, lambda s: s.turn_number == 1 and s.first == first, **options)


def arranged(seats, field, weapon="power", **options):
    """Return a game in which seat 0 starts, and all have this field, one plot and one treasure."""
    treasure = next(
        card
        for card in CLASSIC.cards
        if card.kind == "treasure" and [e.do for e in card.effects] == [weapon]
    )
    troops = [replace(card, copies=9) for card in CLASSIC.cards if card.is_troop]
    cards = replace(
        CLASSIC,
        cards=(*troops, CLASSIC.card("swap_signs"), treasure),
        opening_field=tuple(field),
        opening_hand=(("plot", 1), ("treasure", 1)),
    )
    setups = (Setup(seats, deal, cards=cards, **options) for deal in range(1, 99))
    return next(game for game in map(ShinsengumiHistory, setups) if game.state.first == 0)


def asked(kind):
    return lambda state: state.question is not None and state.question.kind == kind


def sit(launch, history, **options):
    """Save a game, and continue it as `fudaya play shinsengumi` does."""
    shelved(POLICY, history)
    return launch("shinsengumi", **options)


def state_of(driver):
    return driver.scene.session.history.state


def click(driver, spot_id):
    """Click without waiting for tooltips, and skip the animation of its move."""
    driver.click(spot_id, settle=False)
    if isinstance(driver.scene, Table):
        driver.ui.now += peek.WARNING * (spot_id == "show")
        driver.scene.timeline.finish()
        driver.send()
    driver.ui.now += DOUBLE_CLICK + 0.01


class Hands:
    """A driver, as the benchmark's people work it. No frame that they see may cut a text short."""

    def __init__(self, driver):
        self.driver, self.ui = driver, driver.ui

    def click(self, spot_id):
        assert not self.ui.cramped, self.ui.cramped
        self.driver.hover((0, 0))
        self.driver.click(spot_id, settle=False)
        self.ui.now += DOUBLE_CLICK + 0.01

    def watch(self, busy):
        while busy():
            self.driver.app.worker.deliver(wait=self.driver.app.worker.busy)
            self.driver.send(seconds=3)
            assert not self.ui.cramped, self.ui.cramped

    @contextmanager
    def holding(self, key):
        code = pygame.key.key_code(key)
        self.driver.send(Event(pygame.KEYDOWN, key=code, mod=0))
        self.driver.send(seconds=peek.WARNING + 0.01)
        yield
        assert not self.ui.cramped, self.ui.cramped
        self.driver.send(Event(pygame.KEYUP, key=code, mod=0))


def watch(driver):
    """Let the table play on until it asks something."""
    table = driver.scene
    Hands(driver).watch(lambda: table.waiting and driver.scene is table)


def make(driver, move):
    """Make a move through the screen. After a block, the other people let it pass."""
    asked_in = state_of(driver)
    People(Hands(driver), driver.scene, lambda s: move if s is asked_in else "decline").answer()


def play_out(driver, choose, hands=None):
    """Have the people finish a game, and check that the table made the moves that they meant."""
    table, hands = driver.scene, hands or Hands(driver)
    history, group = table.session.history, People(hands, table, choose)

    def busy():
        group.speak_up()
        return table.waiting

    hands.watch(busy)
    while history.state.question:
        group.answer()
        hands.watch(busy)
    assert not unmeant(history, choose)
    driver.settle()


def clicks(driver, *spots):
    for spot in spots:
        click(driver, spot)
        assert not driver.ui.cramped


def finished(setup, *first_moves):
    history = ShinsengumiHistory(setup)
    history.replay(first_moves)
    while history.state.question:
        history.play(sensible(history.state))
    return history


def to_the_end(driver):
    """Make every seat's remaining moves at once."""
    history = driver.scene.session.history
    whole = ShinsengumiHistory(history.setup)
    whole.replay(history.played)
    while whole.state.question:
        whole.play(lively(whole.state))
    driver.scene.play(whole.played[history.cursor :])
    driver.scene.timeline.finish()
