import json

import pytest

from game.jobutsu.puzzles.prover import solution
from game.jobutsu.puzzles.puzzle import read
from tools import mine_puzzles


@pytest.mark.long
@pytest.mark.parametrize(
    ("line", "least"),
    [("--openings --seed 100440 --games 10", 10), ("--endgames --seed 84 --games 1", 0)],
)
def test_each_way_of_mining_gives_puzzles_that_read_back_and_are_proved(capsys, line, least):
    mine_puzzles.main(f"{line} --least {least} --realms ghosts heaven --prove".split())
    finds = [json.loads(find) for find in capsys.readouterr().out.splitlines()]
    assert finds
    for find in finds:
        puzzle = read(find)
        assert find["solution"] == solution(puzzle.start, puzzle.goal)
        assert find["difficulty"] >= least
