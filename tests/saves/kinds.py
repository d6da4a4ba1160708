"""Every kind of thing that a player stores, as one window stores and finds it.

`add(n)` stores the thing numbered n, from 1 to 3, and `found()` lists the numbers that are there.
"""

import json
from dataclasses import replace
from datetime import date, timedelta

from assets.cards.deck import load_deck
from assets.packs import draft as pack_draft
from assets.packs import keeping
from assets.packs import store as packs
from assets.packs.picture import read_picture
from game.jobutsu.puzzles.puzzle import puzzle_id
from game.jobutsu.record import JobutsuHistory, to_record
from game.jobutsu.vows import VOWS
from game.reason import Text
from game.runs import steps
from game.shinsengumi import record
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import editing
from game.shinsengumi.rules.setup import Seat, Setup
from saves.card_sets import set_file, set_library
from saves.card_sets.set_file import Source
from saves.disk import ambiguous_text, store
from saves.games import endings, in_progress
from saves.games.marks import Marks
from saves.games.session import Session
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Kept, Pilgrim, keep_vow, kept_vows
from saves.jobutsu.policy import PUZZLE
from saves.past_games import index, queries
from saves.runs import cleared, under_way
from saves.runs.run_file import RunFile
from saves.settings import SettingsFile
from saves.shinsengumi import daily, poems
from saves.shinsengumi.company import CompanyFile, Played
from saves.shinsengumi.policy import CEREMONY
from scenes.jobutsu import modes as jobutsu
from scenes.shinsengumi import modes as shinsengumi
from tests.assets.packs.samples import picture
from tests.game.shinsengumi.campaign.travelling import travelled
from tests.saves.stored import WHOLE_GAME

DAY = date(2026, 12, 25)


class Kind:
    files = ""  # a pattern in the user's folder
    ordered = False  # `found` gives the latest first, whatever the clock says
    merges = True  # a sync tool's copy of it is taken in, and not merely left alone
    news = ()  # what is said when two versions of it meet
    seen_before_saved = True  # it shows while the disk is full
    waits_for_the_disk = True  # or else it is refused whole, and the player tries again

    def __init__(self):
        self.notices = []


class Solitaire(Kind):
    files, ordered, policy = "jobutsu/playing/*.json", True, jobutsu.POLICY

    def add(self, n):
        session = self.begin(n)
        session.play([next(iter(self.policy.rules.legal_moves(session.history.state)))])
        session.close()

    def begin(self, n):
        return Session.begin(self.policy, JobutsuHistory(n), self.notices)

    def found(self):
        waiting = in_progress.listed(self.policy, self.notices)
        return [game.history.state.deal for game in waiting if game.history.moves]


class HalfPlayedPuzzle(Solitaire):
    def begin(self, n):
        return Session.begin(self.policy, JobutsuHistory(n), self.notices, Marks(mode=PUZZLE))


class GameAtTheTable(Solitaire):
    files, policy = "shinsengumi/playing/*.json", shinsengumi.POLICY

    def begin(self, n):
        history = record.ShinsengumiHistory(Setup((Seat("龍馬", 1), Seat("Ito", 2)), n))
        return Session.begin(self.policy, history, self.notices)

    def found(self):
        waiting = in_progress.listed(self.policy, self.notices)
        return [game.history.setup.deal for game in waiting if game.history.moves]


class FinishedGame(Kind):
    files, seen_before_saved = "jobutsu/finished/*.json", False

    def add(self, n):
        session = Session.begin(jobutsu.POLICY, JobutsuHistory(n), self.notices)
        session.play(["end"] * 6)
        session.ending.done("par", par=15)
        session.close()

    def found(self):
        if session := in_progress.resume(jobutsu.POLICY, self.notices):  # as Continue would
            session.close()
        index.check_every_file()
        self.notices += ["unreadable"] * queries.unreadable("jobutsu")
        return [game.deal for game in queries.find(queries.Filter()).entries]


class UnsignedPoem(Kind):
    files = "shinsengumi/unfinished/*.json"

    def add(self, n):
        history = record.from_record(json.loads(WHOLE_GAME.read_bytes()))
        session = Session.begin(shinsengumi.POLICY, history, self.notices)
        session.ending.keep(CEREMONY, {"theme": "月", "lines": [str(n)]})
        session.ending.close()
        session.close()

    def found(self):
        waiting = endings.waiting(shinsengumi.POLICY, self.notices)
        for ending in waiting:
            ending.close()
        return [int(line) for one in waiting for line in poems.draft_of(one.tasks[CEREMONY]).lines]


class PageOfPoems(Kind):
    files = "shinsengumi/poems/*.json"

    def add(self, n):
        page = poems.Page("龍馬", 1, "月", [poems.Poem("Ito", 2, [str(n)])])
        poems.write(Marks().id, page, self.notices)

    def found(self):
        pages = [poems.read(path, self.notices) for path in poems.pages()]
        return [int(poem.lines[0]) for page in pages if page for poem in page.poems]


class RunUnderWay(Kind):
    files, ordered = "kyoto/playing/*.json", True

    def add(self, n):
        RunFile.begin(KYOTO, travelled(seed=n), self.notices).release()

    def found(self):
        return [one.run.seed for one in under_way.listed(KYOTO, self.notices)]


class FinishedRun(Kind):
    files, seen_before_saved = "kyoto/finished/*.json", False

    def add(self, n):
        file = RunFile.begin(KYOTO, steps.abandon(travelled(level=n)), self.notices)
        file.finish()
        file.release()

    def found(self):
        under_way.resume(KYOTO, self.notices)  # as Continue would
        index.check_every_file()
        self.notices += ["unreadable"] * queries.unreadable("shinsengumi")
        return [one.result.run.level for one in queries.find(queries.Filter("shinsengumi")).entries]


class ClearedLevel(Kind):
    files = "kyoto/cleared/*.json"

    def add(self, n):
        cleared.mark(KYOTO, travelled(level=n), self.notices)

    def found(self):
        marks = cleared.Cleared(KYOTO, self.notices)
        return [n for n in (1, 2, 3) if marks.has("ninja", n)]


class Crown(Kind):
    files = "shinsengumi/company.json"

    def __init__(self):
        super().__init__()
        self.file = CompanyFile(self.notices)

    def add(self, n):
        self.file.score(Played(str(n), str(n), {str(n): 1}))

    def found(self):
        company = self.file.load()
        return [int(king) for king in company.kings for _ in range(company.crowns_of(king))]


class Setting(Kind):
    files, merges = "settings.json", False
    NAMES = ("muted", "gauge", "fullscreen")

    def __init__(self):
        super().__init__()
        self.file = SettingsFile(self.notices)

    def add(self, n):
        setattr(self.file.settings, self.NAMES[n - 1], True)
        self.file.save()

    def found(self):
        settings = SettingsFile(self.notices).settings
        return [n for n, name in enumerate(self.NAMES, 1) if getattr(settings, name)]


class SolvedPuzzle(Kind):
    files = "jobutsu/puzzles/*.json"

    def add(self, n):
        Pilgrim(self.notices).solve(puzzle_id(1, n), ["end"])

    def found(self):
        solved = Pilgrim(self.notices).solved
        return [n for n in (1, 2, 3) if puzzle_id(1, n) in solved]


class DailyPuzzle(Kind):
    files = "jobutsu/daily-puzzles/*.json"

    def add(self, n):
        Pilgrim(self.notices).solve_daily(DAY + timedelta(n), ["end"])

    def found(self):
        return [n for n in (1, 2, 3) if Pilgrim(self.notices).solved_daily(DAY + timedelta(n))]


class Slip(Kind):
    files = "jobutsu/slips/*.json"

    def add(self, n):
        Pilgrim(self.notices).slip(puzzle_id(1, n))

    def found(self):
        return [n for n in (1, 2, 3) if Pilgrim(self.notices).has_slipped(puzzle_id(1, n))]


class DailyTry(Kind):
    files = "shinsengumi/daily-tables/*.json"

    def add(self, n):
        daily.use_try(daily.marks_of(DAY + timedelta(n)), self.notices)

    def found(self):
        return [n for n in (1, 2, 3) if daily.has_tried(DAY + timedelta(n), self.notices)]


class Vow(Kind):
    files = "jobutsu/vows/*.json"

    def add(self, n):
        keep_vow(VOWS[n].id, Kept(DAY, n, 15), self.notices)

    def found(self):
        kept = kept_vows(self.notices)
        return [kept[vow.id].deal for vow in VOWS if vow.id in kept]


class Mistake(Kind):
    files = "jobutsu/practice/*.json"

    def add(self, n):
        mistake = practice.Mistake(to_record(JobutsuHistory(n)), ["end"], 0.5, DAY)
        practice.keep({f"game-{n}": [mistake]}, self.notices)

    def found(self):
        return [one.record["deal"] for one in practice.waiting(self.notices).values()]


class OwnSet(Kind):
    files, ordered, news = "card-sets/*/draft.json", True, ("synced",)

    def add(self, n):
        cards = editing.empty()
        kept = set_file.keep_picture(picture(n), "", self.notices)
        card = replace(cards.cards[0], name=Text(str(n), str(n)), picture=kept)
        start = Source(editing.with_card(cards, card), "", {kept: "絵.png"})
        set_library.add(start, "自作", self.notices)

    def found(self):
        entries = set_library.entries(self.notices)
        drafts = [set_library.opened(one.folder, self.notices) for one in entries if one.cards]
        cards = [one.cards.cards[0] for one in drafts]
        for card in cards:
            assert store.read(set_file.picture(card), 9999) == picture(card.name.en)
        return [int(card.name.en) for card in cards]


class OwnSetsToml(OwnSet):
    files = "card-sets/*/set.toml"


class UnfinishedDraft(Kind):
    """One set, of cards without names. Two versions of it share the older cards."""

    files, news = "card-sets/*/draft.json", ("synced",)

    def add(self, n):
        entry = next((one for one in set_library.entries(self.notices) if one.cards), None)
        if entry:
            draft = set_library.opened(entry.folder, self.notices)
        else:
            draft = set_library.add(Source(editing.empty(), "", {}), "自作", self.notices)
        draft.change(editing.added(draft.cards, replace(editing.blank_card(draft.cards), copies=n)))
        draft.write()

    def found(self):
        sets = [one.cards for one in set_library.entries(self.notices) if one.cards]
        return list({card.copies for cards in sets for card in cards.cards[1:]})


class ArtPack(Kind):
    files, waits_for_the_disk = "packs/jobutsu/*/pack.json", False
    CARDS = ("in", "en", "toku1")

    def add(self, n):
        made, card = self.begin(), self.CARDS[n - 1]
        made.paired[card] = [read_picture(f"{card}.png", picture(card))]
        keeping.accept(made, self.notices)

    def begin(self):
        return pack_draft.Draft(load_deck("jobutsu"), "絵柄")

    def found(self):
        packs.clear_leftovers()  # as the Workshop does
        self.notices += packs.troubles("jobutsu")
        numbered = list(enumerate(self.CARDS, 1))
        return [n for pack in packs.packs("jobutsu") for n, card in numbered if pack.image(card)]


class MatchedPack(ArtPack):
    """One pack, which gains pictures. Two versions of it share the older ones."""

    def begin(self):
        pack = packs.active_pack("jobutsu")
        return keeping.reopened(load_deck("jobutsu"), pack) if pack else super().begin()

    def found(self):
        return list(set(super().found()))


class ChosenReading(Kind):
    files, merges = "readings.json", False
    NAMES = ("お父さん", "お母さん", "おじいさん")

    def add(self, n):
        ambiguous_text.choose(self.NAMES[n - 1], self.notices)

    def found(self):
        return [self.NAMES.index(name) + 1 for name in ambiguous_text.chosen(self.notices)]


KINDS = [
    Solitaire,
    HalfPlayedPuzzle,
    GameAtTheTable,
    FinishedGame,
    UnsignedPoem,
    PageOfPoems,
    RunUnderWay,
    FinishedRun,
    ClearedLevel,
    Crown,
    Setting,
    ChosenReading,
    SolvedPuzzle,
    DailyPuzzle,
    Slip,
    DailyTry,
    Vow,
    Mistake,
    OwnSet,
    OwnSetsToml,
    UnfinishedDraft,
    ArtPack,
    MatchedPack,
]
