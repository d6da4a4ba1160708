"""A game that shows the chance to win keeps no vow, so whichever is chosen second asks first."""

from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import confirm


def ask(app: Manager, vow: str, label: Reason, action: Action) -> None:
    body = Reason("pilgrimage/vows.gauge.body", vow=Reason(f"pilgrimage/vows.{vow}.name"))
    confirm(app, Reason("pilgrimage/vows.gauge.title"), body, label, action)
