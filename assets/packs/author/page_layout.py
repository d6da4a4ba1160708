"""Telling from the author's page which card each picture shows, or that it cannot be told."""

from collections.abc import Set
from itertools import groupby

from assets.packs.author.rule_page import RulePage
from game.jobutsu.cards import CARDS, DECK

Placement = dict[str, list[str]]  # the addresses of each card's pictures


def placement(page: RulePage, cards: Set[str], missing: Set[str]) -> Placement:
    """Place the pictures at the addresses in `cards`. Any doubt places none at all.

    Those in `missing` could not be fetched, and may or may not be cards. Any that must be
    is placed too.
    """
    if page.sections:
        placed = _by_headings(page, cards | missing) or _by_headings(page, cards)
    else:
        placed = _in_table_order([address for address in page.pictures if address in cards])
    found = {card: list(dict.fromkeys(addresses)) for card, addresses in placed.items()}
    everything = [address for addresses in found.values() for address in addresses]
    if len(everything) != len(set(everything)):
        return {}
    return {card: addresses for card, addresses in found.items() if addresses}


def _by_headings(page: RulePage, cards: Set[str]) -> Placement:
    """Every heading must be followed by a picture for each copy, or every one by just one."""
    sections = [(names, [a for a in under if a in cards]) for names, under in page.sections]
    if placed := _followed(sections, each_copy=True):
        return placed
    # With one each, the counts would fit as well if the pictures came before their headings.
    under = [address for _, addresses in page.sections for address in addresses]
    above = page.pictures[: len(page.pictures) - len(under)]
    last_above = [address for address in above if address in cards][-1:]
    return _followed(sections, each_copy=False) if set(last_above) <= set(under) else {}


def _followed(sections: list[tuple[list[str], list[str]]], *, each_copy: bool) -> Placement:
    placed: Placement = {}
    for number, (headings, addresses) in enumerate(sections, 1):
        wanted = [card for card in headings for _ in range(CARDS[card].copies if each_copy else 1)]
        if number == len(sections):  # other pictures may end the page
            addresses = addresses[: len(wanted)]
        if len(addresses) != len(wanted):  # the rules may have named other cards on the way
            wanted = [card for card in wanted if card == headings[-1]]
        if len(addresses) == len(wanted):
            placed |= _dealt(wanted, addresses)
        elif not set(headings) <= set(placed):
            return {}
    named = {card for headings, _ in sections for card in headings}
    return placed if named <= set(placed) else {}


def _in_table_order(addresses: list[str]) -> Placement:
    """Without readable headings, trust the last thirty only if they repeat as the copies do."""
    last = addresses[-len(DECK) :]
    runs = [len(list(run)) for _, run in groupby(last)]
    return _dealt(list(DECK), last) if runs == [card.copies for card in CARDS.values()] else {}


def _dealt(cards: list[str], addresses: list[str]) -> Placement:
    dealt: Placement = {}
    for card, address in zip(cards, addresses, strict=True):
        dealt.setdefault(card, []).append(address)
    return dealt
