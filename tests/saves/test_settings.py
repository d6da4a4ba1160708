import json
import shutil
import tempfile
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.wording.words import word
from saves.disk import store, unsaved
from saves.language import system_language
from saves.settings import Settings, SettingsFile
from tests.fuzz import JSON_VALUES, mangled
from tests.paths import SAMPLES
from tests.saves.mishaps import full_disk

STORED = SAMPLES / "home-1" / "settings.json"


def test_the_stored_settings_of_version_1_still_open(home):
    home.mkdir()
    shutil.copy(STORED, home)
    stored = json.loads(STORED.read_text())
    loaded = json.loads(msgspec.json.encode(SettingsFile([]).settings))
    assert stored.items() <= (loaded | {"version": 1}).items()


def test_keys_of_a_later_release_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 1, "volume": 5, "felt": "green"}')
    SettingsFile([]).save()
    assert json.loads((home / "settings.json").read_text())["felt"] == "green"


def test_newer_settings_are_never_written_over(home):
    home.mkdir()
    (home / "settings.json").write_text(newer := '{"version": 2, "volume": "loud"}')
    SettingsFile(notices := []).save()
    assert (home / "settings.json").read_text() == newer
    assert [notice.key for notice in notices] == ["common/files.left_alone"]


def test_two_windows_keep_each_others_changes():
    first, second = SettingsFile([]), SettingsFile([])
    for file, name, value in ((first, "volume", 5), (second, "toll", 3), (first, "muted", True)):
        setattr(file.settings, name, value)
        file.save()
    second.settings.volume = 20
    second.save()
    first.save()
    assert SettingsFile([]).settings == Settings(volume=20, toll=3, muted=True)


@pytest.mark.long
@settings(max_examples=150)
@given(
    mangled(STORED.read_bytes())
    | st.dictionaries(st.sampled_from(Settings.__struct_fields__), JSON_VALUES).map(
        lambda values: json.dumps({"version": 1} | values).encode()
    )
)
def test_any_file_gives_settings_or_is_kept_and_explained(data):
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setenv("FUDAYA_HOME", folder)
        Path(folder, "settings.json").write_bytes(data)
        file = SettingsFile(notices := [])
        file.save()
        assert 0 <= file.settings.volume <= 100
        if notices:
            assert "settings.json" in word(notices[0], "ja")
            assert data in [path.read_bytes() for path in Path(folder).glob("settings.*")]


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "fr_FR"}, "en"),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "ja:en"}, "ja"),
        ({"LANG": "C"}, "en"),
    ],
)
def test_the_language_follows_the_system(monkeypatch, variables, language):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language


def test_everything_is_not_said_to_be_saved_after_a_change_was_given_up(home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 99}')
    file = SettingsFile(notices := [])
    file.settings.muted = True
    file.save()
    with full_disk():
        store.write(home / "other.json", b"{}", notices)
    unsaved.retry(now=True)
    assert notices[-1].key == "common/files.works_again"
