"""TOML as people type it: what is forgiven, and why the rest cannot be read."""

import re
import tomllib
from typing import Any

from game.reason import Reason
from game.shinsengumi.cards.file_fields import CardSetError
from game.text import normalised

_STRING = r'"(?:\\.|[^"\\\n])*"'
# Other strings, and comments, are matched only to pass over them.
_PARTS = re.compile(
    rf'(?P<picture>\b(?i:picture)[ \t]*=[ \t]*(?!"""){_STRING})'
    r'''|"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|'''
    rf"{_STRING}?|'''.*?(?:'{{3,5}}|\Z)|'[^'\n]*'?|(?P<comment>#[^\n]*)"
    r"|(?P<fence>(?<![^\n])```[^\n]*)|(?P<loose>[^\x00-\x7f]+|\b(?i:true|false)\b)",
    re.DOTALL,
)
_ESCAPE = re.compile(r'(\\[\\"]|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8})|\\')
_SPREAD_TABLE = re.compile(r"\{[^{}\n]*\n|,[ \t]*\n?[ \t]*\}")  # TOML 1.1, which tomllib lacks
_CAUSES = {  # each is tried on a line whose closed strings have been emptied
    "curly": r"=\s*[“”‘’「『]",
    "open": r"[\"']",
    "bare": r"=\s*(?!true\b|false\b)[^\W\d]",
}


def tidied(text: str) -> str:
    """Return a text with its forgivable slips put right, and its lines and comments kept."""
    return _PARTS.sub(_plain, text)


def comments(text: str) -> list[str]:
    return [part[0].rstrip() for part in _PARTS.finditer(text) if part["comment"]]


def read(text: str) -> dict[str, Any]:
    typed, text = text, tidied(text)
    bare = _PARTS.sub("", text)
    if re.search(r"(?:\.[\w\s-]*){50}", bare):
        raise CardSetError(Reason("shinsengumi/card_set.too_deep"))  # it would take tomllib minutes
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        message = str(error)
    if _SPREAD_TABLE.search(bare):
        import tomlkit  # it is far slower, so it reads only what needs it

        try:
            return tomlkit.parse(text).unwrap()
        except tomlkit.exceptions.ParseError as error:
            message = str(error)
        except (tomlkit.exceptions.TOMLKitError, ValueError, RecursionError):
            pass
    raise CardSetError(_syntax(typed, message))


def _plain(part: re.Match[str]) -> str:
    """Forgive Windows' backslashes in a picture's name; outside quotes, wide signs and `True`."""
    if part["fence"]:  # it was copied from a chat, or from the manual
        return ""
    if part["picture"]:
        return _ESCAPE.sub(lambda found: found[1] or "/", part[0])
    return normalised("NFKC", part[0]).lower() if part["loose"] else part[0]


def _syntax(text: str, message: str) -> Reason:
    # The parsers explain in English only, so keep just the place, and look at the line afresh.
    lines = text.rstrip().split("\n")
    found = re.search(r"at line (\d+)", message)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1].strip()[:1000]
    outside = re.sub(rf"{_STRING}|'[^']*'|#.*", "0", normalised("NFKC", line))
    causes = [cause for cause, sign in _CAUSES.items() if re.search(sign, outside)]
    if re.match("Cannot|Duplicate|.*already exists", message):
        causes = ["twice"]
    elif "\\" in line and re.match("Unescaped|Invalid (hex|character|unicode)", message):
        causes = ["backslash"]
    key = f"shinsengumi/card_set.syntax_{causes[0]}" if causes else "shinsengumi/card_set.syntax"
    return Reason(key, n=number, line=line[:120])
