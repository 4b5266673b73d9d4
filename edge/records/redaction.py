"""Striking a learner's name out of their partner's words, before those are stored."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from edge.decisions import Decision, Situation
from edge.events import LearnerTurn
from edge.records.consent import seat_of
from edge.records.record import Entry
from edge.swedish.names import SOMEONE, Names
from edge.text import plain, words_of
from edge.transcript import Transcript

_Heard = TypeVar("_Heard", LearnerTurn, Situation)


def without_names(entry: Entry, names: Mapping[int, str]) -> Entry:
    """`names` are by seat. Erasing a learner would not find their name in another's turn."""
    others = Names(name for seat, name in names.items() if seat != seat_of(entry))
    match entry:
        case LearnerTurn():
            return _unnamed(entry, others)
        case Decision(situation=was):
            everyone = Names(names.values())  # the earlier turns are of either seat
            earlier = tuple(struck(each, everyone) for each in was.earlier)
            return replace(entry, situation=replace(_unnamed(was, others), earlier=earlier))
    return entry


def struck(transcript: Transcript, names: Names) -> Transcript:
    words = zip(transcript.words, names.find([w.text for w in transcript.words]), strict=True)
    return Transcript(tuple(replace(w, text=SOMEONE) if is_name else w for w, is_name in words))


def _unnamed(heard: _Heard, names: Names) -> _Heard:
    """Entities have lost their capitals, so it is the transcript that tells what is a name."""
    was = heard.nlu.entities
    transcript: Transcript = struck(heard.transcript, names)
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
