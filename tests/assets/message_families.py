"""What the code can put in the open parts of a message key, wherever it has a list of them."""

from typing import get_args

from assets.printing import options
from game import GAMES
from game.jobutsu import cards as jobutsu_cards
from game.jobutsu import state as jobutsu_state
from game.jobutsu.puzzles import goal, puzzle
from game.jobutsu.sage.reasons import Habit
from game.jobutsu.vows import VOWS
from game.reason import LANGUAGES
from game.shinsengumi import events, party, remarks, societies, state, verbs
from game.shinsengumi.cards import Condition, Kind, Verb, When, Who
from game.shinsengumi.setup import LEVELS
from saves.company import Length, Mode
from saves.honours import Medal
from saves.past_games.queries import Outcome
from saves.settings import Speed
from scenes.jobutsu.table.scene import Table
from scenes.shinsengumi.screens import death_poems, gods
from tools.cli import COMMANDS


def words(*literals):
    """List the words of some `Literal` types, and of unions of them."""
    inner = [one for literal in literals for one in get_args(literal)]
    return [word for one in inner for word in ([one] if isinstance(one, str) else words(one))]


CARDS = list(jobutsu_cards.CARDS)
PUZZLES = [
    puzzle.puzzle_id(realm + 1, place + 1)
    for realm in range(len(puzzle.REALMS))
    for place in range(puzzle.PER_REALM)
]
QUESTIONS = ("put_back", "copy_action", "copy_reaction", "trash")
PLAYERS = ("person", *LEVELS)
GODS = (*gods.GODS, "own")
POEMS = [f"themes.{theme}.{part}" for theme in death_poems.THEMES for part in ("name", "a", "b")]
POEMS += [f"any_theme.p{n}" for n in range(1, 6)]
FLIPS = [way for way in words(options.Backs) if way.endswith("edge")]

# Each key as the source forms it, and the words for each of its open parts.
FAMILIES = {
    "*.name": [GAMES],
    "cardset.problem.hand_too_many.*": [verbs.HELD],
    "cli.command.*": [COMMANDS],
    "cli.replay.*": [words(jobutsu_state.Status)],
    "common/past_games.game.*": [("all", *GAMES)],
    "common/past_games.outcome.*": [("all", *words(Outcome))],
    "common/past_games.result.*": [words(Outcome)],
    "jobutsu.kind.*": [words(jobutsu_cards.Kind)],
    "jobutsu.rules.*": [CARDS],
    "jobutsu.zone.*": [words(jobutsu_state.Zone)],
    "jobutsu/daily.months.m*": [range(1, 13)],
    "jobutsu/daily.weekdays.d*": [range(7)],
    "jobutsu/guide.card.*": [CARDS],
    "jobutsu/table.about.*": [set(words(jobutsu_state.Zone)) - {"hand"}],
    "jobutsu/table.ask.*.text": [QUESTIONS],
    "jobutsu/table.ask.*.verb": [QUESTIONS],
    "jobutsu/table.keys.*": [[key[-1].lower() for key, _ in Table.keys]],
    "jobutsu/table.medal.*": [words(Medal)],
    "jobutsu/table.new.toll*": [(2, 3)],
    "jobutsu/table.new.toll*_about": [(2, 3)],
    "pilgrimage/map.realm.*.*": [puzzle.REALMS, ("name", "idea", "about")],
    "pilgrimage/play.goal.*": [words(goal.Kind)],
    "pilgrimage/puzzles.*.*": [PUZZLES, ("title", "nudge", "insight")],
    "pilgrimage/vows.*.name": [[vow.id for vow in VOWS]],
    "pilgrimage/vows.*.task": [[vow.id for vow in VOWS]],
    "pilgrimage/vows.rank.*": [[vow.rank for vow in VOWS]],
    "printing.advice.*": [words(options.Backs)],
    "printing.advice.split.*": [FLIPS],
    "printing.number.*": [GAMES],
    "printing.rules.credit.*": [GAMES],
    "review.habit.*": [words(Habit)],
    "shinsengumi.kind.*": [words(Kind)],
    "shinsengumi.log.fate.*": [words(events.Fate)],
    "shinsengumi.log.secret.*": [verbs.HELD],
    "shinsengumi.text.*.*": [("arrest", "seize"), words(Who)],
    "shinsengumi.text.cards.*": [words(Kind)],
    "shinsengumi.text.from.*": [words(Who)],
    "shinsengumi.text.if.*": [words(Condition)],
    "shinsengumi.text.when.*": [words(When)],
    "shinsengumi.text.won.*": [verbs.ROLES],
    "shinsengumi.word.do.*": [words(Verb)],
    "shinsengumi.word.field.*": [verbs.FIELD_NAMES],
    "shinsengumi.word.if.*": [words(Condition)],
    "shinsengumi.word.when.*": [words(When)],
    "shinsengumi.word.who.*": [words(Who)],
    "shinsengumi/ceremony.god.*.about": [gods.GODS],
    "shinsengumi/ceremony.god.*.crowned": [GODS],
    "shinsengumi/ceremony.god.*.name": [gods.GODS],
    "shinsengumi/ceremony.god.*.says*": [GODS, range(1, gods.ANSWERS + 1)],
    "shinsengumi/party.acts.*.title": [party.CARDS],
    "shinsengumi/party.acts.*.words": [party.CARDS],
    "shinsengumi/poems.*": [POEMS],
    "shinsengumi/poems.poem.line*": [(1, 2, 3)],
    "shinsengumi/remarks.*.**": [
        (remarks.PLAIN, *societies.IDS),
        words(remarks.Occasion),
        range(1, remarks.LINES + 1),
    ],
    "shinsengumi/seats.player.*": [PLAYERS],
    "shinsengumi/set_up.lengths.*": [words(Length)],
    "shinsengumi/set_up.modes.*": [words(Mode)],
    "shinsengumi/set_up.names.n*": [range(1, 7)],
    "shinsengumi/table.ask.*": [set(words(state.Ask)) - {"by_hand", "fine"}],
    "shinsengumi/table.card.*": [set(words(Kind)) - {"plot"}],
    "shinsengumi/table.hand.hidden.*": [verbs.HELD],
    "shinsengumi/table.legend.sign.*": [set(words(Condition, verbs.Badge)) - {"by_hand"}],
    "shinsengumi/table.lesson.notes.plan_*": [("raid", "operate")],
    "shinsengumi/table.recap.kind.*": [words(Kind)],
    "shinsengumi/table.role.*": [words(state.Role)],
    "shinsengumi/table.tip.who.*": [PLAYERS],
    "title.*.about": [GAMES],
    "title.*.reading": [GAMES],
    "ui.settings.speeds.*": [words(Speed)],
    "workshop.print.crest.*": [words(options.Crests)],
    "workshop.print.flip.*": [words(options.Backs)],
    "workshop.print.rules.*": [GAMES],
    "workshop.print.sizes.*": [options.SIZES],
    "workshop/editor.about.*": [words(Kind)],
    "workshop/editor.language.*": [LANGUAGES],
}
