"""The live audio path on a simulated clock, on which recognition takes the time that it costs."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple

from benchmarks.activities import open_cafe
from edge.asr.whisper.recogniser import Whisper
from edge.audio.signal import FRAME_S, FRAME_SAMPLES, Samples, duration_s, pad_to_frames
from edge.audio.sources import AudioFrame, FileSource
from edge.endpointing.turn_detector import TurnDetector
from edge.lesson.lesson import load_lesson
from edge.model_store.catalogue import ModelRole
from edge.model_store.installed import ModelStore
from edge.nlu_result import DialogueContext
from edge.pipeline.input_pipeline import InputConfig, InputEvent, InputPipeline
from edge.pipeline.models import InputModels
from edge.settings import Plan
from edge.vad.silero import open_silero
from edge.workspace import Workspace


class Line(NamedTuple):
    """Something that the robot says, whose echo the caller has mixed into the microphones."""

    start_s: float
    samples: Samples
    stream_s: float | None


def open_input(threads: int | None = None) -> InputConfig:
    store = ModelStore(Workspace.from_environment())
    recogniser = Whisper(store.find(ModelRole.WHISPER).folder, threads=threads)
    models = InputModels.load(recogniser, open_silero(store))
    return InputConfig(models, open_cafe(load_lesson(), Plan()).nlu)


class _TimedWorker(Executor):
    """Does each job at once, but has its result only when a real worker would."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._results: deque[tuple[float, Future[Any], object]] = deque()
        self.now_s = self._free_at_s = 0.0

    def submit(self, job: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        started_s, future = self._clock(), Future[Any]()
        result = job(*args, **kwargs)
        self._free_at_s = max(self._free_at_s, self.now_s) + self._clock() - started_s
        self._results.append((self._free_at_s, future, result))
        return future

    def deliver(self) -> None:
        while self._results and self._results[0][0] <= self.now_s:
            _, future, result = self._results.popleft()
            future.set_result(result)


def no_time() -> float:
    """A clock on which recognition is never late, whatever the processor."""
    return 0.0


def listen(
    config: InputConfig,
    samples: Samples,
    context: DialogueContext | None = None,
    lines: Sequence[Line] = (),
    detector: TurnDetector | None = None,
    clock: Callable[[], float] = time.thread_time,
) -> Iterator[InputEvent]:
    """`samples` has a row per microphone. The default `clock` counts no other program's time."""
    source, worker, samples = FileSource(samples), _TimedWorker(clock), pad_to_frames(samples)
    source.hears_robot = bool(lines)
    pipeline = InputPipeline(
        config, source, lambda: context or DialogueContext(), lambda: None, worker, detector
    )
    for start in range(0, samples.shape[1], FRAME_SAMPLES):
        worker.now_s = now_s = (start // FRAME_SAMPLES + 1) * FRAME_S
        for line in lines:
            if now_s - 2 * FRAME_S < line.start_s <= now_s - FRAME_S:
                pipeline.playback_started(line.samples, line.stream_s)
        is_speaking = any(0 <= now_s - line.start_s < duration_s(line.samples) for line in lines)
        frame = AudioFrame(now_s, samples[:, start : start + FRAME_SAMPLES])
        yield from pipeline.process(frame, is_speaking)
        worker.deliver()
        yield from pipeline.poll()
