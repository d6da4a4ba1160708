"""Secret cards: peeking at them, turning a plot up, and what every other frame keeps hidden."""

from dataclasses import replace

import pygame
import pytest
from pygame.event import Event

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.table.asking.peek import _BANNER, WARNING
from scenes.shinsengumi.table.layout import PEEK
from tests.scenes.legible import ink
from tests.scenes.shinsengumi.playing import (
    CLASSIC,
    Hands,
    arranged,
    click,
    clicks,
    company,
    fresh,
    history_until,
    make,
    people,
    sit,
    state_of,
    watch,
)

LOOK_AWAY = Reason("shinsengumi/table.peek.look_away")
LOOK_BACK = Reason("shinsengumi/table.peek.look_back")


@pytest.fixture
def driver(launch):
    return sit(launch, fresh(people(3)))


def shown(driver, table=None):
    secrets = (table or driver.scene).session.history.states[0].secrets[0]
    return [driver.says(piece.card.name) for piece in secrets]


def test_games_that_differ_only_in_secrets_look_the_same(launch):
    def everything_seen(history):
        driver = sit(launch, history, size=(960, 600), speed="normal")
        seen = []

        def look():
            seen.append((pygame.image.tobytes(driver.picture(), "RGB"), list(driver.ui.texts)))
            seen.append([(s.id, s.why, s.tip, s.default, bool(s.action)) for s in driver.ui.spots])

        backs = [f"card:{piece.id}" for piece in state_of(driver).secrets[0][:2]]
        steps = ["seat:1", "pile:hand", "close", "use", "hide", "cancel", backs[0], "hide"]
        for step in [*steps, backs[1], "hide", "raid", "confirm", "fight", "fight", "log", "close"]:
            driver.click(step)
            look()
        with Hands(driver).holding("s"):
            pass
        look()  # the very frame after a peek
        driver.quit()
        return seen

    games = {}
    for deal in range(1, 60):
        history = ShinsengumiHistory(Setup(people(3), deal))
        if history.state.first == 0:
            usable = tuple(piece.card.works("combat") for piece in history.state.secrets[0][1:])
            games[usable] = history
    assert everything_seen(games[True, True]) == everything_seen(games[False, False])


@pytest.mark.parametrize("handle", ["s", "secrets", "card"])
def test_holding_warns_then_shows_and_letting_go_hides(driver, handle):
    def hold(down):
        if handle == "s":
            driver.send(Event(pygame.KEYDOWN if down else pygame.KEYUP, key=pygame.K_s, mod=0))
        else:
            driver.button(down, place)

    back = f"card:{state_of(driver).secrets[0][0].id}"
    place = driver.hover(back if handle == "card" else "secrets")
    hold(True)
    driver.send(seconds=WARNING - 0.1)
    assert driver.says(LOOK_AWAY) and not any(shown(driver))
    driver.send(seconds=0.2)
    assert driver.says(LOOK_AWAY) and all(shown(driver))
    assert driver.says("Some Ronin or Other") and driver.says("Katsura")  # the table is in sight
    hold(False)
    assert driver.says(LOOK_BACK) and not any(shown(driver))
    driver.settle()
    assert not driver.says(LOOK_BACK)
    assert not driver.scene.session.history.moves


def test_a_held_pointer_chooses_by_sliding_to_a_button(driver):
    plot = state_of(driver).secrets[0][0]
    driver.button(True, driver.hover("secrets"))
    driver.settle()
    assert driver.says(Reason("shinsengumi/table.peek.final"))
    driver.button(False, driver.hover(f"take:{plot.id}"))
    assert driver.scene.session.history.moves == [f"reveal {plot.id}"]
    assert shown(driver) == [True, False, False]


def test_letting_go_on_a_card_or_after_a_tremble_chooses_nothing(driver):
    plot = state_of(driver).secrets[0][0]
    driver.button(True, driver.hover("secrets"))
    driver.settle()
    button = driver.spot(f"take:{plot.id}").box
    assert not button.colliderect(PEEK)
    driver.button(False, driver.hover(f"secret:{plot.id}"))
    assert not (driver.scene.session.history.moves or any(shown(driver)))


def test_a_tap_never_shows_the_cards_until_a_second_says_so(driver):
    driver.click("secrets")
    driver.send(seconds=60)
    assert driver.says(LOOK_AWAY) and not any(shown(driver))
    driver.click("show")
    assert all(shown(driver))
    driver.click((700, 300))
    assert not any(shown(driver))
    assert not driver.scene.session.history.moves


def test_two_hasty_taps_still_leave_time_to_look_away(driver):
    driver.click("secrets", settle=False)
    driver.send(seconds=0.4)
    driver.click("show", settle=False)
    driver.send(seconds=WARNING - 0.6)
    assert not any(shown(driver))
    driver.send(seconds=0.3)
    assert all(shown(driver))


def test_the_keyboard_alone_peeks_and_chooses(driver):
    plot = state_of(driver).secrets[0][0]
    driver.press("s", "d", "return")
    assert all(shown(driver))
    driver.tab_to(f"take:{plot.id}")
    driver.press("return")
    assert driver.scene.session.history.moves == [f"reveal {plot.id}"]


@pytest.mark.parametrize("event", ["focus", "f1", "escape"])
def test_an_interruption_hides_the_cards_for_good(driver, event):
    table = driver.scene
    with Hands(driver).holding("s"):
        assert all(shown(driver))
        if event == "focus":
            driver.send(Event(pygame.WINDOWFOCUSLOST))
        else:
            driver.press(event, settle=False)
        assert not any(shown(driver, table))
        if event == "f1":
            driver.press("escape", settle=False)
        driver.send(seconds=5)
        driver.send(seconds=5)
        assert not any(shown(driver))


@pytest.mark.parametrize("levels", [(None, None), (None, "normal")])
@pytest.mark.parametrize("action", ["operate", "use"])
def test_no_secret_card_is_ever_chosen_for_a_player(launch, levels, action):
    def can(state):
        return any(piece.card.works("main") for piece in state.secrets[0]) and not state.turn

    driver = sit(launch, history_until(company(*levels), lambda s: s.turn_number == 1 and can(s)))
    driver.click(action)
    assert driver.scene.decision.card is None
    assert not (driver.spots("confirm") or driver.spots("send:"))


def test_a_face_down_plot_is_worth_an_unknown_number(driver):
    assert "?" in driver.ui.texts


@pytest.mark.parametrize("levels", [(None, None), (None, "normal")])
def test_a_plot_is_turned_up_for_good_and_then_its_numbers_are_true(launch, levels):
    def has_the_cat(state):
        return (
            state.turn_number == 1 == state.turn + 1 and state.secrets[0][0].card.id == "giant_cat"
        )

    driver = sit(launch, history_until(company(*levels), has_the_cat))
    plot = state_of(driver).secrets[0][0]
    clicks(driver, f"card:{plot.id}")
    if levels[1] is None:
        clicks(driver, "show")
    assert driver.says("is final")
    clicks(driver, "confirm" if levels[1] else f"take:{plot.id}")
    driver.quit()
    driver = launch("shinsengumi")
    assert driver.scene.session.history.moves == [f"reveal {plot.id}"]
    assert driver.spot("take_back").why and not driver.spots("cancel")
    driver.press("escape", "escape", "backspace", "a")
    line_up = driver.scene.claims.line_up
    assert line_up.stake.values["n"] == 3
    assert fight_maths.power(line_up.sent, 0).total == 3 - 2


def test_a_face_up_plot_can_be_tried_and_put_back(launch):
    driver = sit(launch, fresh(people(2), open_hands=True))
    assert not driver.spots("secrets")
    clicks(driver, "operate")
    assert driver.spot("confirm")
    clicks(driver, "cancel")
    assert driver.spot("draw") and not driver.scene.session.history.moves


def test_a_secret_treasure_has_its_forecast_while_it_is_peeked_at(launch):
    driver = sit(launch, arranged(people(2), ["ronin"] * 4, "stun"))
    make(driver, "raid 1")
    watch(driver)
    gun = state_of(driver).secrets[1][-1]
    with Hands(driver).holding("s"):
        assert driver.says("Forecast: a win")
        click(driver, f"take:{gun.id}")
    assert driver.scene.session.history.moves[1] == f"play {gun.id}"


def test_the_wait_and_the_plots_numbers_are_explained(driver):
    driver.send(Event(pygame.KEYDOWN, key=pygame.K_s, mod=0))
    assert driver.says("Keep holding")
    driver.send(seconds=WARNING + 0.01)
    assert driver.says("one rival blocks with all troops") and not driver.says("Keep holding")


def test_many_secrets_are_seen_a_page_at_a_time(launch):
    cards = replace(CLASSIC, opening_hand=(("plot", 4), ("treasure", 5)))
    driver = sit(launch, fresh(people(2), cards=cards), large_text=True)
    seen = set()
    for spot in ("secrets", "show", "more"):
        clicks(driver, spot)
        seen.update(driver.spots("secret:"))
    assert seen == {f"secret:{piece.id}" for piece in state_of(driver).secrets[0]}


def test_the_banner_covers_words_wholly_or_not_at_all(launch):
    driver = sit(launch, fresh(company(None, None, *["easy"] * 4)))
    click(driver, "secrets")
    banner = pygame.Rect(driver.ui.pixel_box(_BANNER))
    beneath = {line.words: ink(line) for line in driver.ui.lines if banner.colliderect(ink(line))}
    assert {"To play", "CPU"} <= beneath.keys()
    assert all(banner.contains(box) for box in beneath.values())
