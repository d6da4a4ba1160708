"""A card's rules text, made from its effects so that it cannot disagree with play."""

from itertools import groupby, pairwise
from typing import assert_never

from assets.wording.words import word
from game.reason import Language, Reason
from game.shinsengumi.cards.model import Card, Effect

_SHORT_TEXT = 40  # characters of free text that a small card has room for


def rules_text(card: Card, language: Language) -> str:
    """Return one paragraph for each run of effects that share a time and a condition."""
    runs = groupby(card.effects, key=_run)
    paragraphs = [_paragraph(card, list(run)) for _, run in runs]
    return "\n".join(
        word(paragraph, language)
        for paragraph in paragraphs or [Reason("shinsengumi/game.text.none")]
    )


def brief(card: Card) -> list[Reason]:
    """Return a short line for each of the card's effects, in their order."""
    return [_brief_line(card, effect) for effect in card.effects]


def _brief_line(card: Card, effect: Effect) -> Reason:
    if _is_idle(card, effect):
        return Reason("shinsengumi/brief.idle")
    clause = _brief_clause(card, effect)
    if effect.when == "won" and (effect.condition or card.kind == "plot"):
        lead = Reason(f"shinsengumi/brief.won.{effect.condition if card.is_troop else 'plot'}")
    elif effect.when != "combat":
        lead = Reason(f"shinsengumi/brief.when.{effect.when}")
    elif effect.condition:
        lead = Reason(f"shinsengumi/brief.if.{effect.condition}")
    else:
        return clause
    return Reason("shinsengumi/brief.line", lead=lead, clause=clause)


def _brief_clause(card: Card, effect: Effect) -> Reason:
    who = Reason(f"shinsengumi/brief.who.{effect.who}") if effect.who else ""
    if effect.do == "by_hand" and len(effect.text.ja) <= _SHORT_TEXT >= len(effect.text.en):
        return Reason("shinsengumi/brief.own_words", text=effect.text)
    if effect.fine:
        fine = Reason("shinsengumi/brief.points", n=effect.fine)
        return Reason("shinsengumi/brief.fine", who=who, n=effect.n, fine=fine)
    clause = Reason(
        f"shinsengumi/brief.do.{effect.do}",
        n=effect.n,
        amount=signed(effect.n),
        kind=Reason(f"shinsengumi/game.kind.{effect.of}") if effect.of else "",
        who=who,
    )
    if effect.do in ("poach", "loot"):
        clause = Reason(f"shinsengumi/brief.from.{effect.who}", clause=clause)
    return multiplied(card, effect, clause)


def multiplied(card: Card, effect: Effect, clause: Reason) -> Reason:
    """Add to a short clause whatever the effect is counted by."""
    if effect.per_hime:
        clause = Reason(
            "shinsengumi/brief.per_other_hime"
            if card.kind == "hime"
            else "shinsengumi/brief.per_hime",
            clause=clause,
        )
    return Reason("shinsengumi/brief.per_foe", clause=clause) if effect.per_foe else clause


def signed(n: int) -> str:
    return f"{n:+}".replace("-", "−")


def _run(effect: Effect) -> object:
    """Free text has its own punctuation, and so a paragraph to itself."""
    return object() if effect.do == "by_hand" else (effect.when, effect.condition)


def _paragraph(card: Card, effects: list[Effect]) -> Reason:
    clauses = _clause(card, effects[0])
    for earlier, effect in pairwise(effects):
        back_to_you = _is_done_by_others(earlier) and not _is_done_by_others(effect)
        link = "and" if effect.when == "combat" else "then_you" if back_to_you else "then"
        clauses = Reason(
            f"shinsengumi/game.text.{link}", first=clauses, second=_clause(card, effect)
        )
    key = "free_paragraph" if effects[0].do == "by_hand" else "paragraph"
    return Reason(f"shinsengumi/game.text.{key}", lead=_lead(card, effects[0]), clauses=clauses)


def _is_done_by_others(effect: Effect) -> bool:
    return effect.do in ("arrest", "seize") and effect.who != "self"


def _lead(card: Card, effect: Effect) -> Reason:
    if effect.when == "won" and (effect.condition or card.kind == "plot"):
        return Reason(f"shinsengumi/game.text.won.{effect.condition if card.is_troop else 'plot'}")
    if effect.condition == "big_pot" and card.kind == "plot":
        return Reason("shinsengumi/game.text.if.another_plot")
    if card.is_trick:
        return Reason("shinsengumi/game.text.trick")
    if effect.when == "main" and card.is_troop:
        return Reason("shinsengumi/game.text.ability")
    return Reason(
        f"shinsengumi/game.text.if.{effect.condition}"
        if effect.condition
        else f"shinsengumi/game.text.when.{effect.when}"
    )


def _clause(card: Card, effect: Effect) -> Reason:
    """What the effect does, and any limit that the rules put on it."""
    clause = _deed(card, effect)
    if _is_idle(card, effect):
        key = "idle"
    elif effect.do in ("stun", "blast"):
        key = "spent" if effect.do == "blast" and card.is_troop else "spares"
    elif effect.who in ("leader", "biggest"):
        key = "ties_but_you" if effect.do in ("poach", "loot") else "ties"
    else:
        return clause
    return Reason(f"shinsengumi/game.text.{key}", clause=clause)


def _is_idle(card: Card, effect: Effect) -> bool:
    """A user's card may say what can never happen."""
    return (
        (effect.do, effect.condition) == ("first_strike", "struck")
        or (effect.do in ("poach", "loot") and effect.who == "self")
        or (card.kind == "plot" and effect.condition in ("blocking", "raiding"))
    )


def _deed(card: Card, effect: Effect) -> Reason:
    n, cards = (
        effect.n,
        Reason(f"shinsengumi/game.text.cards.{effect.of}", n=effect.n) if effect.of else "",
    )
    match do := effect.do:
        case "power":
            per_hime = "power_per_other_hime" if card.kind == "hime" else "power_per_hime"
            clause = Reason(
                f"shinsengumi/game.text.{per_hime}"
                if effect.per_hime
                else "shinsengumi/game.text.power",
                amount=signed(n),
            )
            return (
                Reason("shinsengumi/game.text.per_foe", clause=clause) if effect.per_foe else clause
            )
        case "stun" | "blast":
            clause = Reason(
                f"shinsengumi/game.text.{do}_per_foe"
                if effect.per_foe
                else f"shinsengumi/game.text.{do}",
                n=n,
            )
            if effect.condition == "struck":
                return clause
            return Reason("shinsengumi/game.text.at_opening", clause=clause)
        case "revive" if card.is_troop and effect.when != "drawn":
            return Reason("shinsengumi/game.text.revive_others", n=n)
        case "arrest" if effect.fine:
            clause = Reason(f"shinsengumi/game.text.arrest.{effect.who}", n=n)
            key = "fine_anyone" if effect.who in ("all", "leader", "biggest") else "fine"
            key = "fine_self" if effect.who == "self" else key
            return Reason(f"shinsengumi/game.text.{key}", clause=clause, n=effect.fine)
        case "arrest" | "seize":
            return Reason(f"shinsengumi/game.text.{do}.{effect.who}", n=n, cards=cards)
        case "by_hand":
            return Reason(f"shinsengumi/game.text.{do}", text=effect.text)
        case "poach" | "loot":
            return Reason(
                f"shinsengumi/game.text.{do}",
                n=n,
                cards=cards,
                whom=Reason(f"shinsengumi/game.text.from.{effect.who}"),
            )
        case (
            "first_strike" | "draw" | "search" | "revive" | "recover" | "stash" | "plant"
            | "score" | "skim" | "return"
        ):  # fmt: skip
            return Reason(f"shinsengumi/game.text.{do}", n=n, cards=cards)
        case _:
            assert_never(do)
