"""A stand-in for the author's site, on the loopback interface."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from game.jobutsu.cards import CARDS
from tests.assets.packs.samples import picture, zipped

LINK = '<a href="all.zip">カード画像一括ダウンロード</a>'


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        path = unquote(self.path, site.name_encoding).removeprefix("/job/")
        site.asked.append(path)
        content = site.files.get(path)
        if callable(content):
            content(self)
        elif content is None:
            self.send_error(404)
        else:
            self.begin(len(content))
            self.wfile.write(content)

    def begin(self, length, status=200, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": length, **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    """`files` maps a name to its bytes, or to a function that answers for it."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.asked, self.name_encoding = {}, [], "utf-8"
        self.closing = threading.Event()
        self.page = f"http://127.0.0.1:{self.server_port}/job/rule.html"

    def handle_error(self, *_):
        """The client hangs up on purpose in several tests."""

    def stall(self, _):
        self.closing.wait(20)


@contextmanager
def serving(monkeypatch):
    with Site() as site:
        monkeypatch.setenv("FUDAYA_AUTHOR_PAGE", site.page)
        monkeypatch.setattr("assets.packs.author.fetch.PAUSES", (0, 0))
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=site.serve_forever, args=(0.005,), daemon=True).start()
        try:
            yield site
        finally:
            site.closing.set()
            site.shutdown()


def heading(card):
    return f"{card.name.ja.removeprefix('徳')}({card.copies}枚) - コスト{card.cost}"


def images(card):
    return f'<img src="img/{list(CARDS).index(card.id)}.png">' * card.copies


def plain_body():
    return "".join(f"<h3>{heading(card)}</h3>{images(card)}" for card in CARDS.values())


def usual_files(body=None, link=LINK, encoding="utf-8"):
    """The page with a sample picture first, and an archive whose names tell nothing."""
    page = f'<html><h1>成仏くん</h1><img src="img/4.png"><p>{link}</p>{body or plain_body()}</html>'
    shown = {f"img/{n}.png": picture(card) for n, card in enumerate(CARDS)}
    archive = {f"dl/p{99 - n}.png": picture(card, size=(126, 176)) for n, card in enumerate(CARDS)}
    return {"rule.html": page.encode(encoding), "all.zip": zipped(archive), **shown}
