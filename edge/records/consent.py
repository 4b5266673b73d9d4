"""What of an entry may be kept. Words stay only where everyone whom they may concern agrees."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from edge.actions import RobotTurn
from edge.decisions import Decider, Decision, Option, Situation
from edge.events import LearnerTurn
from edge.records.record import Entry, LessonRecord
from edge.settings import MAX_SEATS
from edge.swedish.names import SOMEONE, Names
from edge.text import plain, words_of
from edge.transcript import Transcript

_Heard = TypeVar("_Heard", LearnerTurn, Situation)


def seat_of(entry: Entry) -> int | None:
    return entry.seat if isinstance(entry, LearnerTurn | Decision) else None


def speakers_of(entry: Entry) -> frozenset[int]:
    """The seats whose speech it may hold. Each of them must be on record, and must consent."""
    if not isinstance(entry, LearnerTurn | Decision) or entry.seat is None:
        return frozenset()
    return frozenset(range(1, MAX_SEATS + 1) if entry.seat_in_doubt else [entry.seat])


def without_words(entry: Entry, silent_seats: Collection[int]) -> Entry:
    """The safe fields are named and not the private ones, so a new field is private."""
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


def without_names(entry: Entry, names: Mapping[int, str]) -> Entry:
    """A name is struck out of the partner's words, where erasing its bearer would not find it."""
    others = Names(name for seat, name in names.items() if seat != seat_of(entry))
    match entry:
        case LearnerTurn():
            return _unnamed(entry, others)
        case Decision(situation=was):
            everyone = Names(names.values())  # the earlier turns are of either seat
            earlier = tuple(_struck(each, everyone) for each in was.earlier)
            return replace(entry, situation=replace(_unnamed(was, others), earlier=earlier))
    return entry


def _struck(transcript: Transcript, names: Names) -> Transcript:
    words = zip(transcript.words, names.find([w.text for w in transcript.words]), strict=True)
    return Transcript(tuple(replace(w, text=SOMEONE) if is_name else w for w, is_name in words))


def _unnamed(heard: _Heard, names: Names) -> _Heard:
    """Entities have lost their capitals, so it is the transcript that tells what is a name."""
    was = heard.nlu.entities
    transcript: Transcript = _struck(heard.transcript, names)
    gone = {*words_of(heard.transcript.text)} - {*words_of(transcript.text)}

    def is_name(text: str) -> bool:
        return not gone.isdisjoint(words_of(text))

    entities = replace(
        was,
        affirmed=tuple(plain(SOMEONE) if is_name(word) else word for word in was.affirmed),
        slots={slot: value for slot, value in was.slots.items() if not is_name(value)},
        headword=None if is_name(was.headword or "") else was.headword,
    )
    return replace(heard, transcript=transcript, nlu=replace(heard.nlu, entities=entities))


def decisions_to_learn_from(record: LessonRecord) -> Iterator[Decision]:
    """The wizard's decisions, as far as the learners let a model be trained on them."""
    willing = {number for number, seat in record.seats.items() if seat.consent.training}
    unwilling = record.seats.keys() - willing
    for _, decision in record.of(Decision):
        concerned = speakers_of(decision) or record.seats.keys()
        if decision.by is Decider.WIZARD and willing.issuperset(concerned):
            trimmed = without_words(decision, unwilling)
            assert isinstance(trimmed, Decision)
            yield trimmed
