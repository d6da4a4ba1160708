"""Composing the losers' poems, and keeping every letter."""

import shutil

import pygame
from pygame import FRect
from pygame.event import Event

from game.shinsengumi.rules.setup import Setup
from saves.games.game_folders import unfinished_folder
from saves.shinsengumi import poems
from saves.shinsengumi.company import CompanyFile
from scenes.shinsengumi.ceremony import poem_picture
from scenes.shinsengumi.ceremony.death_poems import DeathPoems
from tests.scenes.shinsengumi.ceremony.crowned import crowned
from tests.scenes.shinsengumi.playing import (
    clicks,
    company,
    finished,
    history_until,
    make,
    people,
    sit,
)


def test_a_kill_at_any_point_of_the_poems_loses_no_letter(launch, home, monkeypatch, tmp_path):
    def killed(driver):
        """Open what is on the disk at this moment, with no scene told of any closing."""
        copy = tmp_path / f"copy{len(list(tmp_path.iterdir()))}"
        shutil.copytree(unfinished_folder("shinsengumi").parents[1], copy)
        monkeypatch.setenv("FUDAYA_HOME", str(copy))
        return launch("shinsengumi")

    driver = crowned(launch, finished(Setup(people(3), points_to_win=1)))
    clicks(driver, "next", "next", "theme")
    driver.type("Half a th")
    driver = killed(driver)
    assert driver.says("Half a th")
    clicks(driver, "next")
    driver.type("Signed")
    clicks(driver, "next", "line:1")
    driver.type("Half a li")
    driver = killed(driver)
    assert isinstance(driver.scene, DeathPoems)
    assert driver.says("“Half a th”")
    clicks(driver, "next")
    driver = killed(driver)
    clicks(driver, "best:1")
    (page,) = (poems.read(path, []) for path in poems.pages())
    assert [poem.lines for poem in page.poems] == [["Signed"], ["Half a li"]]
    assert [poem.best for poem in page.poems] == [False, True]
    assert len({poem.poet for poem in page.poems}) == 2
    assert not list(unfinished_folder("shinsengumi").iterdir())
    assert sum(CompanyFile([]).load().crowns.values()) == 1


def test_a_closed_window_offers_its_unsigned_poem_again_and_the_book_has_it_once(launch):
    driver = crowned(launch, finished(Setup(people(2), points_to_win=1)))
    clicks(driver, "next", "next", "theme:tea", "next")
    driver.type("Gone")
    driver.quit()
    driver = launch("shinsengumi")
    driver.type(" cold")
    clicks(driver, "next")
    assert [poem.lines for poem in poems.read(poems.pages()[0], []).poems] == [["Gone cold"]]
    assert not driver.spots("best:") and driver.spot("rematch")


def test_a_computer_king_picks_by_itself_and_prefers_what_a_person_wrote(launch):
    seats = company("easy", None, "easy", "easy")
    driver = crowned(launch, history_until(seats, lambda s: s.winner == 0, points_to_win=1))
    clicks(driver, "next", "next")
    driver.type("My own")
    clicks(driver, "next")
    page = poems.read(poems.pages()[0], [])
    assert [poem.lines for poem in page.poems if poem.best] == [["My own"]]
    clicks(driver, "book")
    assert driver.says("King's choice")
    plain = poems.Poem(page.poems[0].poet, page.poems[0].crest, ["My own"])
    pictures = [poem_picture.render(page, poem, "en") for poem in (page.poems[0], plain)]
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == 2


def test_poems_are_composed_kept_and_reread(launch):
    history = history_until(company(None, None, "easy"), lambda s: s.winner == 0, points_to_win=1)
    last = history.moves[-1]
    history.seek(history.cursor - 1)
    driver = sit(launch, history, language="ja")
    if driver.ui.find("menu"):
        make(driver, last)
    driver.click("next")
    driver.click("next")
    driver.click("theme")
    driver.type("鴨川")
    driver.press("return")
    assert driver.spot("next").why
    driver.send(Event(pygame.TEXTEDITING, text="らーめん", start=4, length=0))
    driver.type("ラーメン、「うまい」\uff5e\u2015")
    driver.click("next")
    driver.quit()

    driver = launch(language="ja")
    driver.click("past_games")
    driver.click("shinsengumi:statistics")
    driver.click("poem_book")
    driver.picture()
    for words in ("お題「鴨川」", "キングRyōma", "ラーメン、「うまい」〜—", "お龍"):
        assert driver.says(words)


def test_a_poem_still_unsigned_when_the_window_closes_is_kept(launch):
    history = history_until(people(2), lambda s: s.winner == 0, points_to_win=1)
    last = history.moves[-1]
    history.seek(history.cursor - 1)
    driver = sit(launch, history)
    make(driver, last)
    driver.settle()
    driver.click("next")
    driver.click("next")
    driver.click("theme")
    driver.type("Tea")
    driver.press("return")
    driver.type("Gone cold again")
    driver.quit()

    driver = launch()
    driver.click("past_games")
    driver.click("shinsengumi:statistics")
    driver.click("poem_book")
    assert driver.says("Gone cold again")


def test_the_last_person_to_write_is_offered_one_way_to_sign(launch):
    driver = crowned(launch, finished(Setup(people(2), points_to_win=1)))
    clicks(driver, "next", "next", "theme")
    driver.type("Tea")
    clicks(driver, "next")
    driver.type("One line")
    assert driver.spots("next") and not driver.spots("rest")


def test_the_hasty_button_says_when_it_would_sign_what_is_written(launch):
    driver = crowned(launch, finished(Setup(people(3), points_to_win=1)))
    clicks(driver, "next", "next", "theme")
    driver.type("Tea")
    clicks(driver, "next")
    assert driver.says("Remaining poets: ready-made")
    driver.type("One line")
    assert driver.says("Sign; the rest ready-made") and not driver.ui.cramped
    clicks(driver, "rest", "best:0")
    left, right = (driver.spot(f"save:{n}").box for n in range(2))
    slips = [FRect(0, 0, 204, 1080).move_to(centerx=960 + x) for x in (-151, 151)]
    assert [box.inflate(60, 0).collidelistall(slips) for box in (left, right)] == [[0], [1]]


def test_the_result_can_be_seen_again_and_the_poem_waits(launch):
    driver = crowned(launch, finished(Setup(people(2), points_to_win=1)))
    clicks(driver, "next", "next", "theme:tea", "next")
    driver.type("Gone")
    clicks(driver, "result")
    assert driver.says("is King of Kinnō") and not driver.ui.find("rematch")
    clicks(driver, "next", "next")
    driver.type(" cold")
    clicks(driver, "next", "result", "back")
    assert [poem.lines for poem in poems.read(poems.pages()[0], []).poems] == [["Gone cold"]]
    assert driver.spot("rematch")
