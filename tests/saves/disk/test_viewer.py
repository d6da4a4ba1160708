import ctypes
import os
import sys
from types import SimpleNamespace

import pytest

from saves.disk.viewer import show


def test_windows_is_given_the_path_and_not_a_url(tmp_path, monkeypatch):
    folders = []
    windows = SimpleNamespace(kernel32=SimpleNamespace(SetDllDirectoryW=folders.append))
    monkeypatch.setattr(ctypes, "windll", windows, raising=False)
    monkeypatch.setattr("sys._MEIPASS", "bundle", raising=False)
    opened, path = [], tmp_path / "ドキュメント" / "札 #1.pdf"
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    assert show(path)
    assert opened == [path]
    assert folders == [None, "bundle"]  # the viewer does not inherit the bundle's DLLs


@pytest.mark.skipif(os.name != "posix", reason="the stand-in viewer is a shell script")
@pytest.mark.parametrize(("platform", "opener"), [("linux", "xdg-open"), ("darwin", "open")])
def test_other_systems_have_a_command_that_may_fail(tmp_path, monkeypatch, platform, opener):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr("saves.disk.viewer._FAILS_WITHIN", 60)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "-札 $x.pdf"
    assert not show(path)
    (tmp_path / opener).write_text('#!/bin/sh\ntest -e "$1"\n')
    (tmp_path / opener).chmod(0o755)
    assert not show(path)
    path.touch()
    assert show(path.relative_to(tmp_path))
