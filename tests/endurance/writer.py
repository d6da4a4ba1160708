"""Saves one kind of work, step after step, and reports each step's number until it is killed."""

import itertools
import sys
from dataclasses import replace
from datetime import date, timedelta

from game.jobutsu.rebirth.course import REBIRTH
from game.reason import Text
from game.runs import steps
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.cards import editing
from saves.card_sets import set_file, set_library
from saves.card_sets.draft import Draft
from saves.disk.documents import read_object
from saves.games import endings
from saves.games.game_folders import finished_folder
from saves.games.session import Session
from saves.jobutsu.pilgrimage import Pilgrim
from saves.runs import under_way
from saves.runs.run_file import RunFile, parse
from saves.runs.session import RunSession
from saves.shinsengumi import poems
from saves.shinsengumi.policy import CEREMONY
from saves.streaks import Streak
from scenes.jobutsu import modes as jobutsu_modes
from scenes.shinsengumi.modes import POLICY
from tests.endurance import victim
from tests.endurance.prepared import EVENING, OWN_SET, stored_game


class Work:
    """Takes up whatever an earlier process left. `steps` counts what is stored, and checks it."""

    def close(self):
        pass


class Editing(Work):
    """Renames a card, and now and then writes the set's file, as leaving the editor does."""

    def __init__(self, notices):
        folder = set_library.folder() / "watch"
        if not folder.exists():
            set_library.add(set_file.read(OWN_SET, []), folder.name, notices)
        self.draft = Draft(folder, notices)

    def step(self, number):
        card = replace(self.draft.cards.cards[0], name=Text(str(number), str(number)))
        self.draft.change(editing.with_card(self.draft.cards, card))
        if number % 3 == 0:
            self.draft.write()

    def steps(self):
        name = self.draft.cards.cards[0].name.en
        assert self.draft.can_undo == name.isdigit()
        assert set_file.read(self.draft.path).cards.cards[1:] == self.draft.cards.cards[1:]
        return int(name) if name.isdigit() else 0


class Pilgrimage(Work):
    """Solves a puzzle on the map and a daily one at each step."""

    FIRST = date(2000, 1, 1)

    def __init__(self, notices):
        self.pilgrim = Pilgrim(notices)

    def step(self, number):
        self.pilgrim.solve_daily(self.FIRST + timedelta(number), ["end"])
        self.pilgrim.solve(f"hell-{number}", ["end"])

    def steps(self):
        count = len(self.pilgrim.solved)
        assert self.pilgrim.solved == {f"hell-{number + 1}" for number in range(count)}
        assert Streak(self.pilgrim.daily_days()).length(self.FIRST + timedelta(count)) == count
        return count


class Poem(Work):
    """Types at a poem that is never signed."""

    def __init__(self, notices):
        waiting = endings.waiting(POLICY, notices)
        (self.ending,) = waiting or [Session.begin(POLICY, stored_game(EVENING), notices).ending]

    def step(self, number):
        self.ending.keep(CEREMONY, poems.Draft("月", True, [], [str(number)]))

    def steps(self):
        return int(*poems.draft_of(self.ending.tasks[CEREMONY]).lines)

    def close(self):
        self.ending.close()


class Rebirth(Work):
    """Plays runs carelessly, one after another. Each move and each choice is a step."""

    course, policy = REBIRTH, jobutsu_modes.POLICY

    def __init__(self, notices):
        self.notices = notices
        self.file = under_way.resume(self.course, notices)

    def step(self, number):
        file, course = self.file, self.course
        if file and file.run.phase == "over":
            file.finish()
            file.release()
        if not file or file.is_done:
            run = steps.begin(course, number, course.starts[0], 1)
            self.file = RunFile.begin(course, run, self.notices)
        elif file.run.phase == "choosing":
            file.keep(steps.choose(course, file.run, 0))
        elif file.run.phase == "picking":
            file.keep(steps.pick(course, file.run, 0))
        else:
            session = RunSession(self.policy, file)
            session.play([victim.choose(course.rules.game, session.history.state)])
            session.close()

    def steps(self):
        """A run's number is the step that began it."""
        ended = finished_folder(self.course.id).glob("*.json")
        runs = [parse(self.course, read_object(path)).run for path in ended]
        assert len({run.seed for run in runs}) == len(runs)
        last = self.file.run if self.file else max(runs, key=lambda run: run.seed, default=None)
        return last.seed + len(last.moves) - len(last.played) if last else 0

    def close(self):
        if self.file:
            self.file.release()


class Road(Rebirth):
    course, policy = KYOTO, POLICY


WORKS = {"editor": Editing, "pilgrimage": Pilgrimage, "poem": Poem}
WORKS |= {"rebirth": Rebirth, "kyoto": Road}


def main(name):
    work = WORKS[name]([])
    for number in itertools.count(work.steps() + 1):
        work.step(number)
        print(number, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
