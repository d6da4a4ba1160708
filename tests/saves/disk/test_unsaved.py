"""The window and its file worker both save."""

import threading

from saves.disk import store, unsaved
from tests.saves.mishaps import full_disk


def test_a_retry_does_not_land_on_a_newer_save_from_another_thread(home, monkeypatch):
    path, write = home / "draft.json", store.write_atomically
    with full_disk():
        store.write(path, b"old", [])
    worker = threading.Thread(target=store.write, args=(path, b"new", []))

    def overtaken(path, data, **options):
        if data == b"old":
            worker.start()
            worker.join(0.1)
        write(path, data, **options)

    monkeypatch.setattr(store, "write_atomically", overtaken)
    unsaved.retry(now=True)
    worker.join()
    assert (path.read_bytes(), unsaved.waiting()) == (b"new", {})
