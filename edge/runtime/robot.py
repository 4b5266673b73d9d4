"""The robot in its room: it leads one lesson after another, and listens to the room in between."""

import logging
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, nullcontext
from dataclasses import dataclass, field, replace
from datetime import datetime, timezone
from importlib.metadata import version
from queue import Empty, SimpleQueue
from threading import Lock
from uuid import uuid4

from onnxruntime import InferenceSession

from edge.actions import Phrase, RobotTurn, TurnKind
from edge.activities.protocol import Activity
from edge.asr.recogniser import Recogniser
from edge.audio.sources import AudioFrame, AudioSource
from edge.errors import Fault, PrataError
from edge.events import Press, Steering
from edge.model_store.installed import ModelStore
from edge.nlu_result import DialogueContext
from edge.pipeline.input_pipeline import InputConfig
from edge.pipeline.models import InputModels
from edge.records.archive import Archive
from edge.records.faults import explained
from edge.records.record import Header
from edge.records.recorder import Recorder
from edge.runtime import memory
from edge.runtime.equipment_monitor import EquipmentMonitor
from edge.runtime.head_controller import HeadController
from edge.runtime.lesson_status import LessonStatusTracker
from edge.runtime.live_session import LiveSession
from edge.runtime.session_events import SessionEvent
from edge.runtime.session_observer import SessionObserver
from edge.runtime.status import StatusStore
from edge.runtime.wiring import open_voice
from edge.selection.selector_store import SelectorStore
from edge.settings import Plan
from edge.swedish.respelling import unsayable_words
from edge.transcript import Transcript
from edge.tts.engines import open_synthesiser
from edge.tts.voice import Synthesiser
from edge.vad.silero import open_silero
from edge.workspace import Workspace
from firmware_bridge.link import Link

log = logging.getLogger(__name__)

_EXPIRE_EVERY_S = 3600.0


@dataclass(frozen=True)
class LessonRequest:
    """A lesson that is to be held."""

    plan: Plan
    lesson: str | None = None
    """The name of one of the lessons, in place of the one that the robot was started with."""
    wizard: str | None = None
    """A code for whoever steers, so that training can tell wizards apart."""
    simulated: bool = False

    @property
    def unsayable(self) -> str | None:
        """Something told of a learner that the voice could only spell out."""
        for learner in self.plan.learners:
            spoken = {**learner.slots, "name": learner.said_as or learner.slots.get("name", "")}
            if words := unsayable_words(" ".join(spoken.values())):
                return words[0]
        return None


@dataclass(frozen=True)
class Equipment:
    source: AudioSource
    recogniser: Recogniser
    """One that has been warmed up."""
    link: Link
    versions: Mapping[str, str] = field(default_factory=dict)
    """Of the models among it, for the records."""
    silero: InferenceSession = field(
        default_factory=lambda: open_silero(ModelStore(Workspace.from_environment()))
    )
    synthesiser: Synthesiser = field(
        default_factory=lambda: open_synthesiser(ModelStore(Workspace.from_environment()))
    )
    monotonic: Callable[[], float] = time.monotonic
    """The lessons' clock."""


class Robot:
    """`hold` and `wait` block. Every other method may be called from any thread."""

    def __init__(
        self,
        equipment: Equipment,
        prepare: Callable[[LessonRequest], Activity],
        observe: Callable[[SessionEvent], None] = lambda _: None,
        pulse: Callable[[], None] = lambda: None,
        around_lesson: Callable[[], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        """`pulse` is called for every frame of sound, in lessons and between them."""
        self._equipment, self._prepare, self._observe = equipment, prepare, observe
        self._around_lesson = around_lesson
        self._models = InputModels.load(equipment.recogniser, equipment.silero)
        self.status = StatusStore()
        self._gauges = EquipmentMonitor(equipment.source, equipment.link, self.status, pulse)
        self._errands: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._booking_lock = Lock()
        self._session: LiveSession | None = None

    @property
    def channels(self) -> int:
        return self._equipment.source.channels

    def start(self, booking: LessonRequest) -> None:
        """Returns at once. The board tells how it went."""
        with self._booking_lock:
            self._refuse_if_busy()
            self.status.change(starting=True, problem=None)
            self._errands.put(lambda: self.run_lesson(booking))

    def steer(self, steering: Steering | Press) -> None:
        """Its time is set on arrival. Between lessons it does nothing."""
        if session := self._session:
            session.steer(steering)

    def say(self, text: str, plan: Plan) -> None:
        """Say `text` as it would sound in such a lesson."""
        line = RobotTurn(0.0, TurnKind.TOPIC, (Phrase("audition", text, personal=True),), None)

        def say() -> None:
            with closing(
                open_voice(plan, self._equipment.synthesiser, Workspace.from_environment())
            ) as voice:
                body = HeadController(self._equipment.link, voice, line.phrases[0])
                body.stop()
                body.say(line)

        with self._booking_lock:
            self._refuse_if_busy()
            self._errands.put(say)

    def serve(self, is_over: Callable[[], bool]) -> None:
        """Hold the lessons that are started, until `is_over` between two of them."""
        while self.status.current.starting or not is_over():
            if errand := self._listen_to_room(is_over):
                try:
                    errand()
                except Exception as error:  # the next pair gets their lesson all the same
                    log.error("%s", explained(error))
                    self.status.change(problem=explained(error))
                memory.give_back()

    def run_lesson(self, booking: LessonRequest, mind: Activity | None = None) -> None:
        """`mind` is the booking's, if it has been prepared already."""
        self.status.change(starting=True)
        try:
            with self._around_lesson():
                self._lead(booking, mind or self._prepare(booking))
        finally:
            # Only here does the room become free, so nothing undoes the next booking's `starting`.
            last = self.status.current.lesson
            ended = {"lesson": last.ended()} if last and not last.finished else {}
            self.status.change(starting=False, **ended)

    def _lead(self, booking: LessonRequest, mind: Activity) -> None:
        plan, equipment = booking.plan, self._equipment
        patience = plan.patience or plan.manner.patience
        config = InputConfig(self._models, mind.nlu, len(plan.learners), patience, mind.vocabulary)
        mind.nlu.understand(Transcript.typed("hej"), 1, DialogueContext())
        header = self._header(booking, mind)

        def observe(happening: SessionEvent) -> None:
            scribe.observe(happening)
            progress.observe(happening)
            self._observe(happening)
            if isinstance(happening, AudioFrame) and self._gauges.read(happening):
                self.status.change(starting=False, lesson=progress.live(recorder.problem))

        with ExitStack() as cleanup:
            voice = cleanup.enter_context(
                closing(open_voice(plan, equipment.synthesiser, Workspace.from_environment()))
            )
            recorder = cleanup.enter_context(
                closing(Recorder(header, plan, Archive(Workspace.from_environment())))
            )
            # Simulated learners meet the same conversation whenever the seed is the same.
            conversation = mind.converse(met=None if booking.simulated else recorder.lines_met())
            scribe = SessionObserver(conversation, recorder, mind)
            progress = LessonStatusTracker(header.id, plan, conversation, mind.why)
            body = HeadController(equipment.link, voice, mind.murmur)
            self._session = LiveSession(
                conversation,
                equipment.source,
                config,
                equipment.link,
                body,
                observe,
                equipment.monotonic,
            )
            try:
                self._session.run()
            finally:
                self._session = None
                cleanup.close()  # so that the board tells how the last write went
                live = progress.live(recorder.problem)
                self.status.change(lesson=replace(live, own_entries=tuple(scribe.own_entries)))

    def _refuse_if_busy(self) -> None:
        if self.status.current.is_busy:
            raise PrataError("A lesson is going on; stop it first.", Fault.LESSON_IS_ON)

    def _listen_to_room(self, is_over: Callable[[], bool]) -> Callable[[], None] | None:
        """Until there is something to do. Only the sound's level is taken."""
        began_s = time.monotonic()
        for frame in self._equipment.source.frames(lambda: time.monotonic() - began_s):
            self._gauges.read(frame)
            try:
                return self._errands.get_nowait()
            except Empty:
                if is_over():
                    break
                if frame.end_s > _EXPIRE_EVERY_S:
                    return _expire
        return None

    def _header(self, booking: LessonRequest, mind: Activity) -> Header:
        versions = {"prata": version("prata"), **self._equipment.versions, **mind.versions}
        return Header(
            uuid4().hex[:12],
            datetime.now(timezone.utc),
            mind.title,
            booking.plan.strategy,
            booking.plan.level,
            versions | ({"wizard": booking.wizard} if booking.wizard else {}),
            booking.simulated,
            mind.name,
        )


def _expire() -> None:
    Archive(Workspace.from_environment()).expire()
    SelectorStore(Workspace.from_environment()).expire()
