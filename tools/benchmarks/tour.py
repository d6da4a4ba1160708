"""Clicks that each open a dialog or a screen, or go back to one."""

from game import GAMES
from tools.benchmarks.rig import Rig

_WALKS = (  # from the title and back to it
    "settings keys close close",
    "how_to_play page:cards page:advice game:shinsengumi close",
    "today deal:calendar close table:calendar close close",
    "past_games jobutsu:statistics close shinsengumi:statistics poem_book close close close",
    "jobutsu:new_game vows close start pile:deck close menu statistics close menu title",
    "jobutsu:pilgrimage vows close realm:1 puzzle:1 menu map back",
    "jobutsu:rebirth begin kit close next take:0 menu how_to_play close menu title",
    "shinsengumi:new_game deck:0 cancel begin skip log close seat:1 close menu title",
    "shinsengumi:kyoto begin kit close next take:0 menu title",
    "workshop tab:print tab:editor back",
)


def tour(rig: Rig) -> None:
    rig.app.configure(offered=list(GAMES))
    rig.app.go_home()
    for step in " ".join(_WALKS).split():
        rig.settle()
        rig.click(step)
