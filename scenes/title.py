"""The title screen."""

from collections.abc import Sequence
from functools import cache, partial

from pygame import FRect

from assets.art_files import baked
from assets.cards.face import Face
from game.reason import Reason
from saves.games import copies, endings, in_progress, tally
from saves.runs import under_way
from scenes.navigation import AnyGame, Link, RunKind
from scenes.scene import Scene
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import cut_top, inset, shares
from scenes.ui.draw.panels import LOOKS, Style, panel, pill
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.widgets.buttons import button, button_width

_PLAQUES = ((420, 795), (1500, 795))  # their centres
_PLAQUE = (620, 222)  # at least
_SHARED = (960, 1034)  # the centre of the line of links that belong to neither game
_FAN = 210  # how far the cards stand above a plaque
_PLAY = (260, 64)
_LINE = 52  # the height of a line of links
_GAP = 10
_TIPS = {  # for the links whose names do not say what they open
    "kyoto": Reason("common/title.kyoto_tip"),
    "rebirth": Reason("common/title.rebirth_tip"),
    "pilgrimage": Reason("common/title.pilgrimage_tip"),
    "past_games": Reason("common/title.past_games_tip"),
    "workshop": Reason("common/title.workshop_tip"),
    "today": Reason("common/title.today_tip"),
}


class Title(Scene):
    """A plaque for each game, and beneath them what both share."""

    opens_pasted_records = True

    def shown(self) -> None:
        games = self.app.screens.games
        self._waiting: dict[str, int] = {}  # how many games, or ceremonies, could be continued
        self._begun = cache(_latest_begun)
        for game in games:
            for kind in (game.id, *([game.runs.id] if game.runs else [])):
                tally.set_damaged_aside(kind, self.app.notices)
            self._count(game)
            if copies.waiting(game.id):
                self._settle_copies(game)
        self._links = {
            game.id: [Link("new_game", Reason("common/title.new_game"), game.new_game), *game.links]
            for game in games
        }

    def draw(self, ui: Canvas) -> None:
        screens = self.app.screens
        backdrop(ui, "title")
        prop(ui, "logo", (960, 328), 620)
        width = max(self._plaque_width(ui, game) for game in screens.games)
        for game, centre in zip(screens.games, _PLAQUES, strict=True):
            self._draw_game(ui, game, around(centre, width, _PLAQUE[1]).clamp(inset(STAGE, 20)))
        shared = [
            Link("today", Reason("common/today.name"), screens.today),
            Link("how_to_play", Reason("common/title.how_to_play"), self._how_to_play),
            Link("past_games", Reason("common/past_games.title"), self._past_games),
            Link("workshop", Reason("common/title.workshop"), screens.workshop),
            Link("settings", Reason("common/title.settings"), self._settings),
            Link("quit", Reason("common/title.quit"), self.app.quit),
        ]
        width = sum(text_width(ui, link.label, layout.SMALL) + 64 for link in shared)
        self._draw_links(ui, around(_SHARED, width, _LINE), shared)

    def escape(self) -> None:
        """There is nothing to go back to."""

    def _count(self, game: AnyGame) -> None:
        runs = under_way.count(game.runs.id) if game.runs else 0
        self._waiting[game.id] = game.recover() + in_progress.count(game.id) + runs

    def _settle_copies(self, game: AnyGame) -> None:
        """A sync tool's copy may prove to be one game more, or one that has ended."""
        policy = game.policy()
        self.app.files.start(lambda _: copies.settle(policy), lambda _: self._count(game))

    def _how_to_play(self) -> None:
        from scenes.common.how_to_play import HowToPlay

        self.app.push(HowToPlay(self.app, self.app.screens.games[0].id))

    def _past_games(self) -> None:
        from scenes.common.past_games import PastGames

        self.app.push(PastGames(self.app))

    def _choose(self, game: AnyGame) -> None:
        from scenes.common import continuing

        continuing.choose(self.app, game)

    def _settings(self) -> None:
        from scenes.common.settings import SettingsDialog

        self.app.push(SettingsDialog(self.app))

    def _plaque_width(self, ui: Canvas, game: AnyGame) -> float:
        about = text_width(ui, Reason(f"common/title.{game.id}.about"), ui.least) + 70
        links = sum(text_width(ui, link.label, ui.least) + 30 for link in self._links[game.id])
        return max(_PLAQUE[0], about, links + 12)

    def _draw_game(self, ui: Canvas, game: AnyGame, box: FRect) -> None:
        left = self.app.screens.games[0]
        with_fan = box.union(box.move(0, -_FAN))
        spot = Spot(game.id, with_fan, partial(self._open, game.play), default=game is left)
        spot.nudge = partial(self._step, ui, game.id)
        hot = ui.add(spot)
        (rise,) = ui.glide(("rise", game.id), (20 * hot,), 0.2)
        with ui.clipped(FRect(box.left - 80, box.top - 300, box.width + 160, 320)):
            for place, (kind, picture, slip) in enumerate(game.fan, -1):
                art = baked(f"{game.id}/pictures/{picture}")
                y = box.top - 50 + 16 * abs(place) - rise
                pose = Pose(box.centerx + 166 * place, y, 220, -9 * place)
                card(ui, Face(game.id, kind, art, "", "", "", slip=slip), pose)
        panel(ui, box, "vermilion" if hot else "lacquer", notch=18)
        room = inset(box, 30, 20)
        cut_top(room, _PLAY[1] / 2 - 4)
        text(ui, game.brushed, cut_top(room, 76), 68, palette.SHELL, "brush")
        reading = Reason(f"common/title.{game.id}.reading")
        text(ui, reading, cut_top(room, 38), 32, palette.PALE_GOLD)
        text(ui, self._about(game, hot or ui.is_hot(f"{game.id}:play")), room, 25)
        self._draw_play(ui, game, around(box.midtop, *_PLAY), hot)
        links = self._links[game.id]
        strip = FRect(box.left, box.bottom + _GAP, box.width, _LINE)
        self._draw_links(ui, strip, links, f"{game.id}:")

    def _step(self, ui: Canvas, start: str, way: int) -> None:
        """Left and Right go along the plaques and their other games."""
        row = [id for game in self.app.screens.games for id in (game.id, f"{game.id}:others")]
        row = [id for id in row if ui.find(id)]
        ui.focus = row[max(0, min(row.index(start) + way, len(row) - 1))]

    def _about(self, game: AnyGame, pointed_at: bool) -> Reason:
        """Pointing at Continue tells which game it is."""
        if pointed_at and self._waiting[game.id] and (begun := self._begun(game.id, game.runs)):
            return begun
        return Reason(f"common/title.{game.id}.about")

    def _draw_play(self, ui: Canvas, game: AnyGame, box: FRect, hot: bool) -> None:
        """Say what a click on the plaque does. Nothing else on the screen is vermilion."""
        waiting = self._waiting[game.id]
        style: Style = "washi" if hot else "vermilion"
        if not waiting:
            panel(ui, box, style, notch=11)
            text(ui, Reason("common/title.play"), box, layout.HEADING, LOOKS[style].ink, "black")
            return
        words, play = Reason("common/title.continue"), partial(self._open, game.play)
        button(ui, f"{game.id}:play", box, words, play, style, size=layout.HEADING)
        if repeat := ui.find(f"{game.id}:play"):
            repeat.focusable = False  # the plaque has the focus for it
        if waiting > 1:
            words = Reason("common/in_progress.others", n=waiting - 1)
            width = button_width(ui, words, layout.SMALL, 136)
            beside = inset(FRect(box.right + _GAP, box.top, width, box.height), 0, 6)
            tip, choose = Reason("common/in_progress.others_tip"), partial(self._choose, game)
            button(ui, f"{game.id}:others", beside, words, choose, size=layout.SMALL, tip=tip)

    def _draw_links(self, ui: Canvas, box: FRect, links: Sequence[Link], prefix: str = "") -> None:
        """Draw the links as plain words on one strip, so that the plaques stand out."""
        pill(ui, box)
        widths = [text_width(ui, link.label, layout.SMALL) + 30 for link in links]
        for cell, link in zip(shares(inset(box, 6), widths, 0), links, strict=True):
            follow, tip = partial(self._open, link.action), _TIPS.get(link.id)
            if ui.add(Spot(prefix + link.id, cell.inflate(0, 12), follow, tip=tip)):
                pill(ui, cell, "vermilion")
            text(ui, link.label, inset(cell, 8, 0), layout.SMALL)

    def _open(self, action: Action) -> None:
        """What lies behind the title is loaded only when it is asked for."""
        self.app.dim()
        action()


def _latest_begun(game: str, runs: RunKind | None) -> Reason | None:
    """A poem that is still to be written comes before any game."""
    if endings.any_waiting(game):
        return None
    if runs and under_way.was_played_last(runs.id):
        return Reason("common/title.on_a_run", name=runs.name)
    begun = in_progress.latest_begun(game)
    return Reason("common/title.begun", when=f"{begun:%Y-%m-%d %H:%M}") if begun else None
