"""The only code that uses the network: plain GETs to one site, bounded in size and time."""

import http.client
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from typing import Any
from urllib.parse import quote, urlsplit

import truststore

from game import __version__
from game.reason import FudayaError, Reason
from saves.disk.files import MB

SILENCE = 10.0  # seconds without an answer
PATIENCE = 90.0  # seconds for the whole download
PAUSES = (0.5, 2.0)  # seconds before each further try, after a failure that may pass
LIMIT = 20 * MB
_SAFE = "%/:=&?~#+!$,;'@()*[]"


class DownloadError(FudayaError):
    """The site could not be reached, or did not hold what was expected."""


class Site(urllib.request.HTTPRedirectHandler):
    """Fetches a page, and after that only what lies on the same host."""

    def __init__(self, heartbeat: Callable[[], None]) -> None:
        self._heartbeat = heartbeat  # called as data arrives; it may raise to cancel
        self._deadline = time.monotonic() + PATIENCE
        self._host: str | None = None
        self._headers = {"User-Agent": f"Fudaya/{__version__}"}
        trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # a bundle has no certificates
        self._opener = urllib.request.build_opener(self, urllib.request.HTTPSHandler(context=trust))

    def page(self, address: str) -> tuple[str, bytes, str]:
        """Return where the page turned out to be, its bytes, and any charset that is declared."""
        address, data, charset = self._get(address)
        self._host = _host(address)
        self._headers["Referer"] = quote(address, _SAFE)  # free hosts refuse pictures without it
        return address, data, charset

    def file(self, address: str, encoding: str) -> bytes:
        """Fetch a link. An old server wants Japanese names in the page's own `encoding`."""
        try:
            return self._get(address)[1]
        except DownloadError as error:
            if address.isascii() or error.reason.key != "workshop/packs.download.status":
                raise
            return self._get(address, encoding)[1]

    def redirect_request(self, *args: Any, **kwargs: Any) -> urllib.request.Request | None:
        request = super().redirect_request(*args, **kwargs)
        if request:
            self._check(request.full_url)
        return request

    def _check(self, address: str) -> None:
        if urlsplit(address).scheme not in ("http", "https") or not _host(address):
            raise DownloadError(Reason("workshop/packs.download.address", address=address))
        if self._host not in (None, _host(address)):
            raise DownloadError(Reason("workshop/packs.download.elsewhere", address=address))

    def _time_left(self) -> float:
        self._heartbeat()
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        return left

    def _get(self, address: str, encoding: str = "utf-8") -> tuple[str, bytes, str]:
        for pause in PAUSES:
            try:
                return self._get_once(address, encoding)
            except DownloadError as error:
                if not _may_pass(error.reason) or time.monotonic() + pause >= self._deadline:
                    raise
            time.sleep(pause)
        return self._get_once(address, encoding)

    def _get_once(self, address: str, encoding: str) -> tuple[str, bytes, str]:
        try:
            self._check(address)
            request = urllib.request.Request(quote(address, _SAFE, encoding), headers=self._headers)
            with self._opener.open(request, timeout=min(SILENCE, self._time_left())) as answer:
                data = bytearray()
                while chunk := answer.read1(1 << 16):
                    data += chunk
                    self._time_left()
                    if len(data) > LIMIT:
                        raise DownloadError(
                            Reason("common/files.too_big", path=address, limit=LIMIT // MB)
                        )
                if answer.length:
                    raise http.client.IncompleteRead(b"")
                return answer.url, bytes(data), answer.headers.get_content_charset("")
        except urllib.error.HTTPError as error:
            error.close()
            reason = Reason("workshop/packs.download.status", address=address, status=error.code)
            raise DownloadError(reason) from error
        except (ValueError, http.client.InvalidURL) as error:
            raise DownloadError(
                Reason("workshop/packs.download.address", address=address)
            ) from error
        except http.client.HTTPException as error:
            raise DownloadError(
                Reason("workshop/packs.download.cut_off", address=address)
            ) from error
        except OSError as error:
            cause = error.reason if isinstance(error, urllib.error.URLError) else error
            raise DownloadError(_no_answer(cause, _host(address))) from error


def _may_pass(reason: Reason) -> bool:
    dropped = reason.key in ("workshop/packs.download.refused", "workshop/packs.download.cut_off")
    return dropped or reason.values.get("status") in (408, 429, 500, 502, 503, 504)


def _no_answer(cause: object, host: str) -> Reason:
    if isinstance(cause, TimeoutError):
        return Reason("workshop/packs.download.slow", host=host)
    if isinstance(cause, ssl.SSLCertVerificationError):
        return Reason("workshop/packs.download.certificate", host=host, why=cause.verify_message)
    if isinstance(cause, ssl.SSLError):
        return Reason("workshop/packs.download.not_secure", host=host, why=cause.reason)
    if isinstance(cause, ConnectionError):
        return Reason("workshop/packs.download.refused", host=host)
    return Reason("workshop/packs.download.unreachable", host=host)


def _host(address: str) -> str:
    return (urlsplit(address).hostname or "").removeprefix("www.")
