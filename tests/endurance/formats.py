"""Each kind of file in the user's folder: how it is read, and the clicks that show it."""

import contextlib
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from assets.packs import store as packs
from game.jobutsu.rebirth.course import REBIRTH
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import problems
from game.shinsengumi.cards.file_fields import CardSetError
from saves.card_sets import set_library
from saves.card_sets.draft import Draft
from saves.disk import ambiguous_text
from saves.games import endings, in_progress
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Pilgrim, kept_vows
from saves.past_games import index, queries
from saves.past_games.queries import Filter
from saves.runs import under_way
from saves.runs.cleared import Cleared
from saves.shinsengumi import daily, poems
from saves.shinsengumi.company import CompanyFile
from scenes.jobutsu import modes as jobutsu_modes
from scenes.shinsengumi.modes import POLICY
from tests.fuzz import damaged_bytes, damaged_json, damaged_toml


class Format(NamedTuple):
    """`read` takes a file that `pattern` found, and a list for the player's notices."""

    pattern: str
    read: Callable
    clicks: str
    damage: Callable = damaged_json


def games(policy):
    return lambda path, notices: in_progress.listed(policy, notices)


def unfinished(policy):
    def read(path, notices):
        for ending in endings.waiting(policy, notices):
            ending.close()

    return read


def indexed(path=None, notices=None):
    index.check_every_file()
    index.work_out_winners()
    return (
        queries.find(Filter()),
        queries.find(Filter(words="ito")),
        queries.dailies("jobutsu"),
        queries.best(2),
        queries.played(8),
        queries.tallies(),
        queries.medals(2),
        queries.scores(),
        queries.unreadable(),
    )


def progress(path, notices):
    pilgrim = Pilgrim(notices)
    pilgrim.solved_daily(date(2026, 12, 25))
    pilgrim.has_slipped("hell-2")
    kept_vows(notices)
    practice.waiting(notices)


def runs(path, notices):
    under_way.listed(KYOTO, notices)
    under_way.listed(REBIRTH, notices)
    Cleared(KYOTO, notices)


def art(path, notices):
    notices += packs.troubles("jobutsu")
    packs.active_pack("jobutsu")


def library(path, notices):
    set_library.entries(notices)


def draft(path, notices):
    opened = Draft(path.parent, notices)
    for cards in opened.steps:
        problems.problems(cards)
    with contextlib.suppress(CardSetError):  # the editor says why it cannot be played
        opened.text()


SET = "workshop tab:editor set:sample"
MAP = "jobutsu:pilgrimage"
PAST = "past_games only:{0} game:0 later close game:1 later close"
FORMATS = {
    "game in progress": Format(
        "shinsengumi/playing/*", games(POLICY), "shinsengumi:others resume:0 log close menu seats"
    ),
    "solitaire in progress": Format(
        "jobutsu/playing/*",
        games(jobutsu_modes.POLICY),
        "jobutsu:others resume:0 undo confirm redo",
    ),
    "finished game": Format(
        "shinsengumi/finished/*",
        indexed,
        f"past_games shinsengumi:statistics close close {PAST.format('shinsengumi')}",
    ),
    "finished solitaire": Format(
        "jobutsu/finished/*", indexed, "past_games close today close past_games jobutsu:statistics"
    ),
    "ceremony": Format(
        "shinsengumi/unfinished/*", unfinished(POLICY), "shinsengumi next next rest book"
    ),
    "par to come": Format(
        "jobutsu/unfinished/*", unfinished(jobutsu_modes.POLICY), "past_games jobutsu:statistics"
    ),
    "company": Format(
        "shinsengumi/company.json",
        lambda path, notices: CompanyFile(notices).load(),
        "shinsengumi:new_game deck:0 cancel begin god:0 cancel next next skip",
    ),
    "poems": Format(
        "shinsengumi/poems/*", poems.read, "past_games shinsengumi:statistics poem_book save:0"
    ),
    "run": Format("kyoto/playing/*", runs, "shinsengumi:kyoto resume menu map kit close next"),
    "rebirth": Format("rebirth/playing/*", runs, "jobutsu:rebirth skip resume menu map kit close"),
    "finished run": Format("kyoto/finished/*", indexed, "past_games game:0 kit close played:0"),
    "finished rebirth": Format(
        "rebirth/finished/*", indexed, "past_games game:0 kit close played:0"
    ),
    "order of play": Format("*/playing-order.json", runs, "jobutsu menu title shinsengumi:others"),
    "art pack": Format("packs/jobutsu/*/pack.json", art, "jobutsu menu title workshop tab:print"),
    "readings": Format(
        "readings.json", lambda path, notices: ambiguous_text.chosen(notices), "settings readings"
    ),
    "slips": Format("jobutsu/slips/*", progress, f"{MAP} realm:1 puzzle:2"),
    "levels cleared": Format("kyoto/cleared/*", runs, "shinsengumi:kyoto start:ninja begin"),
    "daily tries": Format(
        "shinsengumi/daily-tables/*",
        lambda path, notices: daily.has_tried(date.fromisoformat(path.stem), notices),
        "today table:calendar",
    ),
    "draft": Format("card-sets/sample/draft.json", draft, f"{SET} table undo undo add play"),
    "set in the library": Format(
        "card-sets/watch/set.toml", library, "workshop tab:editor set:watch table", damaged_toml
    ),
    "puzzles solved": Format("jobutsu/*puzzles/*", progress, f"{MAP} realm:1"),
    "vows kept": Format("jobutsu/vows/*", progress, f"{MAP} vows"),
    "practice": Format("jobutsu/practice*/*", progress, "today practice hint end confirm next"),
    "index": Format("cache/past-games-*", indexed, "past_games game:0", damaged_bytes),
}
