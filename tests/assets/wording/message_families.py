"""What the code can put in the open parts of a message key, wherever it has a list of them."""

from typing import get_args

from assets.printing import options
from assets.puzzle_files import RETIRED
from game import GAMES
from game.jobutsu import cards as jobutsu_cards
from game.jobutsu import state as jobutsu_state
from game.jobutsu import variant
from game.jobutsu.puzzles import goal, puzzle
from game.jobutsu.rebirth.wheel import wheel
from game.jobutsu.sage.reasons.reasons import Habit
from game.jobutsu.vows import VOWS
from game.reason import LANGUAGES
from game.runs import run
from game.shinsengumi.adviser import course
from game.shinsengumi.analysis import remarks
from game.shinsengumi.campaign import picks, road
from game.shinsengumi.cards import societies, verbs
from game.shinsengumi.cards.model import Condition, Kind, Verb, When, Who
from game.shinsengumi.rules import events, finale, party, state
from game.shinsengumi.rules.length import Length
from game.shinsengumi.rules.setup import LEVELS
from saves.disk import documents
from saves.jobutsu.honours import Medal
from saves.past_games import solo
from saves.past_games.queries import Outcome
from saves.settings import Speed
from saves.shinsengumi.company import Mode
from scenes.jobutsu.table.scene import Table
from scenes.shinsengumi.adviser.words import GRADES
from scenes.shinsengumi.campaign.wording import Occasion
from scenes.shinsengumi.ceremony import gods, poem_desk
from scenes.shinsengumi.set_up.chairs import READY_MADE
from tools.cli import COMMANDS


def words(*literals):
    """List the words of some `Literal` types, and of unions of them."""
    inner = [one for literal in literals for one in get_args(literal)]
    return [word for one in inner for word in ([one] if isinstance(one, str) else words(one))]


CARDS = list(jobutsu_cards.CARDS)
ACTIONS = [card.id for card in jobutsu_cards.CARDS.values() if card.kind == "action"]
EFFECTS = ["merit", "in_draws", "kizuki_merit", *(one for one in CARDS if "toku" not in one)]
PUZZLES = [
    puzzle.puzzle_id(realm + 1, place + 1)
    for realm in range(len(puzzle.REALMS))
    for place in range(puzzle.PER_REALM)
]
QUESTIONS = ("put_back", "copy_action", "copy_reaction", "trash")
PLAYERS = ("person", *LEVELS)
GODS = (*gods.GODS, "own")
POEMS = [
    f"themes.{theme}.{part}" for theme in poem_desk.THEMES for part in ("name", *poem_desk.VERSES)
]
POEMS += [f"any_theme.p{n}" for n in range(1, 6)]
FLIPS = [way for way in words(options.Backs) if way.endswith("edge")]

# Each key as the source forms it, and the words for each of its open parts.
FAMILIES = {
    "common/files.fate.*": [(*documents.FATES, "other")],
    "common/files.kind.*": [(*documents.KINDS, "other")],
    "*/game.name": [GAMES],
    "shinsengumi/game.log.missed.*": [("shishi", *verbs.HELD)],
    "shinsengumi/game.log.aimless.*": [("leader", "biggest", "ahead")],
    "shinsengumi/card_set.problem.hand_too_many.*": [verbs.HELD],
    "common/cli.command.*": [COMMANDS],
    "common/cli.replay.*": [words(jobutsu_state.Status)],
    "common/past_games.game.*": [("all", *GAMES)],
    "common/past_games.outcome.*": [("all", *words(Outcome))],
    "common/past_games.result.*": [words(Outcome)],
    "jobutsu/game.kind.*": [words(jobutsu_cards.Kind)],
    "jobutsu/game.rules.*": [EFFECTS],
    "jobutsu/sage.use.*": [ACTIONS],
    "jobutsu/sage.work.*": [ACTIONS],
    "jobutsu/game.number.*": [(*variant.TRAITS, *variant.RANGES)],
    "jobutsu/rebirth.birth.*.name": [wheel().births],
    "jobutsu/rebirth.birth.*.about": [wheel().births],
    "jobutsu/rebirth.birth.*.epilogue": [wheel().births],
    "jobutsu/rebirth.charm.*.name": [wheel().charms],
    "jobutsu/rebirth.charm.*.lore": [wheel().charms],
    "jobutsu/rebirth.burden.*.name": [wheel().burdens],
    "jobutsu/rebirth.burden.*.lore": [wheel().burdens],
    "jobutsu/rebirth.level.*.name": [("plain", *wheel().levels)],
    "jobutsu/rebirth.level.*.about": [("plain", *wheel().levels)],
    "jobutsu/rebirth.realm.*.story": [puzzle.REALMS],
    "jobutsu/rebirth.realm.*.won": [puzzle.REALMS],
    "jobutsu/rebirth.realm.*.lost": [puzzle.REALMS],
    "jobutsu/game.zone.*": [words(jobutsu_state.Zone)],
    "common/calendar.months.m*": [range(1, 13)],
    "common/calendar.weekdays.d*": [range(7)],
    "jobutsu/guide.card.*": [EFFECTS],
    "jobutsu/table.about.*": [set(words(jobutsu_state.Zone)) - {"hand"}],
    "jobutsu/table.ask.*.text": [QUESTIONS],
    "jobutsu/table.ask.*.verb": [QUESTIONS],
    "jobutsu/table.gist.*": [EFFECTS],
    "jobutsu/table.keys.*": [[key[-1].lower() for key, _ in Table.keys]],
    "jobutsu/table.medal.*": [words(Medal)],
    "jobutsu/table.new.toll*": [(2, 3)],
    "jobutsu/table.new.toll*_about": [(2, 3)],
    "pilgrimage/map.realm.*.*": [puzzle.REALMS, ("name", "idea", "about")],
    "pilgrimage/play.goal.*": [words(goal.Kind)],
    "pilgrimage/puzzles.*.*": [
        [*PUZZLES, *(f"{id}-retired" for id in RETIRED)],
        ("title", "nudge", "insight"),
    ],
    "pilgrimage/vows.*.name": [[vow.id for vow in VOWS]],
    "pilgrimage/vows.*.task": [[vow.id for vow in VOWS]],
    "pilgrimage/vows.rank.*": [[vow.rank for vow in VOWS]],
    "workshop/printing.advice.*": [words(options.Backs)],
    "workshop/printing.advice.split.*": [FLIPS],
    "workshop/printing.number.*": [GAMES],
    "workshop/printing.rules.credit.*": [GAMES],
    "jobutsu/review.habit.*": [words(Habit)],
    "shinsengumi/brief.do.*": [words(Verb)],
    "shinsengumi/brief.from.*": [("all", "rivals", "ahead", "foe", "chosen", "leader", "biggest")],
    "shinsengumi/brief.if.*": [words(Condition)],
    "shinsengumi/brief.when.*": [set(words(When)) - {"combat"}],
    "shinsengumi/brief.who.*": [words(Who)],
    "shinsengumi/brief.won.*": [(*verbs.ROLES, "plot")],
    "shinsengumi/fight.why.gap.*": [("next", "reply", "later")],
    "shinsengumi/game.kind.*": [words(Kind)],
    "shinsengumi/game.log.fate.*": [words(events.Fate)],
    "shinsengumi/game.log.secret.*": [verbs.HELD],
    "shinsengumi/game.text.*.*": [("arrest", "seize"), words(Who)],
    "shinsengumi/game.text.cards.*": [words(Kind)],
    "shinsengumi/game.text.from.*": [words(Who)],
    "shinsengumi/game.text.if.*": [words(Condition)],
    "shinsengumi/game.text.when.*": [words(When)],
    "shinsengumi/game.text.won.*": [verbs.ROLES],
    "shinsengumi/game.word.do.*": [words(Verb)],
    "shinsengumi/game.word.field.*": [verbs.FIELD_NAMES],
    "shinsengumi/game.word.if.*": [words(Condition)],
    "shinsengumi/game.word.when.*": [words(When)],
    "shinsengumi/game.word.who.*": [words(Who)],
    "shinsengumi/ceremony.god.*.about": [gods.GODS],
    "shinsengumi/ceremony.god.*.crowned": [GODS],
    "shinsengumi/ceremony.god.*.name": [gods.GODS],
    "shinsengumi/ceremony.god.*.says*": [GODS, range(1, gods.ANSWERS + 1)],
    "shinsengumi/ceremony.match.by.*": [("wins", "points", "last_win")],
    "shinsengumi/party.acts.*.title": [party.CARDS],
    "shinsengumi/party.acts.*.words": [party.CARDS],
    "shinsengumi/daily.player.*": [("you", "normal", "hard")],
    "shinsengumi/statistics.rivals.*": [(*solo.RIVALS, solo.MIXED, "all")],
    "shinsengumi/poems.*": [POEMS],
    "shinsengumi/poems.poem.line*": [(1, 2, 3)],
    "shinsengumi/remarks.*.**": [
        (remarks.PLAIN, *remarks.VOICES),
        words(remarks.Occasion),
        range(1, remarks.LINES + 1),
    ],
    "shinsengumi/fight.last.*": [words(finale.Why)],
    "common/runs.onward.*": [("choosing", "playing", "picking")],
    "common/runs.standing.*": [words(run.Status)],
    "shinsengumi/kyoto.epilogue.*": [societies.IDS],
    "shinsengumi/kyoto.level.*.about": [("plain", *words(road.RuleId))],
    "shinsengumi/kyoto.level.*.name": [("plain", *words(road.RuleId))],
    "shinsengumi/kyoto.pick.*.name": [words(picks.Way)],
    "shinsengumi/kyoto.pick.dismiss.*": [verbs.HELD],
    "shinsengumi/kyoto.pick.recruit.*": [verbs.HELD],
    "shinsengumi/kyoto.poem.*": [words(road.PlaceId)],
    "shinsengumi/kyoto.says.*.*": [remarks.VOICES, words(Occasion)],
    "shinsengumi/kyoto.twist.*.about": [words(road.TwistId)],
    "shinsengumi/kyoto.twist.*.name": [words(road.TwistId)],
    "shinsengumi/kyoto.place.*": [words(road.PlaceId)],
    "shinsengumi/lesson.notes.plan_*": [("raid", "plot", "operate")],
    "shinsengumi/seats.player.*": [PLAYERS],
    "shinsengumi/set_up.lengths.*": [words(Length)],
    "shinsengumi/set_up.modes.*": [words(Mode)],
    "shinsengumi/set_up.names.n*": [READY_MADE],
    "shinsengumi/story.turning.*": [words(course.Kind)],
    "shinsengumi/story.turning.deed.*": [words(course.Deed)],
    "shinsengumi/review.grade.*": [GRADES],
    "shinsengumi/adviser.pick.only.*": [words(state.Role)],
    "shinsengumi/adviser.kind.*": [words(Kind)],
    "shinsengumi/moves.pick.*": [words(state.Pick)],
    "shinsengumi/moves.card.*": [("use", "play", "off")],
    "shinsengumi/moves.seat.*": [("raid", "target")],
    "shinsengumi/moves.plain.*": [("draw", "pass", "decline", "pay", "fight", "retreat", "done")],
    "shinsengumi/adviser.flaw.*": [("raid", "block")],
    "shinsengumi/table.about.*": [LEVELS],
    "shinsengumi/table.ask.*": [set(words(state.Ask)) - {"by_hand", "fine"}],
    "shinsengumi/table.card.*": [set(words(Kind)) - {"plot"}],
    "shinsengumi/table.hand.hidden.*": [verbs.HELD],
    "common/title.*.about": [GAMES],
    "common/title.*.reading": [GAMES],
    "common/ui.settings.speeds.*": [words(Speed)],
    "workshop/workshop.print.crest.*": [words(options.Crests)],
    "workshop/workshop.print.flip.*": [words(options.Backs)],
    "workshop/workshop.print.rules.*": [GAMES],
    "workshop/workshop.print.sizes.*": [options.SIZES],
    "workshop/editor.about.*": [words(Kind)],
    "workshop/editor.language.*": [LANGUAGES],
}
