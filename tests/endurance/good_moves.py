"""Moves for whichever table is in front, since random clicks seldom finish a game or a puzzle."""

from game.jobutsu.legal import legal_moves
from game.jobutsu.puzzles.prover import Prover
from game.jobutsu.sage import advise
from game.shinsengumi import bots
from game.shinsengumi.rules import party
from scenes.jobutsu.pilgrimage.challenge import Challenge
from scenes.jobutsu.pilgrimage.puzzle import PuzzleScript
from scenes.jobutsu.table import scene as jobutsu_table
from scenes.shinsengumi.table import scene as shinsengumi_table


def for_person(scene, *, well):
    """Return a legal move, or None if no table is waiting for one."""
    if not (
        isinstance(scene, jobutsu_table.Table | shinsengumi_table.Table) and scene.script.hands_on
    ):
        return None
    state, script = scene.session.history.state, scene.script
    if isinstance(scene, shinsengumi_table.Table):
        if not state.question or party.waiting(state):
            return None
        view = scene.session.view(state.question.seat)
        if state.seats[state.question.seat].level:  # a lesson's computer has a part to play
            return script.choose("easy", view, lambda done, total: None)
        return bots.choose("easy", view, 1)
    view = scene.session.view()
    if not (legal := legal_moves(view)) or (isinstance(script, Challenge) and script.verdict):
        return None
    if not well:
        return legal[0]
    if isinstance(script, PuzzleScript) and not script.puzzle.goal.met(script.puzzle.start, state):
        line = Prover().line(view, script.puzzle.goal.rest(script.puzzle.start, state))
        return (line or legal)[0]
    return advise(view).moves[0]
