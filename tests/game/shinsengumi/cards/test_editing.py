"""An editor's changes, and the problems that it shows."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from assets.wording.words import word
from game.reason import FudayaError, Text
from game.shinsengumi.bots import trial
from game.shinsengumi.cards import editing, societies, verbs
from game.shinsengumi.cards.model import Effect, Kind
from game.shinsengumi.cards.problems import problems


def meddled(cards, random):
    """Make one change of those that the editor's controls can make."""
    if not cards.cards or random.random() < 0.1:
        return editing.added(cards, editing.blank_card(cards))
    card = random.choice(cards.cards)
    words = random.choice([Text("", " "), Text("門番", ""), *[Text('"甲" #1\\', "It's\tA")] * 6])
    when = random.choice(verbs.times(card.kind))
    effect = replace(editing.new_effect(card), text=words)
    effect = editing.reworded(effect, card.kind, when, random.choice(verbs.verbs(card.kind, when)))
    changed = [
        *[replace(card, name=words)] * 3,
        replace(card, copies=random.choice([1, 2, 3, 9, 490]), flavour=words),
        editing.of_kind(card, random.choice(get_args(Kind))),
        editing.with_effect(card, random.randint(0, len(card.effects)), effect),
        editing.with_effect(card, 0, editing.reworded(effect, card.kind, when, "by_hand")),
        editing.with_effect(card, 0, None),
    ]
    return random.choice(
        [
            *(editing.with_card(cards, one) for one in changed),
            editing.without(cards, card.id),
            editing.on_field(cards, card.id, random.randint(0, 3) * card.is_troop),
            replace(cards, opening_hand=(("plot", random.randint(0, 2)), ("treasure", 0))),
        ]
    )


@pytest.mark.long
def test_a_set_has_a_fault_exactly_when_its_file_would_not_load():
    seen = set()
    for seed in range(200):
        random, cards = Random(seed), editing.empty()
        for _ in range(20):
            cards = meddled(cards, random)
            try:
                loads = bool(editing.finished(cards))
            except FudayaError:
                loads = False
            assert loads != any(problem.fault for problem in problems(cards)), cards
            for problem in problems(cards):
                assert word(problem.why, "ja") != word(problem.why, "en")
                seen.add(problem.why.key.rpartition(".")[2])
    assert seen >= {"no_name", "wrong_time", "mixed_treasure", "no_text", "too_big", "no_cards"}


def test_every_problem_is_found_at_once_and_at_its_field():
    cards = editing.empty()
    card = replace(cards.cards[0], copies=2, effects=(Effect("drawn", "by_hand"),))
    cards = replace(editing.with_card(cards, card), opening_hand=(("plot", 1), ("treasure", 0)))
    found = {(problem.card, problem.field): problem.fault for problem in problems(cards)}
    assert found == {
        **{(card.id, field): True for field in ("name", "copies", "effect:0")},
        ("", "deck"): True,
        ("", "opening_hand:plot"): True,
        ("", "goal"): False,
    }


@pytest.mark.parametrize("deck", [societies.CLASSIC, *societies.IDS])
def test_no_built_in_deck_has_a_problem(deck):
    assert problems(societies.load(deck)) == []


def test_the_first_plot_is_dealt_and_the_last_one_takes_the_deal_with_it():
    cards = editing.empty()
    plot = editing.of_kind(editing.blank_card(cards), "plot")
    cards = editing.added(cards, plot)
    assert dict(cards.opening_hand) == {"plot": 1, "treasure": 0}
    assert editing.without(cards, plot.id) == editing.empty()


def test_an_unchanged_copy_ties_with_its_original(monkeypatch):
    monkeypatch.setattr(trial, "PAIRS", 4)
    for name in (societies.CLASSIC, "ninja"):
        monkeypatch.setattr(trial, "RIVALS", (name,))
        tried = trial.Trial(societies.load(name))
        tried.play(lambda *_: None)
        assert tried.results == {name: (4, 8)}


def test_a_trial_tells_a_hopeless_deck_and_adds_to_its_games(monkeypatch):
    monkeypatch.setattr(trial, "PAIRS", 1)
    cards = editing.empty()
    cards = editing.with_card(cards, replace(cards.cards[0], name=Text("a", "a")))
    tried = trial.Trial(editing.finished(cards))
    for games in (14, 28):
        tried.play(lambda *_: None)
        assert (tried.games, trial.standing(tried.share)) == (games, "weak")
