"""Reading what wizards chose, from Prata's records or from another system's log."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edge.errors import Fault, PrataError
from edge.lesson.lesson import Lesson, load_lesson, own_topic_files
from edge.model_store.installed import ModelStore
from edge.nlu.next_sentence import Scorer, open_scorer, option_texts, pair_fits
from edge.records.archive import Archive, open_archive
from edge.records.export import read_jsonl
from edge.records.record import LessonRecord
from edge.selection.repertoire import Repertoire
from edge.settings import Scoring, Strategy
from edge.training.corpus_logs import UTTERANCES, WizardCorpus, numbered_lines
from edge.training.examples import WizardLesson, WizardLog, ids_to_learn_from
from edge.workspace import Workspace

MAX_CHOICES = 50_000
"""Of a database, some 500 lessons' worth. More would not fit in a device's memory."""

_SQLITE_MAGIC = b"SQLite format 3\0"
_CACHED_TEXTS = 4096

_log = logging.getLogger(__name__)


class LogReader:
    """Reads wizard logs, and gives selectors the lines that those logs choose among."""

    def __init__(
        self,
        workspace: Workspace,
        lesson: Lesson | None = None,
        utterances: Path | None = None,
        scoring: Scoring = Scoring.TWO_TOWER,
        wordings: Mapping[str, str] | None = None,
    ) -> None:
        """By default the café with the teacher's topics, and the utterances beside a corpus.

        `wordings` are texts by line id, which take the place of the lesson's present ones.
        """
        self.workspace = workspace
        self._given_lesson, self._utterances, self._scoring = lesson, utterances, scoring
        self._wordings = wordings or {}
        self._corpus: WizardCorpus | None = None
        self.needs_lesson = False
        """Some choices are among the lesson's lines, and not a corpus's."""
        self._cached_scores = lru_cache(_CACHED_TEXTS)(
            lambda text, lines: self._scorer.after_learner(text, lines)
        )

    def read(self, *paths: Path) -> WizardLog:
        """With no paths, this device's records. A lesson in several of the files counts once."""
        log = WizardLog([]) if paths else self.of_archive(open_archive(self.workspace))
        for path in paths:
            more, known = self._read_file(path), log.lesson_ids
            _refuse_reused_ids(log, more, path)
            log = WizardLog([*log.lessons, *(new for new in more.lessons if new.id not in known)])
        if not log.lessons:
            raise PrataError(
                f"There are no choices by a wizard in {paths[0] if paths else 'the records'}; hold "
                "a lesson in wizard mode, with learners who have consented to training.",
                Fault.NOTHING_TO_LEARN,
            )
        return log.of_people()

    def of_archive(self, archive: Archive) -> WizardLog:
        """The wizard's latest lessons: as few as hold `MAX_CHOICES`."""
        newest_first: list[WizardLesson] = []
        ids, choices = ids_to_learn_from(archive), 0
        for record in archive.lessons(ids):
            if choices >= MAX_CHOICES:
                _log.warning(
                    "Only the latest %s of the wizard's %s lessons are read, with %s choices.",
                    *(f"{count:,}" for count in (len(newest_first), len(ids), choices)),
                )
                break
            log = self.of_records([record])
            newest_first += log.lessons
            choices += 0 if log.simulated else log.choice_count
        return WizardLog(newest_first[::-1])

    def of_records(self, records: Iterable[LessonRecord]) -> WizardLog:
        lessons = map(WizardLesson.of_record, records)
        log = WizardLog([each for each in lessons if each.examples or each.repairs])
        self.needs_lesson |= bool(log.examples)
        return log

    @cached_property
    def repertoires(self) -> Mapping[str, Repertoire]:
        """By group. Ask only after all logs have been read."""
        found = dict(self._corpus.repertoires) if self._corpus else {}
        if self.needs_lesson:
            lesson, fits = self._lesson, pair_fits(self._lesson, self._scorer)
            found |= {s.value: Repertoire.of_lesson(lesson, s, self._texts, fits) for s in Strategy}
        return found

    def next_sentence_scores(self, text: str, lines: Sequence[str]) -> NDArray[np.float32]:
        """Their model is loaded only if they are asked for."""
        return self._cached_scores(text, tuple(lines))

    @cached_property
    def _lesson(self) -> Lesson:
        return self._given_lesson or load_lesson(more_topics=own_topic_files(self.workspace))

    @cached_property
    def _texts(self) -> Mapping[str, str]:
        return {**option_texts(self._lesson), **self._wordings}

    @cached_property
    def _scorer(self) -> Scorer:
        texts = [*self._texts.values()] if self.needs_lesson else []
        texts += self._corpus.texts if self._corpus else ()
        models = ModelStore(self.workspace)
        return open_scorer(models, self._scoring, texts, remembered=_CACHED_TEXTS)

    def _read_file(self, path: Path) -> WizardLog:
        if not path.is_file():
            raise PrataError(f"There is no file {path}; give a wizard's log or a records.sqlite.")
        with path.open("rb") as file:
            if file.read(len(_SQLITE_MAGIC)) == _SQLITE_MAGIC:
                return self.of_archive(open_archive(self.workspace, path))
        if not (first := next(numbered_lines(path), None)):
            raise PrataError(f"{path} is empty; give a wizard's log or a records.sqlite.")
        if _starts_export(first[1]):
            return self.of_records(read_jsonl(path))
        self._corpus = self._corpus or WizardCorpus(self._utterances or path.with_name(UTTERANCES))
        if not (examples := self._corpus.read(path)):
            raise PrataError(f"No turn in {path} chooses a line; give a log in which some do.")
        dialogues = groupby(examples, lambda example: (example.lesson_id, example.simulated))
        return WizardLog([WizardLesson(*key, list(own)) for key, own in dialogues])


def _starts_export(line: str) -> bool:
    with suppress(ValueError, AttributeError, RecursionError):
        return bool(json.loads(line).get("type") == "lesson")
    return False


def _refuse_reused_ids(known: WizardLog, more: WizardLog, path: Path) -> None:
    """Logs that each number their dialogues from 1 must not pass for copies of each other."""
    choices = {(e.lesson_id, e.entry): e.chosen_id for e in known.examples}
    for example in more.examples:
        if choices.get((example.lesson_id, example.entry), example.chosen_id) != example.chosen_id:
            raise PrataError(
                f"{path}: an earlier log has another dialogue with the id "
                f"{example.lesson_id[:80]!r}; give each its own."
            )
