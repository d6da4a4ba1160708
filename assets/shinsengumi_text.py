"""A card's rules text, made from its effects so that it cannot disagree with play."""

from itertools import groupby

from assets.words import word
from game.reason import Language, Reason
from game.shinsengumi.cards import Card, Effect


def rules_text(card: Card, language: Language) -> str:
    """Return one paragraph for each run of effects that share a time and a condition."""
    paragraphs = []
    for _, run in groupby(card.effects, key=lambda effect: (effect.when, effect.condition)):
        effects = list(run)
        link = "and" if effects[0].when == "combat" else "then"
        clauses = _clause(card, effects[0])
        for effect in effects[1:]:
            clauses = _text(link, first=clauses, second=_clause(card, effect))
        paragraphs.append(_text("paragraph", lead=_lead(effects[0]), clauses=clauses))
    return "\n".join(word(paragraph, language) for paragraph in paragraphs or [_text("none")])


def _text(key: str, **values: object) -> Reason:
    return Reason(f"shinsengumi.text.{key}", **values)


def _lead(effect: Effect) -> Reason:
    return _text(f"if.{effect.condition}" if effect.condition else f"when.{effect.when}")


def _clause(card: Card, effect: Effect) -> Reason:
    n = effect.n
    if effect.do == "power":
        return _text("power", amount=f"{n:+}".replace("-", "−"))
    if effect.do in ("stun", "blast"):
        clause = _text(f"{effect.do}_per_foe" if effect.per_foe else effect.do, n=n)
        spent = effect.do == "blast" and card.is_troop
        return _text("spent", clause=clause) if spent else clause
    key = f"{effect.do}.{effect.who}" if effect.who else effect.do
    return _text(key, n=n, cards=_text(f"cards.{effect.of}", n=n) if effect.of else "")
