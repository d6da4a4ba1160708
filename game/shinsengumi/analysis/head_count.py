"""What a number of troops comes to: who goes, and which blocks they would beat."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from game.shinsengumi.analysis.forecast import Pledges, forecast
from game.shinsengumi.analysis.muster import best_first, thrifty
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Role, View, around


def rivals_of(view: View, seat: int) -> list[int]:
    """Return those who have troops to fight with, in turn order."""
    return [one for one in around(view.seats, seat)[1:] if view.societies[one].field]


def operators(view: View, plot: int, n: int, against: Sequence[int]) -> list[int]:
    """Return who goes with a plot, if the whole fields `against` are supposed to block.

    Plainer troops must also beat each other block that the best would: any rival's whole field,
    the best of it that would strike first, and everyone together.
    """
    rivals = rivals_of(view, view.turn)
    coalitions = dict.fromkeys([tuple(against), *((one,) for one in rivals), tuple(rivals)])
    blocks = [_whole(view, seats) for seats in coalitions]
    blocks += _smaller_blocks(view, n)

    def wins(sent: Sequence[int], block: int) -> bool:
        return _succeeds(view, legal.write("operate", plot, *sent), blocks[block])

    return _chosen(view, view.turn, n, "operating", wins, len(blocks))


def blockers(view: View, seat: int, n: int, pledges: Pledges) -> list[int]:
    """Return who blocks for a seat, beside the others' `pledges`."""

    def wins(sent: Sequence[int], _block: int) -> bool:
        end = forecast(view, pledges={**pledges, seat: sent})
        return bool(end and end.winner)

    return _chosen(view, seat, n, "blocking", wins, 1)


def smaller_block(view: View, move: str) -> tuple[int, int] | None:
    """Return a rival who would stop an operation with part of a field, and with how many."""
    for block in _smaller_blocks(view, len(legal.parse(move)[1]) - 1):
        if not _succeeds(view, move, block):
            [(seat, troops)] = block.items()
            return seat, len(troops)
    return None


def _chosen(
    view: View, seat: int, n: int, role: Role, wins: Callable[[Sequence[int], int], bool], of: int
) -> list[int]:
    """The first of the fights is the one on show. If even the best would lose it, they go."""
    field = view.societies[seat].field
    best = best_first(field, role)[:n]
    best_win = cache(lambda fight: wins(best, fight))

    def will_do(sent: list[int]) -> bool:
        return best_win(0) and all(wins(sent, fight) or not best_win(fight) for fight in range(of))

    return thrifty(field, n, role, will_do)


def _smaller_blocks(view: View, sent: int) -> Iterator[Pledges]:
    """Yield each rival's best troops, just few enough to strike first, if that is not all."""
    for rival in rivals_of(view, view.turn):
        if 0 < sent - 1 < len(field := view.societies[rival].field):
            yield {rival: best_first(field, "blocking")[: sent - 1]}


def _whole(view: View, seats: Sequence[int]) -> Pledges:
    return {seat: [troop.id for troop in view.societies[seat].field] for seat in seats}


def _succeeds(view: View, move: str, block: Pledges) -> bool:
    end = forecast(view, move, pledges=block)
    return bool(end and not end.winner)
