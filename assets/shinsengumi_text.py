"""A card's rules text, made from its effects so that it cannot disagree with play."""

from itertools import groupby, pairwise
from typing import assert_never

from assets.words import word
from game.reason import Language, Reason
from game.shinsengumi.cards import Card, Effect


def rules_text(card: Card, language: Language) -> str:
    """Return one paragraph for each run of effects that share a time and a condition."""
    runs = groupby(card.effects, key=_run)
    paragraphs = [_paragraph(card, list(run)) for _, run in runs]
    return "\n".join(word(paragraph, language) for paragraph in paragraphs or [_text("none")])


def _run(effect: Effect) -> object:
    """Free text has its own punctuation, and so a paragraph to itself."""
    return object() if effect.do == "by_hand" else (effect.when, effect.condition)


def _text(key: str, **values: object) -> Reason:
    return Reason(f"shinsengumi.text.{key}", **values)


def _paragraph(card: Card, effects: list[Effect]) -> Reason:
    clauses = _clause(card, effects[0])
    for earlier, effect in pairwise(effects):
        back_to_you = _is_done_by_others(earlier) and not _is_done_by_others(effect)
        link = "and" if effect.when == "combat" else "then_you" if back_to_you else "then"
        clauses = _text(link, first=clauses, second=_clause(card, effect))
    key = "free_paragraph" if effects[0].do == "by_hand" else "paragraph"
    return _text(key, lead=_lead(card, effects[0]), clauses=clauses)


def _is_done_by_others(effect: Effect) -> bool:
    return effect.do in ("arrest", "seize") and effect.who != "self"


def _lead(card: Card, effect: Effect) -> Reason:
    if effect.when == "won" and (effect.condition or card.kind == "plot"):
        return _text(f"won.{effect.condition or 'plot'}")
    if card.is_trick:
        return _text("trick")
    if effect.when == "main" and card.is_troop:
        return _text("ability")
    return _text(f"if.{effect.condition}" if effect.condition else f"when.{effect.when}")


def _clause(card: Card, effect: Effect) -> Reason:
    n, cards = effect.n, _text(f"cards.{effect.of}", n=effect.n) if effect.of else ""
    match do := effect.do:
        case "power":
            amount = f"{n:+}".replace("-", "−")
            per_hime = "power_per_other_hime" if card.kind == "hime" else "power_per_hime"
            clause = _text(per_hime if effect.per_hime else "power", amount=amount)
            return _text("per_foe", clause=clause) if effect.per_foe else clause
        case "stun" | "blast":
            clause = _text(f"{do}_per_foe" if effect.per_foe else do, n=n)
            if effect.condition != "struck":
                clause = _text("at_opening", clause=clause)
            return _text("spent", clause=clause) if do == "blast" and card.is_troop else clause
        case "revive" if effect.when == "discarded":
            return _text("revive_others", n=n)
        case "arrest" if effect.fine:
            clause = _text(f"arrest.{effect.who}", n=n)
            return _text(
                "fine_self" if effect.who == "self" else "fine", clause=clause, n=effect.fine
            )
        case "arrest" | "seize":
            return _text(f"{do}.{effect.who}", n=n, cards=cards)
        case "by_hand":
            return _text(do, text=effect.text)
        case "poach" | "loot":
            return _text(do, n=n, cards=cards, whom=_text(f"from.{effect.who}"))
        case (
            "first_strike" | "draw" | "search" | "revive" | "recover" | "stash" | "plant"
            | "score" | "skim" | "return"
        ):  # fmt: skip
            return _text(do, n=n, cards=cards)
        case _:
            assert_never(do)
