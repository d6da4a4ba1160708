"""Find the puzzles in one game, and tell which realm's idea each needs."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import dataclass, replace
from math import log2

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.puzzles.goal import MOST_CARDS_TO_WIN, Goal, cards_left
from game.jobutsu.puzzles.prover import Prover, options, solution, task_of
from game.jobutsu.puzzles.puzzle import REALMS, PositionHistory, Puzzle, turned_up
from game.jobutsu.record import JobutsuHistory, to_record
from game.jobutsu.sage.search.choices import END, hopeless, prospect
from game.jobutsu.sage.search.exact import OutOfPositionsError
from game.jobutsu.sage.search.lines import situation_of
from game.jobutsu.state import Fired, State
from game.jobutsu.variant import ORDINARY
from tools.puzzle_mining import naive

_ALLOWANCE = 2_500  # choices for one position: the table must judge a move without a pause
_TURNS = range(3, 7)
_RANDOM_GAMES, _RANDOM_SHARE = 400, 0.02  # well inside the promised one in twenty
_TARGETS = ("shikiyoku", "toku3", "zaiyoku")


@dataclass(frozen=True)
class Find:
    """A forced and tight puzzle. It is `easy` if random or dearest-first play might solve it."""

    puzzle: Puzzle
    solution: list[str]
    difficulty: float
    easy: bool


def finds(
    history: JobutsuHistory,
    realms: Collection[str],
    seen: set[Hashable],
    *,
    easy: bool = False,
    least: float = 0,
) -> Iterator[Find]:
    """Cut a game wherever a hand has just been drawn, for puzzles of at `least` some difficulty.

    `seen` keeps out repeats across games.
    """
    for cursor, state in enumerate(history.states):
        if state.status != "playing" or state.question or not cursor:
            continue
        before = history.states[cursor - 1]
        after_cause = before.question is not None and before.question.kind == "put_back"
        if (after_cause or state.turn > before.turn) and (key := _essence(state)) not in seen:
            seen.add(key)
            try:
                goals = list(_goals(state, realms))
            except OutOfPositionsError:
                continue
            for goal, face_up in goals:
                if easy or naive.dearest_fails(turned_up(state, face_up), goal):
                    find = _judged(history, cursor, goal, face_up, realms, least)
                    if find and (easy or not find.easy):
                        yield find


def is_endgame_puzzle(state: State) -> bool:
    """Tell whether a win can be forced here, but not by trashing the dearest first."""
    try:
        return any(naive.dearest_fails(state, goal) for goal, _ in _goals(state, ["heaven"]))
    except OutOfPositionsError:
        return False


def _essence(state: State) -> Hashable:
    hand = tuple(sorted(state.hand)), state.merit, state.rights
    if cards_left(state) <= MOST_CARDS_TO_WIN:
        poor = len(state.higan) < 2 * state.toll
        return hand, tuple(sorted(state.deck)), tuple(sorted(state.discard)), poor
    return (hand, state.deck[: ORDINARY.draws], _owes_toll(state)) if _may_draw(state) else hand


def _may_draw(state: State) -> bool:
    return "in" in state.hand or ("en" in state.hand and "in" in state.used)


def _owes_toll(state: State) -> bool:
    """Tell whether one 因, or two, would cross the river before the toll is there."""
    causes = min(2, state.hand.count("in") + state.hand.count("en"))
    return len(state.deck) < ORDINARY.draws * causes and len(state.higan) < state.toll


def _worth_a_turn(state: State, realms: Collection[str]) -> bool:
    """Tell, without a search, whether this hand could hold a one-turn puzzle of these realms."""
    if "en" in state.hand and "in" not in state.hand and "animals" in realms:
        return True
    if _may_draw(state):
        return "asuras" in realms or ("humans" in realms and _owes_toll(state))
    return ("ghosts" in realms and bool({"akirame", "satori"} & {*state.hand})) or "hell" in realms


def _goals(state: State, realms: Collection[str]) -> Iterator[tuple[Goal, int]]:
    """Yield the tight goals, with cards face up only where that allows more."""
    prover = Prover(_ALLOWANCE)

    def forced(goal: Goal, face_up: int = 0) -> bool:
        return prover.forced(task_of(rules.view(turned_up(state, face_up)), goal))

    endgame = cards_left(state) <= MOST_CARDS_TO_WIN and bool({"humans", "heaven"} & {*realms})
    if endgame and not forced(Goal("win_within", _TURNS[0] - 1)):
        wins = (Goal("win_within", turns) for turns in _TURNS)
        if win := next(filter(forced, wins), None):
            yield win, 0
    if not _worth_a_turn(state, realms):
        return
    most, reached = 1, set()
    shows = "asuras" in realms and _may_draw(state) and len(state.deck) > ORDINARY.draws
    for face_up in (0, ORDINARY.draws) if shows else (0,):
        count = most
        while forced(Goal("trash_count", count + 1), face_up):
            count += 1
        if count > most:
            most = count
            yield Goal("trash_count", count), face_up
        for card in _TARGETS:
            goal = Goal("trash_card", card=card)
            if (
                card not in reached
                and card in state.hand + state.deck[:face_up]
                and forced(goal, face_up)
            ):
                reached.add(card)
                yield goal, face_up


def _judged(
    history: JobutsuHistory,
    cursor: int,
    goal: Goal,
    face_up: int,
    realms: Collection[str],
    least: float,
) -> Find | None:
    start = turned_up(history.states[cursor], face_up)
    solved = PositionHistory(start)
    solved.replay(solution(start, goal))
    steps = sum(not _uses_merit(move) and move not in ("end", "done") for move in solved.moves)
    if steps < 2 or _ruins_the_game(solved.state):
        return None
    task = task_of(rules.view(start), goal)
    narrowness = len(options(task)) / len(list(Prover().solutions(task)))
    difficulty, realm = round(steps + log2(narrowness), 1), realm_of(solved, goal)
    if difficulty < least or REALMS[realm - 1] not in realms:
        return None
    easy = not naive.dearest_fails(start, goal) or any(
        naive.random_share(start, goal, _RANDOM_GAMES, shuffled=shuffled) > _RANDOM_SHARE
        for shuffled in (False, True)
    )
    record = to_record(history.until(cursor))
    name = f"{start.deal}-{cursor}-{goal.card or goal.kind.partition('_')[0]}-{face_up}"
    puzzle = Puzzle(name, realm, record, goal, face_up, start)
    return Find(puzzle, solved.moves, difficulty, easy)


def _uses_merit(move: str) -> bool:
    return move.startswith("use ") and CARDS[move[4:]].kind == "merit"


def _ruins_the_game(state: State) -> bool:
    """Tell whether the solution leaves a game that is plainly lost: no lesson to learn."""
    if state.status != "playing":
        return state.status == "lost"
    situation = situation_of(rules.view(state))
    return bool(hopeless(prospect(situation, 0, 0, END)))


def realm_of(solved: PositionHistory, goal: Goal) -> int:
    """Return the number of the latest realm whose idea a solution needs."""
    start = solved.states[0]
    fired = [event for events in solved.events for event in events if isinstance(event, Fired)]
    abilities = {event.ability for event in fired}
    if solved.state.crossings > start.crossings and _toll_matters(start, goal):
        name = "humans"
    elif goal.kind == "win_within":
        name = "heaven"
    elif "in" in abilities:
        name = "asuras"
    elif any(event.copied for event in fired):
        name = "animals"
    else:
        name = "ghosts" if abilities & {"akirame", "satori"} else "hell"
    return REALMS.index(name) + 1


def _toll_matters(start: State, goal: Goal) -> bool:
    """Tell whether some opening fails only for want of the toll."""
    rich = replace(start, higan=start.higan + start.beyond, beyond=())
    poor_ways, rich_ways = (
        {
            (trashed, after != END)
            for _, trashed, after in Prover().solutions(task_of(rules.view(state), goal))
        }
        for state in (start, rich)
    )
    return bool(rich_ways - poor_ways)
