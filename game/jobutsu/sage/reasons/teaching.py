"""Put a hint into words: what to do, and the one thing that decides it."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, IN_PUTS_BACK
from game.jobutsu.legal import parse
from game.jobutsu.sage.advice import DOUBTFUL, Advice
from game.jobutsu.sage.reasons import remarks
from game.jobutsu.sage.reasons.contrast import Cards, Line, Pair
from game.jobutsu.sage.reasons.plan import Click, clicks
from game.jobutsu.sage.reasons.reasons import contrast
from game.jobutsu.sage.search.choices import Choice, Situation
from game.jobutsu.sage.search.lines import choice_of, line, situation_of, stand_in
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.piles import IN, count
from game.jobutsu.state import Fired, View, drew
from game.reason import Reason

# A rival within both of these costs nothing much: play-outs can hardly tell it from the best line.
LITTLE_CHANCE, LITTLE_TIME = 0.02, 0.2
# Without a fact to show for it, a smaller stake than these may be the network's own error.
SURE_CHANCE, SURE_TIME = 0.04, 0.4
LOSING = 0.5  # below this chance, time is no concern


@dataclass(frozen=True, slots=True)
class Claim:
    """One sentence of a reason. Its values, and the rival that it speaks of, can be checked."""

    words: Reason
    rival: Choice | None = None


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
        return Explanation(plan, step, (Claim(Reason("jobutsu/sage.why.last")),))
    shared = _idle_causes(view, advice.moves)
    later = _after(view, shared)
    toll = [Claim(first)] if (first := remarks.toll_first(view, ours)) else []
    if toll and ours.crosses:
        return Explanation(plan, step, tuple(toll))
    choice = choice_of(later, advice.moves[len(shared) :])
    claims = _compared(situation_of(later), choice, Outlook(advice.win, advice.turns))
    if toll:  # the draw is for the toll, so it is no small matter
        claims = toll + [claim for claim in claims[:1] if ".point." in claim.words.key]
    claims = claims or [Claim(words) for words in remarks.forced(view, ours, advice.turns)]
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
        keep = "keep" if view.question.left < IN_PUTS_BACK else "keep_all"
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


def _compared(situation: Situation, choice: Choice, outlook: Outlook) -> list[Claim]:
    """Speak of the strongest temptation that costs something, or say that little is at stake."""
    from game.jobutsu.sage.reasons.rivals import rivals  # loads NumPy

    ours = Line.of(situation, choice)
    finish = remarks.sure_finish(ours)
    little = min(LITTLE_CHANCE, outlook.win / 4)
    judged: list[Claim] = []
    close: list[Claim] = []
    for rival, (win, turns), obvious in rivals(situation, choice):
        theirs, risky = Line.of(situation, rival), outlook.win - win >= little
        grave = risky and win < DOUBTFUL and (theirs.cause or not ours.cause)
        pair = Pair(situation, ours, theirs, risky, grave)
        if finish and not pair.lost and (theirs.cause or not theirs.trashed):
            continue  # with the end in sight, nobody dawdles
        if close and not (risky or obvious or pair.stays):
            continue  # a lesser point about a card that the plan leaves alone
        later = turns - outlook.turns if outlook.win >= LOSING else 0
        # The network undervalues a saved 因, so half the usual stake is worth its reason.
        saves = theirs.cause and count(ours.back, IN) and later >= LITTLE_TIME / 2
        if not risky and later < LITTLE_TIME and not (saves and contrast(pair)):
            bolder = later <= -LITTLE_TIME
            words = _quicker(pair) if bolder else _little_at_stake(pair)
            # Nobody wonders about a card that the plan leaves, unless it is the obvious one.
            if obvious or pair.stays or ours.back != theirs.back:
                close.append(Claim(words, rival))
            if obvious:
                break
        elif found := contrast(pair):
            said = (found.words, remarks.crosses_anyway(ours, theirs))
            return [Claim(words, rival) for words in said if words]
        else:
            judged.append(Claim(_judged(pair, outlook, Outlook(win, turns)), rival))
            if obvious:
                break
    return [Claim(finish)] if finish else (judged or close)[:1]


def _little_at_stake(pair: Pair) -> Reason:
    if pair.ours.cause != pair.theirs.cause:
        saved = count(pair.ours.back, IN)
        return Reason("jobutsu/sage.little.save" if saved else "jobutsu/sage.little.draw")
    if pair.ours.back != pair.theirs.back:
        return Reason("jobutsu/sage.little.put_back", cards=Cards(pair.ours.back))
    shared = pair.ours.trashed - pair.stays
    if pair.lost and pair.stays:
        ours, theirs = (Cards(pile, besides=shared) for pile in (pair.stays, pair.lost))
        return Reason("jobutsu/sage.little.which", ours=ours, theirs=theirs)
    return Reason("jobutsu/sage.little.trash", cards=Cards(pair.stays + pair.lost, besides=shared))


def _quicker(pair: Pair) -> Reason:
    """The rival is quicker, and the sage gives that up for a sliver of chance."""
    return Reason("jobutsu/sage.why.quicker", rival=pair.in_all())


def _judged(pair: Pair, ours: Outlook, theirs: Outlook) -> Reason:
    """Say which way the sage leans, where no one fact accounts for it."""
    if ours.win - theirs.win >= min(SURE_CHANCE, ours.win / 2):
        return Reason("jobutsu/sage.why.riskier", rival=pair.in_all())
    if theirs.turns - ours.turns >= SURE_TIME:
        return Reason("jobutsu/sage.why.slower", rival=pair.in_all())
    return Reason("jobutsu/sage.why.close_call", rival=pair.in_all())
