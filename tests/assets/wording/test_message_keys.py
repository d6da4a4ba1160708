"""The source and the messages agree: no key is missing, short of a value, or left unused."""

import re
from functools import cache
from itertools import product

from tests.assets.wording.message_families import FAMILIES
from tests.assets.wording.message_keys import OPEN, sources, uses
from tests.assets.wording.messages import ENTRIES, fault_in

LISTED_WHOLE = tuple(  # the printed rules are all the messages under these
    f"workshop/printing.{part}."
    for part in ("rules.jobutsu", "rules.shinsengumi", "societies.rules")
)


def members(family):
    return [family.replace(OPEN, "{}").format(*parts) for parts in product(*FAMILIES[family])]


@cache
def pattern(key):
    return re.compile("(.+)".join(map(re.escape, re.split(r"\*+", key))))


def test_every_key_that_the_source_spells_out_exists_and_gets_its_values():
    whole = [use for use in uses() if OPEN not in use.key]
    assert len(whole) > 1000
    assert not [(use.place, why) for use in whole if (why := fault_in(use.key, use.given))]


def test_every_key_that_is_formed_from_data_exists_and_gets_its_values():
    wrong = []
    for family in FAMILIES:
        givens = [use.given for use in uses() if use.key == family] or [None]
        for key in members(family):
            faults = [fault_in(key, given) for given in givens]
            wrong += faults if all(faults) else []
    assert not wrong


def test_every_other_open_key_has_messages_to_choose_from():
    keys = {use.key for use in uses() if OPEN in use.key} - set(FAMILIES)
    assert not [key for key in keys if not any(map(pattern(key).fullmatch, ENTRIES))]


def test_no_message_is_unused():
    """An open key uses a message if the source has the words for its open parts."""
    strings = set(re.findall(r"""(?<=["'])[\w./-]+(?=["'{])""", "".join(sources().values())))

    def is_written(part):
        start, dot, end = part.rpartition(".")
        return part in strings or strings.issuperset((start + dot, end))

    used = {use.key for use in uses()} | {key for family in FAMILIES for key in members(family)}
    patterns = [pattern(key) for key in used if OPEN in key]
    for key in ENTRIES:
        if key not in used:
            matches = filter(None, (one.fullmatch(key) for one in patterns))
            if any(all(map(is_written, match.groups())) for match in matches):
                used.add(key)
    unused = set(ENTRIES) - used
    assert not sorted(key for key in unused if not key.startswith(LISTED_WHOLE))
