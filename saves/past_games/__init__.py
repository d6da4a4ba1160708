"""Finished games of both kinds, found quickly through an index in the cache.

Ask from the file worker: the first question after the cache is lost reads every stored game.
"""

from saves.past_games.entries import Entry, Player
from saves.past_games.index import check_every_file, work_out_winners
from saves.past_games.queries import (
    Filter,
    Outcome,
    Page,
    best,
    dailies,
    find,
    medals,
    played,
    tallies,
    unreadable,
)

__all__ = [
    "Entry",
    "Filter",
    "Outcome",
    "Page",
    "Player",
    "best",
    "check_every_file",
    "dailies",
    "find",
    "medals",
    "played",
    "tallies",
    "unreadable",
    "work_out_winners",
]
