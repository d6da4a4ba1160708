import pytest

from game.jobutsu import lesson, rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import State
from game.jobutsu.table_help import payment, turns_to_crossing, warning, with_payment


def position(hand, deck="", discard="", higan=2, **more):
    piles = {"hand": hand, "deck": deck, "discard": discard}
    piles = {zone: tuple(cards.split()) for zone, cards in piles.items()}
    return State(**piles, higan=("zaiyoku",) * higan, shuffles=((),), **more)


@pytest.mark.parametrize(
    ("hand", "merit", "card", "paid"),
    [
        ("toku1 toku1 toku2 shokuyoku", 0, "shokuyoku", ("toku2",)),
        ("toku1 toku1 toku3 shokuyoku", 0, "shokuyoku", ("toku1", "toku1")),
        ("toku3 yurushi", 0, "yurushi", ("toku3",)),
        ("toku1 toku3 zaiyoku", 2, "zaiyoku", ("toku3",)),
        ("toku2 toku1", 0, "toku1", ()),
        ("toku2 toku1", 0, "toku2", None),
        ("toku2 toku2 toku1", 0, "toku2", ("toku1", "toku2")),
    ],
)
def test_payment_leaves_least_change_and_never_uses_the_card_itself(hand, merit, card, paid):
    assert payment(position(hand, merit=merit), card) == paid


def test_a_trash_that_the_hand_cannot_pay_names_all_the_merit_there_is():
    reason = with_payment(position("toku2 toku3 shikiyoku", merit=1), "trash shikiyoku")
    assert (reason.key, reason.values["merit"]) == ("jobutsu/game.refused.no_merit", 6)


@pytest.mark.parametrize(("deck", "turns"), [(0, 1), (4, 1), (5, 2), (9, 2), (10, 3)])
def test_the_forecast_is_when_the_ferry_comes(deck, turns):
    state = position("toku1", "toku2 " * deck)
    assert turns_to_crossing(rules.view(state)) == turns
    for _ in range(turns):
        assert not state.beyond
        state = rules.apply(state, "end")[0]
    assert state.beyond


def test_no_crossing_is_forecast_with_nothing_to_shuffle():
    assert turns_to_crossing(rules.view(position("", "toku1"))) == 2


@pytest.mark.parametrize(
    ("state", "move", "key"),
    [
        (position("toku1", higan=1), "end", "loses"),
        (position("toku1", higan=2), "end", None),
        (position("toku1", higan=2, toll=3), "end", "loses"),
        (position("in toku1", "toku1", "en", higan=0), "use in", "loses"),
        (position("in toku1", "toku1", higan=0), "use in", None),
        (position("toku1 en"), "trash toku1", "last_free"),
        (position("toku1 en", discard="kizuki"), "trash toku1", None),
        (position("toku1", higan=29), "trash toku1", None),
        (position("akirame kizuki"), "use akirame", "forced"),
        (position("akirame kizuki en"), "use akirame", "no_change"),
        (position("akirame toku1 en", "toku1"), "use akirame", None),
        (position("akirame satori toku1"), "use akirame", "forced"),
        (position("toku1 toku1", "en"), "trash toku1", "no_change"),
        (position("toku1 toku1", "en toku1"), "trash toku1", None),
        (position("toku1 toku1", "en yurushi"), "trash toku1", None),
        (position("toku1 toku1", "kizuki"), "trash toku1", None),
        (position("toku1 kizuki", "yurushi"), "trash toku1", "no_change"),
        (position("toku1 yurushi", "en", merit=1), "trash yurushi", "no_change"),
        (position("toku1 yurushi en", merit=1, rights=3), "trash yurushi", None),
    ],
)
def test_warnings(state, move, key):
    reason = warning(state, [move])
    assert (reason and reason.key) == (key and f"jobutsu/game.warning.{key}")


def test_a_forced_trash_is_warned_of_once():
    state = rules.apply(position("akirame kizuki"), "use akirame")[0]
    assert warning(state, ["pick kizuki"]) is None


def test_every_step_of_the_lesson_is_the_sages_own_move():
    history = lesson.start()
    for step in lesson.steps():
        assert lesson.steps_left(history)[0] == step
        assert sage.advise(rules.view(history.state)).moves[0] == step.move, step
        history.play(step.move)
    assert {"use in", "use en", "pick satori"} <= set(history.moves)


def test_a_guided_game_with_another_deck_has_no_script():
    assert lesson.steps_left(JobutsuHistory(0)) == ()


def test_the_lesson_crosses_the_river_and_the_sage_wins_from_there():
    history = lesson.start()
    history.replay(step.move for step in lesson.steps())
    assert history.state.crossings == 1
    assert sage.play_out(history.state).status == "won"
