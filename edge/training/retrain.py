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
from edge.records.archive import open_archive
from edge.selection import selector_store
from edge.selection.bundle import SelectorBundle, SelectorManifest, save_bundle
from edge.selection.fused import TrainedModel
from edge.selection.method import Method
from edge.selection.selector_store import SelectorStore
from edge.selection.selectors import WizardChoice
from edge.text import counted
from edge.training import repair
from edge.training.examples import WizardLog
from edge.training.fused.trainer import FusedTraining
from edge.training.logs import LogReader
from edge.training.repair_recipe import DEFAULT_RECIPE, RepairRecipe
from edge.training.replay import replay

_MIN_MARGIN = 0.01


@dataclass(frozen=True)
class ModelComparison:
    """The new model against the old one, on some of the choices."""

    decisions: int
    agreement: float
    agreement_before: float

    @property
    def is_clearly_worse(self) -> bool:
        """By two standard errors of a share.

        What a short lesson taught cannot show while it is held out, so a smaller loss is no reason
        to throw it away.
        """
        return self.agreement_before - self.agreement > max(_MIN_MARGIN, self.decisions**-0.5)


@dataclass(frozen=True)
class TrainingOutcome:
    """What `prata train` and the console tell the teacher."""

    decisions: int
    lessons: int
    agreement: float | None
    """How often the new model would have said what the wizard chose: on all choices, held out."""
    agreement_before: float | None
    """The same for the model that was in use."""
    in_use: bool
    version: str
    """The version that is now in use."""
    simulated: bool
    worse: ModelComparison | None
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
    reader: LogReader,
    paths: Sequence[Path] = (),
    force: bool = False,
    recipe: RepairRecipe = DEFAULT_RECIPE,
) -> TrainingOutcome:
    """Train on these logs, or else on the records, and use the model unless it is worse."""
    archive, store = open_archive(reader.workspace), SelectorStore(reader.workspace)
    seats_before = archive.all_seats()
    log = reader.read(*paths)
    own = reader.of_archive(archive).examples if paths else []
    store.expire_if_possible()
    old = store.in_use()
    if log.simulated and old and not (old.manifest.simulated or force):
        raise PrataError(
            "These lessons are all simulated, and the model in use was learned from people; "
            "log a real lesson, or give --force.",
            Fault.ONLY_SIMULATED,
        )
    new = _train_bundle(log, reader, recipe, from_own_records=not paths)
    # What people chose need only match the priors to take the place of a simulation.
    baseline = None if old and old.manifest.simulated > new.manifest.simulated else old
    others = [e for e in own if not (e.simulated or e.lesson_id in new.manifest.agreements)]
    comparisons = _comparisons(new, baseline, log.examples, others, reader)
    worse = next((each for each in comparisons if each.is_clearly_worse), None)
    before = _agreement(old, log.examples, reader) if log.examples else None
    version, in_use = selector_store.version_of(old), force or not worse
    if in_use:
        version = store.add(new)
        seats = archive.all_seats()
        changed = [name for name in seats_before if seats.get(name) != seats_before[name]]
        if version in store.erase(changed):
            raise PrataError(
                "A learner was erased during the training; train again.", Fault.ERASED_IN_TRAINING
            )
    lessons, agreement = len(log.lesson_ids), new.manifest.agreement
    return TrainingOutcome(
        log.choice_count, lessons, agreement, before, in_use, version, log.simulated, worse
    )


def train_into(
    folder: Path, reader: LogReader, paths: Sequence[Path], recipe: RepairRecipe = DEFAULT_RECIPE
) -> SelectorManifest:
    """Write a bundle for another device. The model in use here stays."""
    bundle = _train_bundle(reader.read(*paths), reader, recipe, from_own_records=False)
    save_bundle(bundle, folder)
    return bundle.manifest


def _train_bundle(
    log: WizardLog, reader: LogReader, recipe: RepairRecipe, from_own_records: bool
) -> SelectorBundle:
    learned, probabilities = TrainedModel(), defaultdict(list)
    if log.examples:
        training = FusedTraining(log.examples, reader.repertoires)
        learned = training.learned
        for examples, without_them in training.held_out():
            for each in replay(examples, without_them, reader, [Method.FUSED]):
                probabilities[each.example.lesson_id].append(each.probabilities[Method.FUSED])
    agreements = {name: fmean(own) for name, own in probabilities.items()}
    heard = (t for e in log.examples for t in (e.situation.transcript, *e.situation.earlier))
    manifest = SelectorManifest(
        version=uuid4().hex[:8] + "-simulated" * log.simulated,
        trained=datetime.now(timezone.utc),
        simulated=log.simulated,
        has_words=any(transcript.words for transcript in heard),
        from_own_records=from_own_records,
        decisions=log.choice_count,
        agreements={name: agreements.get(name) for name in sorted(log.lesson_ids)},
        agreement=fmean(chain(*probabilities.values())) if probabilities else None,
        regressions=repair.learn([(each.score, each.repairs) for each in log.lessons], recipe),
    )
    bundle = SelectorBundle(manifest, learned)
    return bundle if manifest.has_words else bundle.without_words()


def _comparisons(
    new: SelectorBundle,
    old: SelectorBundle | None,
    train_set: list[WizardChoice],
    others: list[WizardChoice],
    reader: LogReader,
) -> Iterator[ModelComparison]:
    """On the lessons since the old model, and apart on the rest, so no gain hides a loss."""
    known = old.manifest.agreements if old else {}
    since = [example for example in train_set if example.lesson_id not in known]
    earlier = [example for example in train_set if since and example.lesson_id in known]
    for examples in since or train_set, earlier + others:
        if examples:
            after, before = _agreement(new, examples, reader), _agreement(old, examples, reader)
            yield ModelComparison(len(examples), after, before)


def _agreement(
    bundle: SelectorBundle | None, examples: Sequence[WizardChoice], reader: LogReader
) -> float:
    """A lesson that it was trained on counts as it did when it was held out."""
    noted = bundle.manifest.agreements if bundle else {}
    known = [share for e in examples if (share := noted.get(e.lesson_id)) is not None]
    unseen = [example for example in examples if noted.get(example.lesson_id) is None]
    replayed = replay(unseen, bundle.learned if bundle else TrainedModel(), reader, [Method.FUSED])
    return fmean(known + [each.probabilities[Method.FUSED] for each in replayed])
