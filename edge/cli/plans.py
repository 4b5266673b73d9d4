"""A lesson's plan, made of what was typed."""

import unicodedata
from dataclasses import asdict

from edge.errors import PrataError
from edge.settings import (
    MAX_LEARNER_LETTERS,
    MAX_SEATS,
    Consent,
    Learner,
    Level,
    Plan,
    Sensitive,
    Strategy,
)
from edge.swedish.slots import LEARNER_SLOTS

_LEARNER_KEYS = *LEARNER_SLOTS, "code", "say", "consent"
_CONSENTS = tuple(asdict(Consent()))


def parse_learners(specs: list[str] | None, seats: int | None) -> tuple[Learner, ...]:
    specs = specs or []
    count = seats or len(specs) or MAX_SEATS
    if len(specs) > min(count, MAX_SEATS):
        raise PrataError(
            f"There are {len(specs)} learners for {min(count, MAX_SEATS)} seats; leave one out."
        )
    return tuple(_parse_learner(spec) for spec in specs + [""] * (count - len(specs)))


def _parse_learner(spec: str) -> Learner:
    fields: dict[str, str] = {}
    for part in filter(str.strip, unicodedata.normalize("NFC", spec).split(",")):
        key, _, value = (
            each.strip() for each in (part if "=" in part else f"name={part}").partition("=")
        )
        if (key := key.lower()) not in _LEARNER_KEYS or key in fields or not value:
            raise PrataError(
                f'"{part.strip()[:80]}" does not describe a learner; write for example '
                '--learner "Amir,country=Syrien,language=arabiska,interest=fotboll,code=A17".'
            )
        if len(value) > MAX_LEARNER_LETTERS:
            raise PrataError(
                f"A learner's {key} may have {MAX_LEARNER_LETTERS} letters; shorten it."
            )
        if any(unicodedata.category(letter) == "Cs" for letter in value):
            raise PrataError(f"A learner's {key} is not UTF-8; set the terminal to that encoding.")
        fields[key] = value
    code, said_as = fields.pop("code", None), fields.pop("say", None)
    agreed = [each.strip().lower() for each in fields.pop("consent", "").split("+") if each.strip()]
    if unknown := [each for each in agreed if each not in _CONSENTS]:
        raise PrataError(f'"{unknown[0]}" is no consent; write any of {"+".join(_CONSENTS)}.')
    return Learner(fields, code, said_as, Consent(**dict.fromkeys(agreed, True)))


def topic_ids(topics: list[str] | None) -> tuple[str, ...]:
    return tuple(name.strip() for listed in topics or () for name in listed.split(","))


def make_plan(
    learners: tuple[Learner, ...],
    strategy: Strategy,
    level: Level,
    minutes: float,
    topics: list[str] | None,
    allowed: list[Sensitive] | None,
    captions: str | None,
    seed: int | None,
) -> Plan:
    return Plan(
        learners,
        strategy,
        level,
        minutes * 60,
        topic_ids(topics),
        frozenset(allowed or ()),
        captions,
        seed,
    )
