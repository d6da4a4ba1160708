"""Sets as the editor writes them, their drafts, and their zips."""

import json
import shutil
import zipfile
from dataclasses import replace
from random import Random

import pytest
from PIL import Image

from assets.cards import composer, pixels
from assets.cards.shinsengumi_face import shinsengumi_face
from assets.sharing import set_zip
from assets.wording.words import word
from game.reason import FudayaError, Text
from game.shinsengumi.cards import card_file, editing, societies, toml_text
from game.shinsengumi.cards.model import Crop
from game.shinsengumi.cards.problems import problems
from saves.card_sets import set_file, set_library, set_text
from saves.card_sets.draft import Draft
from saves.card_sets.set_file import Source
from tests.game.shinsengumi.cards.test_editing import meddled
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "card-set-draft-1"
TYPED = """# From the manual, page 12
[[Card]]
ID = "guard"   # not sure of the reading
Kind = "志士"
copies = 6
name = "門番"
flavor = "通さん"
picture = "絵\\門番.png"
effects = [
  # the card says "+1"
  { when = "combat", do = "power" },
]

[classic]
giant_cat = 4  # borrowed
"""


@pytest.fixture
def typed(tmp_path):
    """A user's own file, whose picture is red on the left and blue on the right."""
    (tmp_path / "絵").mkdir()
    picture = Image.new("RGB", (400, 200), "red")
    picture.paste("blue", (200, 0, 400, 200))
    picture.save(tmp_path / "絵" / "門番.png")
    (path := tmp_path / "mine.toml").write_text(TYPED, encoding="utf-8")
    return path


@pytest.fixture
def draft(typed):
    return set_library.add(set_file.read(typed, []), "mine", [])


def alter(draft, typing=None, **changes):
    draft.change(editing.with_card(draft.cards, replace(draft.cards.cards[0], **changes)), typing)


def test_only_what_changes_is_written_again(typed, draft):
    alter(draft, copies=7)
    draft.write()
    expected = TYPED.replace("= 6", "= 7").replace("絵\\", "pictures/")
    assert draft.path.read_text(encoding="utf-8") == expected
    assert set_file.read(draft.path).cards == draft.cards
    assert typed.read_text(encoding="utf-8") == TYPED


@pytest.mark.parametrize("seed", range(8))
def test_any_edit_is_written_whole_and_loses_no_comment(seed):
    random = Random(seed)
    text = [TYPED, societies.text("ninja"), "card = {id = 'a', kind = '姫', name = 'A'} # x"][
        seed % 3
    ]
    cards, comments = card_file.parse(text), set(toml_text.comments(text))
    for _ in range(5):
        edits = (meddled(cards, random) for _ in range(99))
        cards = editing.finished(
            next(one for one in edits if not any(problem.fault for problem in problems(one)))
        )
        text = set_text.written(cards, text)
        assert set_text.same(card_file.parse(text), cards)
        assert set(toml_text.comments(text)) == comments


def test_undo_and_redo_outlive_the_process_even_of_a_set_with_faults(draft):
    first = draft.cards
    for name in ("見", "見張", ""):
        alter(draft, "name", name=Text(name, name))
    nameless = draft.cards
    alter(draft, copies=1)
    draft.undo()
    again = Draft(draft.folder, [])
    assert (again.cards, set_library.entries([])[0].playable) == (nameless, None)
    again.redo()
    assert again.cards.cards[0].copies == 1
    again.undo()
    again.undo()
    assert (again.cards, again.can_undo) == (first, False)


def test_an_edit_made_in_a_text_editor_is_taken_in_or_kept_aside(draft):
    def edit_outside(old, new):
        text = draft.path.read_text(encoding="utf-8").replace(old, new)
        draft.path.write_text(text, encoding="utf-8")
        return text

    edit_outside("= 6", "= 9")
    again = Draft(draft.folder, notices := [])
    assert (again.cards.cards[0].copies, again.can_undo) == (9, True)
    theirs = edit_outside("= 9", "= oops")
    alter(again, copies=2)
    again.write()
    assert (draft.folder / "edited-outside.toml").read_text(encoding="utf-8") == theirs
    assert "edited-outside" in word(notices[0], "en")
    assert set_file.read(draft.path).cards.cards[0].copies == 2


def test_a_damaged_draft_gives_way_to_the_sets_file(draft):
    stored = json.loads((draft.folder / "draft.json").read_bytes())
    stored["steps"][0]["cards"] = [99]
    (draft.folder / "draft.json").write_text(json.dumps(stored), encoding="utf-8")
    assert Draft(draft.folder, notices := []).cards == draft.cards
    assert notices[0].key == "common/files.set_aside"


def test_a_stored_set_opens_on_another_computer():
    draft = Draft(shutil.copytree(SAMPLE, set_library.folder() / "sample"), notices := [])
    card = draft.cards.cards[0]
    assert (card.crop, card.effects[0].text.ja) == (Crop(200, 100, 50), "左の人に一礼する。")
    assert (bool(set_file.picture(card)), draft.can_undo, notices) == (True, True, [])
    assert set_file.read(draft.path).cards == editing.finished(draft.cards)


def test_a_set_plays_with_its_pictures_when_the_users_folder_cannot_be_written(typed, home):
    home.write_text("a file, where the folder should be", encoding="utf-8")
    source = set_file.read(typed, notices := [])
    face = shinsengumi_face(source.cards.cards[0], "en")
    assert composer.compose(face, 320).getpixel((30, 220))[:3] == pytest.approx((255, 0, 0), abs=6)
    assert set_library.add(source, "mine", notices).cards.size == 10
    assert notices[0].key == "common/files.not_saved"


@pytest.mark.parametrize(("x", "colour"), [(0, (255, 0, 0)), (100, (0, 0, 255))])
def test_the_crop_is_the_same_on_the_screen_and_in_print(draft, x, colour):
    alter(draft, crop=Crop(200, x, 50))
    draft.write()
    face = shinsengumi_face(set_file.read(draft.path).cards.cards[0], "en")
    shown = pixels.card(face, 320, False)
    for card in (
        composer.compose(face, 320),
        Image.frombytes("RGBA", shown.size, shown.bgra, "raw", "BGRA"),
    ):
        for point in ((30, 220), (290, 60)):
            assert card.getpixel(point)[:3] == pytest.approx(colour, abs=6)


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return path


def test_a_shared_zip_opens_in_another_home_with_its_pictures_and_comments(
    draft, tmp_path, monkeypatch
):
    set_zip.write(path := tmp_path / "shared.zip", draft.source())
    monkeypatch.setenv("FUDAYA_HOME", str(tmp_path / "friend"))
    theirs = set_library.add(set_zip.read(path, []), "shared", [])
    first, *others = set_file.read(theirs.path).cards.cards
    assert set_file.picture(first).is_file()
    assert (first.name, *others) == (draft.cards.cards[0].name, *draft.cards.cards[1:])
    assert "page 12" in theirs.path.read_text(encoding="utf-8")


def test_a_folder_zipped_by_hand_opens_and_only_what_it_names_is_unpacked(typed, tmp_path, home):
    members = {
        "私の札/Mine.TOML": TYPED.encode("cp932"),
        "私の札/絵/門番.PNG": (typed.parent / "絵" / "門番.png").read_bytes(),
        "__MACOSX/私の札/._Mine.TOML": b"\0",
        "../outside.txt": b"x",
    }
    draft = set_library.add(set_zip.read(zipped(tmp_path / "a.zip", members), []), "a", [])
    assert draft.cards == set_file.read(typed).cards
    assert not list(tmp_path.rglob("outside.txt"))


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"readme.txt": "x"}, "holds no card set"),
        ({"a.toml": "", "b.toml": ""}, "several card sets"),
        ({"set.toml": TYPED}, "there is no file"),
        ({"set.toml": TYPED, "絵/門番.png": "words"}, "cannot be read as an image"),
        ({"set.toml": TYPED.replace("絵\\", "../"), "../門番.png": ""}, "own folder"),
        ({"set.toml": "#" * 1_000_001}, "limit is 1 MB"),
        ({"set.toml": TYPED, "絵/門番.png": bytes(50_000_001)}, "limit is 50 MB"),
    ],
    ids=["none", "several", "missing", "unsound", "outside", "long", "large"],
)
def test_a_zip_that_cannot_be_used_says_why(tmp_path, members, said):
    with pytest.raises(FudayaError) as caught:
        set_zip.read(zipped(tmp_path / "a.zip", members))
    assert said in word(caught.value.reason, "en")


def test_a_damaged_zip_opens_or_is_explained(draft, tmp_path):
    set_zip.write(path := tmp_path / "shared.zip", draft.source())
    sound, shared, refused = path.read_bytes(), set_zip.read(path).cards, 0
    for seed in range(150):
        at = (random := Random(seed)).randrange(len(sound))
        path.write_bytes(sound[:at] + random.randbytes(2) + sound[at + random.choice([2, 2, 9]) :])
        try:
            assert set_zip.read(path).cards == shared
        except FudayaError as error:
            refused += bool(word(error.reason, "ja"))
    assert 0 < refused < 150


def test_two_sets_of_one_name_keep_apart_and_one_can_be_deleted():
    start = Source(card_file.built_in(), "", {})
    first, second = (set_library.add(start, "../a:b", []) for _ in range(2))
    set_library.delete(first.folder)
    assert [entry.folder for entry in set_library.entries([])] == [second.folder]
    assert second.folder.parent == set_library.folder()
