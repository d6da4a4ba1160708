import re

import pytest

from assets.words import word
from game.jobutsu import rules, sage
from game.jobutsu.cards import CARDS
from game.jobutsu.state import Question
from game.reason import LANGUAGES
from tests.game.jobutsu.sage.positions import play, position, random_position

PUT_BACK = {"used": "in", "question": Question("put_back", "in", 3)}


def test_every_step_is_taught_in_both_languages_and_names_its_card():
    states = [*play(4).states, *(random_position(seed, 8 + seed % 20, 14) for seed in range(80))]
    for view in map(rules.view, states):
        advice = sage.advise(view)
        lesson = sage.explain(view, advice)
        ja, en = (word(lesson, language) for language in LANGUAGES)
        assert re.fullmatch("[^a-zA-Z{}]+。", ja)
        assert re.fullmatch(r"[A-Z][\w ,:().']+\.", en, re.ASCII)
        if advice.doomed:
            assert lesson == advice.doom
        elif advice.moves and (card := CARDS.get(advice.moves[0].partition(" ")[2])):
            assert card.name.ja in ja
            assert card.name.en in en


@pytest.mark.parametrize(
    ("state", "moves", "words"),
    [
        (position("toku1"), "trash toku1", "This is the last card"),
        (position("toku1 yurushi"), "use toku1, trash yurushi, end", "Keep one Merit 1 for last"),
        (
            position("toku3 toku2 toku2 shokuyoku toku1", "shikiyoku toku1 toku3 toku1 toku1"),
            "use toku2, trash shokuyoku, end",
            "Do not trash Merit 2: you need it to pay for Infatuation (cost 8)",
        ),
        (
            position("toku2 en satori zaiyoku toku1", "toku1"),
            "use toku2, trash en, pick satori, pick satori, pick zaiyoku, end",
            "a chain, which also takes Awakening, Greed.",
        ),
        (
            position("toku1 satori", "toku1", used="toku2", merit=2),
            "use toku1, trash satori, end",
            "Once used, it is safe",
        ),
        (
            position("akirame yurushi toku2", "toku1"),
            "use akirame, pick yurushi, trash toku2, end",
            "It takes Forgiveness away",
        ),
        (
            position(
                "yurushi toku2", "toku1", used="akirame", question=Question("trash", "akirame")
            ),
            "pick yurushi, trash toku2, end",
            "Its 3 merit helps pay for Merit 2",
        ),
        (
            position("in shikiyoku toku3 toku1", "toku3 toku2 toku1"),
            "use in",
            "You are 4 merit short of Infatuation",
        ),
        (
            position("shikiyoku toku3 toku1", "toku3 toku2 toku1", **PUT_BACK),
            "pick toku3, pick shikiyoku, done, end",
            "will hold Infatuation, with Merit 3",
        ),
        (position("toku1 toku1", "toku1", higan=1), "trash toku1, end", "holds only 1"),
    ],
)
def test_the_reason_comes_from_the_position(state, moves, words):
    advice = sage.Advice(tuple(moves.split(", ")), 0.5, 5)
    assert words in word(sage.explain(rules.view(state), advice), "en")
