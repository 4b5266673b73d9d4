"""A code is one learner however it was typed, in figures and exports as in erasure."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from edge.records.database import code_key
from edge.records.record import LessonRecord


class Spellings:
    """Gives each code as it was first met."""

    def __init__(self) -> None:
        self._first: dict[str | None, str] = {}

    def of(self, code: str) -> str:
        return self._first.setdefault(code_key(code), code)


def with_codes_alike(records: Iterable[LessonRecord]) -> Iterator[LessonRecord]:
    spellings = Spellings()
    for record in records:
        seats = {
            n: replace(s, code=s.code and spellings.of(s.code)) for n, s in record.seats.items()
        }
        yield replace(record, seats=seats)
