"""Prata and faster-whisper, clip by clip in turn: same weights, same threads, int8, greedy.

Needs the "peer" extra. Exits with 1 if Prata is under 12 times faster, or has a word error rate
that is worse beyond the paired interval, in any set and condition.
"""

import time
from collections.abc import Iterator, Mapping

import numpy as np

from benchmarks.common import Clip, clips, interval, noise, parser, print_table
from edge.asr.whisper.recogniser import Whisper
from edge.audio.signal import add_noise
from edge.device.bench.peer import Transcriber, open_peer
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import Model, find
from edge.model_store.sessions import default_threads
from edge.pipeline import transcriber
from edge.study.wer import word_errors
from edge.vad.silero import open_silero
from models.recipes.material.splicing import SPEECH_SETS

MIN_SPEED_UP = 12


def open_prata(model: Model) -> Transcriber:
    """As `prata transcribe` does it, with voice detection, prosody and the predictor."""
    prata = transcriber.Transcriber(Whisper(model.folder), open_silero())
    return lambda samples: transcriber.joined(prata.passages(samples)).text


def conditions(tuning: bool) -> Iterator[tuple[str, list[Clip]]]:
    for name in SPEECH_SETS:
        clean, babble, rng = (
            clips(name, tuning),
            noise("restaurant_babble", tuning),
            np.random.default_rng(0),
        )
        yield f"{name}, clean", clean
        yield (
            f"{name}, babble at 10 dB",
            [Clip(add_noise(x, babble, 10, rng), text) for x, text in clean],
        )


def compare(name: str, group: list[Clip], systems: Mapping[str, Transcriber]) -> list[object]:
    times_ms, errors = np.zeros((2, 2, len(group)))
    for column, clip in enumerate(group):
        for row, system in enumerate(systems.values()):
            time.sleep(0.05)  # for the other system's threads to stop spinning
            started_s = time.perf_counter()
            heard = system(clip.samples)
            times_ms[row, column] = (time.perf_counter() - started_s) * 1000
            errors[row, column] = word_errors(clip.text, heard).errors
    words = np.array([word_errors(clip.text, "").words for clip in group])
    ours_ms, peer_ms = np.median(times_ms, axis=1)
    our_wer, peer_wer = errors.sum(axis=1) / words.sum()
    low, high = interval(errors[0] - errors[1], words)
    return [
        f"{name} ({len(group)})",
        f"{ours_ms:.0f} / {np.percentile(times_ms[0], 95):.0f}",
        f"{peer_ms:.0f}",
        f"{peer_ms / ours_ms:.1f}",
        f"{our_wer:.3f}",
        f"{peer_wer:.3f}",
        f"{our_wer - peer_wer:+.3f} [{low:+.3f}, {high:+.3f}]",
        "ok" if peer_ms / ours_ms >= MIN_SPEED_UP and low <= 0 else "MISS",
    ]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", default="openai/whisper-small")
    options = arguments.parse_args()
    groups = dict(conditions(options.tuning))
    model = find(ModelRole.WHISPER, options.model)
    systems = {"Prata": open_prata(model), "peer": open_peer(model)}
    for system in systems.values():
        system(next(iter(groups.values()))[0].samples)
    rows = [compare(name, group, systems) for name, group in groups.items()]
    print(f"{model.id}, {default_threads()} threads\n")
    header = (
        "Set (clips)",
        "Prata p50 / p95 ms",
        "Peer p50 ms",
        "Times faster",
        "Prata WER",
        "Peer WER",
    )
    print_table([*header, "Difference [95%]", ""], rows)
    raise SystemExit(any(row[-1] != "ok" for row in rows))


if __name__ == "__main__":
    main()
