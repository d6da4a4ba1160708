"""The title screen."""

from functools import partial

from pygame import FRect

from assets.art_files import baked
from assets.face import Face
from assets.packs.store import has_packs
from game.reason import Reason
from saves.games import latest_first, playing_folder
from scenes.navigation import AnyGame, Link
from scenes.scene import Scene
from scenes.ui import layout, palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.cards import Pose, card
from scenes.ui.layout import column, cut_top, inset, row
from scenes.ui.panels import panel
from scenes.ui.pictures import backdrop, prop
from scenes.ui.spot import Spot
from scenes.ui.text import text
from scenes.ui.widgets import button

_PLAQUES = (FRect(170, 712, 580, 188), FRect(1170, 712, 580, 188))
_MIDDLE = FRect(825, 712, 270, 330)
_FAN = 210  # how far the cards stand above a plaque
_BUTTON = 58
_GAP = 10


class Title(Scene):
    """A plaque for each game, with what both share between them."""

    def shown(self) -> None:
        games = self.app.screens.games
        self._waiting = {  # how many games, or ceremonies, could be continued
            game.id: game.recover() + len(latest_first(playing_folder(game.id))) for game in games
        }
        self._links = {game.id: game.links() for game in games}
        self._has_pack = has_packs("jobutsu")

    def draw(self, ui: Canvas) -> None:
        screens = self.app.screens
        backdrop(ui, "title")
        prop(ui, "logo", (960, 336), 620)
        for game, box in zip(screens.games, _PLAQUES, strict=True):
            self._draw_game(ui, game, box)
        middle = [
            Link("how_to_play", Reason("title.how_to_play"), self._how_to_play),
            Link("past_games", Reason("common/past_games.title"), self._past_games),
            Link("workshop", Reason("title.workshop"), screens.workshop),
            Link("settings", Reason("title.settings"), self._settings),
            Link("quit", Reason("title.quit"), self.app.quit),
        ]
        for cell, link in zip(column(_MIDDLE, len(middle), _GAP), middle, strict=True):
            button(ui, link.id, cell, link.label, link.action, size=layout.BODY)
        if not self._has_pack:
            box = around((_PLAQUES[0].centerx, _PLAQUES[0].top - _FAN - 40), 340, 50)
            words, tip = Reason("title.authors_cards"), Reason("title.authors_cards_tip")
            button(ui, "authors_cards", box, words, screens.authors_cards, size=24, tip=tip)

    def escape(self) -> None:
        """There is nothing to go back to."""

    def key(self, name: str) -> None:
        if name == "ctrl+v":
            from scenes.common import sharing

            sharing.paste(self.app)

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

    def _draw_game(self, ui: Canvas, game: AnyGame, box: FRect) -> None:
        first = game is self.app.screens.games[0]
        hot = ui.add(Spot(game.id, box.union(box.move(0, -_FAN)), game.play, default=first))
        (rise,) = ui.glide(("rise", game.id), (20 * hot,), 0.2)
        with ui.clipped(FRect(box.left - 80, box.top - 300, box.width + 160, 320)):
            for place, (kind, picture, slip) in enumerate(game.fan, -1):
                art = baked(f"{game.id}/pictures/{picture}")
                y = box.top - 50 + 16 * abs(place) - rise
                pose = Pose(box.centerx + 166 * place, y, 220, -9 * place)
                card(ui, Face(game.id, kind, art, "", "", "", slip=slip), pose)
        panel(ui, box, "vermilion" if hot else "lacquer", notch=18)
        room = inset(box, 30, 20)
        text(ui, game.brushed, cut_top(room, 76), 68, palette.SHELL, "brush")
        text(ui, Reason(f"title.{game.id}.reading"), cut_top(room, 38), 32, palette.PALE_GOLD)
        text(ui, Reason(f"title.{game.id}.about"), room, 25)
        if self._waiting[game.id]:
            self._draw_continue(ui, game, around((box.centerx, box.top - 18), 260, _BUTTON))
        self._draw_links(ui, game, FRect(box.left, box.bottom + 16, box.width, 2 * _BUTTON + _GAP))

    def _draw_continue(self, ui: Canvas, game: AnyGame, box: FRect) -> None:
        words = Reason("title.continue")
        button(ui, f"{game.id}:play", box, words, game.play, "washi", size=layout.BUTTON)
        if others := self._waiting[game.id] - 1:
            beside = inset(FRect(box.right + _GAP, box.top, 136, box.height), 0, 4)
            words = Reason("common/in_progress.others", n=others)
            tip, choose = Reason("common/in_progress.others_tip"), partial(self._choose, game)
            button(ui, f"{game.id}:others", beside, words, choose, size=layout.SMALL, tip=tip)

    def _draw_links(self, ui: Canvas, game: AnyGame, box: FRect) -> None:
        """New game always has the first place, whatever else comes and goes."""
        links = [Link("new_game", Reason("title.new_game"), game.new_game), *self._links[game.id]]
        for line in (links[:2], links[2:]):
            cells = row(cut_top(box, _BUTTON, _GAP), len(line), _GAP) if line else []
            for cell, link in zip(cells, line, strict=True):
                button(ui, f"{game.id}:{link.id}", cell, link.label, link.action, size=layout.BODY)
