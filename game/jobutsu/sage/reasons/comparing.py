"""Hold the sage's line against the temptations, and choose what to say of them."""

from game.jobutsu.sage.advice import DOUBTFUL
from game.jobutsu.sage.reasons import remarks
from game.jobutsu.sage.reasons.contrast import Cards, Claim, Line, Pair
from game.jobutsu.sage.reasons.reasons import Contrast, contrast
from game.jobutsu.sage.reasons.rivals import rivals
from game.jobutsu.sage.reasons.stakes import Stake, stakes
from game.jobutsu.sage.search.choices import Choice, Situation
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.piles import IN, count
from game.reason import Reason

_PLAIN = "jobutsu/sage.point.desire"  # anyone can see it, so any other point comes first
_CAN_WAIT = ("jobutsu/sage.point.trash_can_wait", "jobutsu/sage.point.trash_after")


def compared(situation: Situation, choice: Choice, outlook: Outlook) -> list[Claim]:
    """Speak of the strongest temptation that costs something, or say that little is at stake."""
    ours, found = Line.of(situation, choice), list(rivals(situation, choice))
    lines = [(choice, outlook), *((rival.choice, rival.outlook) for rival in found)]
    finish = remarks.sure_finish(ours)
    judged: list[Claim] = []
    close: list[Claim] = []
    plain: list[Claim] = []
    for (rival, (win, _), obvious), stake in zip(found, stakes(situation, lines), strict=True):
        theirs = Line.of(situation, rival)
        grave = stake.risky and win < DOUBTFUL and (theirs.cause or not ours.cause)
        pair = Pair(situation, ours, theirs, stake.surely_risky, grave)
        if finish and not pair.lost and (theirs.cause or not theirs.trashed):
            continue  # with the end in sight, nobody dawdles
        if close and not (stake.risky or obvious or pair.stays):
            continue  # a lesser point about a card that the plan leaves alone
        if stake.little:
            # Nobody wonders about a card that the plan leaves, unless it is the obvious one.
            if obvious or pair.stays or ours.back != theirs.back:
                close.append(Claim(_quicker(pair) if stake.quicker else _little(pair), rival))
        elif not (fact := contrast(pair)) or not _decides(fact, stake, win):
            judged.append(Claim(_judged(pair, stake), rival))
        elif fact.words.key == _PLAIN:
            plain.append(Claim(fact.words, rival))
        else:
            slight = Reason("jobutsu/sage.why.slight") if stake.slight and not fact.proof else None
            said = (fact.words, slight or remarks.crosses_anyway(ours, theirs))
            return [Claim(words, rival) for words in said if words]
        if obvious:
            break
    return [Claim(finish)] if finish else (judged or close or plain)[:1]


def _decides(fact: Contrast, stake: Stake, rivals_win: float) -> bool:
    """That a trash can wait must not be said of one that loses the game."""
    if fact.words.key in _CAN_WAIT and rivals_win < DOUBTFUL:
        return False
    return fact.proof or not stake.disputed


def _little(pair: Pair) -> Reason:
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
    return Reason("jobutsu/sage.why.quicker", rival=pair.in_all())


def _judged(pair: Pair, stake: Stake) -> Reason:
    """Say which way the sage leans, where no one fact accounts for it."""
    if stake.slight:
        return Reason("jobutsu/sage.why.close_call", rival=pair.in_all())
    if stake.dangerous:
        return Reason("jobutsu/sage.why.riskier", rival=pair.in_all())
    return Reason("jobutsu/sage.why.slower", rival=pair.in_all())
