"""Put a hint into words: what to do, and the one thing that decides it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.legal import parse
from game.jobutsu.sage.advice import DOUBTFUL, Advice
from game.jobutsu.sage.reasons import remarks
from game.jobutsu.sage.reasons.contrast import Cards, Claim, Line
from game.jobutsu.sage.reasons.plan import Click, clicks
from game.jobutsu.sage.search.choices import Choice
from game.jobutsu.sage.search.lines import choice_of, line, situation_of, stand_in
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.state import Fired, View, drew
from game.reason import Reason


@dataclass(frozen=True, slots=True)
class Explanation:
    """A hint in full."""

    plan: tuple[Click, ...]
    step: Reason | None  # the plan in one sentence; None when there is no hope, or the game is over
    claims: tuple[Claim, ...]
    shared: tuple[str, ...] = ()  # the moves with which the rivals' lines begin as well

    @property
    def why(self) -> Reason:
        return _sentences([claim.words for claim in self.claims])

    @property
    def words(self) -> Reason:
        return _sentences([self.step, self.why]) if self.step else self.why

    def rival_moves(self, view: View, rival: Choice) -> tuple[str, ...]:
        """Return the line of a claim's rival."""
        return (*self.shared, *line(situation_of(_after(view, self.shared)), rival))


def explain(view: View, advice: Advice) -> Reason:
    """Return a few sentences on the advised line, or on why there is no hope."""
    return explanation(view, advice).words


def explanation(view: View, advice: Advice) -> Explanation:
    """Return the plan and its reasons apart, as data."""
    plan = clicks(view, advice.moves) if advice.moves else ()
    if advice.doom or not plan:
        return Explanation(plan, None, (Claim(advice.doom or Reason("jobutsu/sage.step.won")),))
    if advice.hopeless:
        return Explanation(plan, None, (Claim(remarks.hopeless(view)),))
    ours = Line.of(situation_of(view), choice_of(view, advice.moves))
    step = _step(view, plan, ours)
    if not ours.left:
        key = "last" if view.variant.lone_last else "all_go"
        return Explanation(plan, step, (Claim(Reason(f"jobutsu/sage.why.{key}")),))
    shared = _idle_causes(view, advice.moves)
    later = _after(view, shared)
    toll = [Claim(first)] if (first := remarks.toll_first(view, ours)) else []
    if toll and ours.crosses:
        return Explanation(plan, step, tuple(toll))
    from game.jobutsu.sage.reasons.comparing import compared  # loads NumPy

    choice = choice_of(later, advice.moves[len(shared) :])
    claims = compared(situation_of(later), choice, Outlook(advice.win, advice.turns))
    if toll:  # the draw is for the toll, so it is no small matter
        claims = toll + [claim for claim in claims if ".point." in claim.words.key]
    claims = claims or [Claim(words) for words in remarks.forced(view, ours, advice.turns)]
    if advice.win < DOUBTFUL:  # or the reason would read as a way out
        others = [claim for claim in claims if claim.words.key != "jobutsu/sage.why.slight"]
        claims = [Claim(Reason("jobutsu/sage.why.slim")), *others]
    return Explanation(plan, step, tuple(claims), shared)


def _sentences(sentences: Sequence[Reason]) -> Reason:
    first, *rest = sentences
    return Reason("jobutsu/sage.step.with_why", step=first, why=_sentences(rest)) if rest else first


def _after(view: View, moves: Sequence[str]) -> View:
    state = stand_in(view)
    for move in moves:
        state = rules.apply(state, move)[0]
    return rules.view(state)


def _idle_causes(view: View, moves: Sequence[str]) -> tuple[str, ...]:
    """Return the moves up to the last 因 that draws nothing. The real choice comes after it."""
    state, shared = stand_in(view), 0
    if not (view.deck_size or view.discard):
        for done, move in enumerate(moves, 1):
            state, events = rules.apply(state, move)
            if any(isinstance(e, Fired) and e.ability == "in" for e in events) and not drew(events):
                shared = done
    return tuple(moves[:shared])


def _step(view: View, plan: Sequence[Click], ours: Line) -> Reason:
    """Sum the plan up, beginning with its first click. Cards are named in the order they go."""
    verb, card = parse(plan[0].move)
    name = CARDS[card].name if card else ""
    parts: list[tuple[str, object]] = []
    if view.question and view.question.kind == "put_back":
        keep = "keep" if view.question.left < view.variant.puts_back else "keep_all"
        parts += [] if card else [("keep_for_now" if ours.back else keep, "")]
    elif plan[0].question.startswith("copy") and not (ours.cause and len(plan) == 1):
        parts.append(("copy" if card else "no_copy", name))
    elif verb == "use" and not (ours.cause and plan[-1 - (card == "en")] is plan[0]):
        parts.append(("use", name))
    if ours.back:
        parts.append(("put_back", Cards(ours.back)))
    if ours.trashed:
        going = (c.move for c in plan if c.question == "trash" or c.move.startswith("trash"))
        parts.append(("trash", Cards([parse(move)[1] for move in going])))
    if ours.cause and plan[-1].move == "use in":
        parts.append(("cause", ""))
    elif ours.cause:
        parts.append(("bond" if len(plan) > 1 else "copy_cause", ""))
    elif not ours.trashed:
        parts.append(("end", ""))
    (first, cards), *rest = parts
    words = Reason(f"jobutsu/sage.first.{first}", cards=cards)
    joint = (
        "jobutsu/sage.step.and"
        if plan[0].move == "done" and not ours.back
        else "jobutsu/sage.step.then"
    )
    for key, cards in rest:
        words = Reason(joint, first=words, second=Reason(f"jobutsu/sage.then.{key}", cards=cards))
        joint = "jobutsu/sage.step.then"
    return Reason("jobutsu/sage.step.do", words=words)
