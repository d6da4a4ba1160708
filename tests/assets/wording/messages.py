"""Every message by its key, for the tests that go through them all."""

from string import Formatter

from assets.wording.words import MESSAGES, catalogue

_FILES = sorted(MESSAGES.glob("*/*.toml"))
AREAS = [f"{path.parent.name}/{path.stem}" for path in _FILES]
ENTRIES = {key: entry for area in AREAS for key, entry in catalogue(area).items()}


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def fault_in(key, given):
    """Say what is wrong with a key and the names of its values. None stands for any values."""
    area = key.partition(".")[0]
    entry = catalogue(area).get(key) if area in AREAS else None
    if entry is None:
        return f"there is no message {key}"
    if given is not None and (lacking := blanks(entry["en"]).difference(given)):
        return f"{key} lacks {sorted(lacking)}"
    return None
