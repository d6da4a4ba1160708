"""What can befall a set beyond the table in `test_mishaps.py`: it has two files, and pictures."""

import os
import shutil
from dataclasses import replace

import pytest
from filelock import FileLock, Timeout
from PIL import Image

from assets.sharing import any_file, set_zip
from assets.wording.words import word
from game.reason import FudayaError, Text
from game.shinsengumi.cards import card_file, editing
from saves.card_sets import set_file, set_library
from saves.card_sets.draft import Draft
from saves.disk import unsaved
from tests.paths import SAMPLES
from tests.saves.mishaps import full_disk
from tools import cli

SAMPLE = SAMPLES / "card-set-draft-1"
COPY = " (conflicted copy)"


@pytest.fixture
def draft():
    """Its one card is Guard, with six copies and a picture."""
    return set_library.add(set_file.read(SAMPLE / "set.toml", []), "mine", [])


def rename(draft, name):
    card = replace(draft.cards.cards[0], name=Text(name, name))
    draft.change(editing.with_card(draft.cards, card))


def by_hand(draft, old, new):
    draft.path.write_text(draft.path.read_text("utf-8").replace(old, new), "utf-8")


def library(notices=None):
    entries = set_library.entries([] if notices is None else notices)
    return {entry.name.en: entry.cards.cards[0].name.en for entry in entries}


def played(draft):
    return any_file.read(draft.path, []).cards.cards[0]


def test_a_zip_taken_on_a_full_disk_is_saved_with_its_pictures(draft, tmp_path, monkeypatch):
    set_zip.write(path := tmp_path / "shared.zip", draft.source())
    shared = set_zip.read(path).cards
    monkeypatch.setenv("FUDAYA_HOME", str(tmp_path / "friend"))
    with full_disk():
        theirs = set_library.add(any_file.read(path, notices := []), "shared", notices)
        assert played(theirs) == shared.cards[0]
    path.unlink()
    assert unsaved.retry(now=True) is None
    assert [one.key for one in notices] == ["common/files.not_saved", "common/files.saved_again"]
    assert set_file.read(theirs.path).cards == shared
    assert set_file.picture(shared.cards[0]).is_file()


def test_a_toml_that_the_disk_refused_does_not_pass_for_an_edit_by_hand(draft, monkeypatch):
    def refusing(source, target, replace=os.replace):
        if os.fspath(target).endswith(".toml"):
            raise OSError
        replace(source, target)

    rename(draft, "New")
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", refusing)
        draft.write()
    unsaved.forget()
    assert set_library.opened(draft.folder, notices := []).cards == draft.cards
    assert notices == []


def test_a_set_stays_this_windows_until_the_disk_has_it(draft, home):
    other_window = FileLock(home / "locks" / "card-set-mine.lock", timeout=0)
    held = set_library.claim(draft.folder)
    with full_disk():
        rename(draft, "New")
        set_library.release(held, draft.folder, [])
        with pytest.raises(Timeout):
            other_window.acquire()
    unsaved.retry(now=True)
    with other_window:
        assert library() == {"Sample": "New"}


def test_leaving_a_set_just_after_the_disk_is_freed_says_that_it_is_saved(draft):
    with full_disk():
        rename(Draft(draft.folder, notices := []), "New")
    set_library.release(set_library.claim(draft.folder), draft.folder, notices)
    assert [one.key for one in notices] == ["common/files.not_saved", "common/files.saved_again"]


def test_a_set_deleted_on_a_full_disk_does_not_come_back(draft):
    with full_disk():
        rename(draft, "New")
        set_library.delete(draft.folder)
    unsaved.retry(now=True)
    assert library() == {}


@pytest.mark.parametrize("name", ["", "Unwritten"], ids=["red mark", "killed"])
def test_unwritten_work_and_an_edit_by_hand_are_both_kept(draft, name):
    rename(draft, name)
    by_hand(draft, "Guard", "Typed")
    assert (library(), played(draft).name.en) == ({"Sample": "Typed"}, "Typed")
    notices = []
    for _ in range(2):
        set_library.opened(draft.folder, notices)
    assert library() == {"Sample": "Typed", "Sample (2)": name}
    (told,) = notices
    assert "kept as another set, “Sample (2)”" in word(told, "en")


def test_an_edit_by_hand_alone_makes_no_second_set(draft):
    by_hand(draft, "Guard", "Typed")
    set_library.opened(draft.folder, notices := [])
    assert (library(), notices) == ({"Sample": "Typed"}, [])


@pytest.mark.parametrize("written", [True, False])
def test_an_empty_draft_is_told_and_its_set_stays_in_the_list(draft, written):
    (draft.folder / "draft.json").write_bytes(b"")
    if not written:
        draft.path.unlink()
    notices = []
    for _ in range(2):
        (entry,) = set_library.entries(notices)
        assert (bool(entry.playable), bool(entry.trouble)) == (written, not written)
    assert [one.key for one in notices] == ["common/files.set_aside"]


def test_after_a_kill_every_reader_has_the_editors_cards(draft, capsys, monkeypatch):
    rename(draft, "Unwritten")
    assert played(draft) == set_library.entries([])[0].playable.cards[0] == draft.cards.cards[0]
    monkeypatch.chdir(draft.folder)
    assert cli.main(["cards", "check", "set.toml"]) == 0
    assert "Unwritten" in capsys.readouterr().out
    rename(draft, "")
    assert cli.main(["cards", "check", "set.toml"]) != 0
    assert "is not finished" in capsys.readouterr().err
    (draft.folder / "draft.json").write_bytes(b"")
    assert cli.main(["cards", "check", "set.toml"]) == 0
    assert "set aside" in capsys.readouterr().err


def test_a_slip_made_by_hand_is_named_and_not_played_around(draft):
    by_hand(draft, "copies = 6", "copies = oops")
    with pytest.raises(FudayaError) as caught:
        played(draft)
    assert set_library.entries([])[0].playable is None
    assert set_library.opened(draft.folder, notices := []).cards == draft.cards
    assert notices == [caught.value.reason]


def test_a_picture_painted_over_shows_and_undo_brings_the_old_one_back(draft):
    Image.new("RGB", (9, 9), "green").save(painted := draft.folder / "pictures/guard.png")
    assert set_file.picture(played(draft)).read_bytes() == painted.read_bytes()
    again = Draft(draft.folder, [])
    again.undo()
    again.write()
    assert set_file.read(draft.path).cards == draft.cards


def test_a_damaged_kept_picture_is_mended_from_the_sets_folder(draft):
    (kept := set_file.picture(draft.cards.cards[0])).write_bytes(b"")
    assert played(draft) == draft.cards.cards[0]
    assert kept.read_bytes() == (SAMPLE / "pictures/guard.png").read_bytes()


@pytest.mark.parametrize("copied", [["draft.json"], ["set.toml"], ["draft.json", "set.toml"]])
@pytest.mark.parametrize("ours", ["Guard", "Here"], ids=["one line", "two lines"])
def test_whichever_files_a_sync_tool_renames_each_version_is_there_once(draft, copied, ours):
    def version(name):
        for file, data in before.items():
            file.write_bytes(data)
        if name != "Guard":
            rename(edited := Draft(draft.folder, []), name)
            edited.write()
        return {file: file.read_bytes() for file in before}

    before = {file: file.read_bytes() for file in (draft.path, draft.folder / "draft.json")}
    here, there = version(ours), version("There")
    for file in before:
        stays, moves = (here, there) if file.name in copied else (there, here)
        file.write_bytes(stays[file])
        file.with_stem(file.stem + COPY).write_bytes(moves[file])
    set_library.opened(draft.folder, notices := [])
    assert sorted(library(notices).values()) == sorted({ours, "There"} - {"Guard"})
    assert len(notices) == (ours != "Guard")
    assert (draft.folder / f"set{COPY}.toml").exists()


def test_a_copy_waits_while_its_set_is_being_edited(draft):
    rename(Draft(draft.folder, []), "There")
    shutil.move(draft.folder / "draft.json", draft.folder / f"draft{COPY}.json")
    held = set_library.claim(draft.folder)
    set_library.entries([])
    rename(draft, "Here")
    held.release()
    assert sorted(library().values()) == ["Here", "There"]


def test_the_quick_look_at_a_sets_size_misses_none_that_is_too_large(draft, monkeypatch):
    draft.change(card_file.built_in())
    draft.write()
    size = draft.path.stat().st_size
    assert not draft.may_be_too_large(draft.cards)
    for limit in (size - 1, size):
        monkeypatch.setattr("saves.card_sets.draft.SIZE_LIMIT", limit)
        assert bool(draft.too_large(draft.cards)) == (limit < size)


def test_a_draft_that_a_sync_tool_replaces_while_it_is_open_is_not_written_over(draft):
    rename(Draft(draft.folder, []), "There")
    rename(draft, "Here")
    assert sorted(library().values()) == ["Here", "There"]


def test_an_emptied_toml_is_written_again_from_the_draft(draft):
    draft.path.write_bytes(b"")
    assert Draft(draft.folder, notices := []).source().cards == draft.cards
    assert set_file.read(draft.path).cards == draft.cards
    assert [one.key for one in notices] == ["shinsengumi/card_set.emptied"]
