"""Between the table and the sage's integers: a view becomes a situation, a choice its moves."""

from collections import deque
from collections.abc import Sequence
from dataclasses import fields

from game.jobutsu import rules
from game.jobutsu.sage.search import hands
from game.jobutsu.sage.search.choices import END, Choice, Situation, cards_left
from game.jobutsu.sage.search.piles import EN, IDS, IN, count, holds, pack, size, unpack
from game.jobutsu.sage.search.terms import Terms, terms_of
from game.jobutsu.state import Pile, Position, State, View

_MOVES = (*(f"{verb} {card}" for verb in ("use", "trash", "pick") for card in IDS), "done")
_QUESTIONS = {
    ("trash", "akirame"): hands.AKIRAME_ASKS,
    ("trash", "satori"): hands.SATORI_ASKS,
    ("copy_action", "en"): hands.COPY_ACTION,
    ("copy_reaction", "en"): hands.COPY_REACTION,
}


def situation_of(view: View) -> Situation:
    used = pack(view.used)
    hand = hands.fresh_hand(pack(view.hand), used, view.merit, view.rights)
    put_backs = 0
    if question := view.question:
        if question.kind == "put_back":
            put_backs = question.left
        else:
            hand += _QUESTIONS[question.kind, question.ability] * hands.A_QUESTION
    piles = pack(view.known), pack(view.unseen), pack(view.discard)
    return Situation(hand, used, *piles, view.purse, view.toll, put_backs, terms_of(view.variant))


def line(situation: Situation, choice: Choice) -> list[str]:
    """Return the fewest moves that carry out `choice`."""
    back, trashed, after = choice
    hand = situation.hand - back
    moves = [f"pick {card}" for card in unpack(back)]
    if size(back) < situation.put_backs and hand & hands.CARDS_MASK:
        moves.append("done")
    moves += _shortest(hand, count(situation.used, IN) > 0, trashed, after, situation.terms)
    wins = trashed == cards_left(situation)
    return [*moves, "end"] if after == END and not wins else moves


def _shortest(start: int, in_used: bool, goal: int, after: int, terms: Terms) -> list[str]:
    paths: dict[tuple[int, int], list[str]] = {(start, 0): []}
    queue = deque(paths)
    while True:
        hand, trashed = queue.popleft()
        path = paths[hand, trashed]
        causes = hands.causes(hand, in_used)
        if trashed == goal:
            if after == END and not hands.question_of(hand):
                return path
            for move, reached, _ in causes:
                if reached == after:
                    return [*path, _MOVES[move], *["pick in"] * (move == hands.USE + EN)]
        steps = hands.steps(hand, terms)
        for move, reached, more in steps:
            node = reached, trashed + more
            if node not in paths and holds(goal, node[1]) and holds(reached, goal - node[1]):
                automatic = move == hands.DONE and len(steps) == 1 and not causes
                paths[node] = path if automatic else [*path, _MOVES[move]]
                if automatic:
                    queue.appendleft(node)
                else:
                    queue.append(node)


def drawing_choice(situation: Situation, move: str) -> Choice:
    """Return the choice that a single drawing move makes: `end`, `use in` or `pick in`."""
    causes = hands.causes(situation.hand, count(situation.used, IN) > 0)
    return 0, 0, next((after for code, after, _ in causes if _MOVES[code] == move), END)


def stand_in(view: View) -> State:
    """Return a state with this view, on which moves can be tried. Its draws mean nothing."""
    face_up = {field.name: getattr(view, field.name) for field in fields(Position)}
    past: tuple[Pile, ...] = ((),) * (view.crossings + 1)
    deck = view.known + view.unseen
    return State(**face_up, deck=deck, put_back=len(view.known), shuffles=past)


def choice_of(view: View, moves: Sequence[str]) -> Choice:
    """Return the choice that a line makes. Its last move, and no other, draws or wins."""
    state = stand_in(view)
    for move in moves[:-1]:
        state = rules.apply(state, move)[0]
    back = pack(state.deck[: state.put_back]) - pack(view.known)
    trashed = pack(state.higan[len(view.higan) :])
    situation = situation_of(rules.view(state))
    if (
        moves[-1] in ("end", "use in", "pick in")
        and rules.apply(state, moves[-1])[0].status != "won"
    ):
        return back, trashed, drawing_choice(situation, moves[-1])[2]
    return back, trashed + cards_left(situation), END
