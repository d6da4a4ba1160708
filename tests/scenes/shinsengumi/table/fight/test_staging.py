"""A fight at the real table: what moves, what is heard, how long it takes, and that it fits."""

from dataclasses import replace
from functools import partial

import pytest

from game.shinsengumi.cards import societies
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Befell, Struck
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.fight import ranks, staging
from scenes.shinsengumi.table.kyoto import skyline
from scenes.shinsengumi.table.layout import STREET
from tests.scenes.shinsengumi.playing import arranged, fresh, mixed, people, sit

OUTCLASSED = ["dojo_crasher", "ronin", "ronin", "ronin"]


def raid(history):
    """Make seat 0's raid up to its first strike, and return the last move."""
    history.play("raid 1")
    history.play("fight")
    return "fight"


def beats(history):
    view_of = partial(engine.view, seat=None)
    return [
        one for move in range(history.cursor) for one in animation.steps(history, move, view_of)
    ]


def test_one_troop_charges_for_each_that_the_gap_in_power_defeats(launch, monkeypatch):
    history = arranged(people(2), OUTCLASSED, open_hands=True)
    move = raid(history)
    driver, moved, real = sit(launch, history, speed="normal"), {}, staging.motion

    def noting(ctx, fight, side, troop, stand):
        motion = real(ctx, fight, side, troop, stand)
        moved.setdefault((type(ctx.beat.event), troop.piece.id), []).append(motion)
        return motion

    monkeypatch.setattr(staging, "motion", noting)
    driver.scene.play([move])
    while driver.scene.timeline.busy:
        driver.send(seconds=1 / 20)
    charged = [one for (_, one), all_ in moved.items() if max(m.across for m in all_) > 100]
    assert len(charged) == 3  # power 7 against 4
    assert all(one < 1000 for one in charged)
    lost = [troop.id for troop in driver.scene.session.history.state.question.troops[:3]]
    driver.scene.play(["pick " + " ".join(map(str, lost))])
    while driver.scene.timeline.busy:
        driver.send(seconds=1 / 20)
    fell = [one for (kind, one), all_ in moved.items() if kind is Befell and all_[-1].lean < -80]
    assert sorted(fell) == sorted(lost)


def test_a_click_skips_to_the_question(launch):
    history = arranged(people(2), OUTCLASSED, open_hands=True)
    move = raid(history)
    driver = sit(launch, history, speed="normal")
    driver.scene.play([move])
    driver.send()
    assert driver.scene.timeline.busy
    driver.click(STREET.center, settle=False)
    assert not driver.scene.timeline.busy
    assert driver.scene.session.history.state.question.kind == "losses"


def test_only_the_first_strike_is_wound_up_and_each_blow_has_its_sound():
    history = arranged(people(2), ["ronin"] * 2, open_hands=True)
    history.play("raid 1")
    while history.state.combat:
        history.play("fight")
    blows = [step for step in beats(history) if isinstance(step.snapshot.event, Struck | Befell)]
    assert [step.sound for step in blows] == ["unsheathe", *["clash", "thud"] * 3]
    assert sum(step.seconds for step in beats(history)) < 8


def test_the_operation_that_would_win_is_slower_and_begins_with_drums():
    def played(goal):
        history = arranged(people(2), ["ronin"] * 3, open_hands=True, points_to_win=goal)
        history.play(f"operate {history.state.question.plots[0]} 1 2 3")
        history.play("block 1001")
        return beats(history)

    last, usual = played(1), played(2)
    assert (last[0].sound, usual[0].sound) == ("drums", "clappers")
    assert all(one.seconds > other.seconds for one, other in zip(last, usual, strict=True))


@pytest.mark.parametrize("count", [1, 6, 7, 8, 9, 16, 17, 22, 23, 33, 34, 48])
def test_no_face_in_a_side_is_covered_and_none_leaves_its_half(count):
    half = STREET.move_to(width=STREET.width / 2, top=STREET.top + 140)
    stands = ranks.stands(count, 1)
    assert all(half.contains(stand.box) for stand in stands)
    faces = [complex(stand.x, stand.y) for stand in stands]
    gaps = [abs(one - other) for at, one in enumerate(faces) for other in faces[:at]]
    assert min(gaps, default=999) >= 100 * stands[0].size


@pytest.mark.parametrize(("language", "large_text"), [("en", True), ("ja", True), ("en", False)])
def test_a_coalition_of_five_fits(launch, language, large_text):
    decks = tuple(map(societies.load, societies.IDS))
    crowds = tuple(
        replace(deck, opening_field=tuple(card.id for card in deck.cards if card.is_troop))
        for deck in decks
    )
    history = fresh(people(6), **mixed(*societies.IDS) | {"decks": crowds}, points_to_win=1)
    question = history.state.question
    history.play(
        " ".join(map(str, ["operate", question.plots[0], *(t.id for t in question.troops)]))
    )
    for _ in range(4):
        history.play("block " + " ".join(str(one.id) for one in history.state.question.troops))
    driver = sit(launch, history, language=language, large_text=large_text)
    driver.scene.decision.send(5, 99)
    driver.settle()
    troops = [troop for society in history.states[0].societies for troop in society.field]
    assert len(troops) > 40
    assert {f"card:{troop.id}" for troop in troops} <= {*driver.spots("card:")}
    assert not driver.ui.cramped
    assert driver.ui.least_px >= (18 if large_text else 14)


def test_a_game_that_is_continued_shows_what_its_plots_did(launch, monkeypatch):
    history = arranged(people(2), ["ronin"], open_hands=True)
    history.replay([f"operate {history.state.question.plots[0]}", "decline"])
    drawn, real = [], skyline.prop
    monkeypatch.setattr(skyline, "prop", lambda *a, **k: (drawn.append(a[1]), real(*a, **k)))
    driver = sit(launch, history)
    assert "kyoto/signs" in drawn
    assert "Swap All the Street Signs" in driver.ui.say(driver.spot(driver.spots("sight:")[0]).tip)
