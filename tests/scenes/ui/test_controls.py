import threading

import pygame
from pygame import FRect
from pygame.event import Event

from game.reason import Reason
from scenes.scene import Scene
from scenes.ui.draw.layout import CAPTION, cut_bottom, cut_left, cut_right, cut_top, grid
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.spot import Spot
from tests.scenes.jobutsu.hands import stacked

BOX = FRect(800, 500, 200, 100)


class Counter(Scene):
    def __init__(self, app, spot_id, **options):
        super().__init__(app)
        self.clicks, self.spot_id, self.options = 0, spot_id, options

    def draw(self, ui):
        ui.add(Spot(self.spot_id(self.clicks), BOX.copy(), self.count, **self.options))

    def count(self):
        self.clicks += 1


def clicks_of_a_double_click(driver, scene):
    driver.app.push(scene)
    driver.send()
    for _ in range(2):
        driver.click(BOX.center, settle=False)
    return scene.clicks


def test_a_double_click_repeats_only_what_is_harmless_and_still_there(launch):
    driver = launch()
    for spot_id, options, expected in (
        (lambda _: "more", {}, 2),
        (lambda _: "end", {"committing": True}, 1),
        (lambda clicks: f"page:{clicks}", {}, 1),
    ):
        driver.ui.now += 1
        assert clicks_of_a_double_click(driver, Counter(driver.app, spot_id, **options)) == expected


def test_minimising_the_window_ends_a_drag(launch):
    driver = launch("jobutsu", "--deal", 7)
    driver.button(True, driver.hover(driver.spots("card:")[0]))
    driver.hover((900, 300))
    assert driver.ui.dragged
    driver.send(Event(pygame.WINDOWMINIMIZED))
    driver.hover((950, 320))
    assert not driver.ui.dragged


def test_a_hint_waits_for_neither_files_nor_the_network_nor_chores(launch):
    driver, held = launch("jobutsu", "--deal", 7), threading.Event()
    app = driver.app
    for worker in (app.files, app.network):
        worker.start(lambda _: held.wait(30), lambda _: None)
    app.worker.when_idle(lambda: held.wait(30))
    answers = []
    app.worker.start(lambda _: "advice", answers.append)
    app.worker.deliver(wait=20)
    held.set()
    assert answers == ["advice"]


def test_trouble_that_lasts_is_told_again_after_it_was_dismissed(launch):
    driver, trouble = launch(), Reason("common/ui.crashed_unlogged")
    driver.app.notices.append(trouble)
    driver.send()
    driver.click("notice:ok")
    for seconds, told in ((1, False), (120, True)):
        driver.app.notices.append(trouble)
        driver.send(seconds=seconds)
        assert driver.says(trouble) == told


def test_cutting_a_box_leaves_the_rest():
    box = FRect(0, 0, 100, 100)
    strips = [cut(box, 10, 5) for cut in (cut_top, cut_bottom, cut_left, cut_right)]
    assert strips == [(0, 0, 100, 10), (0, 90, 100, 10), (0, 15, 10, 70), (90, 15, 10, 70)]
    assert grid(box, 2, 2, 10)[3] == (55, 55, 30, 30)


def test_left_and_right_pass_between_the_games_on_the_title_screen(launch):
    driver = launch()
    driver.press("tab", "right")
    assert driver.ui.focus == "shinsengumi"
    driver.press("left")
    assert driver.ui.focus == "jobutsu"


def test_the_focus_waits_for_the_deal_and_then_rests_on_the_hand(launch):
    driver = launch(speed="normal")
    driver.press("return", "return")
    assert driver.ui.focus.startswith("card:")


def test_a_first_enter_at_the_table_uses_no_card(launch):
    driver = launch("jobutsu", "--deal", 7)
    driver.press("return")
    assert driver.ui.focus.startswith("card:")
    assert not driver.scene.session.history.moves


def test_the_focus_goes_to_end_turn_once_the_hand_is_empty(launch):
    stacked("toku1 toku1 toku1 toku2 toku2")
    driver = launch("jobutsu")
    driver.press("tab", *["u"] * 5)
    assert driver.ui.focus == "end"


def test_a_caption_keeps_twelve_pixels_in_the_smallest_window_if_it_has_room(launch):
    ui = launch(size=(960, 600)).ui
    text(ui, "札札札札", FRect(0, 0, 400, 40), CAPTION)
    text(ui, "札札札札", FRect(0, 0, 4 * CAPTION, 40), CAPTION)
    assert [layer.surface.width for layer in ui.layers[-2:]] == [4 * 12, 4 * 10]
    assert not ui.cramped


def test_a_paragraph_leaves_no_short_word_alone_on_its_last_line(launch):
    ui, words = launch().ui, "The ferryman shakes his head and poles away into the mist."
    before = len(ui.layers)
    paragraph(ui, words, FRect(0, 0, text_width(ui, words) - 20, 200))
    first, last = (layer.surface.width for layer in ui.layers[before:])
    assert last > first / 5


def test_a_caption_in_the_smallest_window_keeps_the_diagonal_of_its_n(launch):
    ui = launch(size=(960, 600)).ui
    text(ui, "N", FRect(0, 0, 100, 40), CAPTION)
    letter = ui.layers[-1].surface
    assert letter.get_bounding_rect(128).width >= 9  # squeezed, it is 8
