"""Training a bundle, and putting it to use unless it replays clearly worse than the old one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timezone
from itertools import chain
from pathlib import Path
from statistics import fmean
from uuid import uuid4

from edge.errors import Fault, PrataError
from edge.lesson.lesson import Lesson
from edge.records.archive import open_archive
from edge.selection import selector_store
from edge.selection.bundle import Manifest, SelectorBundle, save_bundle
from edge.selection.fused import Learned
from edge.selection.method import Method
from edge.selection.recipe import DEFAULT_RECIPE, RepairRecipe
from edge.selection.selector_store import SelectorStore
from edge.training import counted, repair
from edge.training.examples import ChoiceExample
from edge.training.fused.fusing import FusedTraining
from edge.training.logs import Log, Logs
from edge.training.replay import replay
from edge.workspace import Workspace

_LEAST_MARGIN = 0.01


@dataclass(frozen=True)
class Trial:
    """The new model against the old one, on some of the choices."""

    decisions: int
    agreement: float
    agreement_before: float

    @property
    def is_lost(self) -> bool:
        """By two standard errors of a share.

        What a short lesson taught cannot show while it is held out, so a smaller loss is no reason
        to throw it away.
        """
        return self.agreement_before - self.agreement > max(_LEAST_MARGIN, self.decisions**-0.5)


@dataclass(frozen=True)
class TrainingOutcome:
    decisions: int
    lessons: int
    agreement: float | None
    """How often the new model would have said what the wizard chose: on all choices, held out."""
    agreement_before: float | None
    """Of the model that was in use, on the same choices."""
    in_use: bool
    version: str
    """Of the model that is now in use."""
    simulated: bool
    worse: Trial | None
    """Where the new model is clearly worse than the old one, if anywhere."""

    @property
    def summary(self) -> str:
        wizard = "a simulated wizard" if self.simulated else "the wizard"
        lessons = counted(self.lessons, "lesson")
        sentences = [f"Trained on {self.decisions:,} choices by {wizard} in {lessons}."]
        if self.agreement is not None:
            sentences.append(
                f"With each choice held out, the new model agrees with {self.agreement:.0%} of "
                f"them, and the old one with {self.agreement_before:.0%}."
            )
        if worse := self.worse:
            sentences.append(
                f"In a test on {counted(worse.decisions, 'choice')} it has {worse.agreement:.0%} "
                f"against the old one's {worse.agreement_before:.0%}."
            )
        verdict = (
            "The new one is in use, as" if self.in_use else "That is worse, so lessons keep to"
        )
        return " ".join([*sentences, f"{verdict} {self.version}."])


def retrain(
    lesson: Lesson | None = None,
    logs: Sequence[Path] = (),
    utterances: Path | None = None,
    force: bool = False,
    recipe: RepairRecipe = DEFAULT_RECIPE,
) -> TrainingOutcome:
    """From these logs, or else from this device's records."""
    reader, archive = Logs(lesson, utterances), open_archive(Workspace.from_environment())
    seats = archive.all_seats()
    log = reader.choices(logs)
    own = reader.of_archive(archive).examples if logs else []
    SelectorStore(Workspace.from_environment()).expire_if_possible()
    old = SelectorStore(Workspace.from_environment()).in_use()
    if log.simulated_ids and old and not (old.manifest.simulated or force):
        raise PrataError(
            "These lessons are all simulated, and the model in use was learned from people; "
            "log a real lesson, or give --force.",
            Fault.ONLY_SIMULATED,
        )
    new = _train_bundle(log, reader, recipe, from_own_records=not logs)
    # What people chose need only match the priors to take the place of a simulation.
    rival = None if old and old.manifest.simulated > new.manifest.simulated else old
    others = [e for e in own if not (e.simulated or e.lesson_id in new.manifest.agreements)]
    worse = next((t for t in _trials(new, rival, log.examples, others, reader) if t.is_lost), None)
    before = _agreement(old, log.examples, reader) if log.examples else None
    version, in_use = selector_store.version_of(old), force or not worse
    if in_use:
        version = SelectorStore(Workspace.from_environment()).add(new)
        left = archive.all_seats()
        changed = [name for name, were in seats.items() if left.get(name) != were]
        if version in SelectorStore(Workspace.from_environment()).erase(changed):
            raise PrataError(
                "A learner was erased during the training; train again.", Fault.ERASED_IN_TRAINING
            )
    held, lessons = new.manifest, len(log.lesson_ids)
    return TrainingOutcome(
        held.decisions, lessons, held.agreement, before, in_use, version, held.simulated, worse
    )


def train_into(
    folder: Path,
    lesson: Lesson | None,
    logs: Sequence[Path],
    utterances: Path | None,
    recipe: RepairRecipe = DEFAULT_RECIPE,
) -> Manifest:
    """For another device, so nothing here changes."""
    reader = Logs(lesson, utterances)
    bundle = _train_bundle(reader.choices(logs), reader, recipe, from_own_records=False)
    save_bundle(bundle, folder)
    return bundle.manifest


def _train_bundle(
    log: Log, reader: Logs, recipe: RepairRecipe, from_own_records: bool
) -> SelectorBundle:
    learned, chances = Learned(), defaultdict(list)
    if log.examples:
        training = FusedTraining(log.examples, reader.repertoires)
        learned = training.learned
        for examples, without_them in training.held_out():
            for each in replay(examples, without_them, reader, [Method.FUSED]):
                chances[each.example.lesson_id].append(each.chances[Method.FUSED])
    simulated = bool(log.simulated_ids)
    heard = (t for e in log.examples for t in (e.situation.transcript, *e.situation.earlier))
    manifest = Manifest(
        version=uuid4().hex[:8] + "-simulated" * simulated,
        trained=datetime.now(timezone.utc),
        simulated=simulated,
        has_words=any(transcript.words for transcript in heard),
        from_own_records=from_own_records,
        decisions=len(log.examples) + len(log.others),
        agreements={n: fmean(chances[n]) if n in chances else None for n in sorted(log.lesson_ids)},
        agreement=fmean(chain(*chances.values())) if chances else None,
        regressions=repair.learn(log.others, log.showings, recipe),
    )
    bundle = SelectorBundle(manifest, learned)
    return bundle if manifest.has_words else bundle.without_words()


def _trials(
    new: SelectorBundle,
    old: SelectorBundle | None,
    taught: list[ChoiceExample],
    others: list[ChoiceExample],
    reader: Logs,
) -> Iterator[Trial]:
    """The lessons since the old model, and then the rest. Neither can make up for the other."""
    known = old.manifest.agreements if old else {}
    since = [example for example in taught if example.lesson_id not in known]
    earlier = [example for example in taught if since and example.lesson_id in known]
    for examples in since or taught, earlier + others:
        if examples:
            yield Trial(len(examples), *(_agreement(each, examples, reader) for each in (new, old)))


def _agreement(
    bundle: SelectorBundle | None, examples: Sequence[ChoiceExample], reader: Logs
) -> float:
    """A lesson that it was trained on counts as it did when it was held out."""
    noted = bundle.manifest.agreements if bundle else {}
    known = [chance for e in examples if (chance := noted.get(e.lesson_id)) is not None]
    unseen = [example for example in examples if noted.get(example.lesson_id) is None]
    replayed = replay(unseen, bundle.learned if bundle else Learned(), reader, [Method.FUSED])
    return fmean(known + [each.chances[Method.FUSED] for each in replayed])
