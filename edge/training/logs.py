"""Reading what wizards chose, from Prata's records or from another system's log."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge.decisions import NEXT_LINE, Decision
from edge.errors import Fault, PrataError
from edge.lesson.lesson import Lesson, load_lesson, own_topic_files
from edge.model_store.installed import ModelStore
from edge.nlu.next_sentence import Scorer, open_scorer, option_texts, pair_fits
from edge.records.archive import Archive, open_archive
from edge.records.consent import decisions_to_learn_from
from edge.records.export import read_jsonl
from edge.records.record import LessonRecord
from edge.selection.repertoire import Repertoire
from edge.settings import Scoring, Strategy
from edge.training.corpus_logs import UTTERANCES, WizardCorpus, numbered_lines
from edge.training.examples import ChoiceExample, examples_of, ids_to_learn_from
from edge.training.repair import Showing
from edge.workspace import Workspace

MAX_CHOICES = 50_000
"""Of a database, some 500 lessons' worth. More would not fit in a device's memory."""

_SQLITE = b"SQLite format 3\0"
_REMEMBERED_TEXTS = 4096

_log = logging.getLogger(__name__)


@dataclass
class Log:
    examples: list[ChoiceExample] = field(default_factory=list)
    others: list[tuple[str, Decision]] = field(default_factory=list)
    """The wizard's decisions at other points than the next line, each with its lesson's id."""
    simulated_ids: set[str] = field(default_factory=set)
    showings: dict[str, Showing] = field(default_factory=dict)
    """By lesson."""

    @property
    def lesson_ids(self) -> set[str]:
        return {e.lesson_id for e in self.examples} | {name for name, _ in self.others}

    def add(self, more: "Log") -> None:
        self.examples += more.examples
        self.others += more.others
        self.simulated_ids |= more.simulated_ids
        self.showings |= more.showings

    def only(self, lesson_ids: set[str]) -> "Log":
        return Log(
            [example for example in self.examples if example.lesson_id in lesson_ids],
            [other for other in self.others if other[0] in lesson_ids],
            self.simulated_ids & lesson_ids,
            self.showings,
        )

    def of_people(self) -> "Log":
        """Without what was simulated, unless that is all there is."""
        real = self.lesson_ids - self.simulated_ids
        return self.only(real) if real else self


class Logs:
    """It reads logs, and knows the lines of all that it has read."""

    def __init__(
        self,
        lesson: Lesson | None = None,
        utterances: Path | None = None,
        scoring: Scoring = Scoring.TWO_TOWER,
        has_records: bool = False,
        texts: Mapping[str, str] | None = None,
    ) -> None:
        """By default the café with the teacher's topics, and the utterances beside a corpus.

        `texts` has wordings by line id, which take the place of the lesson's present ones.
        """
        self._lesson, self._utterances, self._scoring = lesson, utterances, scoring
        self._corpus: WizardCorpus | None = None
        self._has_records, self._wordings = has_records, texts or {}
        self._fit = lru_cache(_REMEMBERED_TEXTS)(self._score)

    def choices(self, paths: Sequence[Path]) -> Log:
        """With no paths, this device's. A lesson that is in several of the files counts once."""
        whole = Log() if paths else self.of_archive(open_archive(Workspace.from_environment()))
        for path in paths:
            part = self._read(path)
            _refuse_namesakes(whole.examples, part.examples, path)
            whole.add(part.only(part.lesson_ids - whole.lesson_ids))
        if not whole.lesson_ids:
            raise PrataError(
                f"There are no choices by a wizard in {paths[0] if paths else 'the records'}; hold "
                "a lesson in wizard mode, with learners who have consented to training.",
                Fault.NOTHING_TO_LEARN,
            )
        return whole.of_people()

    def of_archive(self, archive: Archive) -> Log:
        """The wizard's latest lessons: as few as hold `MAX_CHOICES`."""
        parts: list[Log] = []
        whole, count = Log(), 0
        for record in archive.lessons(ids := ids_to_learn_from(archive)):
            if count >= MAX_CHOICES:
                _log.warning(
                    "Only the latest %s of the wizard's %s lessons are read, with %s choices.",
                    *(f"{each:,}" for each in (len(parts), len(ids), count)),
                )
                break
            parts.append(part := self.of_records([record]))
            count += 0 if part.simulated_ids else len(part.examples) + len(part.others)
        for part in reversed(parts):
            whole.add(part)
        return whole

    def of_records(self, records: Iterable[LessonRecord]) -> Log:
        log = Log()
        for record in records:
            name = record.header.id
            log.examples += examples_of(record)
            log.others += [
                (name, d) for d in decisions_to_learn_from(record) if d.point != NEXT_LINE
            ]
            log.showings[name] = Showing.of(record)
            log.simulated_ids |= {name} if record.header.simulated else set()
        self._has_records |= bool(log.examples)
        return log

    @cached_property
    def repertoires(self) -> Mapping[str, Repertoire]:
        """By group. Ask once all has been read."""
        found = dict(self._corpus.repertoires) if self._corpus else {}
        if self._has_records:
            lesson = self._taught
            texts, fits = self._texts, pair_fits(lesson, self._scorer)
            found |= {s.value: Repertoire.of_lesson(lesson, s, texts, fits) for s in Strategy}
        return found

    def fit(self, text: str, lines: Sequence[str]) -> NDArray[np.float32]:
        """Next-sentence scores. Their model is loaded only if they are asked for."""
        return self._fit(text, tuple(lines))

    def _score(self, text: str, lines: Sequence[str]) -> NDArray[np.float32]:
        return self._scorer.after_learner(text, lines)

    @cached_property
    def _taught(self) -> Lesson:
        return self._lesson or load_lesson(
            more_topics=own_topic_files(Workspace.from_environment())
        )

    @cached_property
    def _texts(self) -> Mapping[str, str]:
        return {**option_texts(self._taught), **self._wordings}

    @cached_property
    def _scorer(self) -> Scorer:
        lines = self._texts.values() if self._has_records else ()
        texts = [*lines, *(self._corpus.texts if self._corpus else ())]
        return open_scorer(
            ModelStore(Workspace.from_environment()),
            self._scoring,
            texts,
            remembered=_REMEMBERED_TEXTS,
        )

    def _read(self, path: Path) -> Log:
        if not path.is_file():
            raise PrataError(f"There is no file {path}; give a wizard's log or a records.sqlite.")
        with path.open("rb") as file:
            if file.read(len(_SQLITE)) == _SQLITE:
                return self.of_archive(open_archive(Workspace.from_environment(), path))
        if not (first := next(numbered_lines(path), None)):
            raise PrataError(f"{path} is empty; give a wizard's log or a records.sqlite.")
        if _starts_export(first[1]):
            return self.of_records(read_jsonl(path))
        self._corpus = self._corpus or WizardCorpus(self._utterances or path.with_name(UTTERANCES))
        if not (examples := self._corpus.read(path)):
            raise PrataError(f"No turn in {path} chooses a line; give a log in which some do.")
        return Log(examples, [], {e.lesson_id for e in examples if e.simulated})


def _starts_export(line: str) -> bool:
    with suppress(ValueError, AttributeError, RecursionError):
        return bool(json.loads(line).get("type") == "lesson")
    return False


def _refuse_namesakes(
    known: Iterable[ChoiceExample], more: Iterable[ChoiceExample], path: Path
) -> None:
    """Logs that each number their dialogues from 1 must not pass for copies of each other."""
    choices = {(e.lesson_id, e.entry): e.chosen_id for e in known}
    for example in more:
        if choices.get((example.lesson_id, example.entry), example.chosen_id) != example.chosen_id:
            raise PrataError(
                f"{path}: an earlier log has another dialogue with the id "
                f"{example.lesson_id[:80]!r}; give each its own."
            )
