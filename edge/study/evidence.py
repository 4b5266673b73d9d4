"""All that the tables are made from, drawn from records one at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from edge.decisions import Decision
from edge.errors import PrataError
from edge.lesson.lesson import Lesson
from edge.records.archive import Archive
from edge.records.export import read_jsonl
from edge.records.record import LessonRecord
from edge.selection.method import Method
from edge.study import replays, selection, utterances
from edge.study.measures import Interaction, measure
from edge.study.scales import Choice, Mark, choices_in, marks_in
from edge.study.selection import Ranked
from edge.study.survey import Respondent, respondents_in
from edge.study.utterances import LESSONS, NO_ENGINES, Engines, Utterance
from edge.training.examples import examples_of
from edge.training.logs import Logs
from edge.training.replay import Replayed, learn, replay, replay_records


@dataclass
class Evidence:
    simulated: bool = False
    left_out: int = 0
    """Lessons of the other kind. Real and simulated ones never share a figure."""
    lessons: list[Interaction] = field(default_factory=list)
    utterances: list[Utterance] = field(default_factory=list)
    ranked: list[Ranked] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    respondents: list[Respondent] = field(default_factory=list)
    replays: dict[str, list[Replayed]] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    """On where it came from."""
    steered: list[LessonRecord] = field(default_factory=list)
    """Cut down to the wizard's decisions."""

    def add(
        self, record: LessonRecord, archive: Archive | None = None, engines: Engines = NO_ENGINES
    ) -> None:
        choices = list(choices_in(record))
        self.lessons.append(measure(record))
        self.utterances += utterances.in_lesson(record, archive, engines)
        self.ranked += [*selection.from_scores(record), *selection.from_manual(choices)]
        self.choices += choices
        self.marks += marks_in(record)
        self.respondents += respondents_in(record)
        if steps := {n: each for n, each in record.of(Decision) if selection.is_wizards_line(each)}:
            self.steered.append(replace(record, entries=steps, notes=()))

    def replay_lessons(
        self,
        lesson: Callable[[], Lesson],
        max_turns: int,
        methods: Sequence[Method] = tuple(Method),
    ) -> None:
        """The latest lessons, up to `max_turns`. One pair's lessons leave nothing to learn from."""
        steered = sorted(self.steered, key=lambda record: -record.header.started.timestamp())
        latest = list(replays.latest(steered, max_turns))
        if len({next(examples_of(record)).learners for record in latest}) > 1:
            self._add_replay(LESSONS, replay_records(latest, methods, lesson()))
            if len(latest) < len(steered):
                self.remarks.append(
                    f"The methods were replayed on {len(latest):,} of {len(steered):,} wizard's "
                    "lessons: the latest with consent to training, up to about "
                    f"{max_turns:,} turns (--replay-turns)."
                )

    def replay_logs(self, source: str, train: Path, test: Path) -> None:
        logs, methods = Logs(), tuple(Method)
        taught, tested = logs.choices([train]).examples, logs.choices([test]).examples
        if not (taught and tested):
            raise PrataError(f"The wizard chose no lines in {source}; give a conversation's log.")
        simulated = any(example.simulated for example in (*taught, *tested))
        source += " (simulated)" * simulated
        self._add_replay(source, list(replay(tested, learn(taught, logs, methods), logs, methods)))
        shared = {e.learner for e in taught} & {e.learner for e in tested}
        self.remarks.append(
            f"{source}: trained on {len(taught):,} choices in {train.name}, and replayed on "
            f"{len(tested):,} in {test.name}."
            + f" {len(shared):,} users are in both, which flatters the figures."
            * bool(shared)
        )

    def _add_replay(self, source: str, replayed: list[Replayed]) -> None:
        self.replays[source] = replayed
        self.ranked += selection.from_replay(source, replayed)


def gather(exports: Sequence[Path], simulated: bool, engines: Engines = NO_ENGINES) -> Evidence:
    """From `exports`, or else this device's records. With no real lessons, the simulated count."""
    archive = None if exports else Archive()
    kinds = {kind: Evidence(simulated=kind) for kind in (False, True)}
    counts = dict.fromkeys(kinds, 0)
    for record in archive.lessons() if archive else _exported(exports):
        if record.entries:
            kind = record.header.simulated
            counts[kind] += 1
            if kind == simulated or (kind and not counts[False]):
                kinds[kind].add(record, archive, engines)
    kind = simulated or (counts[True] > 0 and not counts[False])
    return replace(kinds[kind], left_out=counts[not kind])


def _exported(paths: Iterable[Path]) -> Iterator[LessonRecord]:
    """A lesson that is in several files counts once, as the last of them has it."""
    seen = set()
    for path in reversed(list(paths)):
        if not path.is_file():
            raise PrataError(f"There is no file {path}; make it with `prata records export`.")
        for record in read_jsonl(path):
            if record.header.id not in seen:
                seen.add(record.header.id)
                yield record
