from assets.wording.words import word
from scenes.jobutsu.labels import line_name
from tests.scenes.jobutsu.hands import stacked


def test_a_line_names_a_merit_card_unless_it_only_pays():
    history = stacked("toku1 toku2 akirame shokuyoku in").history

    def names_merit(*moves):
        return "Merit 2" in "".join(word(step, "en") for step in line_name(history, 0, moves))

    assert names_merit("use toku2", "use akirame", "pick toku1", "use in")
    assert not names_merit("use toku2", "trash shokuyoku", "end")
