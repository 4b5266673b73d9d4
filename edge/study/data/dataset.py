"""Gathering a study's data. Records are read one at a time, and only their figures are kept."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path

from edge.errors import PrataError
from edge.records.archive import Archive, open_archive
from edge.records.codes import with_codes_alike
from edge.records.record import DAMAGE, LessonRecord
from edge.records.timeline import flaws_of
from edge.selection.method import Method
from edge.study.data import ranks, utterances
from edge.study.data.adequacy import unfinished_turns
from edge.study.data.corpus import StudyCorpus
from edge.study.data.corrections import CorrectedTurn, corrected_turns, describe_corrections
from edge.study.data.measures import MeasuredLesson, measure
from edge.study.data.ranks import RankedChoice
from edge.study.data.utterances import LESSONS, NO_ENGINES, Engines, RecognisedUtterance
from edge.study.grouping import grouped
from edge.study.scales import MethodChoice, Rating, choices_in, ratings_in
from edge.study.survey import Respondent, respondents_in
from edge.study.tables import abridged
from edge.text import counted
from edge.training.logs import LogReader
from edge.training.replay import ReplayedChoice, train_and_replay


@dataclass
class StudyDataset:
    """What a report or a comparison is made from, gathered from lessons, clips and logs."""

    simulated: bool = False
    left_out: int = 0
    """How many lessons were of the other kind, real or simulated."""
    raters: Collection[str] = ()
    """Those whose corrections alone are used, if the researcher has named any."""
    corrected: list[CorrectedTurn] = field(default_factory=list)
    lessons: list[MeasuredLesson] = field(default_factory=list)
    utterances: list[RecognisedUtterance] = field(default_factory=list)
    ranked: list[RankedChoice] = field(default_factory=list)
    choices: list[MethodChoice] = field(default_factory=list)
    ratings: list[Rating] = field(default_factory=list)
    respondents: list[Respondent] = field(default_factory=list)
    replays: dict[str, list[ReplayedChoice]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    """Sentences on where the data came from."""

    def add(
        self, record: LessonRecord, archive: Archive | None = None, engines: Engines = NO_ENGINES
    ) -> None:
        choices = list(choices_in(record))
        if lost := flaws_of(record).get(DAMAGE):
            self.remarks.append(f"Lesson {record.header.id} is incomplete. Damaged: {lost}.")
        self.lessons.append(measure(record))
        self.corrected += (corrected := list(corrected_turns(record, self.raters)))
        references = {c.item: c.correction.text for c in corrected if c.correction.is_used}
        self.utterances += utterances.in_lesson(record, references, archive, engines)
        self.ranked += [*ranks.from_scores(record), *ranks.from_manual(record, choices)]
        self.choices += choices
        self.ratings += ratings_in(record)
        self.respondents += respondents_in(record)

    def add_replay(self, replayed: list[ReplayedChoice]) -> None:
        """Add the methods' replay of the lessons that are already in the dataset."""
        wizard_led = {each.lesson for each in self.ranked if each.method == ranks.AT_THE_TIME}
        if replayed:
            self._add_replay(LESSONS, replayed)
            if (count := len({each.example.lesson_id for each in replayed})) < len(wizard_led):
                self.remarks.append(
                    f"The methods were replayed on {count:,} of the wizard's {len(wizard_led):,} "
                    "lessons: the latest with consent to training, up to the limit on turns."
                )

    def replay_logs(self, reader: LogReader, source: str, train: Path, test: Path) -> None:
        train_set, test_set = reader.read(train).examples, reader.read(test).examples
        if not (train_set and test_set):
            raise PrataError(f"The wizard chose no lines in {source}; give a conversation's log.")
        if not self.simulated and any(example.simulated for example in (*train_set, *test_set)):
            raise PrataError(f"The logs of {source} are simulated; add --simulated.")
        self._add_replay(source, train_and_replay(train_set, test_set, reader, tuple(Method)))
        shared = {e.learner for e in train_set} & {e.learner for e in test_set}
        flattered = f" {len(shared):,} users are in both, which flatters the figures."
        self.remarks.append(
            f"{source}: trained on {len(train_set):,} choices in {train.name}, and replayed on "
            f"{len(test_set):,} in {test.name}.{flattered if shared else ''}"
        )

    def _add_replay(self, source: str, replayed: list[ReplayedChoice]) -> None:
        self.replays[source] = replayed
        self.ranked += ranks.from_replay(source, replayed)


def gather(
    corpus: StudyCorpus, engines: Engines = NO_ENGINES, raters: Collection[str] = ()
) -> StudyDataset:
    dataset = StudyDataset(corpus.simulated, raters=sorted({rater.casefold() for rater in raters}))
    archive = None if corpus.exports else open_archive(corpus.workspace)
    for record in with_codes_alike(corpus.records()):
        if record.header.simulated != corpus.simulated:
            dataset.left_out += 1
        elif record.entries:
            dataset.add(record, archive, engines)
    known = sorted({each.correction.rater for each in dataset.corrected} - {""})
    if unknown := [rater for rater in dataset.raters if rater not in known]:
        cure = f"choose from {', '.join(known)}" if known else "leave out --corrections-by"
        raise PrataError(f"{unknown[0]} has corrected no transcript in these lessons; {cure}.")
    return dataset


def describe_sources(dataset: StudyDataset) -> Iterator[str]:
    if headers := [lesson.header for lesson in dataset.lessons]:
        days = sorted({f"{header.started.astimezone():%Y-%m-%d}" for header in headers})
        when = f"from {days[0]} to {days[-1]}" if days[1:] else f"on {days[0]}"
        kind = "simulated lesson" if dataset.simulated else "lesson"
        yield f"{counted(len(headers), kind)} {when}."
        versions = sorted({each for header in headers for each in header.versions.items()})
        roles = grouped((each for each in versions if each[0] != "wizard"), itemgetter(0))
        if used := [f"{role} {', '.join(name for _, name in own)}" for role, own in roles.items()]:
            yield abridged(f"Versions: {'; '.join(used)}.")
    if dataset.left_out:
        kind = "real lesson" if dataset.simulated else "simulated lesson"
        yield f"Left out: {counted(dataset.left_out, kind)}, since the two kinds are never mixed."
    if dataset.raters:
        yield f"As asked, only corrections by {', '.join(dataset.raters)} count."
    yield from describe_corrections(dataset.corrected)
    if waiting := unfinished_turns(dataset.choices, dataset.ratings):
        yield f"Left out of adequacy: {counted(len(waiting), 'turn')} with a line still to rate."
    yield from dataset.remarks
