"""Where Jobutsu-kun's author publishes the cards."""

import os
import webbrowser

PAGE = "http://stst.cocot.jp/other/log2015/jobjob/rule.html"


def page_address() -> str:
    """`FUDAYA_AUTHOR_PAGE` names another address, in case the page moves."""
    return os.environ.get("FUDAYA_AUTHOR_PAGE") or PAGE


def open_in_browser() -> bool:
    try:
        return webbrowser.open(page_address())
    except webbrowser.Error:
        return False
