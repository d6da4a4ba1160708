"""Words that the lists of games and Jōbutsu-kun's table share."""

from typing import TYPE_CHECKING

from game.reason import Reason
from saves.games.marks import Marks

if TYPE_CHECKING:  # a table has no need of the index
    from saves.past_games.summaries import PastGame


def deal_words(deal: int, toll: int, marks: "Marks | PastGame") -> list[Reason]:
    """Return such as: Deal 7, Ascetic, assisted."""
    if marks.guided:
        return [Reason("jobutsu/lesson.name")]
    words = [Reason("jobutsu/table.deal", deal=deal)]
    if marks.daily:
        words = [Reason("jobutsu/table.daily", date=marks.daily[:10])]
    marked = {"ascetic": toll == 3, "assisted": marks.assisted}
    return words + [Reason(f"jobutsu/table.{name}") for name in marked if marked[name]]


def signed(value: float, digits: int = 0) -> str:
    return f"{value:+.{digits}f}".replace("-", "−") if round(value, digits) else "±0"
