"""What every game must do, to be played, stored and replayed by the code that they share."""

import json
import os
import shutil
from itertools import islice, product

import pytest

from game import GAMES
from game.jobutsu.adapter import Deal
from game.reason import FudayaError
from game.rulebooks import rules_of
from game.shinsengumi.rules.setup import Seat, Setup
from game.shuffle import Dice
from saves.games import endings, game_folders, in_progress, records
from saves.games.session import Session
from saves.past_games import queries
from saves.past_games.queries import Filter
from scenes.jobutsu import modes as jobutsu_modes
from scenes.shinsengumi import modes as shinsengumi_modes
from tests.game.jobutsu.variants import any_variant


def jobutsu_deal(number):
    return Deal(number, any_variant(number)) if number > 2 else Deal(number)


SEATS = (Seat("お龍"), Seat("Ito", 2), Seat("Okita", 3, "easy"))
CONTRACTS = {  # each game's policy, its set-up for a deal, and what a view must never have
    "jobutsu": (jobutsu_modes.POLICY, jobutsu_deal, ("deck", "deal", "shuffles")),
    "shinsengumi": (shinsengumi_modes.POLICY, lambda n: Setup(SEATS, n, 2), ("decks", "deal")),
}


@pytest.fixture(params=[*product(GAMES, (1, 2)), *product(["jobutsu"], (3, 4, 5))], ids=str)
def case(request):
    game, deal = request.param
    policy, setup, _ = CONTRACTS[game]
    return policy, policy.rules, setup(deal), Dice(deal)


def random_moves(session, dice):
    """Yield a legal move for each position that the session comes to, until the game ends."""
    for _ in range(5000):
        if not (moves := list(islice(session.rules.legal_moves(session.history.state), 40))):
            return
        yield dice.choice(moves)
    raise AssertionError("the game does not end")


def test_random_play_is_legal_pure_and_ends(case):
    policy, rules, setup, dice = case
    session = Session(policy, rules.start(setup))
    assert rules.turn(session.history.state) == 1
    for move in random_moves(session, dice):
        before = session.history.state
        assert (rules.status(before), rules.refusal(before, move)) == ("playing", None)
        assert rules.decider(before) is not None
        events = session.play([move])
        assert rules.apply(before, move) == (session.history.state, tuple(events))
        assert rules.turn(session.history.state) >= rules.turn(before)
    end = session.history.state
    assert (rules.status(end) in ("won", "lost"), rules.decider(end)) == (True, None)
    assert rules.refusal(end, move)
    for state, wrong in ((end, move), (before, "dance")):
        with pytest.raises(FudayaError):
            rules.apply(state, wrong)


def test_undo_restores_the_position_or_is_refused(case):
    policy, rules, setup, dice = case
    session, undone = Session(policy, rules.start(setup)), 0
    for move in random_moves(session, dice):
        before = session.history.state
        session.play([move])
        after, allowed = session.history.state, session.can_undo
        session.undo()
        assert session.history.state == (before if allowed else after)
        if allowed:
            undone += 1
            assert session.can_redo == policy.redoes
            session.redo() if policy.redoes else session.play([move])
        assert session.history.state == after
    assert undone


def test_a_game_resumes_where_it_was_left_and_is_filed_once_at_its_end(case):
    policy, rules, setup, dice = case
    twin, notices = Session(policy, rules.start(setup)), []
    session = Session.begin(policy, rules.start(setup), notices)
    for number, move in enumerate(random_moves(twin, dice)):
        if number % 25 == 3:
            assert session.close()
            session = in_progress.resume(policy, notices)
        assert session.play([move]) == twin.play([move])
    assert in_progress.resume(policy, notices) is None
    (entry,) = queries.find(Filter(rules.game)).entries
    assert entry.result.status == twin.status
    assert json.loads(entry.path.read_bytes())["result"]["turns"] == rules.turn(twin.history.state)
    assert records.from_file(entry.path).history.state == twin.history.state
    assert [tuple(ending.tasks) for ending in endings.waiting(policy, notices)] == [twin.mode.tasks]
    assert notices == []


def test_a_record_replays_every_position_and_view(case):
    policy, rules, setup, dice = case
    session = Session(policy, rules.start(setup))
    for move in random_moves(session, dice):
        session.play([move])
    session.history.seek(5)
    record = json.loads(json.dumps(rules.to_record(session.history)))
    again = rules_of(record).from_record(record)
    assert (again.cursor, again.events) == (5, session.history.events)
    for ours, theirs in zip(session.history.states, again.states, strict=True):
        for seat in (None, rules.decider(ours)):
            view = rules.view(ours, seat)
            assert view == rules.view(theirs, seat)
            assert not any(hasattr(view, secret) for secret in CONTRACTS[rules.game][2])
        summary = json.loads(json.dumps(rules.summary(ours)))
        assert (summary["status"], summary["turn"]) == (rules.status(ours), rules.turn(ours))


def test_a_crash_after_any_write_of_the_last_move_ends_the_game_once(
    case, home, tmp_path, monkeypatch
):
    policy, rules, setup, dice = case
    played = Session(policy, rules.start(setup))
    for move in random_moves(played, dice):
        played.play([move])
    last = played.history.moves[-1]
    history = rules.start(setup)
    history.replay(played.history.moves[:-1])
    session, crashes, replace = Session.begin(policy, history, []), [], os.replace

    def replace_and_copy(source, target):
        replace(source, target)
        crashes.append(shutil.copytree(home, tmp_path / f"crash{len(crashes)}"))

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace_and_copy)
        session.play([last])
    tasks = session.ending.tasks
    session.ending.close()
    session.close()
    assert len(crashes) >= 2
    for crash in crashes:
        shutil.rmtree(home)
        shutil.copytree(crash, home)
        notices = []
        assert in_progress.resume(policy, notices) is None
        assert len(list(game_folders.finished_folder(rules.game).glob("*.json"))) == 1
        (ending,) = endings.waiting(policy, notices)
        ending.close()
        assert (ending.tasks, notices, in_progress.count(rules.game)) == (tasks, [], 0)
