"""A code is one learner however it was typed, in figures and exports as in erasure."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import replace

from edge.records.record import LOST_CODE, LessonRecord


def code_key(code: str | None) -> str | None:
    """A learner is found however their code was typed. The table `met` holds it in this form."""
    return code and unicodedata.normalize("NFC", code).strip().casefold()


def learner_of(code: str | None) -> str | None:
    """None without a code. Those whose codes were lost to damage are not one learner."""
    return None if code == LOST_CODE else code_key(code)


class Spellings:
    """Gives each code as it was first met."""

    def __init__(self) -> None:
        self._first: dict[str, str | None] = {}

    def of(self, code: str | None) -> str | None:
        return self._first.setdefault(key, code) if (key := learner_of(code)) else None


def with_codes_alike(records: Iterable[LessonRecord]) -> Iterator[LessonRecord]:
    spellings = Spellings()
    for record in records:
        seats = {n: replace(s, code=spellings.of(s.code)) for n, s in record.seats.items()}
        yield replace(record, seats=seats)
