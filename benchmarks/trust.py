"""How well misrecognition is predicted, and what measuring a turn's prosody costs.

Each speaker is judged by models that were fitted on the tuning half without that speaker.
"""

import re
import time
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from benchmarks.common import PUBLIC_DATA, clips, parser, print_table, share
from benchmarks.rules import Table, covers, learn_rules
from edge.asr.confidence import ConfidenceEstimator
from edge.audio.signal import FRAME_S, FRAME_SAMPLES
from edge.prosody.extractor import ProsodyExtractor, SpeakerBaseline, warm_up
from edge.swedish.frequency import UNRANKED, rank_of
from edge.text import words_of
from edge.transcript import Transcript
from models.recipes.confidence import TRAINED_ON, fit, training_turns
from models.recipes.material.misrecognitions import (
    SYNTHESISED,
    RecognisedTurn,
    real_speech,
    recognised,
)
from models.recipes.material.splicing import SPEECH_SETS

_DRAWS = 1000
_MIN_OF_EACH = 5


class Verdict(NamedTuple):
    turn: RecognisedTurn
    judged: Transcript
    by_prosody: float
    by_rules: bool


def table_of(turns: Sequence[RecognisedTurn], names: Sequence[str], with_words: bool) -> Table:
    table = {name: np.array([turn.prosody.get(name, np.nan) for turn in turns]) for name in names}
    heard = [turn.transcript for turn in turns]
    if with_words:
        table["confidence"] = np.array([each.confidence for each in heard])
        table["least_confidence"] = np.array([min(w.confidence for w in t.words) for t in heard])
        table["unknown_words"] = np.array(
            [sum(w.isalpha() and rank_of(w) == UNRANKED for w in words_of(t.text)) for t in heard]
        )
    return table


def from_prosody(
    training: list[RecognisedTurn], turns: list[RecognisedTurn], names: list[str]
) -> NDArray[np.float64]:
    """It does best without synthetic voices, and without what only tells speakers apart."""
    real = [turn for turn in training if turn.recording.source != SYNTHESISED]
    names = [name for name in names if not re.fullmatch(r"pitch_\w+_hz|energy_m\w+_db", name)]
    known, new = (np.array([*table_of(each, names, False).values()]).T for each in (real, turns))
    model = make_pipeline(SimpleImputer(), StandardScaler(), LogisticRegression(C=0.03))
    model.fit(known, [not turn.is_misrecognised for turn in real])
    return np.asarray(model.predict_proba(new)[:, 1])


def verdicts(
    training: list[RecognisedTurn], turns: list[RecognisedTurn], names: list[str]
) -> Iterator[Verdict]:
    for speaker in {turn.recording.speaker for turn in turns}:
        others = [turn for turn in training if turn.recording.speaker != speaker]
        own = [turn for turn in turns if turn.recording.speaker == speaker]
        trust, wrong = fit(others), np.array([turn.is_misrecognised for turn in others])
        chances = from_prosody(others, own, names)
        rules = learn_rules(table_of(others, names, True), wrong)
        flagged = np.any([covers(rule, table_of(own, names, True)) for rule in rules], axis=0)
        for turn, chance, is_flagged in zip(own, chances, flagged, strict=True):
            yield Verdict(turn, trust.estimate(turn.transcript, turn.prosody), chance, is_flagged)


def aucs(
    scores: ArrayLike, right: NDArray[np.bool_], counts: NDArray[np.int64]
) -> NDArray[np.float64]:
    """One for each row of `counts`, which says how often each item is drawn."""
    scores = np.asarray(scores)
    wins = (np.sign(scores[right, None] - scores[~right]) + 1) / 2
    good, bad = counts[:, right], counts[:, ~right]
    with np.errstate(invalid="ignore"):
        return np.asarray(((good @ wins) * bad).sum(axis=1) / good.sum(axis=1) / bad.sum(axis=1))


def compared(
    scores: Sequence[ArrayLike], right: Sequence[bool], turn_of: NDArray[np.int64]
) -> list[str]:
    """The AUC of each of `scores`, and the last one's gain on the first, resampling whole turns."""
    if min(sum(right), len(right) - sum(right)) < _MIN_OF_EACH:
        return ["-"] * (len(scores) + 1)
    turns = turn_of.max() + 1
    draws = np.random.default_rng(0).multinomial(turns, np.ones(turns) / turns, _DRAWS)
    counts = np.vstack([np.ones(turns, int), draws])[:, turn_of]
    found = [aucs(each, np.array(right), counts) for each in scores]
    gains = found[-1] - found[0]
    low, high = np.nanpercentile(gains[1:], [2.5, 97.5])
    return [*(f"{each[0]:.3f}" for each in found), f"{gains[0]:+.3f} [{low:+.3f}, {high:+.3f}]"]


def by_turn(group: list[Verdict]) -> list[str]:
    right = [not each.turn.is_misrecognised for each in group]
    scores = [(v.turn.transcript.confidence, v.by_prosody, v.judged.confidence) for v in group]
    agreed = [each.by_rules == each.turn.is_misrecognised for each in group]
    products = [(all_right(each.turn.transcript), all_right(each.judged)) for each in group]
    figures, of_products = (
        compared([*zip(*each, strict=True)], right, np.arange(len(group)))
        for each in (scores, products)
    )
    return [f"{sum(right)} of {len(group)}", *figures, " / ".join(of_products[:2]), share(agreed)]


def all_right(transcript: Transcript) -> float:
    return prod(word.confidence for word in transcript.words)


def by_word(group: list[Verdict]) -> list[str]:
    right = [each for verdict in group for each in verdict.turn.right_words]
    own = np.array([word.confidence for each in group for word in each.turn.transcript.words])
    judged = np.array([word.confidence for each in group for word in each.judged.words])
    by_prosody = [each.by_prosody for each in group for _ in each.judged.words]
    turn_of = np.repeat(np.arange(len(group)), [len(each.judged.words) for each in group])
    return [
        f"{np.mean(right):.2f} of {len(right)}",
        *compared([own, by_prosody, judged], right, turn_of),
        f"{own.mean():.2f} / {judged.mean():.2f}",
        f"{np.mean((own - right) ** 2):.3f} / {np.mean((judged - right) ** 2):.3f}",
    ]


def cost_ms(seconds: float) -> list[str]:
    speech = np.concatenate([clip.samples for clip in clips(SPEECH_SETS[1], tuning=True)[:30]])
    voiced = np.ones(round(seconds / FRAME_S), bool)
    mono, trust, habit = (
        speech[: len(voiced) * FRAME_SAMPLES],
        ConfidenceEstimator.load(),
        SpeakerBaseline(),
    )
    heard, times_ms = Transcript.typed("jag talar " * round(seconds), 0.8), []
    for _ in range(40):
        started_s = time.process_time()
        raw = ProsodyExtractor.of(mono, voiced).measure(heard.text)
        trust.estimate(heard, habit.compare(raw))
        habit = habit.after(raw)
        times_ms.append((time.process_time() - started_s) * 1000)
    return [f"{seconds} s", *(f"{each:.1f}" for each in np.percentile(times_ms, [50, 95]))]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", default=TRAINED_ON, help="the recogniser to be judged")
    options = arguments.parse_args()
    warm_up()
    print_table(["Prosody and predictor, for a turn of", "p50 ms", "p95 ms"], map(cost_ms, (4, 60)))

    training = training_turns(PUBLIC_DATA)
    speech = [r for name in SPEECH_SETS for r in real_speech(PUBLIC_DATA, name, options.tuning)]
    turns = recognised(speech, options.model)
    names = sorted({name for turn in turns for name in turn.prosody})

    def label(verdict: Verdict) -> str:
        return ", ".join(verdict.turn.recording[:2])

    found = sorted(
        verdicts(training, turns, names), key=lambda v: (label(v), v.turn.recording.text)
    )
    groups = {name: list(group) for name, group in groupby(found, label)}
    print(f"{options.model} found words in {len(turns)} of {len(speech)} recordings.\n")
    header = "Recogniser alone", "Prosody alone", "Predictor", "Gain [95%]"
    print_table(
        ["AUC for whole turns", "Turns right", *header, "By product", "Rules right"],
        ([name, *by_turn(group)] for name, group in groups.items()),
    )
    print_table(
        ["AUC for words", "Words right", *header, "Mean confidence", "Brier score"],
        ([name, *by_word(group)] for name, group in groups.items()),
    )
    wrong = np.array([turn.is_misrecognised for turn in training])
    for rule in learn_rules(table_of(training, names, True), wrong):
        print(f"    if {' and '.join(map(str, rule))} then misrecognised")
    print("    else recognised")


if __name__ == "__main__":
    main()
