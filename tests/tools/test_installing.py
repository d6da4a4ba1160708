"""The launcher's environment, the bundle's contents, and the menu entry."""

import configparser
import os
import shlex
import stat
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game import __version__
from tools import bundle, cli, launcher, run
from tools.bundling import contents, licences

only_posix = pytest.mark.skipif(os.name != "posix", reason="needs links")


def test_an_environment_whose_python_has_gone_is_made_again(tmp_path, monkeypatch):
    folder, real_run, installs = tmp_path / ".venv", subprocess.run, []
    monkeypatch.setattr(run, "PYTHON", folder / run.PYTHON.relative_to(run.VENV))
    monkeypatch.setattr(run, "VENV", folder)

    def without_pip(command, **options):
        if "venv" in command:
            venv.create(folder, clear="--clear" in command, symlinks=os.name == "posix")
        elif "pip" in command:
            installs.append("install" in command)
        else:
            return real_run(command, **options)
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", without_pip)
    monkeypatch.setattr(run, "_call", lambda *_: real_run([run.PYTHON, "-c", ""]).returncode)
    assert (run.main([]), run.main([]), sum(installs)) == (0, 0, 1)
    if os.name == "posix":
        run.PYTHON.unlink()
        run.PYTHON.symlink_to(tmp_path / "gone")
    else:
        (folder / "pyvenv.cfg").write_text(f"home = {tmp_path / 'gone'}\n", encoding="utf-8")
    assert (run.main([]), run.main([]), sum(installs)) == (0, 0, 2)


def test_the_bundle_finds_data_and_late_imports_by_itself():
    modules, files = contents.modules(), [Path(file) for file, _ in contents.data()]
    assert {*cli.COMMANDS.values(), "scenes.jobutsu.guide", "tomlkit", "pypdfium2"} <= set(modules)
    ours = {file.suffix for file in files if file.is_relative_to(contents.ROOT / "assets")}
    assert ours >= {".toml", ".webp", ".ttf", ".wav"}
    assert ".svg" not in ours
    for library in ("budoux", "chardet", "game"):
        assert any(Path(folder).parts[:1] == (library,) for _, folder in contents.data())


def test_every_library_has_its_licence_in_the_bundle(tmp_path):
    licences.gather(tmp_path, [])
    parts = {folder.name.rsplit("-", 1)[0].lower() for folder in tmp_path.iterdir()}
    assert parts >= {"fudaya", "fonts", "python", "pygame-ce", "pillow", "pypdfium2", "numpy"}
    assert all(any(folder.iterdir()) for folder in tmp_path.iterdir())


@only_posix
def test_the_zip_keeps_links_and_the_right_to_run(tmp_path):
    (tmp_path / "fudaya/bin").mkdir(parents=True)
    (tmp_path / "fudaya/bin/fudaya").touch(0o755)
    (tmp_path / "fudaya/link").symlink_to("bin")
    bundle.pack(tmp_path / "fudaya", tmp_path / "out.zip")
    with zipfile.ZipFile(tmp_path / "out.zip") as zipped:
        modes = {member.filename: member.external_attr >> 16 for member in zipped.infolist()}
        assert zipped.read("fudaya/link") == b"bin"
    assert set(modes) == {"fudaya/bin/", "fudaya/bin/fudaya", "fudaya/link"}
    assert stat.S_ISLNK(modes["fudaya/link"]) and modes["fudaya/bin/fudaya"] & stat.S_IXUSR


@pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")
def test_the_menu_entry_starts_this_copy_and_can_be_removed(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(share := tmp_path / "共有"))

    def added():
        assert cli.main(["menu-entry"]) == 0
        parser = configparser.ConfigParser(interpolation=None)
        parser.read(share / "applications/fudaya.desktop", encoding="utf-8")
        return parser["Desktop Entry"]

    entry = added()
    said = subprocess.check_output([*shlex.split(entry["Exec"]), "--version"], cwd=entry["Path"])
    assert __version__ in said.decode()
    with Image.open(entry["Icon"]) as icon:
        assert icon.size == (256, 256)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", '/札屋 100%/$a"/fudaya')
    assert added()["Exec"] == r'"/札屋 100%%/\\$a\\"/fudaya"'
    assert cli.main(["menu-entry", "--remove"]) == 0
    assert not [path for path in share.rglob("*") if path.is_file()]


@pytest.mark.parametrize("has_stream", [True, False])
def test_a_failure_to_start_from_an_icon_is_shown_in_a_box(monkeypatch, has_stream):
    def fail():
        print("fudaya: no window", file=sys.stderr)
        return 1

    shown = []
    monkeypatch.setattr(cli, "main", fail)
    monkeypatch.setattr(sys, "argv", ["fudaya"])
    monkeypatch.setattr(sys, "stdout", sys.stdout)
    monkeypatch.setattr(sys, "stderr", sys.stderr if has_stream else None)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words, __: shown.append(words))
    assert (launcher.main(), shown) == (1, ["fudaya: no window\n"])
