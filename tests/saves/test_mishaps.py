"""Every kind of stored thing against every ordinary mishap."""

import itertools
import os
import shutil
import time

import pytest

from saves.disk import unsaved
from saves.disk.files import FileError
from tests.saves.kinds import KINDS
from tests.saves.mishaps import KilledError, full_disk, killed_at, restart

COPY = " (山田's conflicted copy 2026-12-25)"


@pytest.fixture(params=KINDS, ids=lambda kind: kind.__name__)
def kind(request):
    """A kind of which number 1 is stored."""
    request.param().add(1)
    yield request.param
    restart()


def among(kinds):
    return pytest.mark.parametrize("kind", list(kinds), indirect=True)


def found(kind):
    """Return what a new window finds, and has nothing to complain of."""
    window = kind()
    numbers = window.found()
    assert not window.notices
    return sorted(numbers)


def keys(notices):
    return [notice.key.rpartition(".")[2] for notice in notices]


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def test_a_kill_at_any_write_loses_nothing_that_was_stored(kind, home, tmp_path):
    shutil.copytree(home, tmp_path / "before")
    for step in itertools.count():
        try:
            with killed_at(step):
                kind().add(2)
        except KilledError:
            restart()
        else:
            break
        kind().add(3)
        assert found(kind) in ([1, 3], [1, 2, 3])
        shutil.rmtree(home)
        shutil.copytree(tmp_path / "before", home)
    assert step > 0
    assert found(kind) == [1, 2]


@among(kind for kind in KINDS if not kind.waits_for_the_disk)
def test_what_cannot_wait_for_a_full_disk_is_refused_whole(kind, home):
    before = contents(home)
    with full_disk(), pytest.raises(FileError):
        kind().add(2)
    assert contents(home) == before
    kind().add(2)
    assert found(kind) == [1, 2]


@among(kind for kind in KINDS if kind.waits_for_the_disk)
def test_a_full_disk_is_told_once_and_saved_is_said_only_when_it_is_true(kind):
    window = kind()
    with full_disk():
        window.add(2)
        window.add(3)
        if kind.seen_before_saved:
            assert sorted(window.found()) == [1, 2, 3]
        assert "saved_again" not in keys(window.notices)
        assert keys(window.notices).count("not_saved") >= 1
        assert set(keys(window.notices)) == {"not_saved"}
    assert unsaved.retry(now=True) is None
    assert keys(window.notices).count("saved_again") == 1
    restart()
    assert found(kind) == [1, 2, 3]


@pytest.mark.parametrize("left", [0, 0.5])
def test_damage_is_told_and_kept_and_spoils_nothing_stored_later(kind, home, left):
    path = next(home.glob(kind.files))
    path.write_bytes(damaged := path.read_bytes()[: int(path.stat().st_size * left)])
    window = kind()
    window.found()
    assert window.notices
    window.add(2)
    assert 2 in kind().found()
    assert damaged in contents(path.parent).values()


def test_a_second_window_does_not_undo_the_first(kind):
    first, second = kind(), kind()
    assert first.found() == second.found() == [1]
    first.add(2)
    second.add(3)
    assert found(kind) == [1, 2, 3]


def test_a_sync_tools_copy_counts_once_and_a_macs_shadow_not_at_all(kind, home):
    for path in list(home.glob(kind.files)):
        shutil.copy(path, path.with_stem(path.stem + COPY))
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X")
    assert found(kind) == [1]
    kind().add(2)
    assert found(kind) == [1, 2]


def test_what_two_computers_stored_is_all_there_after_a_sync(kind, home, tmp_path, monkeypatch):
    shutil.copytree(home, other := tmp_path / "laptop")
    before = contents(home)
    kind().add(2)
    with monkeypatch.context() as patch:
        patch.setenv("FUDAYA_HOME", str(other))
        kind().add(3)
    ours = contents(home)
    for name, data in contents(other).items():
        if name.parts[0] != "cache" and data not in (before.get(name), ours.get(name)):
            clash = ours.get(name) != before.get(name)
            path = home / (name.with_stem(name.stem + COPY) if clash else name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    first = kind()
    assert sorted(first.found()) == found(kind) == ([1, 2, 3] if kind.merges else [1, 2])
    assert keys(first.notices) == list(kind.news)


def test_a_folder_that_has_half_arrived_is_whole_when_the_rest_does(kind, home):
    files = {name: data for name, data in contents(home).items() if name.parts[0] != "locks"}
    for name, data in files.items():
        (home / name).unlink()
        kind().found()
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
        assert found(kind) == [1], name


def test_the_folder_can_be_moved(kind, home, monkeypatch):
    assert found(kind) == [1]
    restart()
    monkeypatch.setenv("FUDAYA_HOME", str(home.rename(home.with_name("USB メモリ"))))
    kind().add(2)
    assert found(kind) == [1, 2]


def test_files_dated_in_the_future_neither_hide_nor_outrank_later_ones(kind, home):
    assert found(kind) == [1]
    future = time.time() + 400 * 86400
    for path in home.rglob("*"):
        os.utime(path, (future, future))
    kind().add(2)
    assert (kind().found() == [2, 1]) if kind.ordered else (found(kind) == [1, 2])


def test_a_damaged_file_gives_way_to_a_sound_copy_beside_it(kind, home):
    path = next(home.glob(kind.files))
    shutil.copy(path, path.with_stem(path.stem + COPY))
    path.write_bytes(b"")
    kind().found()
    later = kind()
    assert later.found() == [1]
    assert set(keys(later.notices)) <= {"left_alone"}  # as a pack's damaged manifest always is
