"""What the table counts for the player."""

from game.jobutsu.state import View
from scenes.jobutsu.table import counters
from scenes.jobutsu.table.animation import Animator
from tests.scenes.jobutsu.hands import make, stacked


def test_the_table_shows_the_hands_merit_the_cards_owned_and_the_crossings_covered(launch):
    stacked("toku1 toku2 akirame shokuyoku kizuki", ["use akirame", "pick shokuyoku", "use toku1"])
    driver = launch("jobutsu")
    assert driver.says("3 with your hand")
    texts = driver.ui.texts
    assert texts[texts.index("Gluttony") - 2 : texts.index("Gluttony")] == ["/2", "2"]
    assert not any("徳" in words for words in texts[texts.index("Merit 1") :][:36])
    make(driver, "trash kizuki")
    assert driver.says("enough for 1 crossing")


def test_a_large_hand_is_stacked_with_its_counts_and_numerals(launch):
    driver = launch("jobutsu")
    hand = ("toku1",) * 3 + ("toku2", "toku3", "in", "en", "akirame", "kizuki", "satori", "zaiyoku")
    driver.scene.timeline.jump(Animator().at_rest(View(hand=hand)))
    driver.settle()
    assert driver.says("×3")
    widths = sorted(driver.spot(spot).box.width for spot in driver.spots("card:"))
    assert widths[1] < 20 < 100 < widths[2]
    at = driver.ui.texts.index("×3")
    assert driver.ui.texts[at - 1 : at + 3] == ["1", "×3", "2", "3"]


def test_during_a_question_t_trashes_and_the_counters_stay_in_sight(launch):
    stacked("satori toku2 zaiyoku kizuki en", ["use toku2", "trash satori"])
    driver = launch("jobutsu")
    for spot in driver.spots("card:"):
        driver.hover(spot)
        driver.settle()
        for name in ("merit", "rights"):
            box = driver.spot(name).box.inflate(-32, 0)
            assert not box.colliderect(driver.spot(spot).box), spot
            assert not box.colliderect(driver.spot("question").box)
    assert driver.spot("merit").box.size == counters.MERIT.size
    driver.hover(driver.spots("card:zaiyoku")[0])
    driver.press("t")
    assert driver.scene.session.view().higan == ("satori", "zaiyoku")


def test_a_chain_is_counted_as_it_ends(launch):
    stacked("satori toku2 yurushi kizuki en", ["use toku2", "trash satori"])
    driver = launch("jobutsu", speed="normal")
    driver.scene.play(["pick yurushi"])
    for _ in range(40):
        driver.send()
    assert driver.says("Chain of 2")
