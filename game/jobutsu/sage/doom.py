"""Proofs that no win is possible, each with its reason."""

from game.jobutsu.cards import CARDS
from game.jobutsu.sage.choices import Spot, cards_left, prospect, too_dear
from game.jobutsu.sage.exact import OutOfPositionsError, Search, listed
from game.jobutsu.sage.hands import CARDS_MASK, COPY_REACTION, merit_of, question_of
from game.jobutsu.sage.piles import IDS, MERIT, SHIKIYOKU, TOKU3, YURUSHI, free_cards, size, unpack
from game.reason import Reason

PROOF_POSITIONS = 3000
LARGEST_HAND = 9  # listing every line of a larger one takes too long for a hint
FEW_CARDS = 9  # at most this many are searched without the river, and named in the reason


def why_doomed(spot: Spot) -> Reason | None:
    """Return why no moves and no luck can win, or None if that cannot be proved."""
    left = cards_left(spot)
    if not free_cards(left):
        return Reason("sage.doom.no_free_card")
    # A 縁 just trashed is no longer among the cards left, but may yet copy 赦し.
    merit = merit_of(spot.hand) + MERIT[YURUSHI] * (question_of(spot.hand) == COPY_REACTION)
    for kind in (SHIKIYOKU, TOKU3):
        if too_dear(left, merit, kind):
            card = CARDS[IDS[kind]]
            return Reason("sage.doom.too_dear", card=card.name, cost=card.cost)
    if size(spot.hand & CARDS_MASK) > LARGEST_HAND:
        return None
    if size(left) <= FEW_CARDS and _proved(spot._replace(toll=0)):
        return Reason("sage.doom.stuck", cards=[CARDS[card].name for card in unpack(left)])
    if not _proved(spot):
        return None
    at_once = all(prospect(spot, *choice).higan < 0 for choice in listed(spot, every=True))
    key = "sage.doom.toll_now" if at_once else "sage.doom.toll_later"
    return Reason(key, toll=spot.toll, higan=spot.higan)


def _proved(spot: Spot) -> bool:
    try:
        return not Search(PROOF_POSITIONS).can_win(spot)
    except OutOfPositionsError:
        return False
