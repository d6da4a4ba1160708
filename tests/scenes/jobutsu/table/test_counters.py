"""What the table counts for the player."""

from scenes.ui.system.sound import Sound
from tests.scenes.jobutsu.hands import make, stacked


def test_the_table_shows_the_hands_merit_the_cards_owned_and_the_crossings_covered(launch):
    stacked("toku1 toku2 akirame shokuyoku kizuki", ["use akirame", "pick shokuyoku", "use toku1"])
    driver = launch("jobutsu")
    assert driver.says("3 with hand")
    texts = driver.ui.texts
    assert texts[texts.index("Gluttony") - 2 : texts.index("Gluttony")] == ["/2", "2"]
    assert not any("徳" in words for words in texts[texts.index("Merit 1") :][:36])
    make(driver, "trash kizuki")
    assert driver.says("enough for 1 crossing")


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
    driver.hover(driver.spots("card:zaiyoku")[0])
    driver.press("t")
    assert driver.scene.session.view().higan == ("satori", "zaiyoku")


def test_a_chain_is_counted_and_rises_in_pitch_with_each_link(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(Sound, "play", lambda _, name: heard.append(name))
    stacked("akirame satori en yurushi shikiyoku", ["use akirame"])
    driver = launch("jobutsu", speed="normal")
    for links, move in enumerate(("pick satori", "pick en", "pick yurushi"), 2):
        driver.scene.play([move])
        for _ in range(30):
            driver.send()
        assert driver.says(f"Chain of {links}")
    assert [name for name in heard if "chain" in name] == ["chain2", "chain3", "chain4"]
