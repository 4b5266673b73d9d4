"""Which scorer finds the line that follows a learner's answer, among the ten of its topic?

The rows are model-written. Needs `prata models fetch bert`.
"""

import time
from collections.abc import Iterator, Sequence
from itertools import groupby
from random import Random

import numpy as np

from benchmarks.common import OWN_DATA, interval, parser, print_table
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu.embeddings import Embedder
from edge.nlu.next_sentence import NextSentenceHead, Scorer, TwoTower
from edge.training.asr_noise import AsrNoise
from edge.workspace import Workspace
from models.recipes.material.corpora import half, read_table

Row = dict[str, str]


def measure(scorer: Scorer, topics: Sequence[list[Row]], errors: AsrNoise | None) -> Iterator[str]:
    scores, times_ms = [], []
    for rows in topics:
        options = [row["follow_up"] for row in rows]
        for number, row in enumerate(rows):
            heard = errors.garble(row["answer"]) if errors else row["answer"]
            started_s = time.perf_counter()
            scores.append(np.roll(scorer.after_learner(heard, options), -number))
            times_ms.append((time.perf_counter() - started_s) * 1000)
    right_first = np.array(scores)
    hits = right_first.argmax(axis=1) == 0
    yield "{:.2f} [{:.2f}, {:.2f}]".format(hits.mean(), *interval(hits))
    yield f"{np.median(times_ms):.1f} / {np.percentile(times_ms, 95):.1f}"
    factors = np.geomspace(0.1, 10, 41)
    likelihoods = [
        (f * right_first[:, 0] - np.logaddexp.reduce(f * right_first, axis=1)).sum()
        for f in factors
    ]
    yield f"{factors[np.argmax(likelihoods)]:.2f}"


def main() -> None:
    options = parser(__doc__).parse_args()
    rows = read_table(OWN_DATA / "follow_ups.tsv")
    topics = half(
        [list(group) for _, group in groupby(rows, lambda row: row["topic"])], options.tuning
    )
    two_tower, bert = (
        ModelStore(Workspace.from_environment()).find(ModelRole.TWO_TOWER),
        ModelStore(Workspace.from_environment()).find(ModelRole.BERT),
    )
    scorers: dict[str, Scorer] = {
        two_tower.id: TwoTower(Embedder(two_tower), [row["follow_up"] for row in rows]),
        bert.id: NextSentenceHead(bert),
    }
    text = [row["answer"] for row in rows]
    print(f"{sum(map(len, topics))} answers; chance is 0.10\n")
    print_table(
        ["Model", "Text", "Top-1 [95%]", "p50 / p95 ms", "Most likely rescaling"],
        (
            [name, condition, *measure(scorer, topics, errors)]
            for name, scorer in scorers.items()
            for condition, errors in (
                ("clean", None),
                ("41% word errors", AsrNoise(text, Random(0))),
            )
        ),
    )


if __name__ == "__main__":
    main()
