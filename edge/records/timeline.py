"""Who spoke when in a lesson on record."""

from dataclasses import dataclass, replace

from edge.actions import RobotTurn, StopSpeaking
from edge.events import LearnerTurn, RobotFinished
from edge.records.consent import consenting, speakers_of
from edge.records.record import DAMAGE, DATE, LessonRecord


@dataclass(frozen=True)
class SpeechSpan:
    number: int
    turn: LearnerTurn | RobotTurn
    start_s: float
    end_s: float
    """For a robot's turn that the record breaks off in, its start."""

    @property
    def text(self) -> str:
        """A robot's line that may not be kept as it was said stands with its slots unfilled."""
        if isinstance(self.turn, LearnerTurn):
            return self.turn.transcript.text
        return " ".join(phrase.text or phrase.template for phrase in self.turn.phrases).strip()


def flaws_of(record: LessonRecord) -> dict[str, str]:
    """What it has lost to damage, and whether its date is a guess, by the note's name."""
    return {note.name: str(note.value) for note in record.notes if note.name in (DAMAGE, DATE)}


def has_transcript(record: LessonRecord, turn: LearnerTurn) -> bool:
    """Without consent it is blank, which is no failure of the recogniser's."""
    willing = consenting(record.seats, "transcripts")
    return turn.seat in willing and (bool(turn.transcript.words) or speakers_of(turn) <= willing)


def is_withheld_by_doubt(record: LessonRecord, turn: LearnerTurn) -> bool:
    """Its own seat has consented, but it may hold the speech of a partner who has not."""
    return turn.seat in consenting(record.seats, "transcripts") and not has_transcript(record, turn)


def spans(record: LessonRecord) -> list[SpeechSpan]:
    """In the order in which they ended up on record. A turn that was resumed stands once, whole."""
    found: dict[int, SpeechSpan] = {}
    last_by_seat: dict[int, int] = {}
    speaking: int | None = None
    for number, entry in record.entries.items():
        match entry:
            case LearnerTurn():
                last = found.get(last_by_seat.get(entry.seat, 0))
                if last and isinstance(last.turn, LearnerTurn) and entry.replaces(last.turn):
                    del found[last.number]
                last_by_seat[entry.seat] = number
                found[number] = SpeechSpan(number, entry, entry.start_s, entry.end_s)
            case RobotTurn():
                speaking, found[number] = number, SpeechSpan(number, entry, entry.at_s, entry.at_s)
            case RobotFinished() | StopSpeaking() if speaking:
                found[speaking], speaking = replace(found[speaking], end_s=entry.at_s), None
    return list(found.values())
