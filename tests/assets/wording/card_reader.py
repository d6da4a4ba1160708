"""Reads a card's English text as a player would, and says what should happen.

A limit is applied only where the words state it, so a text that omits one disagrees with play.
"""

import re
from collections import Counter
from typing import NamedTuple

from assets.wording.card_rules import rules_text


class Clause(NamedTuple):
    lead: str
    words: str

    @property
    def n(self):
        return int(next(iter(re.findall(r"[+−]?\d+", self.words)), "1").replace("−", "-"))

    @property
    def is_idle(self):
        return "has no effect" in self.words


def clauses(card):
    """Return one for each of the card's effects."""
    paragraphs = (line.partition(": ") for line in rules_text(card, "en").split("\n"))
    return [
        Clause(lead, words)
        for lead, _, rest in paragraphs
        for words in re.split(r"; |, then (?:you )?", rest.removesuffix("."))
    ]


def holds(clause, piece, combat, side):
    """Tell whether a clause of a card that is fighting on `side` works just now."""
    own, enemy = combat.sides[side], combat.sides[1 - side]
    return not clause.is_idle and {
        "In combat": True,
        "When carrying out an operation": own.role == "operating",
        "When blocking": own.role == "blocking",
        "When raiding": own.role == "raiding",
        "If outnumbered": len(own.standing) < len(enemy.standing),
        "With a hime fighting on your side": bool(hime(own)),
        "In combat, with 2 or more plots in the pot": combat.pot_size >= 2,
        "In combat, with another plot in the pot": combat.pot_size > (piece == own.plot),
        "If your side plays a treasure": own.treasure is not None,
        "Until your side is struck": not own.struck,
        "Once your side is struck": own.struck,
        "Play when your side is first struck": own.struck,
    }.get(clause.lead, False)


def hime(side):
    return [troop.piece for troop in side.standing if troop.piece.card.kind == "hime"]


def amount(clause, piece, combat, side):
    n, own = clause.n, combat.sides[side]
    if "per enemy player" in clause.words:
        n *= len(combat.sides[1 - side].seats)
    if "per other hime on your side" in clause.words:
        n *= len([one for one in hime(own) if one != piece])
    return n * len(hime(own)) if "per hime on your side" in clause.words else n


def victims(clause, piece, combat, side):
    """Return how many a stun or a blast takes."""
    both = "each side keeps one" in clause.words
    if both and len(combat.sides[side].standing) == 1:
        return 0
    spared = both or "one is always left" in clause.words
    return min(amount(clause, piece, combat, side), len(combat.sides[1 - side].standing) - spared)


def wins(clause, role, standing):
    """Tell whether a clause works for a card on the side that has won."""
    roles = {
        "On success": "operating",
        "after a win": role,
        "your operation": "operating",
        "a block": "blocking",
        "your raid": "raiding",
    }
    wanted = [one for words, one in roles.items() if clause.lead.endswith(words)]
    return wanted == [role] and (standing or "If standing" not in clause.lead)


def census(state, but):
    """Count all that an effect can change, leaving out the card that has it."""
    counts = Counter(
        (zone, seat if zone != "pot" else None, piece.card.kind)
        for piece, (zone, seat) in state.face_up()
        if piece != but and zone not in ("scored", "resolving")
    )
    for seat, society in enumerate(state.societies):
        counts.update(("hand", seat, secret.kind) for secret in society.secrets)
        counts.update(("deck", seat, card.kind) for card in state.decks[seat])
        counts["points", seat] = society.points
    return counts


def whom(words, state, you, losers, named):
    everyone = range(len(state.seats))
    points = [one.points for one in state.societies]
    fields = [len(one.field) for one in state.societies]
    for phrase, sizes in (("the most points", points), ("the largest field", fields)):
        if phrase in words:
            tied = [seat for seat in everyone if sizes[seat] == max(sizes)]
            return tied if "all who tie" in words else tied[:1]
    others = [seat for seat in everyone if seat != you]
    groups = {
        "everyone ahead of you": [seat for seat in everyone if points[seat] > points[you]],
        "everyone": everyone,
        "every other player": others,
        "each rival": others,
        "each loser": losers,
        "a rival of your choice": named or others,
    }
    return next((seats for phrase, seats in groups.items() if phrase in words), [you])


def carried_out(clause, piece, state, you, losers, named, payers):
    """Return the census after a clause outside a combat. Whose cards are whose is left vague."""
    counts, words, n = census(state, piece), clause.words, clause.n
    kind = next(iter(re.findall(r"shishi|hime|plot|treasure|shinsengumi", words.lower())), None)

    def move(source, target, kind, most=n):
        moved = min(most, counts[*source, kind])
        counts[*source, kind] -= moved
        counts[*target, kind] += moved

    def drawn(kind):
        return {"plot": "hand", "treasure": "hand", "shinsengumi": "discard"}.get(kind, "field")

    if clause.is_idle or "it comes back" in words:
        pass
    elif re.match(r"draw \d+ cards?$", words):
        for card in state.decks[you][-n:]:
            move(("deck", you), (drawn(card.kind), you), card.kind, 1)
    elif "at random from your deck" in words:
        move(("deck", you), ("pot", None) if "the pot" in words else (drawn(kind), you), kind)
    elif "back from your discards" in words:
        counts["revived"] = min(
            n, counts["discard", you, "shishi"] + counts["discard", you, "hime"]
        )
        if "other" not in words and piece in state.societies[you].discard:
            counts["revived"] = min(n, counts["revived"] + 1)
    elif words.startswith("take back"):
        move(("discard", you), ("hand", you), kind)
    elif words.startswith("gain"):
        counts["points", you] += n
    elif "cheapest plot" in words:
        counts["points", you] += sum(sorted(plot.card.points for plot in state.pot)[:n])
        counts["pot", None, "plot"] -= min(n, len([one for one in state.pot if one != piece]))
    else:
        for seat in whom(words, state, you, losers, named):
            source = ("field" if kind == "shishi" else "hand", seat)
            if seat in payers:
                fine = int(re.search(r"pays? (?:you )?(\d+)", words)[1])
                counts["points", seat] -= fine
                lost = seat == you and "your own" in words
                counts["points", you] += fine * ("pays you" in words and not lost)
            elif words.startswith(("poach", "loot")):
                assert seat != you or "but never you" in words
                move(source, (source[0], you), kind)
            else:
                move(source, ("discard", seat), kind)
    return counts
