"""Run each command as a user would: `commands.py [--alone] PROGRAM...`.

Between them they load every library. `--alone` hides Python's folders from the program.
"""

import json
import locale
import os
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

RECORD = '{"game": "jobutsu", "version": 1, "deal": 7, "moves": ["trash toku1"]}\n'
PROGRAM = [word for word in sys.argv[1:] if word != "--alone"]


def fudaya(words: str, *, status: int = 0) -> str:
    # Not a pipe, which Wine's desktop process would inherit and hold open for good.
    with tempfile.TemporaryFile() as log:
        done = subprocess.run(PROGRAM + words.split(), input=b"", stdout=log, stderr=log)
        log.seek(0)
        said = log.read().decode(locale.getencoding())
    assert done.returncode == status and "Traceback" not in said, f"{words}: {said}"
    print("ok:", words, flush=True)
    return said


def main() -> None:
    from tests.assets.packs.samples import drawing, whole_deck, written
    from tools.cli import COMMANDS

    for command in COMMANDS:
        assert not fudaya(f"{command} --help").isascii()
    Path("棋譜.json").write_text(RECORD, encoding="utf-16")
    assert json.loads(fudaya("replay 棋*.json --json"))["higan"] == 1
    assert json.loads(fudaya("hint 棋譜.json --json"))["moves"]
    assert "無い.json" in fudaya("replay 無い.json", status=1)
    fudaya("simulate shinsengumi --bots easy,normal --games 1")

    fudaya("cards export 札.toml")
    cards = Path("札.toml").read_text(encoding="utf-8")
    Path("札.toml").write_text(cards, encoding="cp932", errors="replace")
    assert "鴨川" in fudaya("cards check 札.toml")

    fudaya("print jobutsu --ink-saver --rules --out 印刷.pdf")
    assert Path("印刷.pdf").read_bytes().startswith(b"%PDF")
    written(Path("画像"), whole_deck())
    assert "色欲.png" in fudaya(f"import-art jobutsu 画像{os.sep}*.png")
    drawing(1).save("因.pdf")
    assert "因" in fudaya("import-art jobutsu 因.pdf")

    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PROGRAM, "replay", "-", "--json"], **pipes) as unread:
        unread.stdout.close()
        unread.stdin.write(RECORD.encode())
        unread.stdin.close()
        assert (unread.stderr.read(), unread.wait()) == (b"", 1)
    print("ok: a closed pipe")


if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).resolve().parents[2])
    if "--alone" in sys.argv:
        os.environ["PATH"] = str(Path(os.environ.get("SYSTEMROOT", "/"), "system32"))
    with tempfile.TemporaryDirectory(prefix="作業 ") as folder, chdir(folder):
        os.environ["FUDAYA_HOME"] = str(Path(folder, "home"))
        main()
