"""Seats a company at the real table, and makes given moves there as a player would."""

from functools import partial

from game.shinsengumi import bots
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.legal import foregone, parse, write
from game.shinsengumi.rules.setup import Seat, Setup, host
from game.shuffle import Dice
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table.board import hand
from scenes.shinsengumi.table.board.stacks import stacked
from scenes.shinsengumi.table.fight import fight_view
from scenes.shinsengumi.table.scene import Table
from scenes.ui.input.click_guard import DOUBLE_CLICK
from tests.saves.stored import shelved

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
    return foregone(state) or as_clicked(state, move)


def sensible(state):
    """Return the move of a `normal` player."""
    move = bots.choose("normal", engine.view(state, state.question.seat), state.deal)
    return foregone(state) or as_clicked(state, move)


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


def asked(kind):
    return lambda state: state.question is not None and state.question.kind == kind


def sit(launch, history, **options):
    """Save a game, and continue it as `fudaya play shinsengumi` does."""
    shelved(POLICY, history)
    return launch("shinsengumi", **options)


def state_of(driver):
    return driver.scene.session.history.state


def click(driver, spot_id):
    """Click without waiting for tooltips, and click again past any animation."""
    driver.click(spot_id, settle=False)
    if driver.ui.find("skip") and isinstance(driver.scene, Table):
        driver.click("skip", settle=False)
    driver.ui.now += DOUBLE_CLICK + 0.01


def stacks_of(state):
    """Return the ids in each stack that the present question's troops lie in."""
    sides = state.combat.sides if state.combat and state.question.kind != "block" else ()
    fighters = {troop.piece.id: fight_view.alike(troop) for side in sides for troop in side.troops}
    stacks = stacked(state.question.troops, lambda one: fighters.get(one.id, one.card.key))
    return [[troop.id for troop in stack] for stack in stacks]


def as_clicked(state, move):
    """Return the move as the table words it: of like cards, it takes those on top."""
    question, (verb, numbers) = state.question, parse(move)
    cards = [numbers.pop(0)] if verb in ("operate", "use", "play") else []
    if cards and cards[0] in question.abilities:
        cards = [next(stack[0] for stack in stacks_of(state) if cards[0] in stack)]
    elif cards:
        alone = sum(seat.level is None for seat in state.seats) == 1
        held = engine.view(state, question.seat if alone else None).hand(question.seat)
        stacks = ([one.id for one in stack] for stack in hand.stacks_in(held))
        cards = [next(stack[0] for stack in stacks if cards[0] in stack)]
    if verb in ("operate", "block", "pick"):
        tops = {n for stack in stacks_of(state) for n in stack[: len({*stack} & {*numbers})]}
        numbers = [troop.id for troop in question.troops if troop.id in tops]
    return write(verb, *cards, *numbers)


def make(driver, move, press=None):
    """Make a move through the screen. `press` works one spot, by default with the mouse."""
    press = press or partial(click, driver)
    state = state_of(driver)
    seat, (verb, numbers) = state.question.seat, parse(as_clicked(state, move))
    if verb in ("use", "play"):
        press(f"card:{numbers[0]}")
        if driver.ui.find(f"show:{seat}"):
            press(f"show:{seat}")
            for _ in state.secrets[seat]:
                if not driver.ui.find(f"take:{numbers[0]}"):
                    press("secrets:down")
            press(f"take:{numbers[0]}")
        else:
            press("confirm")
    elif verb in ("raid", "target"):
        for spot in ["raid"] * (verb == "raid") + [f"rival:{numbers[0]}", "confirm"]:
            press(spot)
    elif verb in ("operate", "block", "pick"):
        if verb == "operate":
            press(f"card:{numbers.pop(0)}")
        _pick(driver, state, numbers, press)
        press("confirm")
        if not isinstance(driver.scene, Table) and driver.ui.find("confirm"):
            press("confirm")
    elif verb in ("on", "off"):
        if not driver.spots("switch:"):
            press("switches")
        press(f"switch:{numbers[0]}")
    elif verb == "retreat":
        press("retreat")
        if len(state.question.seats) > 1:
            press(f"retreat:{numbers[0]}")
    elif verb == "draw" and not driver.ui.by_keyboard:
        press(f"deck:{seat}")
    else:
        press(f"{verb}:{numbers[0]}" if numbers else verb)


def _pick(driver, state, wanted, press):
    """Put back what is ticked already, unless it is just right, and then tick `wanted`."""
    decision, stacks = driver.scene.decision, stacks_of(state)
    if set(decision.picked) == set(wanted):
        return
    for stack in stacks:
        while set(stack) & set(decision.picked):
            press(f"card:{stack[0]}")
    for stack in stacks:
        for _ in set(stack) & set(wanted):
            press(f"card:{stack[0]}")


def play_through(driver, script, press=None):
    """Make a game's moves, but for those that the table makes unasked."""
    history = driver.scene.session.history
    while history.cursor < len(script.moves):
        assert not driver.ui.cramped
        at = history.cursor
        make(driver, script.moves[at], press)
        if isinstance(driver.scene, Table) and driver.scene.waiting:
            driver.settle()
        assert history.cursor > at
        assert history.moves == script.moves[: history.cursor]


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
