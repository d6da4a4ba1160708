"""Shinsengumi's statistics."""

from tests.saves.past_games.test_scores import deck, played


def line(driver, name, length):
    start = driver.ui.texts.index(name) + 1
    return driver.ui.texts[start : start + length]


def test_wins_stand_beside_a_fair_share_with_assisted_games_apart(launch):
    played("a", (None, "hard"))
    played("b", (None, "hard", "hard", "hard"), 2)
    played("c", (None, "easy"), assisted=True, cards=deck("classic"))
    driver = launch()
    driver.click("past_games")
    driver.click("shinsengumi:statistics")
    assert line(driver, "Conspicuous Ninja", 4) == ["−", "−", "Won 1 of 2", "50% (fair 38%)"]
    assert line(driver, "Classic", 4) == ["−"] * 4
    assert not driver.says("Mixed rivals")
    driver.click("assisted:True")
    assert line(driver, "Conspicuous Ninja", 4) == ["−"] * 4
    assert line(driver, "Classic", 2) == ["Won 1 of 1", "100% (fair 50%)"]


def test_it_opens_on_assisted_games_if_there_are_no_others(launch):
    played("a", (None, "hard"), assisted=True)
    driver = launch()
    driver.click("past_games")
    driver.click("shinsengumi:statistics")
    assert driver.says("Won 1 of 1")
    driver.click("assisted:False")
    assert not driver.says("Won 1 of 1")
