"""From the end of real speech to the speak command at the bridge, in real time, also under load.

The clips are Common Voice's. Needs the "peer" extra, Mosquitto and PulseAudio. Exits with 1 if
Prata is under 6 times sooner than the usual stack, or if under the heaviest load an answer takes
over 1.5 s or sound is lost.
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

import numpy as np

from benchmarks.activities import open_cafe
from benchmarks.classroom import builder_with
from benchmarks.common import PUBLIC_DATA, parser, print_table
from benchmarks.sound_card import SoundCard
from edge.audio.microphones import Microphones
from edge.device.bench.live import BenchTurn, lesson
from edge.device.bench.peer import open_peer, usual_stack
from edge.device.bench.report import MIN_TIMES_SOONER, Timings
from edge.device.private_broker import Mosquitto
from edge.events import LearnerTurn
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.runtime.demo import demo_plan
from edge.runtime.session_events import SessionEvent
from edge.settings import Strategy
from edge.workspace import Workspace
from models.recipes.material.splicing import cuts

MAX_LOADED_S = 1.5
_HEADER = "Condition", "Answers", "p50 ms", "p95 ms", "Most ms", "Turns with words", "Overflows"


@contextmanager
def core_taken() -> Iterator[None]:
    """In a session of its own, so that the scheduler takes it for another program."""
    with subprocess.Popen(
        [sys.executable, "-c", "while True: pass"], start_new_session=True
    ) as hog:
        try:
            yield
        finally:
            hog.kill()


@contextmanager
def capturing() -> Iterator[Microphones]:
    """The clips are fed in directly, so a capture beside them shows whether sound would be lost."""
    over = Event()
    with Microphones(["room_microphone"], seats=2) as microphones:
        frames = takewhile(lambda _: not over.is_set(), microphones.frames(time.monotonic))
        reader = Thread(target=all, args=[frames])
        reader.start()
        try:
            yield microphones
        finally:
            over.set()
            reader.join()


def row(name: str, answers: Timings, *more: object) -> list[object]:
    times_ms = np.percentile(answers.seconds, [50, 95, 100]) * 1000
    name += f" ({answers.note})" * bool(answers.note)
    return [name, len(answers.seconds), *(f"{each:.0f}" for each in times_ms), *more]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--turns", type=int, help="fewer than all")
    options = arguments.parse_args()
    clips = [each[-1].before for each in cuts(PUBLIC_DATA, "commonvoice_sv", options.tuning)]
    alone = [BenchTurn.of(clip) for clip in clips][: options.turns]
    together = [BenchTurn.of(clip, clips[at - 1]) for at, clip in enumerate(clips)][: options.turns]
    model = ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER)
    peer = open_peer(model)
    with ExitStack() as stack:
        os.environ["PRATA_STATE_DIR"] = scratch = stack.enter_context(TemporaryDirectory())
        address = stack.enter_context(Mosquitto(Path(scratch))).address
        stack.enter_context(SoundCard(Path(scratch)))
        builder = builder_with()
        activity = open_cafe(load_lesson(), demo_plan(Strategy.INTERVIEWER, seed=1))

        def hold(name: str, turns: list[BenchTurn]) -> tuple[Timings, int]:
            has_words = []

            def observe(event: SessionEvent) -> None:
                if isinstance(event, LearnerTurn):
                    has_words.append(bool(event.transcript.words))

            with capturing() as microphones:
                answers, _ = lesson(builder, activity, address, turns, observe)
                overflows = sum(device.overflows for device in microphones.devices)
            rows.append(row(name, answers, f"{sum(has_words)} of {len(has_words)}", overflows))
            return answers, overflows

        usual = usual_stack(peer, builder.models.speech.input.silero, address, alone)
        rows = [row("A 0.7 s timer and faster-whisper", usual, "", "")]
        ours, _ = hold("Prata", alone)
        with core_taken():
            hold("A core is taken", alone)
            loaded, overflows = hold("A core is taken, and both talk at once", together)
    print_table(_HEADER, rows)
    times_sooner = np.median(usual.seconds) / np.median(ours.seconds)
    print(f"Prata answers {times_sooner:.1f} times sooner than the usual stack.")
    is_late = max(loaded.seconds) > MAX_LOADED_S
    raise SystemExit(bool(times_sooner < MIN_TIMES_SOONER or is_late or overflows))


if __name__ == "__main__":
    main()
