"""What learners take home: the topics, questions and words of a lesson. It says nothing of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from edge.actions import Phrase, RobotTurn, StopSpeaking
from edge.events import RobotFinished
from edge.handout.lesson_text import EXPLAINED, impersonal
from edge.handout.recorded import RecordedText
from edge.records.record import Entry, Meaning
from edge.swedish.slots import for_anyone
from edge.swedish.words import alphabetical

_LETTERS_PER_S = 13
_ENOUGH_HEARD = 2 / 3
"""Of a line that was cut short. An eager learner answers before a question is quite over."""


@dataclass(frozen=True)
class Handout:
    questions: dict[str, list[str]]
    """By the title of their topic."""
    words: dict[str, Meaning]
    """Those that the robot explained, and those of the glossary that it used."""


def handout(recorded: RecordedText) -> Handout:
    questions: dict[str, list[str]] = {}
    words: dict[str, Meaning] = {}
    listed_ids = set()
    for phrase in _heard(recorded.entries):
        if phrase.id.startswith(EXPLAINED):
            words |= recorded.words.of(phrase)
        elif (line := recorded.lines.get(phrase.id)) and line.topic and phrase.id not in listed_ids:
            asked = questions.setdefault(line.topic, [])
            if text := impersonal(phrase):
                listed_ids.add(phrase.id)
                asked += [for_anyone(text)] * line.asks
                words |= recorded.words.of(phrase)
    return Handout(questions, {word: words[word] for word in sorted(words, key=alphabetical)})


def _heard(entries: Iterable[Entry]) -> Iterator[Phrase]:
    speech = [e for e in entries if isinstance(e, RobotTurn | RobotFinished | StopSpeaking)]
    for turn, after in zip_longest(speech, speech[1:]):
        match turn, after:
            case RobotTurn(), RobotFinished(unheard=True):
                pass
            case RobotTurn(at_s=began_s, phrases=phrases), StopSpeaking(at_s=stopped_s):
                yield from _said_within(stopped_s - began_s, phrases)
            case RobotTurn(phrases=phrases), _:
                yield from phrases


def _said_within(left_s: float, phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    for phrase in phrases:
        length_s = len(phrase.text or phrase.template) / _LETTERS_PER_S
        if left_s < _ENOUGH_HEARD * length_s:
            return
        yield phrase
        left_s -= length_s
