"""The Road to Kyoto's words and pictures, for the screens that every run shares."""

from collections import Counter

from pygame import FRect

from assets.cards.pixels import CardArt
from assets.wording.card_rules import rules_text
from game.reason import Reason
from game.runs.run import Played
from game.shinsengumi.campaign.course import KYOTO, Campaign
from game.shinsengumi.campaign.picks import Deck, Pick
from game.shinsengumi.campaign.road import road
from game.shinsengumi.campaign.stages import Stage, crest_of
from game.shinsengumi.campaign.twists import HOST
from game.shinsengumi.cards import card_file, societies
from game.shinsengumi.cards.model import Card, CardSet
from game.shinsengumi.rules.setup import Setup
from saves.runs.run_file import RunFile
from scenes.common.runs.look import Look, Rule, Start, Stop
from scenes.manager import Manager
from scenes.navigation import AnyGame
from scenes.scene import Scene
from scenes.shinsengumi.campaign import wording
from scenes.shinsengumi.campaign.deck_view import DeckView
from scenes.shinsengumi.campaign.last_poem import LastPoem
from scenes.shinsengumi.campaign.offers import Offer, draw_pick, draw_stage
from scenes.shinsengumi.campaign.triumph import Triumph
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.heads import painted_leader
from scenes.ui.draw import cards
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point

_CLEARINGS = {
    "fushimi": ((470, 790), "伏"),
    "gojo": ((1125, 795), "橋"),
    "kiyomizu": ((1440, 745), "清"),
    "gion": ((1235, 480), "祇"),
    "daimonji": ((560, 405), "大"),
    "mibu": ((1255, 205), "誠"),
}


class KyotoLook(Look[Deck, Stage, Pick]):
    """Stages and picks are stored as data, so each is read once and kept."""

    course = KYOTO
    name = Reason("shinsengumi/kyoto.name")
    brushed = "上洛"
    kit_name = Reason("shinsengumi/kyoto.deck.name")
    backdrop = "kyoto"
    stops = tuple(Stop(wording.place(one.id), *_CLEARINGS[one.id]) for one in road().places)

    def __init__(self, app: Manager, game: AnyGame) -> None:
        super().__init__(app, game)
        self._faces = Faces()
        self._setups: dict[int, tuple[Stage, Setup]] = {}
        self._decks: dict[int, tuple[Pick, tuple[CardSet, CardSet]]] = {}

    def start(self, start: str) -> Start:
        deck = societies.load(start)
        return Start(deck.name, deck.motto, f"crest-{crest_of(start)}")

    def draw_start(self, ui: Canvas, start: str, room: FRect, *, chosen: bool) -> None:
        deck = societies.load(start)
        art = self._faces.front(ui, deck.card(deck.leader))
        pose = cards.Pose(*room.center, min(room.width, room.height / cards.TALL))
        cards.card(ui, art, pose, "lit" if chosen else "plain")

    def rule(self, level: int) -> Rule:
        rule = road().levels[level - 2] if level > 1 else None
        id, n = (rule.id, rule.n) if rule else ("plain", 0)
        about = Reason(f"shinsengumi/kyoto.level.{id}.about", n=n)
        if rule and rule.after:
            about = Reason(
                "shinsengumi/kyoto.level.later", place=self.stops[rule.after].name, rule=about
            )
        return Rule(Reason(f"shinsengumi/kyoto.level.{id}.name"), about)

    def stage_name(self, stage: Stage) -> Reason:
        return wording.twist(stage)[0]

    def draw_stage(self, ui: Canvas, run: Campaign, which: int, room: FRect) -> None:
        draw_stage(ui, room, which, self.stage(ui, run, run.stages[which]))

    def draw_pick(self, ui: Canvas, run: Campaign, which: int, room: FRect) -> None:
        draw_pick(ui, room, which, self.pick(ui, run.picks[which]))

    def stage(self, ui: Canvas, run: Campaign, stage: Stage) -> Offer:
        if id(stage) not in self._setups:
            self._setups[id(stage)] = stage, stage.setup()
        setup = self._setups[id(stage)][1]
        host = setup.cards_of(HOST)
        met = any(one.won and one.stage.host == stage.host for one in run.played)
        return Offer(
            *self._shown(ui, host.card(host.leader)),
            *wording.twist(stage),
            "\n".join(map(ui.say, wording.facts(stage, setup))),
            wording.line(stage.host, "again" if met or stage.twist == "wall" else "meets"),
        )

    def draw_face(self, ui: Canvas, stage: Stage, centre: Point, width: float) -> None:
        ui.blit(painted_leader(ui, stage.host, width), centre)

    def draw_traveller(self, ui: Canvas, start: str, centre: Point, width: float) -> None:
        ui.blit(painted_leader(ui, start, width), centre)

    def pick(self, ui: Canvas, pick: Pick) -> Offer:
        card = self._card(pick)
        title = Reason(f"shinsengumi/kyoto.pick.{pick.way}.name")
        before, after = self._before_and_after(pick)
        art, tip = self._shown(ui, card)
        heirs = [*map(after.card, _heirs(before, after))] if pick.way == "dismiss" else []
        for heir in heirs:
            rules = rules_text(heir, ui.language).replace("\n", " ")
            tip += "\n" + ui.say(Reason("shinsengumi/kyoto.pick.heir", card=heir.name, rules=rules))
        gained = self._shown(ui, heirs[0]) if heirs else None
        return Offer(art, tip, title, _about(pick, card, before, after), gained=gained)

    def pick_line(self, pick: Pick) -> Reason:
        way = Reason(f"shinsengumi/kyoto.pick.{pick.way}.name")
        return Reason("shinsengumi/kyoto.pick.taken", way=way, card=self._card(pick).name)

    def parting(self, played: Played[Stage]) -> Reason:
        if played.won:
            return wording.line(played.stage.host, "beaten")
        return wording.gloat(played.stage, wording.victor(played))

    def kit(self, run: Campaign) -> Scene:
        return DeckView(self.app, card_file.from_data(run.kit))

    def ending(self, file: RunFile[Deck, Stage, Pick], then: Action) -> Scene:
        if file.run.status == "lost":
            return LastPoem(self.app, file, then)
        level = file.run.level + 1
        return Triumph(self.app, file, self.rule(level) if level <= KYOTO.levels else None, then)

    def _shown(self, ui: Canvas, card: Card) -> tuple[CardArt, str]:
        exhibit = self._faces.exhibit(ui, card, "")
        return exhibit.art, f"{ui.say(card.name)}\n{exhibit.about}"

    def _before_and_after(self, pick: Pick) -> tuple[CardSet, CardSet]:
        if id(pick) not in self._decks:
            self._decks[id(pick)] = pick, pick.decks()
        return self._decks[id(pick)][1]

    def _card(self, pick: Pick) -> Card:
        before, after = self._before_and_after(pick)
        return (before if pick.way == "dismiss" else after).card(pick.card)


def _heirs(before: CardSet, after: CardSet) -> Counter[str]:
    return Counter(after.opening_field) - Counter(before.opening_field)


def _about(pick: Pick, card: Card, before: CardSet, after: CardSet) -> Reason:
    """Every number is read from the two decks, and so is true of a stored pick too."""
    if pick.way == "recruit":
        if card.is_troop:
            return Reason("shinsengumi/kyoto.pick.recruit.troop", n=after.size - before.size)
        return Reason(f"shinsengumi/kyoto.pick.recruit.{card.kind}", n=after.size - before.size)
    if pick.way == "dismiss":
        if not card.is_troop:
            return Reason(f"shinsengumi/kyoto.pick.dismiss.{card.kind}", n=card.copies)
        names = [wording.several(after.card(one), n) for one, n in _heirs(before, after).items()]
        return Reason("shinsengumi/kyoto.pick.dismiss.troop", n=card.copies, heirs=names)
    old = before.card(card.id)
    gain = card.points - old.points + sum(one.n for one in card.effects)
    gain -= sum(one.n for one in old.effects)
    what = "power" if card.is_troop or not card.works("main") else "draw"
    what = "points" if card.kind == "plot" else what
    gains = Reason(f"shinsengumi/kyoto.pick.promote.{what}", n=gain)
    if n := after.opening_field.count(card.id):
        return Reason("shinsengumi/kyoto.pick.promote.troop", gain=gains, copies=card.copies, n=n)
    return Reason("shinsengumi/kyoto.pick.promote.held", gain=gains, n=card.copies)
