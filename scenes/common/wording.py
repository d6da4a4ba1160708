"""Words that the lists of games, the statistics and the tables share."""

from typing import TYPE_CHECKING

from game.reason import Reason
from saves.games.marks import Marks
from saves.games.policy import Mode
from scenes.common.modes import title_of

if TYPE_CHECKING:
    from game.jobutsu.state import State


def deal_words(deal: int, toll: int, *, assisted: bool, title: Reason | None) -> list[Reason]:
    """Return such as: Deal 7, Ascetic, assisted. A `title` stands in place of the deal."""
    marked = {"ascetic": toll == 3, "assisted": assisted}
    notes = [Reason(f"jobutsu/table.{name}") for name in marked if marked[name]]
    return [title or Reason("jobutsu/table.deal", deal=deal), *notes]


def game_words(state: "State", mode: Mode, marks: Marks) -> list[Reason]:
    """Return what a game of Jōbutsu-kun is called. Where it does not count, nor does help."""
    title = title_of(mode, marks.subject)
    if not state.variant.is_authors:
        return [Reason("jobutsu/table.variant")]
    return deal_words(state.deal, state.toll, assisted=marks.assisted and mode.counts, title=title)


def daily_title(day: str) -> Reason:
    return Reason("jobutsu/table.daily", date=day[:10])


def daily_table_title(day: str) -> Reason:
    return Reason("shinsengumi/daily.dated", date=day[:10])


def signed(value: float, digits: int = 0) -> str:
    return f"{value:+.{digits}f}".replace("-", "−") if round(value, digits) else "±0"


def percent(chance: float) -> str:
    """Round, but never to a certainty that is not one."""
    whole = round(100 * chance)
    return f"{min(99, max(1, whole)) if 0 < chance < 1 else whole}%"
