"""The wording of a lesson: copied into its record as it is used, and read back from there."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from edge.activities.library.dialogue.lines import phrase_id
from edge.activities.library.roleplay import LIBRARY, PLAY, Play, Wordings
from edge.events import Phrase, RobotTurn, TurnKind
from edge.lesson.documents import read_document
from edge.lesson.lesson import Lesson
from edge.lesson.schema import SLOT, Gloss, Line, Topic, headwords_of
from edge.records.record import ActivityKind, Entry, Excerpt, LessonRecord, Meaning, Written
from edge.settings import MANNERS, Level
from edge.text import PhraseIndex, plain, words_of

EXPLAINED = "glossary."
"""Begins the id of a phrase that explains a word."""
_NO_TITLE = "Frågor"


class Words:
    """A glossary that finds its words in what the robot says."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self.meanings = meanings
        self._index = PhraseIndex(
            (form, word) for word, meaning in meanings.items() for form in meaning.forms
        )

    def of(self, phrase: Phrase) -> dict[str, Meaning]:
        """The word that it explains, or else those that it uses."""
        if phrase.id.startswith(EXPLAINED):
            found = [phrase.id.removeprefix(EXPLAINED)]
        else:
            text = SLOT.sub("", impersonal(phrase))
            found = [match.value for match in self._index.find(words_of(text))]
        return {word: self.meanings[word] for word in found if word in self.meanings}


@dataclass(frozen=True)
class Textbook:
    """All that the robot may be offered to say at one level, and what its words mean."""

    lines: Mapping[str, Written]
    words: Words
    telling_ids: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each line, those of its state that are offered only after certain words. They are copied
    with it whether on offer or not, so that no excerpt tells what an erased learner said."""
    senses: Mapping[str, Mapping[str, Meaning]] = field(default_factory=dict)
    """For a word, what it means in each topic that explains it, by the topic's title."""

    @classmethod
    def of_lesson(cls, lesson: Lesson, level: Level) -> "Textbook":
        def written(line: Line, topic: Topic) -> Written:
            subject = topic.title[0].lower() + topic.title[1:]
            text = _at(level, line).replace("{topic}", subject)
            return Written(text[0].upper() + text[1:], topic.title, bool(line.asks))

        statics = lesson.frame.static.items()
        lines = {name.value: Written(line.text) for name, line in statics if line.text}
        telling_ids: dict[str, list[str]] = {}
        senses: dict[str, dict[str, Meaning]] = {}
        for topic in lesson.topics.values():
            for word, meaning in _meanings(topic.glossary, headwords_of(topic.glossary)).items():
                senses.setdefault(lesson.headwords[plain(word)], {})[topic.title] = meaning
            lines |= {line.id: written(line, topic) for line in topic.lines}
            for state in topic.states.values():
                telling = [line.id for line in state if not line.neutral]
                telling_ids |= {line.id: telling for line in state}
        return cls(lines, Words(_meanings(lesson.glossary, lesson.headwords)), telling_ids, senses)

    @classmethod
    def of_play(cls, play: Play, level: Level) -> "Textbook":
        lines = {
            phrase_id(name): Written(_at(level, line), play.title, "?" in line.text)
            for name, line in play.lines.items()
        }
        return cls(lines, Words(_meanings(play.glossary, headwords_of(play.glossary))))

    def excerpt(self, at_s: float, line_ids: Iterable[str], said: Sequence[Phrase] = ()) -> Excerpt:
        wanted = (each for name in line_ids for each in (*self.telling_ids.get(name, ()), name))
        lines = {name: self.lines[name] for name in sorted(set(wanted)) if name in self.lines}
        words = {
            word: replace(self._sense(word, phrase) or meaning, forms=meaning.forms)
            for phrase in said
            if phrase.id in lines or phrase.id.startswith(EXPLAINED)
            for word, meaning in self.words.of(phrase).items()
        }
        return Excerpt(at_s, lines, words)

    def _sense(self, word: str, phrase: Phrase) -> Meaning | None:
        """That of the line's topic, or the one that the phrase gives."""
        senses = self.senses.get(word, {})
        if line := self.lines.get(phrase.id):
            return senses.get(line.topic)
        return next((each for each in senses.values() if each.sv == phrase.text), None)


@dataclass(frozen=True)
class Copy:
    """A lesson's entries, with the wording that their ids stand for."""

    entries: Sequence[Entry]
    lines: Mapping[str, Written]
    words: Words
    is_restored: bool = False
    """The record has no excerpts, so what it has no words of is as the lesson reads today."""

    @classmethod
    def of_entries(cls, entries: Sequence[Entry]) -> "Copy":
        excerpts = [entry for entry in entries if isinstance(entry, Excerpt)]
        lines = {name: line for each in excerpts for name, line in each.lines.items()}
        words = {word: meaning for each in excerpts for word, meaning in each.words.items()}
        return cls(entries, lines, Words(words))

    @classmethod
    def of_record(cls, record: LessonRecord, today: Callable[[], Lesson]) -> "Copy":
        entries, header = list(record.entries.values()), record.header
        if any(record.of(Excerpt)) or not entries:
            return cls.of_entries(entries)
        if header.activity is ActivityKind.LIBRARY:
            play = read_document(LIBRARY / PLAY, Play).content
            return _restored(entries, Textbook.of_play(play, header.level), known_ids=())
        lesson = today()
        return _restored(entries, Textbook.of_lesson(lesson, header.level), lesson.places)


def impersonal(phrase: Phrase) -> str:
    """Empty if there is no telling its words from a learner's."""
    return phrase.template if phrase.personal else phrase.text


def _restored(entries: Sequence[Entry], today: Textbook, known_ids: Container[str]) -> Copy:
    """0.3.0 kept the words of what was said, but only the ids of all else."""
    entries = [_with_templates(entry, today.lines) for entry in entries]
    lines, meanings = dict(today.lines), dict(today.words.meanings)
    for kind, phrase in reversed(list(_phrases(entries))):  # the first wording is the level's
        text = phrase.template or phrase.text
        if phrase.id.startswith(EXPLAINED):
            word = phrase.id.removeprefix(EXPLAINED)
            if word not in meanings or meanings[word].sv != text:
                meanings[word] = Meaning(text)
        elif line := today.lines.get(phrase.id):
            is_changed_question = text != line.text and "?" in text
            lines[phrase.id] = Written(
                text or line.text, line.topic, line.asks or is_changed_question
            )
        elif text and phrase.id not in known_ids:
            asks = "?" in text and kind in (TurnKind.TOPIC, TurnKind.PASS)
            lines[phrase.id] = Written(text, _NO_TITLE if asks else "", asks)
    return Copy(entries, lines, Words(meanings), is_restored=True)


def _phrases(entries: Iterable[Entry]) -> Iterator[tuple[TurnKind, Phrase]]:
    turns = (entry for entry in entries if isinstance(entry, RobotTurn))
    return ((turn.kind, phrase) for turn in turns for phrase in turn.phrases)


def _with_templates(entry: Entry, lines: Mapping[str, Written]) -> Entry:
    """Today's wording of a personal line counts where the words on record bear it out."""

    def with_template(phrase: Phrase) -> Phrase:
        if not (phrase.personal and (line := lines.get(phrase.id))):
            return phrase
        pattern = ".+".join(map(re.escape, SLOT.split(line.text)[::2]))
        return replace(phrase, template=line.text) if re.fullmatch(pattern, phrase.text) else phrase

    if isinstance(entry, RobotTurn):
        return replace(entry, phrases=tuple(map(with_template, entry.phrases)))
    return entry


def _at(level: Level, line: Line | Wordings) -> str:
    return (line.easy if MANNERS[level].easy_wording else None) or line.text


def _meanings(glossary: Mapping[str, Gloss], headwords: Mapping[str, str]) -> dict[str, Meaning]:
    """Only English is kept of the translations, since any other would tell a mother tongue."""
    forms: dict[str, tuple[str, ...]] = dict.fromkeys(glossary, ())
    for form, word in headwords.items():
        forms[word] += (form,)
    return {word: Meaning(g.sv, g.translation("en"), forms[word]) for word, g in glossary.items()}
