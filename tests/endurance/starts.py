"""Where monkeys are let loose, and the clicks that lead there from the title.

A screen is a scene, a table's script or a Workshop tab. A new one needs a line in `STARTS`.
"""

import importlib
import pkgutil
from typing import NamedTuple

import scenes
from assets.cards.deck import load_deck
from assets.packs import keeping
from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import lots, party
from game.shinsengumi.rules.engine import view
from game.shinsengumi.rules.setup import Setup
from saves.card_sets import set_file
from saves.disk import folders
from saves.games.session import Session
from saves.runs import under_way
from saves.runs.run_file import RunFile
from scenes.common.script import Script
from scenes.jobutsu import modes as jobutsu_modes
from scenes.scene import Scene
from scenes.shinsengumi import modes as shinsengumi_modes
from scenes.shinsengumi.table.asking.auto_answers import foregone
from scenes.workshop.tab import Tab
from scenes.workshop.workshop import Workshop
from tests.assets.packs import samples
from tests.assets.packs.samples import as_version_1
from tests.endurance import good_moves
from tests.endurance.prepared import BY_HAND, EVENING, OWN_SET, stored_game
from tests.game.jobutsu.rebirth.living import TO_HEAVEN, lived
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, travelled
from tests.scenes.shinsengumi.playing import asked, company, history_until, to_the_end

BASES = {
    "jobutsu.TableReplay",  # never shown themselves
    *("ui.Dialog", "common.TableFrame", "common.Replay", "shinsengumi._Step"),
    "common.StatisticsSheet",
    *("jobutsu.TableScript", "jobutsu.Challenge", "jobutsu.PuzzleScript"),
    *("common.RunScene", "common._Offers"),
}


def name_of(kind):
    return f"{kind.__module__.split('.')[1]}.{kind.__name__}"


def every_screen():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        importlib.import_module(module.name)

    def below(kind):
        return {one for child in kind.__subclasses__() for one in (child, *below(child))}

    kinds = below(Scene) | below(Script) | below(Tab)
    names = [name_of(kind) for kind in kinds if kind.__module__.startswith("scenes.")]
    assert len(set(names)) == len(names)
    return set(names) - BASES


def in_front(driver):
    scene = driver.scene
    part = scene._tab if isinstance(scene, Workshop) else getattr(scene, "script", scene)
    return {name_of(type(scene)), name_of(type(part))}


class Start(NamedTuple):
    """Each step is a function of the driver, or spots to click; `*` ends a spot's first letters."""

    screens: str
    steps: tuple

    def walk(self, driver):
        for step in self.steps:
            if callable(step):
                step(driver)
                continue
            for spot in step.split():
                driver.click(driver.spots(spot[:-1])[0] if spot.endswith("*") else spot)
        assert self.is_reached(driver), in_front(driver)

    def is_reached(self, driver):
        return in_front(driver) >= set(self.screens.split())


def at(screens, *steps):
    return Start(screens, steps)


def drop(*names):
    return lambda driver: driver.drop(*(folders.downloads() / name for name in names))


def drop_unseen(name):
    """Drop a file, and do not wait for it to be read."""

    def step(driver):
        driver.app.top.dropped([folders.downloads() / name])
        driver.app.lay_out()

    return step


def in_doubt(_):
    """Leave a pack of version 1 in use, which may or may not be the watch's."""
    deck = load_deck("shinsengumi", set_file.read(OWN_SET).cards)
    files = samples.written(folders.downloads() / "old.png", samples.picture(1))
    made = samples.read(files, game="shinsengumi")
    made.paired[deck.cards[0].id] = [made.spare.pop()]
    as_version_1(keeping.accept(made, []))


def continuing(policy, make):
    """Store a game and continue it. If it is over, its ending is still to come."""

    def step(driver):
        session = Session.begin(policy, make(), [])
        if session.ending:
            session.ending.close()
        session.close()
        driver.click(policy.rules.game)

    return step


def kyoto(path, until=None):
    return continuing(shinsengumi_modes.POLICY, lambda: stored_game(path, until))


def six_societies(wanted, *levels):
    def make():
        setup = lots.dealt(Setup(company(*levels), by_lot=tuple(range(len(societies.IDS)))), 1)
        return history_until(setup.seats, wanted, cards=setup.cards, decks=setup.decks)

    return continuing(shinsengumi_modes.POLICY, make)


def in_a_run(game, course, make):
    """Store the run that `make` returns, and continue it."""

    def step(driver):
        RunFile.begin(course, make(), []).release()
        under_way.note_played(course.id)
        driver.click(game)

    return step


def on_the_road(story, **how):
    return in_a_run("shinsengumi", KYOTO, lambda: travelled(story, **how))


def reborn(story, **how):
    return in_a_run("jobutsu", REBIRTH, lambda: lived(story, **how))


def lose_the_life(driver):
    while driver.scene.session.status == "playing":
        driver.scene.play(["end"])
    driver.settle()


def played_out(driver):
    to_the_end(driver)
    driver.settle()


def last_turn():
    history = JobutsuHistory(7)
    history.replay(["end"] * 5)
    return history


def lose(driver):
    driver.scene.play(["end"])
    driver.settle()


def solve(driver):
    while move := good_moves.for_person(driver.scene, well=True):
        driver.scene.play([move])
        driver.settle()


def trash_awakening(driver):
    driver.hover(driver.spots("card:satori:")[0])
    driver.click("trash")


def in_a_fight(state):
    return bool(state.combat) and asked("by_hand")(state)


def may_switch(state):
    return asked("losses")(state) and state.question.switches and not foregone(view(state, None))


def big_block(state):
    return asked("block")(state) and state.turn_number > 12


def plain_turn(state):
    return asked("action")(state) and not party.waiting(state) and state.turn_number > 3


def at_seat_0(state):
    return plain_turn(state) and state.turn == 0


LOST = (continuing(jobutsu_modes.POLICY, last_turn), lose)
MAP = "jobutsu:pilgrimage"
SET_UP = "shinsengumi:new_game"
MIXED = kyoto(EVENING, at_seat_0)
FREE_TEXT = kyoto(BY_HAND, asked("by_hand"))
AT_GION = on_the_road("W0W1W0L", start="octopus", level=8)
EDITOR = "workshop tab:editor"
PRINT = "workshop game:shinsengumi tab:print"
TABLE = "shinsengumi.Table shinsengumi.TableScript"

STARTS = {
    # What both games share
    "title": at("title.Title"),
    "settings": at("common.SettingsDialog", "settings"),
    "how to play": at("common.HowToPlay", SET_UP, "how_to_play"),
    "keys": at("common.KeyList", lambda driver: driver.press("f1")),
    "past games": at("common.PastGames", "past_games"),
    "today": at("common.Today", "today"),
    "number pad": at(
        "common.NumberPad", "jobutsu:new_game deal:numbered", lambda driver: driver.pad("a", "a")
    ),
    "chooser": at("common.GamesInProgress", "shinsengumi:others"),
    "question": at("ui.Question", "jobutsu:others discard:0"),
    "save a record": at("ui.SaveList", drop("evening.json"), "menu save"),
    # Jōbutsu-kun
    "solitaire": at("jobutsu.Table jobutsu.Hints", "jobutsu"),
    "pile": at("jobutsu.PileDialog", "jobutsu pile:*"),
    "payment": at("jobutsu.PaymentDialog", MAP, "realm:6 puzzle:4", trash_awakening),
    "losing move": at("jobutsu.Doubt", LOST[0], "end"),
    "new game": at("jobutsu.NewGame", "jobutsu:new_game"),
    "guided game": at("jobutsu.Lesson", "jobutsu:new_game learn"),
    "calendar": at("common.Calendar", "today deal:calendar"),
    "statistics": at("jobutsu.Statistics", "past_games jobutsu:statistics"),
    "ending": at("jobutsu.ResultScreen", *LOST),
    "review": at("jobutsu.Review", *LOST, "review"),
    "replay of a win": at("jobutsu.Review", drop("won.json")),
    "par game": at("jobutsu.ParReplay", *LOST, "review watch"),
    "map": at("jobutsu.Map", MAP),
    "realm": at("jobutsu.RealmDialog", MAP, "realm:3"),
    "puzzle": at("jobutsu.RealmPuzzle", MAP, "realm:6 puzzle:6"),
    "seal": at("jobutsu.Verdict", MAP, "realm:1 puzzle:1", solve),
    "daily puzzle": at("jobutsu.DailyPuzzle", "today puzzle"),
    "practice": at("jobutsu.Practice", "today practice"),
    "practice due": at("common.Today", *LOST, "practice"),
    "retry": at("jobutsu.Retry", *LOST, "review retry"),
    "vows": at("jobutsu.VowsDialog", MAP, "vows"),
    # Rebirth
    "births": at("common.Starts", "jobutsu:rebirth"),
    "wheel": at("common.Road", reborn("W0L")),
    "wheel among the asuras": at("common.Road", reborn("W0W1W0L")),
    "burdens": at("common.StageOffers", reborn(TO_HEAVEN, level=8), "next"),
    "soul": at("jobutsu.SoulView", reborn(TO_HEAVEN), "kit"),
    "life": at("jobutsu.InALife", reborn(TO_HEAVEN, level=7, start="poet"), "next take:0"),
    "life's rules": at("common.HowToPlay", reborn(TO_HEAVEN), "next take:0 menu how_to_play"),
    "life's end": at("jobutsu.LifeEnd", reborn(""), "next take:0", lose_the_life),
    "life again": at("jobutsu.Rehearse", reborn(""), "next take:0", lose_the_life, "review retry"),
    "charms": at("common.PickOffers", reborn("W0W", start="merchant", level=6)),
    "heaven": at("jobutsu.Ending", reborn(TO_HEAVEN + "W")),
    "epilogue": at("jobutsu.Ending", reborn(TO_HEAVEN + "W"), "next"),
    "fall": at("jobutsu.Ending", reborn("LW0LL")),
    "lives lived": at("common.Summary", reborn(TO_HEAVEN + "LLW", level=5), "next next"),
    # Shinsengumi
    "set-up": at("shinsengumi.SetUp", SET_UP),
    "two readings": at("common.WhichReading", drop("family.toml")),
    "set-up with a set": at("shinsengumi.SetUp", drop("watch.toml")),
    "decks": at("shinsengumi.DeckChooser", SET_UP, "deck:0"),
    "own sets": at("shinsengumi.LibraryList", SET_UP, "deck:0 look:own load"),
    "opening": at("shinsengumi.Opening", SET_UP, "begin"),
    "gods": at("shinsengumi.GodChooser", SET_UP, "begin god:0"),
    "guided round": at("shinsengumi.Lesson", SET_UP, "lesson"),
    "classic": at(TABLE, SET_UP, "mode:classic begin skip"),
    "six societies": at(TABLE, six_societies(at_seat_0, None, *["easy", "normal"] * 2, "easy")),
    "coalition": at(TABLE, six_societies(big_block, *[None] * 6)),
    "fight": at(TABLE, kyoto(EVENING, asked("retreat"))),
    "secrets": at(TABLE, MIXED, "secrets show"),
    "switches": at("shinsengumi.Switches", six_societies(may_switch, *[None] * 6), "menu switches"),
    "log": at("shinsengumi.Log", MIXED, "log"),
    "piles": at("shinsengumi.Piles", MIXED, "seat:1"),
    "menu": at("ui.Menu", MIXED, "menu"),
    "seats": at("shinsengumi.SeatChange", MIXED, "menu seats"),
    "party act": at("shinsengumi.PartyAct", kyoto(EVENING, party.waiting)),
    "free text": at(TABLE, FREE_TEXT),
    "free text moves": at("shinsengumi.Mover", FREE_TEXT, "move"),
    "free text power": at("shinsengumi.Amount", kyoto(BY_HAND, in_a_fight), "power"),
    "replay of an evening": at("shinsengumi.TableReplay", drop("evening.json")),
    "replay of free text": at("shinsengumi.TableReplay", drop("by-hand.json")),
    "hint": at(TABLE, six_societies(at_seat_0, None, *["easy"] * 5), "hint"),
    "hint in a peek": at(TABLE, MIXED, "hint show"),
    "adviser's review": at("shinsengumi.ReviewSheet", kyoto(EVENING), "next review"),
    "taken over": at("shinsengumi.TakenOver", drop("evening.json"), "take_over"),
    "scoreboard": at("shinsengumi.Crowning", kyoto(EVENING)),
    "story": at("shinsengumi.Crowning", kyoto(BY_HAND), "next"),
    "poems": at("shinsengumi.DeathPoems", kyoto(EVENING), "next next theme:tea next"),
    "poem book": at("shinsengumi.PoemBook", "past_games shinsengumi:statistics poem_book"),
    "daily tables": at("common.Calendar", "today table:calendar"),
    "daily table": at("shinsengumi.DailyTable", "today table:calendar play"),
    "scores": at("shinsengumi.Statistics", "past_games shinsengumi:statistics"),
    # The Road to Kyoto
    "road's starts": at("common.Starts", "shinsengumi:kyoto"),
    "road": at("common.Road", AT_GION),
    "road's stages": at("common.StageOffers", AT_GION, "next"),
    "road's deck": at("shinsengumi.DeckView", AT_GION, "kit"),
    "road's table": at("shinsengumi.OnTheRoad", on_the_road(""), "next take:0"),
    "road's score": at("shinsengumi.FinalScore", on_the_road(""), "next take:0", played_out),
    "road's picks": at("common.PickOffers", on_the_road("W0W", start="traders", seed=4)),
    "road's end": at("shinsengumi.Triumph", on_the_road(TO_MIBU + "W", start="tea_circle")),
    "road's poem": at("shinsengumi.LastPoem", on_the_road("LW0LL")),
    "road's summary": at("common.Summary", on_the_road(TO_MIBU + "LLW"), "next"),
}
WORKSHOP = {
    "art": at("workshop.Workshop workshop.ArtTab", "workshop"),
    "images": at("workshop.ImageList", "workshop import"),
    "busy": at("workshop.Busy", "workshop", drop_unseen("deck.zip")),
    "matching": at("workshop.Matching", drop("loose")),
    "skipped": at("workshop.ReasonList", drop("loose"), "skipped"),
    "framing": at("workshop.Framer", drop("loose"), "frame"),
    "cutting": at("workshop.Cutter", drop("scan.png"), "cut"),
    "download": at("workshop.Matching", "workshop download confirm"),
    "print": at("workshop.PrintTab", PRINT),
    "cards to print": at("workshop.CardChooser", PRINT, "society:more which"),
    "folders": at("ui.FileList", PRINT, "folder"),
    "library": at("workshop.EditorTab", EDITOR),
    "shared set": at("workshop.EditorTab", drop("shared.zip")),
    "new set": at("workshop.EditorTab", EDITOR, "start:nothing"),
    "set with a picture": at("workshop.EditorTab", EDITOR, "set:sample"),
    "set's table": at("workshop.EditorTab", EDITOR, "set:watch table"),
    "verbs": at("ui._Options", EDITOR, "set:watch do:0"),
    "advanced": at("workshop.RulingsDialog", EDITOR, "set:watch table advanced"),
    "pictures": at("workshop.PictureList", EDITOR, "set:watch picture"),
    "spreadsheet": at("workshop.EditorTab", EDITOR, drop("cards.csv")),
    "old pack": at("shinsengumi.PackQuestion", in_doubt, EDITOR, "set:watch"),
    "borrowing": at("workshop.BuiltInCards", EDITOR, "set:watch borrow"),
    "try it": at("workshop.TrialDialog", EDITOR, "set:watch try"),
    "share": at("ui.SaveList", EDITOR, "set:sample share"),
}
STARTS |= WORKSHOP
