"""Prata and faster-whisper, clip by clip in turn: same weights, same threads, int8, greedy.

Needs the "peer" extra. Exits with 1 unless the paired interval of the difference in word error rate
ends under +0.02 over all sets together. It does so too if, in any one set and condition, Prata is
under 12 times faster or its whole interval is above zero.
"""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.common import Clip, clips, interval, noise, parser, print_table
from edge.asr.whisper.recogniser import Whisper
from edge.audio.signal import RATE_HZ, add_noise
from edge.device.bench.peer import Transcriber, open_peer
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model, ModelStore
from edge.model_store.sessions import default_threads
from edge.pipeline import transcriber
from edge.pipeline.models import InputModels
from edge.study.wer import word_errors
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from models.recipes.material.splicing import SPEECH_SETS, in_room

MIN_SPEED_UP = 12
WER_MARGIN = 0.02
_SHORT_SET = "short_sv"
_HEADER = (
    "Set (clips)",
    "Prata p50 / p95 ms",
    "Peer p50 ms",
    "Times faster",
    "Prata WER",
    "Peer WER",
    "Difference [95%]",
    "",
)


def open_prata(model: Model) -> Transcriber:
    """As `prata transcribe` does it, with voice detection, prosody and the predictor."""
    prata = transcriber.Transcriber(
        InputModels.load(
            Whisper(model.folder), open_silero(ModelStore(Workspace.from_environment()))
        )
    )
    return lambda samples: transcriber.joined(prata.passages(samples)).text


def conditions(name: str, tuning: bool) -> dict[str, list[Clip]]:
    clean, rng = clips(name, tuning), np.random.default_rng(0)
    if name == _SHORT_SET:  # its clips are cut tight
        clean = [Clip(in_room(np.pad(x, RATE_HZ // 4), rng), text) for x, text in clean]
    babble = noise("restaurant_babble", tuning)
    noisy = [Clip(add_noise(x, babble, 10, rng), text) for x, text in clean]
    return {f"{name}, clean": clean, f"{name}, babble at 10 dB": noisy}


class Scores(NamedTuple):
    """A column for each clip. Prata has the first row, and the peer the second."""

    times_ms: NDArray[np.float64]
    errors: NDArray[np.float64]
    words: NDArray[np.int64]

    @property
    def speed_up(self) -> float:
        ours_ms, peer_ms = np.median(self.times_ms, axis=1)
        return float(peer_ms / ours_ms)

    @property
    def wer_interval(self) -> tuple[float, float]:
        """Of Prata's word error rate less the peer's."""
        return interval(self.errors[0] - self.errors[1], self.words)

    @property
    def is_within_margin(self) -> bool:
        """By the interval's upper end, so that too few clips fail and cannot pass."""
        return self.wer_interval[1] < WER_MARGIN

    def cells(self) -> list[str]:
        our_wer, peer_wer = self.errors.sum(axis=1) / self.words.sum()
        return [
            "{:.0f} / {:.0f}".format(*np.percentile(self.times_ms[0], [50, 95])),
            f"{np.median(self.times_ms[1]):.0f}",
            f"{self.speed_up:.1f}",
            f"{our_wer:.3f}",
            f"{peer_wer:.3f}",
            "{:+.3f} [{:+.3f}, {:+.3f}]".format(our_wer - peer_wer, *self.wer_interval),
        ]


def score(group: Sequence[Clip], systems: Sequence[Transcriber]) -> Scores:
    times_ms, errors = np.zeros((2, 2, len(group)))
    for column, clip in enumerate(group):
        for row, system in enumerate(systems):
            time.sleep(0.05)  # for the other system's threads to stop spinning
            started_s = time.perf_counter()
            heard = system(clip.samples)
            times_ms[row, column] = (time.perf_counter() - started_s) * 1000
            errors[row, column] = word_errors(clip.text, heard).errors
    return Scores(times_ms, errors, np.array([word_errors(clip.text, "").words for clip in group]))


def pooled(sets: Sequence[Sequence[Scores]]) -> Scores:
    """A clip's conditions share a speaker and a text, so they are summed and resampled as one."""
    return Scores(
        np.hstack([each.times_ms for conditions in sets for each in conditions]),
        np.hstack([sum(each.errors for each in conditions) for conditions in sets]),
        np.hstack([sum(each.words for each in conditions) for conditions in sets]),
    )


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", default="openai/whisper-small")
    options = arguments.parse_args()
    sets = [conditions(name, options.tuning) for name in (*SPEECH_SETS, _SHORT_SET)]
    model = ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER, options.model)
    systems = open_prata(model), open_peer(model)
    for system in systems:
        system(next(iter(sets[0].values()))[0].samples)
    verdicts: list[bool] = []

    def row(name: str, scores: Scores, is_ok: bool) -> list[str]:
        verdicts.append(is_ok)
        return [f"{name} ({len(scores.words)})", *scores.cells(), "ok" if is_ok else "MISS"]

    def rows() -> Iterator[list[str]]:
        scored: list[list[Scores]] = [[] for _ in sets]
        for groups, so_far in zip(sets, scored, strict=True):
            for name, group in groups.items():
                so_far.append(scores := score(group, systems))
                is_ok = scores.speed_up >= MIN_SPEED_UP and scores.wer_interval[0] <= 0
                yield row(name, scores, is_ok)
        yield row("All together", together := pooled(scored), together.is_within_margin)

    print(f"{model.id}, {default_threads()} threads\n")
    print_table(_HEADER, rows())
    raise SystemExit(not all(verdicts))


if __name__ == "__main__":
    main()
