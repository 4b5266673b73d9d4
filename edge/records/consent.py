"""What is stored without consent, and what each consent adds. docs/privacy.md promises it.

    always        who spoke when, buttons, the robot's options and choices, its impersonal lines
    transcripts   a learner's words, what the models read from them, and raters' corrections;
                  if everyone gives it, also the robot's personal lines and translations
    audio         the sound of a learner's turns
    training      nothing more, but a model may learn from the wizard's decisions

A turn whose seat is in doubt needs the consent of both seats. Every write in queries.py asks here.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from edge.actions import RobotTurn
from edge.decisions import Decider, Decision, Option, Situation
from edge.events import LearnerTurn
from edge.records.record import DAMAGE, DATE, Entry, LessonRecord, Note, Seat
from edge.settings import MAX_SEATS

_SURVEY_NOTE = "survey:"
_WORDLESS_NOTES = "choice:", "error:", DAMAGE, DATE


def consenting(seats: Mapping[int, Seat], to: str) -> set[int]:
    """The numbers of the seats that agree `to` "transcripts", "audio" or "training"."""
    return {number for number, seat in seats.items() if getattr(seat.consent, to)}


def seat_of(entry: Entry) -> int | None:
    return entry.seat if isinstance(entry, LearnerTurn | Decision) else None


def speakers_of(entry: Entry) -> frozenset[int]:
    """The seats whose speech it may hold. Each of them must be on record, and must consent."""
    if not isinstance(entry, LearnerTurn | Decision) or entry.seat is None:
        return frozenset()
    return frozenset(range(1, MAX_SEATS + 1) if entry.seat_in_doubt else [entry.seat])


def without_words(entry: Entry, silent_seats: Collection[int]) -> Entry:
    """The entry as it is stored when `silent_seats` have not agreed to transcripts.

    The safe fields are named and not the private ones, so a new field is private.
    """
    if not silent_seats:
        return entry
    is_refused = not speakers_of(entry).isdisjoint(silent_seats)
    match entry:
        case LearnerTurn() if is_refused:
            times = LearnerTurn(entry.at_s, entry.seat, entry.start_s, entry.end_s)
            return replace(times, resumed=entry.resumed, seat_in_doubt=entry.seat_in_doubt)
        case LearnerTurn():
            return entry
        case RobotTurn():
            phrases = tuple(replace(p, text="") if p.personal else p for p in entry.phrases)
            return replace(entry, phrases=phrases, translation="")  # it tells a mother tongue
        case Decision(situation=was) if entry.seat is None or is_refused:
            options = tuple(Option(option.id, option.role) for option in was.options)
            bare = Situation(was.said_ids, options, was.turns_on_offer, was.repeats)
            return replace(entry, situation=bare, features={})
        case Decision():
            return replace(entry, situation=replace(entry.situation, earlier=()))
    return entry


def may_keep_sound(entry: Entry, seats: Mapping[int, Seat]) -> bool:
    speakers = speakers_of(entry)
    return bool(speakers) and speakers <= consenting(seats, "audio")


def may_hold_words(note: Note) -> bool:
    """The safe notes are named and not the private ones, so a new kind of text is private."""
    return isinstance(note.value, str) and not note.name.startswith(_WORDLESS_NOTES)


def may_keep_note(note: Note, about: Entry | None, seats: Mapping[int, Seat]) -> bool:
    """Not if a learner could not have it erased, or has not agreed to it."""
    if not (note.seat in seats if note.seat else seats):
        return False
    if note.seat and note.name.startswith(_SURVEY_NOTE):
        return bool(seats[note.seat].code)
    if about and may_hold_words(note):
        return speakers_of(about) <= consenting(seats, "transcripts")
    return True


def decisions_to_learn_from(record: LessonRecord) -> Iterator[Decision]:
    """The wizard's decisions, as far as the learners let a model be trained on them."""
    willing = consenting(record.seats, "training")
    unwilling = record.seats.keys() - willing
    for _, decision in record.of(Decision):
        concerned = speakers_of(decision) or record.seats.keys()
        if decision.by is Decider.WIZARD and willing.issuperset(concerned):
            trimmed = without_words(decision, unwilling)
            assert isinstance(trimmed, Decision)
            yield trimmed
