import pytest

from game.jobutsu import lesson, rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Question, State, revealed
from game.jobutsu.table_help import passing_up, turns_to_crossing, warning, with_payment
from game.jobutsu.variant import ASCETIC


def position(hand, deck="", discard="", higan=2, **more):
    piles = {"hand": hand, "deck": deck, "discard": discard}
    piles = {zone: tuple(cards.split()) for zone, cards in piles.items()}
    return State(**piles, higan=("zaiyoku",) * higan, shuffles=((),), **more)


def test_playing_on_after_cause_needs_no_done():
    asked = position("toku2 shokuyoku", question=Question("put_back", "in", 3))
    assert with_payment(asked, "trash shokuyoku") == ["done", "use toku2", "trash shokuyoku"]
    assert with_payment(asked, "end") == ["done", "end"]
    assert with_payment(asked, "pick toku2") == ["pick toku2"]
    compelled = position("toku2 shokuyoku", question=Question("trash", "satori"))
    assert with_payment(compelled, "end").key == "jobutsu/game.refused.answer_first"


@pytest.mark.parametrize(
    ("hand", "deck", "moves", "asks"),
    [
        ("toku1 zaiyoku", "toku1 toku1", [], True),
        ("toku2 shokuyoku", "toku1 toku1", [], True),
        ("akirame shokuyoku", "toku1 toku1", [], True),
        ("akirame zaiyoku", "toku1 toku1", [], False),
        ("toku2 zaiyoku", "toku1 toku1", [], False),
        ("toku1 toku1 zaiyoku", "en", [], False),  # either Merit 1 would cost the game
        ("akirame en toku1", "toku1 toku1", ["use akirame", "pick en"], False),
    ],
)
def test_a_turn_without_a_trash_is_questioned_if_one_was_to_be_had(hand, deck, moves, asks):
    states = [position(hand, deck)]
    for move in moves:
        states.append(rules.apply(states[-1], move)[0])
    assert bool(passing_up(states)) == asks


@pytest.mark.parametrize(
    ("deck", "discard", "put_back", "shows"),
    [
        ("toku3", "", 0, False),
        ("toku3 en zaiyoku", "toku1 toku2", 0, False),
        ("toku1 toku1 toku1 toku1", "", 0, False),
        ("toku3 en zaiyoku toku1 toku2", "", 3, False),
        ("toku3 en", "zaiyoku", 0, False),
        ("toku3 en zaiyoku toku1", "", 2, True),
        ("toku3 en zaiyoku toku1", "", 0, True),
        ("toku3 en", "zaiyoku toku1", 2, True),
    ],
)
def test_a_draw_reveals_something_only_if_it_could_have_differed(deck, discard, put_back, shows):
    before = position("in", deck, discard, put_back=put_back)
    after, events = rules.apply(before, "use in")
    assert revealed(before, events, after) == shows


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
        (position("toku1", higan=2, variant=ASCETIC), "end", "loses"),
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
