"""Reading a lesson's wording back from its record."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from edge.actions import Phrase, RobotTurn, TurnKind
from edge.handout.lesson_text import EXPLAINED, GlossaryIndex, LessonText
from edge.records.record import Entry, Excerpt, Header, LessonRecord, LineText, Meaning
from edge.swedish.slots import SLOT

_NO_TITLE = "Frågor"


@dataclass(frozen=True)
class RecordedText:
    """A lesson's entries, with the wording that their ids stood for when it was held."""

    entries: Sequence[Entry]
    lines: Mapping[str, LineText]
    words: GlossaryIndex
    is_restored: bool = False
    """The record has no excerpts, so what it has no words of is as the lesson reads today."""

    @classmethod
    def of_entries(cls, entries: Sequence[Entry]) -> "RecordedText":
        excerpts = [entry for entry in entries if isinstance(entry, Excerpt)]
        lines = {name: line for each in excerpts for name, line in each.lines.items()}
        words = {word: meaning for each in excerpts for word, meaning in each.words.items()}
        return cls(entries, lines, GlossaryIndex(words))

    @classmethod
    def of_record(
        cls, record: LessonRecord, today: Callable[[Header], LessonText]
    ) -> "RecordedText":
        entries = list(record.entries.values())
        if any(record.of(Excerpt)) or not entries:
            return cls.of_entries(entries)
        return _restored(entries, today(record.header))


def _restored(entries: Sequence[Entry], today: LessonText) -> RecordedText:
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
            lines[phrase.id] = LineText(
                text or line.text, line.topic, line.asks or is_changed_question
            )
        elif text and phrase.id not in today.known_ids:
            asks = "?" in text and kind in (TurnKind.TOPIC, TurnKind.PASS)
            lines[phrase.id] = LineText(text, _NO_TITLE if asks else "", asks)
    return RecordedText(entries, lines, GlossaryIndex(meanings), is_restored=True)


def _phrases(entries: Iterable[Entry]) -> Iterator[tuple[TurnKind, Phrase]]:
    turns = (entry for entry in entries if isinstance(entry, RobotTurn))
    return ((turn.kind, phrase) for turn in turns for phrase in turn.phrases)


def _with_templates(entry: Entry, lines: Mapping[str, LineText]) -> Entry:
    """Today's wording of a personal line counts where the words on record bear it out."""

    def with_template(phrase: Phrase) -> Phrase:
        if not (phrase.personal and (line := lines.get(phrase.id))):
            return phrase
        pattern = ".+".join(map(re.escape, SLOT.split(line.text)[::2]))
        return replace(phrase, template=line.text) if re.fullmatch(pattern, phrase.text) else phrase

    if isinstance(entry, RobotTurn):
        return replace(entry, phrases=tuple(map(with_template, entry.phrases)))
    return entry
