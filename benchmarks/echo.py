"""Does the robot interrupt itself, and can a learner interrupt it? The room is simulated.

The robot's lines come back through a delay, a reverberant tail and a loudspeaker clock that is
off. The learners are the real Common Voice clips.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np

from benchmarks.common import PUBLIC_DATA, parser, print_table
from benchmarks.room import Line, listen, open_input
from edge.audio.signal import RATE_HZ, Samples, duration_s, resample
from edge.events import LearnerStarted, LearnerTurn
from edge.lesson.lesson import load_lesson
from edge.model_store.sessions import default_threads
from edge.pipeline.input_pipeline import InputConfig
from edge.tts.espeak import Espeak
from edge.tts.voice import Synthesiser
from models.recipes.material.splicing import SPEECH_LEVEL, cuts, room_tone
from models.recipes.material.synthetic_asr import accented_voice

_GAP_S = 2.0
_LINES = 7
_DELAYS_MS = 20, 120, 300


class Room(NamedTuple):
    gain_db: float | None
    """The echo's level against a learner's, or None for a headset."""
    ring_s: float = 0.3
    tail: float = 0.5
    """Its amplitude against the direct sound's."""
    drift: float = 50e-6
    loudest: float = 100.0
    """Where the loudspeaker saturates, in standard deviations of a line."""


HARD_ROOM = Room(0, ring_s=0.7, tail=1.0, drift=200e-6, loudest=3.0)
ROOMS = {
    **{f"{gain_db} dB": Room(gain_db) for gain_db in (0, -10, -20)},
    "none (headset)": Room(None),
    "0 dB, hard room": HARD_ROOM,
}


def robot_lines(voice: Synthesiser, rng: np.random.Generator) -> list[Line]:
    texts = [
        line.text for line in load_lesson().lines.values() if len(line.text) > 80 and not line.slots
    ]
    lines, start_s = [], 0.2
    for text in rng.choice(texts, _LINES):
        lines.append(Line(start_s, voice.render(text), stream_s=start_s))
        start_s += round(duration_s(lines[-1].samples) + _GAP_S + rng.random(), 3)
    return lines


def microphone(lines: list[Line], room: Room, delay_ms: int, rng: np.random.Generator) -> Samples:
    heard = room_tone(round((lines[-1].start_s + duration_s(lines[-1].samples) + 3) * RATE_HZ), rng)
    if room.gain_db is not None:
        played = np.zeros_like(heard)
        for line in lines:
            mix_in(played, line.samples / line.samples.std(), line.start_s + delay_ms / 1000)
        played = room.loudest * np.tanh(played / room.loudest)
        tail_s = np.arange(round(room.ring_s * RATE_HZ)) / RATE_HZ
        response = rng.standard_normal(len(tail_s)) * 10 ** (-3 * tail_s / room.ring_s)
        response *= room.tail / np.linalg.norm(response)
        response[0] = 1
        size = 1 << (len(played) + len(response)).bit_length()
        echo = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(response, size))
        drifting = resample(echo.astype(np.float32), RATE_HZ * (1 + room.drift))
        heard += SPEECH_LEVEL * 10 ** (room.gain_db / 20) * drifting[: len(heard)]
    return heard


def mix_in(track: Samples, sound: Samples, at_s: float) -> None:
    place = track[round(at_s * RATE_HZ) :][: len(sound)]
    place += sound[: len(place)]


def barge_in_delays_s(
    config: InputConfig,
    lines: list[Line],
    heard: Samples,
    learners: list[Samples],
    rng: np.random.Generator,
) -> Iterator[float]:
    """A learner says their first words into each line but the first."""
    heard, onsets_s = heard.copy(), [line.start_s + rng.uniform(0.5, 2.5) for line in lines[1:]]
    for onset_s in onsets_s:
        mix_in(heard, learners[rng.integers(len(learners))][:RATE_HZ], onset_s)
    starts_s = [
        each.at_s
        for each in listen(config, heard[None], lines=lines)
        if isinstance(each, LearnerStarted)
    ]
    for onset_s in onsets_s:
        yield min((at_s - onset_s for at_s in starts_s if 0 < at_s - onset_s < 1.2), default=np.inf)


def measure(
    scripts: list[list[Line]], learners: list[Samples], seed: int, case: tuple[bool, str]
) -> list[str]:
    (aligned, room), config, rng = case, open_input(threads=1), np.random.default_rng(seed)
    false_turns, delays_s = 0, list[float]()
    for script, delay_ms in product(scripts, _DELAYS_MS):
        lines = script if aligned else [line._replace(stream_s=None) for line in script]
        heard = microphone(lines, ROOMS[room], delay_ms, rng)
        noticed = listen(config, heard[None], lines=lines)
        false_turns += sum(isinstance(each, LearnerStarted | LearnerTurn) for each in noticed)
        delays_s += barge_in_delays_s(config, lines, heard, learners, rng)
    p50, p95 = np.percentile(delays_s, [50, 95], method="nearest") * 1000
    return [
        "Prata's loudspeaker" if aligned else "the head's (Furhat)",
        room,
        f"{false_turns} in {len(scripts) * len(_DELAYS_MS) * _LINES} lines",
        f"{np.isfinite(delays_s).sum()} of {len(delays_s)}",
        f"{p50:.0f} / {p95:.0f}",
    ]


def main() -> None:
    tuning = parser(__doc__).parse_args().tuning
    learners = [clip[-1].before for clip in cuts(PUBLIC_DATA, "commonvoice_sv", tuning)]
    rng = np.random.default_rng(int(tuning))
    scripts = [robot_lines(voice, rng) for voice in (Espeak(), accented_voice("ljspeech"))]
    with ProcessPoolExecutor(default_threads(), get_context("spawn")) as pool:
        print_table(
            ["Played by", "Echo", "Heard itself", "Learner broke in", "To the stop, p50 / p95 ms"],
            pool.map(
                partial(measure, scripts, learners, int(tuning)), product((True, False), ROOMS)
            ),
        )


if __name__ == "__main__":
    main()
