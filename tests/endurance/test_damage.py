"""Damaged files of every format. `--damage 30` makes this the long run."""

import json
import shutil
import zipfile

import pytest

from assets import puzzle_files
from assets.sharing import any_file, set_zip, sheet_writing
from assets.wording.card_rules import rules_text
from assets.wording.words import word
from game import GAMES, document
from game.jobutsu.puzzles import puzzle
from game.jobutsu.rebirth import stand_in
from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.record import from_record, to_record
from game.reason import FudayaError
from game.shinsengumi import record
from game.shinsengumi.bots import matches
from game.shinsengumi.cards import card_file, societies
from game.shinsengumi.rules.setup import Setup, host
from saves.games import records
from saves.games.session import Session
from saves.jobutsu.pilgrimage import Pilgrim
from saves.runs.run_file import RunFile
from saves.shinsengumi import poems, policy
from scenes.shinsengumi import modes
from tests.endurance import prepared
from tests.endurance.formats import FORMATS, indexed
from tests.fuzz import damaged_bytes, damaged_json, damaged_toml
from tests.game.jobutsu.rebirth.living import TO_HEAVEN, lived
from tests.paths import SAMPLES
from tests.saves.kinds import ArtPack
from tests.scenes.driver import Driver
from tests.scenes.shinsengumi.playing import company

pytestmark = pytest.mark.long
SECTOR = 512
TRIES, SHOWN = 30, 1  # damaged files of each format, and how many that pass are put on the screen


@pytest.fixture
def times(request):
    return request.config.getoption("--damage")


@pytest.fixture
def sound(master, home, tmp_path):
    """Return a copy of the user's folder, in which two endings wait and the index is made."""
    shutil.copytree(master / "home", home)
    for sample in ("session-1", "runs-1", "rebirth-1", "readings-1"):
        shutil.copytree(SAMPLES / sample, home, dirs_exist_ok=True)
    fallen = RunFile.begin(REBIRTH, lived("LW0LL"), [])
    fallen.finish()
    fallen.release()
    Pilgrim([]).slip("hell-2")
    ArtPack().add(1)
    session = Session.begin(modes.POLICY, prepared.stored_game(prepared.EVENING), [])
    draft = poems.Draft("月", True, [poems.Poem("お龍", 1, ["名月や"])], ["Half a li"])
    session.ending.keep(policy.CEREMONY, draft)
    session.ending.close()
    session.close()
    indexed()
    return shutil.copytree(home, tmp_path / "sound")


def is_clear(reason):
    return all(0 < len(word(reason, language)) < 1500 for language in ("ja", "en"))


def contents(home):
    paths = (path for path in home.rglob("*") if path.parent.name not in ("cache", "locks"))
    return {path: path.read_bytes() for path in paths if path.is_file()}


def look_at(clicks):
    """Click as far as the damage lets a player."""
    driver = Driver(size=(960, 600), offered=list(GAMES))
    try:
        for name in clicks.split():
            while driver.ui.find("notice:ok"):
                driver.click("notice:ok")
            if driver.ui.find(name):
                driver.click(name)
    finally:
        driver.quit()


@pytest.mark.parametrize("name", FORMATS)
def test_a_damaged_file_is_explained_and_costs_no_other(name, sound, home, desk, dice, times):
    kind, before, shown = FORMATS[name], contents(home), 0
    paths = sorted(home.glob(kind.pattern))
    for _ in range(TRIES * times):
        path, notices = dice.choice(paths), []
        original = sound / path.relative_to(home)
        path.write_bytes(data := kind.damage(original.read_bytes(), dice))
        kind.read(path, notices)
        assert all(map(is_clear, notices))
        after = contents(home)
        changed = {one for one in before if one != path and after.get(one) != before[one]}
        assert changed <= {path.with_name("draft.json")}  # which takes an edited set in as a step
        assert data in after.values() or name == "index"
        assert notices or path.exists() or name == "set in the library"
        if not notices and shown < SHOWN * times:
            shown += 1
            look_at(kind.clicks)
            shutil.rmtree(home)
            shutil.copytree(sound, home)
        for one in {path, *changed}:
            shutil.copy2(sound / one.relative_to(home), one)
        for aside in path.parent.glob("*.damaged-*"):
            aside.unlink()


def test_a_damaged_index_is_made_again(sound, home, dice, times):
    (path,), answers = home.glob("cache/past-games-*"), indexed()
    whole = path.read_bytes()
    for _ in range(2 * TRIES * times):
        path.write_bytes(damaged_bytes(whole, dice))
        indexed()  # a changed letter may go unnoticed, but must break nothing
        lost = dice.randrange(0, len(whole), SECTOR)
        torn = whole[:lost] + bytes(SECTOR) + whole[lost + SECTOR :]
        path.write_bytes(dice.choice([torn, whole[:lost]]))
        indexed()  # the winners of the first release's games come with the second look
        assert indexed() == answers


def usable(read, files):
    """Return what could be read. The others must be explained, and there must be some of each."""
    found, reasons = [], []
    for data in files:
        try:
            found.append(read(data))
        except FudayaError as error:
            reasons.append(error.reason)
    assert found
    assert reasons
    assert all(map(is_clear, reasons))
    return found


@pytest.mark.parametrize("path", [prepared.EVENING, prepared.BY_HAND], ids=lambda path: path.stem)
def test_a_damaged_record_replays_or_is_explained(path, dice, times):
    files = (damaged_json(path.read_bytes(), dice) for _ in range(4 * TRIES * times))
    for found in usable(lambda data: records.from_text(data.decode(errors="replace")), files):
        assert record.from_record(record.to_record(found.history)).state == found.history.state


@pytest.mark.parametrize("society", ["own", *societies.IDS])
def test_a_damaged_set_plays_to_the_end_or_is_explained(society, dice, times):
    text = prepared.OWN_SET.read_text("utf-8") if society == "own" else societies.text(society)
    files = (damaged_toml(text.encode(), dice) for _ in range(TRIES * times))
    for cards in usable(lambda data: card_file.parse(data.decode(errors="replace")), files):
        for card in cards.cards:
            assert bool(rules_text(card, dice.choice(["ja", "en"]))) >= bool(card.effects)
        decks = (cards, societies.load(dice.choice(societies.IDS)))
        setup = Setup(company("easy", "random"), cards=host(decks), decks=decks)
        *_, (state, _) = matches.play(setup)
        assert state.winner is not None


def test_a_sound_zip_of_damaged_files_opens_or_is_explained(tmp_path, dice, times):
    def read(damage):
        with zipfile.ZipFile(path := tmp_path / "shared.zip", "w") as archive:
            for name in ("set.toml", "pictures/guard.png"):
                data = (prepared.DRAFT / name).read_bytes()
                archive.writestr(name, damage[name](data, dice) if name in damage else data)
        return set_zip.read(path)

    usable(
        read, [{"set.toml": damaged_toml}, {"pictures/guard.png": damaged_bytes}] * TRIES * times
    )


def test_a_damaged_spreadsheet_opens_or_is_explained(tmp_path, dice, times):
    sheet_writing.write(path := tmp_path / "cards.csv", societies.load("ninja"), "ja")
    sound = path.read_bytes()

    def read(damage):
        path.write_bytes(damage(sound, dice))
        return any_file.read(path, [], keep=False)

    usable(read, [damaged_toml, damaged_bytes] * TRIES * times)  # lines and values, or bytes


def test_a_damaged_life_replays_or_is_explained(dice, times):
    history = REBIRTH.deal(lived(TO_HEAVEN, level=7).stages[0], 7, "en")
    stand_in.play_out(history)
    sound = json.dumps(to_record(history)).encode()
    files = (damaged_json(sound, dice) for _ in range(4 * TRIES * times))
    for found in usable(lambda data: records.from_text(data.decode(errors="replace")), files):
        assert from_record(to_record(found.history)).state == found.history.state


def test_a_damaged_puzzle_is_read_or_explained(dice, times):
    lines = (puzzle_files.FOLDER / "pilgrimage.jsonl").read_bytes().splitlines()
    files = (damaged_json(dice.choice(lines), dice) for _ in range(3 * TRIES * times))
    texts = (data.decode(errors="replace") for data in files)
    for found in usable(lambda text: puzzle.read(document.parse_object(text)), texts):
        history = from_record(found.record)
        assert found.turn_up(history, history.cursor) and history.state == found.start


def test_every_stored_json_file_has_a_version(sound):
    assert all(json.loads(path.read_bytes())["version"] >= 1 for path in sound.rglob("*.json"))
