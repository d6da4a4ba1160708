"""The statistics of Jōbutsu-kun."""

import json

from saves.games.game_folders import finished_folder
from tests.scenes.jobutsu.hands import won_game


def test_silver_and_gold_medals_are_counted(launch):
    record, folder = won_game() | {"assisted": False}, finished_folder("jobutsu")
    folder.mkdir(parents=True)
    for number, under in enumerate((-1, 0, 1, 2)):
        result = record["result"] | {"par": record["result"]["turns"] + under}
        game = record | {"id": str(number), "result": result}
        (folder / f"{number}.json").write_text(json.dumps(game), "utf-8")
    driver = launch()
    driver.click("past_games")
    driver.click("jobutsu:statistics")
    texts = driver.ui.texts
    assert texts[texts.index("Assisted") - 2 : texts.index("Assisted")] == ["1", "2"]
