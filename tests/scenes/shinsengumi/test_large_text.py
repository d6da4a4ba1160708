"""Set-up and the ceremonies at six seats, with Large text."""

import pytest

from assets.wording.words import catalogue
from game.reason import Reason
from game.shinsengumi import record
from game.shinsengumi.analysis import awards
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import lots
from game.shinsengumi.rules.match import Match
from game.shinsengumi.rules.setup import Setup
from saves.games.endings import Ending
from saves.shinsengumi.company import CompanyFile, Played
from saves.shinsengumi.poems import Poem
from scenes.shinsengumi.ceremony import gods, poem_slips
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.ceremony.poem_desk import THEMES, VERSES
from scenes.shinsengumi.modes import POLICY
from tests.scenes.legible import LEAST_PX, check_large
from tests.scenes.shinsengumi.ceremony.crowned import crowned
from tests.scenes.shinsengumi.playing import clicks, finished, people

pytestmark = [pytest.mark.long, pytest.mark.parametrize("language", ["ja", "en"])]


def six_societies(**options):
    return finished(
        lots.dealt(Setup(people(6), points_to_win=3, by_lot=tuple(range(6)), **options), 1)
    )


def test_set_up_and_the_opening_hold(launch, language, monkeypatch):
    driver = launch("shinsengumi", language=language, large_text=True, offered=["shinsengumi"])
    while (add := driver.ui.find("add")) and not add.why:
        driver.click("add")
    for place, society in enumerate(societies.IDS):
        clicks(driver, f"deck:{place}")
        check_large(driver)
        clicks(driver, f"look:{society}", "take")
    for spot in ("match", "mode:classic", "mode:societies", "begin", "next"):
        clicks(driver, spot)
        check_large(driver)
    answer = gods.answer
    for god in (*gods.GODS, "Friday"):
        for number in range(gods.ANSWERS):
            monkeypatch.setattr(gods, "answer", lambda *_, said=(god, number): answer(*said))
            check_large(driver)
    clicks(driver, "next")
    check_large(driver)


@pytest.mark.parametrize("match", [None, Match(handicap=True)])
def test_the_end_of_a_long_evening_holds(launch, language, match):
    file = CompanyFile([])
    file.score(Played("long ago", "Old King", {"Old King": 1}, ended=0))
    for number in range(4):
        file.score(Played(str(number), "Went Home", {"Went Home": 10, "Ryōma": 6}))
    driver = crowned(launch, six_societies(match=match), language=language, large_text=True)
    check_large(driver)
    for _ in range(2):
        clicks(driver, "next")
        check_large(driver)


def test_every_award_holds_and_can_be_scrolled_to(launch, language, monkeypatch):
    history = six_societies()
    driver = crowned(launch, history, language=language, large_text=True)
    deeds = [*awards.DEEDS, *awards.NEVER, awards.ATTENDANCE] * 2
    for first in range(0, len(deeds) // 2, 6):
        given = [awards.Award(deed, 12, f"Seat{n}") for n, deed in enumerate(deeds[first:][:6])]
        monkeypatch.setattr("scenes.shinsengumi.ceremony.story_page.awards", lambda _, g=given: g)
        driver.app.push(Crowning(driver.app, Ending(POLICY, record.to_record(history), {}, None)))
        driver.settle()
        clicks(driver, "next")
        check_large(driver)
        shown = driver.ui.texts
        if driver.ui.find("awards:down"):
            clicks(driver, "awards:down")
            check_large(driver)
        assert {award.name for award in given} <= {*shown, *driver.ui.texts}


def test_every_ready_made_poem_holds_on_its_slip(launch, language):
    ui = launch(language=language, large_text=True).ui
    themes = [Reason(f"shinsengumi/poems.themes.{name}.name") for name in THEMES]
    keys = [f"themes.{name}.{which}" for name in THEMES for which in VERSES]
    poems = [Reason(f"shinsengumi/poems.{key}") for key in keys]
    any_theme = [key for key in catalogue("shinsengumi/poems") if ".any_theme." in key]
    poems += [Reason(key, theme=theme) for key in any_theme for theme in themes]
    for size in LEAST_PX:
        ui.resize(size)
        ui.begin()
        for poem in poems:
            poem_slips.slip(ui, Poem("Ryōma", 1, ui.say(poem).split("\n")), (960, 540))
        assert not ui.cramped, "\n".join(ui.cramped)
        assert ui.least_px >= LEAST_PX[size]
