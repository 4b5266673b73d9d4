"""Fine-tuning BERT's next-sentence head on what wizards chose, as the study did."""

from collections.abc import Mapping, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from edge.errors import PrataError
from edge.extras import require_extra
from edge.model_store.catalogue import ModelRole, catalogue
from edge.model_store.installed import ModelStore
from edge.model_store.sources import obtain
from edge.selection.baselines import sentences_of
from edge.selection.repertoire import Repertoire
from edge.selection.selectors import WizardChoice
from edge.training.replay import folds_by_learner

FOLLOWS, RANDOM = 0, 1
"""BERT's own labels."""

_BATCH, _MAX_TOKENS, _RATE = 8, 96, 3e-5
_MAX_TESTED = 200


class SentencePair(NamedTuple):
    first: str
    second: str
    label: int


class FineTuningResult(NamedTuple):
    pairs: int
    tested: int
    accuracy_before: float
    accuracy: float
    """Of the tuned model, at telling true pairs from random ones for held-out learners."""


def pairs_of(
    examples: Sequence[WizardChoice], repertoires: Mapping[str, Repertoire], after_learner: bool
) -> list[SentencePair]:
    """Each true pair is followed by one with a line that was chosen somewhere else."""
    true = []
    for example in examples:
        first, lines = sentences_of(example.situation, repertoires[example.group], after_learner)
        if first and lines[example.chosen]:
            true.append(SentencePair(first, lines[example.chosen], FOLLOWS))
    if len({pair.second for pair in true}) < 2:
        return []
    rng, pairs = Random(0), []
    for pair in rng.sample(true, len(true)):
        # Drawn as often as it is chosen, so that the second sentence alone gives little away.
        while (other := rng.choice(true).second) == pair.second:
            pass
        pairs += [pair, SentencePair(pair.first, other, RANDOM)]
    return pairs


def fine_tune(
    models: ModelStore,
    examples: Sequence[WizardChoice],
    repertoires: Mapping[str, Repertoire],
    after_learner: bool,
    steps: int,
    folder: Path,
) -> FineTuningResult:
    """Fine-tune the installed BERT, and write the checkpoint to `folder`."""
    require_extra("train")
    import torch
    from transformers import AutoTokenizer, BertForNextSentencePrediction, logging

    logging.set_verbosity_error()  # it would list the pre-training head that is left out
    train_set, tested = (
        pairs_of(side, repertoires, after_learner) for side in next(folds_by_learner(examples))
    )
    if not (train_set and (tested := tested[:_MAX_TESTED])):
        raise PrataError(
            "There are too few pairs; give lessons with at least two sets of learners."
        )
    built = {model.id for model in models.installed() if model.role is ModelRole.BERT}
    if (entry := next((each for each in catalogue() if each.id in built), None)) is None:
        raise PrataError("There is no BERT to start from; run `prata models fetch bert`.")
    with TemporaryDirectory() as scratch:
        base = obtain(entry, Path(scratch)).path
        tokenizer = AutoTokenizer.from_pretrained(base, truncation_side="left")
        model = BertForNextSentencePrediction.from_pretrained(base)

    def run(pairs: Sequence[SentencePair]) -> Any:
        firsts, seconds, labels = map(list, zip(*pairs, strict=True))
        inputs = tokenizer(
            firsts,
            seconds,
            padding=True,
            truncation=True,
            max_length=_MAX_TOKENS,
            return_tensors="pt",
        )
        return model(**inputs, labels=torch.tensor(labels))

    def accuracy() -> float:
        model.eval()
        with torch.no_grad():
            batches = [tested[start : start + _BATCH] for start in range(0, len(tested), _BATCH)]
            said = [label for batch in batches for label in run(batch).logits.argmax(1).tolist()]
        return fmean(label == pair.label for label, pair in zip(said, tested, strict=True))

    before = accuracy()
    torch.manual_seed(0)
    # The vocabulary is half of the weights, and a few lessons touch almost none of it.
    model.bert.embeddings.word_embeddings.requires_grad_(False)
    optimiser = torch.optim.AdamW(model.parameters(), _RATE, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps)
    model.train()
    stream = cycle(train_set)
    for _ in range(steps):
        optimiser.zero_grad()
        run(list(islice(stream, _BATCH))).loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return FineTuningResult(min(len(train_set), steps * _BATCH), len(tested), before, accuracy())
