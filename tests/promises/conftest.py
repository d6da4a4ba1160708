import argparse

import pytest


class _Parsed(BaseException):
    """The arguments were taken, so the work itself can be left to other tests."""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def accepts(monkeypatch):
    """Return a function that starts a program, and tells whether it takes its arguments."""
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(*given):
        parse(*given)
        raise _Parsed

    def start(program, *given, **options):
        try:
            program(*given, **options)
        except _Parsed:
            return True
        except SystemExit:
            pass
        return False

    monkeypatch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
    return start
