"""Prata's public Python API, which docs/api.md describes. All other modules may change."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from rich.console import Console

from edge.actions import EndReason, RobotTurn
from edge.activities.protocol import Activity, ActivityFactory
from edge.activities.registry import open_lesson
from edge.activities.simple import SimplePolicy
from edge.asr.recogniser import Recogniser, RecognitionStream
from edge.audio.files import read_mono
from edge.audio.signal import RATE_HZ, Samples
from edge.audio.sources import AudioFrame, AudioSource, FileSource
from edge.decisions import Selector, Situation
from edge.device.config import load_config
from edge.dialogue.policy import Policy, Utterance
from edge.errors import PrataError
from edge.events import LearnerTurn, Mode
from edge.heads import HeadFactory, open_head
from edge.pipeline.transcriber import Transcriber
from edge.runtime.builder import RobotBuilder
from edge.runtime.chat import Chat, Turn
from edge.runtime.head_link import head_link
from edge.runtime.models import Models
from edge.runtime.recognisers import RecogniserContext, RecogniserFactory
from edge.runtime.robot import LessonRequest
from edge.runtime.session_events import SessionEvent, Spoken
from edge.selection.selectors import SelectorContext, SelectorFactory, WizardChoice
from edge.settings import MAX_SEATS, Consent, Learner, Level, Plan, Strategy
from edge.training.evaluation import Evaluation, evaluate
from edge.training.logs import LogReader
from edge.transcript import Transcript, Word
from edge.workspace import Workspace
from firmware_bridge.errors import BridgeError
from firmware_bridge.heads import Head
from firmware_bridge.heads.registry import HeadContext
from firmware_bridge.messages import Attend, Gesture, Led, Speak
from firmware_bridge.speaker import OnStart

__all__ = [
    "RATE_HZ",
    "Activity",
    "Attend",
    "AudioFrame",
    "AudioSource",
    "BridgeError",
    "Chat",
    "Consent",
    "EndReason",
    "Evaluation",
    "Gesture",
    "Head",
    "HeadContext",
    "Learner",
    "LearnerTurn",
    "Led",
    "LessonResult",
    "Level",
    "Models",
    "OnStart",
    "Plan",
    "Policy",
    "PrataError",
    "Recogniser",
    "RecogniserContext",
    "RecognitionStream",
    "RobotTurn",
    "Samples",
    "Selector",
    "SelectorContext",
    "SimplePolicy",
    "Situation",
    "Speak",
    "Strategy",
    "Transcript",
    "Utterance",
    "WizardChoice",
    "Word",
    "Workspace",
    "chat",
    "load_models",
    "open_workspace",
    "replay",
    "run_lesson",
    "synthesise",
    "temporary_workspace",
    "transcribe",
]


class LessonResult(NamedTuple):
    turns: list[Turn]
    """With all their words, whatever the learners have let the record keep."""
    ending: EndReason | None
    """None if the recording ran out first."""
    record_id: str | None
    """None if the record could not be written."""


def open_workspace(state: Path | str | None = None) -> Workspace:
    """By default the one that the `prata` command uses, with the user's real records."""
    workspace = load_config().workspace()
    return workspace if state is None else replace(workspace, state=Path(state).absolute())


@contextmanager
def temporary_workspace() -> Iterator[Workspace]:
    """An empty one, which is deleted afterwards."""
    with TemporaryDirectory() as state:
        yield open_workspace(state)


def load_models(engine: str | RecogniserFactory | None = None, model: str | None = None) -> Models:
    """The installed models, as --engine and --model choose. Each loads once, at its first use."""
    return load_config().models(engine, model)


def chat(
    workspace: Workspace,
    models: Models,
    plan: Plan,
    *,
    lesson: str | Path | ActivityFactory | None = None,
    catalogue: Path | None = None,
    method: str | SelectorFactory = "fused",
) -> AbstractContextManager[Chat]:
    """A lesson in text. Call `start`, and then `say` or `keep_silent` until it has `finished`."""
    return RobotBuilder(workspace, models, lesson, catalogue, method).chat(_checked(plan))


def run_lesson(
    workspace: Workspace,
    models: Models,
    plan: Plan,
    sound: Path | str | Samples | AudioSource,
    *,
    lesson: str | Path | ActivityFactory | None = None,
    catalogue: Path | None = None,
    method: str | SelectorFactory = "fused",
    head: str | HeadFactory | None = None,
    speaker: str | None = None,
    on_turn: Callable[[Turn], None] = lambda _: None,
    simulated: bool = False,
) -> LessonResult:
    """Lead and record a lesson in real time, until it ends or the sound's last turn is answered.

    Channel n is seat n. Without a `head`, nothing is shown or played. `on_turn` must not block.
    A `simulated` lesson is marked so, and is never mixed with real ones in training or reports.
    """
    if isinstance(sound, Path | str | np.ndarray):
        sound = FileSource(np.atleast_2d(sound) if isinstance(sound, np.ndarray) else Path(sound))
    request, turns = LessonRequest(_checked(plan), simulated=simulated), list[Turn]()
    request.check_sayable()
    builder = RobotBuilder(workspace, models, lesson, catalogue, method)

    def observe(event: SessionEvent) -> None:
        turn = event.turn if isinstance(event, Spoken) else event
        if isinstance(turn, LearnerTurn):
            turns[:] = [x for x in turns if not (isinstance(x, LearnerTurn) and turn.replaces(x))]
        if isinstance(turn, Turn):
            turns.append(turn)
            on_turn(turn)

    def start_head() -> Head:
        loudspeaker = speaker if head or speaker else "none"
        return open_head(workspace, head or "terminal", Console(quiet=not head), loudspeaker)

    with head_link(None, start_head) as link:
        activity, _ = models.load_speech(meanwhile=lambda: builder.activity(plan))
        last = builder.robot(sound, link, observe).run_lesson(request, activity)
    return LessonResult(turns, last.ending, None if last.unrecorded else last.id)


def transcribe(models: Models, sound: Path | str | Samples) -> Transcript:
    """The Swedish in a sound file, or in mono samples."""
    samples = sound if isinstance(sound, np.ndarray) else read_mono(Path(sound))
    return Transcriber(models.speech.input).transcribe(samples)


def synthesise(models: Models, text: str) -> Samples:
    """In the robot's voice, which can stand in for a learner's when there is no recording."""
    return models.speech.synthesiser.render(text)


def replay(
    workspace: Workspace,
    methods: Iterable[str | SelectorFactory],
    train: Path | None = None,
    test: Path | None = None,
    *,
    folds: int = 5,
    lesson: Path | None = None,
    utterances: Path | None = None,
) -> Evaluation:
    """How often each method chooses as a wizard did, as `prata replay` measures it.

    With no `train` it reads the workspace's records, and with no `test` it cross-validates.
    """
    reader = LogReader(workspace, open_lesson(workspace, lesson), utterances)
    return evaluate(reader, methods, train, test, folds)


def _checked(plan: Plan) -> Plan:
    if not 1 <= len(plan.learners) <= MAX_SEATS:
        raise PrataError(f"The plan has {len(plan.learners)} learners; give it 1 to {MAX_SEATS}.")
    if plan.mode is not Mode.AUTONOMOUS:
        raise PrataError("A wizard needs the console; use `prata run`, or leave the mode out.")
    return plan
