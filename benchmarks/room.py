"""The live audio path on a simulated clock, on which recognition takes the time that it costs."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple

from edge.activities.cafe.activity import CafeActivity
from edge.asr.recogniser import warm_up
from edge.asr.whisper.recogniser import Whisper
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, duration_s, pad_to_frames
from edge.audio.sources import AudioFrame, FileSource
from edge.endpointing.turn_detector import TurnDetector
from edge.events import DialogueContext
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.pipeline.asr_worker import AsrResult
from edge.pipeline.input_pipeline import InputModels, InputPipeline, Noticed
from edge.settings import Plan
from edge.vad.silero import open_silero
from edge.workspace import Workspace


class Line(NamedTuple):
    """Something that the robot says, whose echo the caller has mixed into the microphones."""

    start_s: float
    samples: Samples
    stream_s: float | None


def open_senses(threads: int | None = None) -> InputModels:
    recogniser = Whisper(
        ModelStore(Workspace.from_environment()).find(ModelRole.WHISPER).folder, threads=threads
    )
    warm_up(recogniser)
    return InputModels(
        open_silero(ModelStore(Workspace.from_environment())),
        recogniser,
        CafeActivity(load_lesson(), Plan()).reader,
        1.0,
        1,
    )


class _TimedWorker(Executor):
    """Does each job at once, and notes when a real worker would have finished it."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.now_s = self.free_at_s = 0.0

    def submit(self, job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        started_s, done = self._clock(), Future[Any]()
        done.set_result(job(*args, **kwargs))
        self.free_at_s = max(self.free_at_s, self.now_s) + self._clock() - started_s
        return done


def no_time() -> float:
    """A clock on which recognition is never late, whatever the processor."""
    return 0.0


def listen(
    senses: InputModels,
    samples: Samples,
    context: DialogueContext | None = None,
    lines: Sequence[Line] = (),
    floor: TurnDetector | None = None,
    clock: Callable[[], float] = time.thread_time,
) -> Iterator[Noticed]:
    """`samples` has a row per microphone. The default `clock` counts no other program's time."""
    source, worker, samples = FileSource(samples), _TimedWorker(clock), pad_to_frames(samples)
    source.hears_robot = bool(lines)
    delivered: list[Any] = []
    results: list[tuple[float, AsrResult]] = []
    ears = InputPipeline(
        senses, source, lambda: context or DialogueContext(), delivered.append, worker
    )
    ears.floor = floor or ears.floor
    for start in range(0, samples.shape[1], FRAME_SAMPLES):
        worker.now_s = now_s = (start // FRAME_SAMPLES + 1) * FRAME_S
        for line in lines:
            if now_s - 2 * FRAME_S < line.start_s <= now_s - FRAME_S:
                ears.robot_sounds(line.samples, line.stream_s)
        ears.floor.robot_is_speaking = any(
            0 <= now_s - each.start_s < duration_s(each.samples) for each in lines
        )
        yield from ears.frame(AudioFrame(now_s, samples[:, start : start + FRAME_SAMPLES]))
        results += [(worker.free_at_s, result) for result in delivered]
        delivered.clear()
        while results and results[0][0] <= now_s:
            yield from ears.result(results.pop(0)[1])
