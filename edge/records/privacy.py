"""What of an entry may be kept. Words stay only where everyone whom they may concern agrees."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from rapidfuzz.fuzz import ratio

from edge.decisions import Decider, Decision, Option, Situation
from edge.events import LearnerTurn, Reading, RobotTurn, Transcript
from edge.records.record import Entry, LessonRecord
from edge.settings import MAX_SEATS
from edge.text import plain, words_of

SOMEONE = "[namn]"
_SAME_NAME = 80
"""The likeness in percent from which a word may be a misheard name."""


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
    others = [w for seat, name in names.items() if seat != seat_of(entry) for w in words_of(name)]
    everyone = words_of(" ".join(names.values()))

    def is_name(word: str, among: Collection[str] = others) -> bool:
        return any(ratio(part, name) >= _SAME_NAME for part in words_of(word) for name in among)

    def struck(transcript: Transcript, among: Collection[str] = others) -> Transcript:
        words = transcript.words
        return Transcript(
            tuple(replace(w, text=SOMEONE) if is_name(w.text, among) else w for w in words)
        )

    def unnamed(reading: Reading) -> Reading:
        return replace(
            reading,
            affirmed=tuple(plain(SOMEONE) if is_name(w) else w for w in reading.affirmed),
            slots={slot: value for slot, value in reading.slots.items() if not is_name(value)},
            headword=None if is_name(reading.headword or "") else reading.headword,
        )

    match entry:
        case LearnerTurn():
            return replace(
                entry, transcript=struck(entry.transcript), reading=unnamed(entry.reading)
            )
        case Decision(situation=was):
            now = replace(
                was,
                transcript=struck(was.transcript),
                reading=unnamed(was.reading),
                earlier=tuple(struck(each, everyone) for each in was.earlier),  # of either seat
            )
            return replace(entry, situation=now)
    return entry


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
