"""Who spoke when in a lesson on record."""

from dataclasses import dataclass, replace

from edge.events import LearnerTurn, RobotFinished, RobotTurn, StopSpeaking
from edge.records.record import LessonRecord


@dataclass(frozen=True)
class Span:
    number: int
    turn: LearnerTurn | RobotTurn
    start_s: float
    end_s: float
    """For a robot's turn that the record breaks off in, its start."""


def spans(record: LessonRecord) -> list[Span]:
    """In the order in which they ended up on record. A turn that was resumed stands once, whole."""
    found: dict[int, Span] = {}
    last_by_seat: dict[int, int] = {}
    speaking: int | None = None
    for number, entry in record.entries.items():
        match entry:
            case LearnerTurn():
                if entry.resumed and entry.seat in last_by_seat:
                    del found[last_by_seat[entry.seat]]
                last_by_seat[entry.seat] = number
                found[number] = Span(number, entry, entry.start_s, entry.end_s)
            case RobotTurn():
                speaking, found[number] = number, Span(number, entry, entry.at_s, entry.at_s)
            case RobotFinished() | StopSpeaking() if speaking:
                found[speaking], speaking = replace(found[speaking], end_s=entry.at_s), None
    return list(found.values())
