"""Rebirth's words and pictures, for the screens that every run shares."""

from functools import cache

from pygame import FRect

from assets.wording.jobutsu_rules import difference
from assets.wording.words import Wordable
from game.jobutsu.cards import CARDS
from game.jobutsu.differences import differences
from game.jobutsu.puzzles.puzzle import REALMS
from game.jobutsu.rebirth import offers
from game.jobutsu.rebirth.course import REBIRTH, Rebirth
from game.jobutsu.rebirth.life import Change, Life, Soul
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.variant import ORDINARY
from game.jobutsu.variant_numbers import changed
from game.reason import Reason
from game.runs.run import Played
from saves.runs.run_file import RunFile
from scenes.common.bubble import bubble
from scenes.common.runs.look import Look, Rule, Start, Stop
from scenes.jobutsu.realms import CLEARINGS
from scenes.jobutsu.rebirth import tokens
from scenes.jobutsu.rebirth.ending import Ending
from scenes.jobutsu.rebirth.soul_view import SoulView
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, column, cut_bottom, cut_left, cut_top, inset
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, disc, glow
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point

_SEALS = "獄餓畜修人天"


class RebirthLook(Look[Soul, Life, Change]):
    """Every number that it shows is read from the life, and so is true of a stored one too."""

    course = REBIRTH
    name = Reason("jobutsu/rebirth.name")
    brushed = "輪廻"
    kit_name = Reason("jobutsu/rebirth.kit")
    backdrop = "pilgrimage"
    stops = tuple(
        Stop(Reason(f"pilgrimage/map.realm.{realm}.name"), centre, seal)
        for realm, centre, seal in zip(REALMS, CLEARINGS, _SEALS, strict=True)
    )

    def start(self, start: str) -> Start:
        deck = wheel().births[start]
        cards = [Reason("jobutsu/guide.copies", name=CARDS[one].name, n=deck[one]) for one in deck]
        return Start(
            Reason(f"jobutsu/rebirth.birth.{start}.name"),
            Reason(f"jobutsu/rebirth.birth.{start}.about"),
            f"birth-{start}",
            Reason("jobutsu/rebirth.deck", n=sum(deck.values()), cards=cards),
        )

    def draw_start(self, ui: Canvas, start: str, room: FRect, *, chosen: bool) -> None:
        width = min(room.size)
        if chosen:
            glow(ui, room.center, width * 0.7, palette.PALE_GOLD, 0.6)
        prop(ui, f"birth-{start}", room.center, width)

    def rule(self, level: int) -> Rule:
        return _rule(level)

    def stage_name(self, stage: Life) -> Wordable:
        names = [tokens.name(stage, burden) for burden in stage.burdens]
        return Reason("jobutsu/rebirth.burdens", names=names or Reason("jobutsu/rebirth.light"))

    def draw_arrival(self, ui: Canvas, run: Rebirth, room: FRect) -> None:
        line = inset(cut_top(room, 104, 14), 60, 0)
        spider = cut_left(line, 84, 18)
        prop(ui, "spider", spider.center, 84)
        story = Reason(f"jobutsu/rebirth.realm.{REALMS[run.wins]}.story")
        bubble(ui, story, line, spider.midright, BODY)

    def draw_stage(self, ui: Canvas, run: Rebirth, which: int, room: FRect) -> None:
        life = run.stages[which]
        variant = life.variant()
        facts = Reason(
            "jobutsu/rebirth.facts", n=len(variant.deck), hand=variant.hand, toll=variant.toll
        )
        for charm in life.withheld(run.kit):
            withheld = Reason("jobutsu/rebirth.withheld", charm=tokens.charm_name(charm))
            text(ui, withheld, cut_bottom(room, 32), SMALL, palette.PINK)
        text(ui, facts, cut_bottom(room, 36, 4), SMALL, palette.MIST)
        bar(ui, cut_bottom(room, 1.5, 8), palette.GOLD)
        if not life.burdens:
            text(ui, self.stage_name(life), room, 34, palette.PALE_GOLD, "black")
            return
        for burden, cell in zip(life.burdens, column(room, len(life.burdens), 6), strict=True):
            tokens.draw_row(ui, life, burden, cell)

    def draw_face(self, ui: Canvas, stage: Life, centre: Point, width: float) -> None:
        if stage.burdens:
            prop(ui, tokens.picture(stage, stage.burdens[0]), centre, width)
        else:
            self.draw_speaker(ui, stage, centre, width)

    def draw_speaker(self, ui: Canvas, stage: Life, centre: Point, width: float) -> None:
        prop(ui, f"realm-{stage.realm + 1}", centre, width)

    def draw_traveller(self, ui: Canvas, start: str, centre: Point, width: float) -> None:
        disc(ui, centre, width / 2, palette.INDIGO, palette.GOLD, 3)
        prop(ui, f"birth-{start}", centre, width * 0.8)

    def draw_pick(self, ui: Canvas, run: Rebirth, which: int, room: FRect) -> None:
        charm = run.picks[which]
        life = offers.unburdened(offers.holding(run.kit, charm), run.level)
        prop(ui, tokens.picture(life, charm), cut_top(room, 290, 6).center, 270)
        tokens.draw_words(ui, life, charm, room, "centre")

    def pick_line(self, pick: Change) -> Reason:
        return Reason("jobutsu/rebirth.taken", charm=tokens.charm_name(pick))

    def parting(self, played: Played[Life]) -> Reason:
        fate = "won" if played.won else "lost"
        return Reason(f"jobutsu/rebirth.realm.{REALMS[played.stage.realm]}.{fate}")

    def kit(self, run: Rebirth) -> Scene:
        return SoulView(self.app, self.start(run.start).name, offers.unburdened(run.kit, run.level))

    def ending(self, file: RunFile[Soul, Life, Change], then: Action) -> Scene:
        return Ending(self, file, then)


@cache
def _rule(level: int) -> Rule:
    id = wheel().rules(level)[-1] if level > 1 else "plain"
    adds = wheel().levels.get(id)
    before = changed(ORDINARY, (wheel().levels[one] for one in wheel().rules(level - 1)))
    found = differences(before, changed(before, [adds])) if adds else []
    numbers = [difference(one) for one in found if one.name != "copies"]
    about = Reason(f"jobutsu/rebirth.level.{id}.about", numbers=numbers)
    return Rule(Reason(f"jobutsu/rebirth.level.{id}.name"), about)
